"""Folded states, kept current from Redis and Postgres. They are hints: the log is the truth."""

from collections.abc import Sequence
from typing import Generic
from weakref import WeakValueDictionary

from infra.crowding import Room
from infra.recent import Recent
from infra.streams.bus import News
from infra.streams.log import Log, Row
from service.engine.aggregate import Aggregate, Event, State
from service.engine.live import Follower, Live, Signal, Update

IDLE_STREAMS_KEPT = 5000
ENDED_STREAMS_KEPT = 200
MOST_QUEUED_BEHIND_OTHERS = 1000
"""Commands, over all streams. So a flood is shed, and a table that takes turns is still served."""


class Cache(Generic[State, Event]):
    def __init__(self, aggregate: Aggregate[State, Event], log: Log) -> None:
        self._aggregate = aggregate
        self._log = log
        self._queue = Room(MOST_QUEUED_BEHIND_OTHERS)
        self._recent = Recent[str, Live[State, Event]](IDLE_STREAMS_KEPT)
        self._ended = Recent[str, Live[State, Event]](ENDED_STREAMS_KEPT)
        self._in_use = WeakValueDictionary[str, Live[State, Event]]()

    def get(self, stream: str) -> Live[State, Event]:
        """Possibly behind the log, or still empty."""
        if live := self._recent.get(stream):
            self._recent.move_to_end(stream)
            return live
        live = self._in_use.setdefault(stream, Live(stream, self._queue))
        self._keep(live, live.state)
        return live

    async def current(self, stream: str) -> Live[State, Event]:
        """At least as new as anything acknowledged before the call, on any node."""
        live = self.get(stream)
        await self.catch_up(live)
        return live

    async def catch_up(self, live: Live[State, Event]) -> None:
        if not live.id.startswith(f"{self._aggregate.kind}_"):
            return  # as far as this kind is concerned, a stream of another does not exist
        rows = await self._log.read(live.id, after=live.seq)
        self._apply(live, [row for row in rows if row.seq > live.seq])

    async def past(self, stream: str, first: int, last: int) -> Update[State, Event]:
        """The events from `first` to `last`, and the state just after them."""
        rows = await self._log.read(stream, until=last)
        whole = self.folded(None, rows)
        return Update(whole.state, whole.events[first - 1 :], rows[first - 1 :])

    def folded(self, state: State | None, rows: Sequence[Row]) -> Update[State, Event]:
        events = [self._aggregate.decode(row.body) for row in rows]
        return Update(self._aggregate.fold(events, state), events, rows)

    def advance(
        self, live: Live[State, Event], update: Update[State, Event], due: int | None
    ) -> None:
        if live.state is None or self._aggregate.has_ended(update.state):
            self._keep(live, update.state)
        live.due = due
        live.advance(update)

    def hear(self, news: News) -> bool:
        """False if it leaves a gap in a followed stream, which only Postgres can fill."""
        live = self._in_use.get(news.stream)
        if live is None or live.seq >= news.rows[-1].seq:
            return True
        if live.hash != news.previous_hash:
            return not live.followers
        self._apply(live, news.rows)
        return True

    def forget(self, live: Live[State, Event]) -> None:
        self._recent.pop(live.id, None)
        self._in_use.pop(live.id, None)
        live.tell(Signal.END)

    async def check_followed(self) -> None:
        """Redis may lose a message, and a node may die between its commit and its publish."""
        if followed := {live.id: live for live in self._in_use.values() if live.followers}:
            heads = {stream: live.seq for stream, live in followed.items()}
            for stream, head in (await self._log.heads_beyond(heads)).items():
                if followed[stream].seq < head:  # mostly it was our own commit, under way
                    await self.catch_up(followed[stream])

    def followers(self) -> list[Follower[State, Event]]:
        return [follower for live in self._in_use.values() for follower in live.followers]

    def _keep(self, live: Live[State, Event], state: State | None) -> None:
        """Games that are over would otherwise fill the cache, though few are ever read again."""
        if state is not None and self._aggregate.has_ended(state):
            self._recent.pop(live.id, None)
            self._ended.keep(live.id, live)
        elif state is not None:
            self._recent.keep(live.id, live)

    def _apply(self, live: Live[State, Event], rows: Sequence[Row]) -> None:
        if rows:
            update = self.folded(live.state, rows)
            self.advance(live, update, self._aggregate.alarm(update.state))
