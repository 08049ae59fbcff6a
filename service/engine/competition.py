"""What tournaments and leagues share on the command path."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace

from domain.refusal import Refusal
from domain.value import Stamped
from infra.database import Write
from infra.streams.idempotency import Key
from service.engine.aggregate import State
from service.engine.live import Update
from service.engine.streams import Streams

Event = TypeVar("Event", bound=Stamped)


class Outrun(Exception):
    """What was looked up or worked out for a command no longer holds. Prepare it again."""


class Competitions(Generic[State, Event]):
    def __init__(self, streams: Streams[State, Event], noun: str) -> None:
        self.streams = streams
        self._noun = noun

    async def current(self, id_: str) -> State:
        return self._existing((await self.streams.cache.current(id_)).state)

    async def create(
        self, id_: str, by: str, events: Sequence[Event], key: Key | None, writes: Sequence[Write]
    ) -> Update[State, Event]:
        return await self.streams.execute(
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
        return await self.streams.execute(
            id_, lambda state, now: _stamped(decide(self._existing(state)), by, now), key, writes
        )

    def _existing(self, state: State | None) -> State:
        if state is None:
            raise Refusal("not_found", f"There is no such {self._noun}.")
        return state


def _stamped(events: Sequence[Event], by: str | None, now: int) -> list[Event]:
    return [replace(event, at=now, by=by) for event in events]
