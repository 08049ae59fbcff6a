"""What tournaments and leagues share on the command path."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial, wraps
from typing import Any, Generic, ParamSpec, TypeVar

from msgspec.structs import replace

from domain.league.events import Unsettling, decode_event
from domain.league.state import League
from domain.refusal import Refusal
from domain.value import Stamped
from infra.database import Connection, Write
from infra.log import event_log
from infra.log.idempotency import Key
from service.engine.aggregate import State
from service.engine.cached_stream import Update
from service.engine.streams import Streams

Event = TypeVar("Event", bound=Stamped)
Arguments = ParamSpec("Arguments")
T = TypeVar("T")


class Outrun(Exception):
    """What was looked up or worked out for a command no longer holds. Prepare it again."""


def retried_if_outrun(
    attempt: Callable[Arguments, Awaitable[T]],
) -> Callable[Arguments, Awaitable[T]]:
    @wraps(attempt)
    async def until_current(*args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        while True:
            try:
                return await attempt(*args, **kwargs)
            except Outrun:
                continue

    return until_current


def unchanged(league: League | None) -> list[Write]:
    """Makes a tournament's command commit only if nothing in the league has undone its grounds.

    It holds the league's lock until then. The league's commands take no tournament's lock, so the
    two cannot deadlock.
    """
    return [partial(_require_standing, league)] if league else []


async def _require_standing(league: League, connection: Connection) -> None:
    await event_log.lock_read_models(connection, league.id)
    since = await event_log.read_rows(connection, league.id, after=league.seq)
    if any(isinstance(decode_event(row.body), Unsettling) for row in since):
        raise Outrun


class Competitions(Generic[State, Event]):
    def __init__(self, streams: Streams[State, Event, Any], noun: str) -> None:
        self.streams = streams
        self._noun = noun

    async def current(self, id_: str) -> State:
        return self._existing((await self.streams.cache.current(id_)).state)

    async def create(
        self, id_: str, by: str, events: Sequence[Event], key: Key | None, writes: Sequence[Write]
    ) -> Update[State, Event]:
        return await self.streams.execute_closure(
            id_, lambda _, now: _stamped(events, by, now), key, writes
        )

    async def command(
        self,
        id_: str,
        by: str | None,
        decide: Callable[[State], Sequence[Event]],
        key: Key | None = None,
        writes: Sequence[Write] = (),
    ) -> Update[State, Event]:
        return await self.streams.execute_closure(
            id_, lambda state, now: _stamped(decide(self._existing(state)), by, now), key, writes
        )

    def _existing(self, state: State | None) -> State:
        if state is None:
            raise Refusal("not_found", f"There is no such {self._noun}.")
        return state


def _stamped(events: Sequence[Event], by: str | None, now: int) -> list[Event]:
    return [replace(event, at=now, by=by) for event in events]
