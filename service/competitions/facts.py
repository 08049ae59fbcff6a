"""Looks up the facts that commands of tournaments and leagues carry, and keeps them current."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from domain.competition import Renamed
from domain.league.events import AffectsTournaments, decode_event
from domain.league.state import League
from domain.refusal import StaleFacts
from domain.staff import Appoint, Role, Staff, organisers
from infra.database import Connection, Database, Write
from infra.ids import new_id
from infra.log import event_log
from infra.stores import accounts, operators, texts

Arguments = ParamSpec("Arguments")
T = TypeVar("T")


def retry_if_stale(attempt: Callable[Arguments, Awaitable[T]]) -> Callable[Arguments, Awaitable[T]]:
    """Runs the decorated coroutine again whenever it raises `StaleFacts`."""

    @wraps(attempt)
    async def until_current(*args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        while True:
            try:
                return await attempt(*args, **kwargs)
            except StaleFacts:
                continue

    return until_current


def league_unchanged(league: League | None) -> list[Write]:
    """Returns the write that fails a tournament's command if its league has changed since `league`.

    It holds the league's lock until the commit. The league's commands take no tournament's lock, so
    the two cannot deadlock.
    """
    return [partial(_check_unchanged, league)] if league else []


async def _check_unchanged(league: League, connection: Connection) -> None:
    await event_log.lock_read_models(connection, league.id)
    since = await event_log.read_rows(connection, league.id, after=league.seq)
    if any(isinstance(decode_event(row.body), AffectsTournaments) for row in since):
        raise StaleFacts


async def look_up_appointment(
    database: Database, staff: Staff, by: str, player: str, role: Role, league: League | None = None
) -> Appoint:
    """Returns the command, with the facts that may let `by` stand in for the organisers."""
    by_operator = await operators.is_operator(database, by)
    gone = await accounts.banned_or_erased(database, organisers(staff))
    league_organisers = tuple(organisers(league.staff)) if league else ()
    return Appoint(player, role, by_operator, frozenset(gone), league_organisers)


async def renaming(
    database: Database, id_: str, by: str, name: str | None
) -> tuple[Renamed | None, list[Write]]:
    """Returns the event and the writes that give a competition a name, if it is a new one."""
    old = (await texts.read(database, [id_])).get(id_, "")
    if name is None or name == old:
        return None, []
    event = Renamed(new_id("text"), new_id("text"))
    written = {id_: name, event.old: old, event.new: name}
    return event, [partial(texts.save, key, by, text) for key, text in written.items()]
