"""Folded states, kept current from Redis and Postgres. They are hints: the log is the truth."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Generic
from weakref import WeakValueDictionary

from infra import metrics
from infra.bounded_cache import BoundedCache
from infra.errors import DatabaseAway
from infra.log.bus import CommittedEvents
from infra.log.event_log import EventLog
from infra.wait_limit import WaitLimit
from service.engine.aggregate import Aggregate, Event, State
from service.engine.cached_stream import CachedStream, FeedControl, Update
from service.engine.loading import EVENTS_PER_TURN, Loaded, Loader, Position
from service.engine.shared_work import SharedReads

logger = logging.getLogger(__name__)

IDLE_STREAMS_KEPT = 5000
ENDED_STREAMS_KEPT = 200
MOST_UNUSED_UPDATES = 20
"""After so many, a stream that is played through other processes is left behind until needed."""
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
        self.loader = Loader(aggregate, log)
        self._catching_up = SharedReads[CachedStream[State, Event], None]()
        self._pasts = SharedReads[tuple[str, int, int], Loaded[State, Event]]()
        self._queue = WaitLimit(MOST_QUEUED_BEHIND_OTHERS)
        self._recent = BoundedCache[str, CachedStream[State, Event]](IDLE_STREAMS_KEPT)
        self._ended = BoundedCache[str, CachedStream[State, Event]](ENDED_STREAMS_KEPT)
        self._in_use = WeakValueDictionary[str, CachedStream[State, Event]]()

    def get(self, stream: str) -> CachedStream[State, Event]:
        """Returns the stream without reading Postgres, so it may be behind the log or empty."""
        if cached := self._recent.get(stream):
            self._recent.move_to_end(stream)
            cached.unused = 0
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
        # As far as this kind is concerned, a stream of another does not exist.
        if cached.id.startswith(f"{self._aggregate.kind}_"):
            await self._catching_up.get(cached, partial(self._read_new, cached))

    async def past(self, stream: str, first: int, last: int) -> Update[State, Event]:
        """Returns the events from `first` to `last`, and the state just after them."""
        load = partial(self.loader.whole, stream, first, last)
        return (await self._pasts.get((stream, first, last), load)).update()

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
        if not cached.followers:
            cached.unused += 1
            if cached.unused > MOST_UNUSED_UPDATES:
                return True
        return self._extend(cached, published) or not cached.followers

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

    def kept(self) -> list[CachedStream[State, Event]]:
        return list(self._recent.values())

    def _keep(self, cached: CachedStream[State, Event], state: State | None) -> None:
        """Keeps the stream cached. Ended ones get a smaller cache, since few are read again."""
        if state is not None and self._aggregate.has_ended(state):
            self._recent.pop(cached.id, None)
            self._ended.put(cached.id, cached)
        elif state is not None:
            self._recent.put(cached.id, cached)

    def _extend(self, cached: CachedStream[State, Event], published: CommittedEvents) -> bool:
        """Applies those of the rows that are new, if that is quick. Else returns False."""
        rows = published.rows
        if len(rows) > EVENTS_PER_TURN or self._aggregate.is_slow(cached.state, None):
            return cached.seq >= rows[-1].seq
        hashes = [published.previous_hash, *(row.hash for row in rows)]
        if cached.hash not in hashes:
            return cached.seq > rows[-1].seq
        if new := rows[hashes.index(cached.hash) :]:
            self._apply(cached, self.loader.fold(cached.state, new))
        return True

    def _apply(self, cached: CachedStream[State, Event], update: Update[State, Event]) -> None:
        self.advance(cached, update, self._aggregate.alarm(update.state, 0))

    def _fill(self, cached: CachedStream[State, Event], at: Position[State]) -> None:
        """Puts an empty stream at a position, with no update for followers."""
        if at.state is not None:
            cached.seq, cached.hash, cached.state = at
            cached.due = self._aggregate.alarm(at.state, 0)
            self._keep(cached, at.state)

    async def _read_new(self, cached: CachedStream[State, Event]) -> None:
        """Runs once at a time for a stream. Commits and Redis may still advance it meanwhile.

        The cache takes only the end of what is loaded, since a batch may stop within a command.
        """
        if cached.state is None and not cached.followers:
            end = (await self.loader.whole(cached.id)).end
            if cached.state is None and not cached.followers:
                return self._fill(cached, end)
        while True:
            start = Position(cached.seq, cached.hash, cached.state)
            loaded = await self.loader.after(cached.id, start)
            if loaded is None:
                await self._reload(cached)
            elif loaded.rows and cached.hash == start.hash:
                return self._apply(cached, loaded.update())
            elif cached.hash == loaded.end.hash or cached.seq > loaded.end.seq:
                return None

    async def _reload(self, cached: CachedStream[State, Event]) -> None:
        """Replaces a lost history with the log's."""
        if cached.state is None or await self._log.holds(cached.id, cached.seq, cached.hash):
            return  # what was lost was still being loaded, and nobody has seen it here
        await self._report_loss(cached.state)
        end = (await self.loader.whole(cached.id)).end
        logger.warning("The log has lost events of %s, up to number %d.", cached.id, cached.seq)
        metrics.LOST_HISTORIES.inc()
        cached.restart()
        self._fill(cached, end)

    async def _catch_up_or_drop(self, cached: CachedStream[State, Event]) -> None:
        """Catches a stream up. If it cannot be folded, its followers end and the check goes on."""
        try:
            await self.catch_up(cached)
        except DatabaseAway:
            raise
        except Exception:
            logger.exception("The events of %s cannot be folded", cached.id)
            cached.broadcast(FeedControl.END)
