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
from service.engine.cached_stream import CachedStream, Follower, Signal, Update

logger = logging.getLogger(__name__)

IDLE_STREAMS_KEPT = 5000
ENDED_STREAMS_KEPT = 200
MOST_QUEUED_BEHIND_OTHERS = 1000
"""Commands, over all streams. So a flood is shed, and a table that takes turns is still served."""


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
        """Possibly behind the log, or still empty."""
        if live := self._recent.get(stream):
            self._recent.move_to_end(stream)
            return live
        live = self._in_use.setdefault(stream, CachedStream(stream, self._queue))
        self._keep(live, live.state)
        return live

    async def current(self, stream: str) -> CachedStream[State, Event]:
        """At least as new as anything acknowledged before the call, on any node."""
        live = self.get(stream)
        await self.catch_up(live)
        return live

    async def catch_up(self, live: CachedStream[State, Event]) -> None:
        """Brings it up to the log, starting again if the log has lost its last event."""
        if not live.id.startswith(f"{self._aggregate.kind}_"):
            return  # as far as this kind is concerned, a stream of another does not exist
        while True:
            seq, hash_, restarts = live.seq, live.hash, live.restarts
            rows = await self._log.read_after(live.id, seq, hash_)
            if rows is None:
                await self._start_again(live, restarts)
            elif restarts == live.restarts and self._extend(live, hash_, rows):
                return

    async def past(self, stream: str, first: int, last: int) -> Update[State, Event]:
        """The events from `first` to `last`, and the state just after them."""
        rows = await self._log.read(stream, until=last)
        whole = self.folded(None, rows)
        return Update(whole.state, whole.events[first - 1 :], rows[first - 1 :])

    def folded(self, state: State | None, rows: Sequence[Row]) -> Update[State, Event]:
        try:
            events = [self._aggregate.decode(row.body) for row in rows]
        except ValidationError as error:
            logger.warning("An event is of a kind that this version does not know.")
            raise Refusal("unknown_rules", "A newer Fero than this server stored that.") from error
        return Update(self._aggregate.fold(events, state), events, rows)

    def advance(
        self, live: CachedStream[State, Event], update: Update[State, Event], due: int | None
    ) -> None:
        if live.state is None or self._aggregate.has_ended(update.state):
            self._keep(live, update.state)
        live.due = due
        live.advance(update)

    def apply_published(self, news: CommittedEvents) -> bool:
        """False if it leaves a gap in a followed stream, which only Postgres can fill."""
        live = self._in_use.get(news.stream)
        if live is None:
            return True
        return self._extend(live, news.previous_hash, news.rows) or not live.followers

    async def check(self, everything: bool = False) -> None:
        """Compares the followed streams, or all, with the log.

        Redis may lose a message, a node may die before it publishes, or a failover lose events.
        """
        known = {
            live.id: (live, live.seq, live.hash)
            for live in self._in_use.values()
            if live.seq and (live.followers or everything)
        }
        hashes = {stream: hash_ for stream, (_, _, hash_) in known.items()}
        for stream, head in (await self._log.changed_heads(hashes) if known else {}).items():
            live, seq, _ = known[stream]
            if not seq < head <= live.seq:  # else it was our own commit, under way
                await self._catch_up_or_drop(live)

    def followers(self) -> list[Follower[State, Event]]:
        return [follower for live in self._in_use.values() for follower in live.followers]

    def _keep(self, live: CachedStream[State, Event], state: State | None) -> None:
        """Games that are over would otherwise fill the cache, though few are ever read again."""
        if state is not None and self._aggregate.has_ended(state):
            self._recent.pop(live.id, None)
            self._ended.put(live.id, live)
        elif state is not None:
            self._recent.put(live.id, live)

    def _extend(
        self, live: CachedStream[State, Event], previous: bytes, rows: Sequence[Row]
    ) -> bool:
        """Applies those of the rows that are new. Returns False if they leave it behind."""
        hashes = [previous, *(row.hash for row in rows)]
        if live.hash not in hashes:
            return not rows or live.seq > rows[-1].seq
        if new := rows[hashes.index(live.hash) :]:
            update = self.folded(live.state, new)
            self.advance(live, update, self._aggregate.alarm(update.state))
        return True

    async def _start_again(self, live: CachedStream[State, Event], restarts: int) -> None:
        """Replaces a lost history with the log's, unless another task has just done so."""
        if restarts != live.restarts or live.state is None:
            return
        await self._report_loss(live.state)
        rows = await self._log.read(live.id)
        if restarts == live.restarts:
            logger.warning("The log has lost events of %s, up to number %d.", live.id, live.seq)
            metrics.LOST_HISTORIES.inc()
            live.restart()
            self._extend(live, live.hash, rows)

    async def _catch_up_or_drop(self, live: CachedStream[State, Event]) -> None:
        """A stream that cannot be folded must not keep the others from being checked."""
        try:
            await self.catch_up(live)
        except DatabaseAway:
            raise
        except Exception:
            logger.exception("The events of %s cannot be folded", live.id)
            live.broadcast(Signal.END)
