"""Looks up the facts that commands of tournaments and leagues carry, and keeps them current."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from domain.league.events import AffectsTournaments, decode_event
from domain.league.state import League
from domain.name_list import NamedPerson, NameList
from domain.refusal import StaleFacts
from domain.staff import Appoint, Role, Staff, organisers
from infra.database import Connection, Database, Write
from infra.ids import new_id
from infra.log import event_log
from infra.stores import accounts, guests, operators
from infra.stores.players import Players
from service.spreadsheets.names import name_key
from service.spreadsheets.roster import Entry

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


async def look_up_names(
    players: Players,
    entries: Sequence[Entry],
    present: Collection[str],
    league: League | None = None,
) -> NameList:
    """Compares each name with those of the players `present`, and of the league's members."""
    taken = set(map(name_key, (await players.names(present)).values()))
    members = await _members_by_name(players, league) if league else {}
    people = (
        NamedPerson(entry.name, entry.row, new_id("p"), key in taken, tuple(members.get(key, ())))
        for entry in entries
        for key in [name_key(entry.name)]
    )
    return NameList(tuple(people), frozenset(present))


def create_guests(names: NameList) -> list[Write]:
    """Returns the write that registers those of the people who are not members as guests."""
    new = {person.guest: person.name for person in names.people if not person.members}
    return [partial(guests.create, new)] if new else []


async def _members_by_name(players: Players, league: League) -> dict[str, set[str]]:
    members: dict[str, set[str]] = {}
    for player, name in (await players.names([*league.members, *league.claimed_by])).items():
        if league.current_id(player) in league.members:
            members.setdefault(name_key(name), set()).add(league.current_id(player))
    return members
