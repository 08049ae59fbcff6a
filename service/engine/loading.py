"""Reads and folds a stream in batches, so that a long one holds up neither the loop nor a query."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, NamedTuple

from msgspec import ValidationError

from domain.chain import GENESIS
from domain.refusal import Refusal
from infra.log.event_log import NO_LIMIT, EventLog, Row
from service.engine.aggregate import Aggregate, Event, State
from service.engine.cached_stream import Update
from service.engine.long_work import in_slices, off_loop

logger = logging.getLogger(__name__)

EVENTS_PER_QUERY = 1000
EVENTS_PER_TURN = 100


class Position(NamedTuple, Generic[State]):
    """A stream's state just after one event."""

    seq: int = 0
    hash: bytes = GENESIS
    state: State | None = None


class Loaded(NamedTuple, Generic[State, Event]):
    end: Position[State]
    events: Sequence[Event]
    """Only those that were asked for, as the `rows` are."""
    rows: Sequence[Row]

    def update(self) -> Update[State, Event]:
        assert self.end.state is not None
        return Update(self.end.state, self.events, self.rows)


class Loader(Generic[State, Event]):
    def __init__(self, aggregate: Aggregate[State, Event, Any], log: EventLog) -> None:
        self._aggregate = aggregate
        self._log = log
        self.snapshot: Callable[[str, int], Awaitable[Position[State] | None]] | None = None
        """Returns a stream's stored position, if it has one before that `seq`. It is a hint."""

    async def whole(
        self, stream: str, first: int = NO_LIMIT, last: int = NO_LIMIT
    ) -> Loaded[State, Event]:
        """Folds the stream up to `last`, and keeps the events from `first` on."""
        start = await self.snapshot(stream, first) if self.snapshot else None
        while (loaded := await self.after(stream, start or Position(), first, last)) is None:
            start = None
        return loaded

    async def after(
        self, stream: str, at: Position[State], first: int = 1, last: int = NO_LIMIT
    ) -> Loaded[State, Event] | None:
        """Folds on from a position. Returns None if the log lacks it, or loses it meanwhile."""
        events: list[Event] = []
        rows: list[Row] = []
        while True:
            until = min(last, at.seq + EVENTS_PER_QUERY)
            batch = await self._log.read_after(stream, at.seq, at.hash, until)
            if batch is None:
                return None
            slow = self._aggregate.is_slow(at.state, None)
            async for part in in_slices(batch, EVENTS_PER_QUERY if slow else EVENTS_PER_TURN):
                done = (
                    await off_loop(self.fold, at.state, part) if slow else self.fold(at.state, part)
                )
                unwanted = max(0, first - part[0].seq)
                events += done.events[unwanted:]
                rows += part[unwanted:]
                at = Position(part[-1].seq, part[-1].hash, done.state)
            if at.seq < until or until == last:
                return Loaded(at, events, rows)

    def fold(self, state: State | None, rows: Sequence[Row]) -> Update[State, Event]:
        try:
            events = [self._aggregate.decode(row.body) for row in rows]
        except ValidationError as error:
            logger.warning("An event is of a kind that this version does not know.")
            raise Refusal("unknown_rules", "stored") from error
        return Update(self._aggregate.fold(events, state), events, rows)
