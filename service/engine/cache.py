"""Folded states, kept current from Redis and Postgres. They are hints: the log is the truth."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic
from weakref import WeakValueDictionary

from msgspec import ValidationError

from domain.refusal import Refusal
from infra import metrics
from infra.bounded_cache import BoundedCache
from infra.errors import DatabaseAway
from infra.log.bus import CommittedEvents
from infra.log.event_log import EventLog, Row
from infra.wait_limit import WaitLimit
from service.engine.aggregate import Aggregate, Event, State
from service.engine.cached_stream import CachedStream, FeedControl, Update

logger = logging.getLogger(__name__)

IDLE_STREAMS_KEPT = 5000
ENDED_STREAMS_KEPT = 200
MOST_QUEUED_BEHIND_OTHERS = 1000
"""How many commands may wait for a stream's lock, over all streams.

A flood on a few streams is then refused, while a command that need not wait is still served.
"""


class Cache(Generic[State, Event]):
    def __init__(
        self,
        aggregate: Aggregate[State, Event, Any],
        log: EventLog,
        report_loss: Callable[[State], Awaitable[None]],
    ) -> None:
        self._aggregate = aggregate
        self._log = log
        self._report_loss = report_loss
        self._queue = WaitLimit(MOST_QUEUED_BEHIND_OTHERS)
        self._recent = BoundedCache[str, CachedStream[State, Event]](IDLE_STREAMS_KEPT)
        self._ended = BoundedCache[str, CachedStream[State, Event]](ENDED_STREAMS_KEPT)
        self._in_use = WeakValueDictionary[str, CachedStream[State, Event]]()

    def get(self, stream: str) -> CachedStream[State, Event]:
        """Returns the stream without reading Postgres, so it may be behind the log or empty."""
        if cached := self._recent.get(stream):
            self._recent.move_to_end(stream)
            return cached
        cached = self._in_use.setdefault(stream, CachedStream(stream, self._queue))
        self._keep(cached, cached.state)
        return cached

    async def current(self, stream: str) -> CachedStream[State, Event]:
        """Returns the stream with every event that any node acknowledged before the call."""
        cached = self.get(stream)
        await self.catch_up(cached)
        return cached

    async def catch_up(self, cached: CachedStream[State, Event]) -> None:
        """Reads the stream's new events, or all of them again if the log has lost some."""
        if not cached.id.startswith(f"{self._aggregate.kind}_"):
            return  # as far as this kind is concerned, a stream of another does not exist
        while True:
            seq, hash_, restarts = cached.seq, cached.hash, cached.restarts
            rows = await self._log.read_after(cached.id, seq, hash_)
            if rows is None:
                await self._reload(cached, restarts)
            elif restarts == cached.restarts and self._extend(cached, hash_, rows):
                return

    async def past(self, stream: str, first: int, last: int) -> Update[State, Event]:
        """Returns the events from `first` to `last`, and the state just after them."""
        rows = await self._log.read(stream, until=last)
        whole = self.folded(None, rows)
        return Update(whole.state, whole.events[first - 1 :], rows[first - 1 :])

    def folded(self, state: State | None, rows: Sequence[Row]) -> Update[State, Event]:
        try:
            events = [self._aggregate.decode(row.body) for row in rows]
        except ValidationError as error:
            logger.warning("An event is of a kind that this version does not know.")
            raise Refusal("unknown_rules", "stored") from error
        return Update(self._aggregate.fold(events, state), events, rows)

    def advance(
        self, cached: CachedStream[State, Event], update: Update[State, Event], due: int | None
    ) -> None:
        if cached.state is None or self._aggregate.has_ended(update.state):
            self._keep(cached, update.state)
        cached.due = due
        cached.advance(update)

    def apply_published(self, published: CommittedEvents) -> bool:
        """Applies another process's events. Returns False if a followed stream has a gap."""
        cached = self._in_use.get(published.stream)
        if cached is None:
            return True
        return self._extend(cached, published.previous_hash, published.rows) or not cached.followers

    async def check(self, everything: bool = False) -> None:
        """Compares the followed streams, or all, with the log.

        Redis may lose a message, a node may die before it publishes, or a failover lose events.
        """
        known = {
            cached.id: (cached, cached.seq, cached.hash)
            for cached in self._in_use.values()
            if cached.seq and (cached.followers or everything)
        }
        hashes = {stream: hash_ for stream, (_, _, hash_) in known.items()}
        for stream, head in (await self._log.changed_heads(hashes) if known else {}).items():
            cached, seq, _ = known[stream]
            if not seq < head <= cached.seq:  # else it was our own commit, under way
                await self._catch_up_or_drop(cached)

    def followed(self) -> list[CachedStream[State, Event]]:
        return [cached for cached in self._in_use.values() if cached.followers]

    def _keep(self, cached: CachedStream[State, Event], state: State | None) -> None:
        """Keeps the stream cached. Ended ones get a smaller cache, since few are read again."""
        if state is not None and self._aggregate.has_ended(state):
            self._recent.pop(cached.id, None)
            self._ended.put(cached.id, cached)
        elif state is not None:
            self._recent.put(cached.id, cached)

    def _extend(
        self, cached: CachedStream[State, Event], previous: bytes, rows: Sequence[Row]
    ) -> bool:
        """Applies those of the rows that are new. Returns False if they leave it behind."""
        hashes = [previous, *(row.hash for row in rows)]
        if cached.hash not in hashes:
            return not rows or cached.seq > rows[-1].seq
        if new := rows[hashes.index(cached.hash) :]:
            update = self.folded(cached.state, new)
            self.advance(cached, update, self._aggregate.alarm(update.state, 0))
        return True

    async def _reload(self, cached: CachedStream[State, Event], restarts: int) -> None:
        """Replaces a lost history with the log's, unless another task has just done so."""
        if restarts != cached.restarts or cached.state is None:
            return
        await self._report_loss(cached.state)
        rows = await self._log.read(cached.id)
        if restarts == cached.restarts:
            logger.warning("The log has lost events of %s, up to number %d.", cached.id, cached.seq)
            metrics.LOST_HISTORIES.inc()
            cached.restart()
            self._extend(cached, cached.hash, rows)

    async def _catch_up_or_drop(self, cached: CachedStream[State, Event]) -> None:
        """Catches a stream up. If it cannot be folded, its followers end and the check goes on."""
        try:
            await self.catch_up(cached)
        except DatabaseAway:
            raise
        except Exception:
            logger.exception("The events of %s cannot be folded", cached.id)
            cached.broadcast(FeedControl.END)
