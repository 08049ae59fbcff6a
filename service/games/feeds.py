"""Follows a game's events: as a stream, or page by page with a long poll."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from domain.chain import GENESIS
from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.visibility import may_see
from domain.refusal import Refusal
from infra.errors import DatabaseAway
from infra.log.event_log import EventLog, Row
from service.engine.cached_stream import FeedControl, Update
from service.engine.long_work import in_slices, take_turn
from service.games.access import Access
from service.games.messages import Messages
from service.games.renderings import NO_EXTRAS, Extras, as_restart
from service.games.schemas import EventList, EventsQuery, StreamQuery
from service.games.subscribers import Subscriber, Subscribers
from service.http.channel import Channel, Feed
from service.locales.catalogues import Language
from service.stream_types import CachedGame, GameStreams, GameUpdate

EVENTS_PER_MESSAGE = 200
"""Keeps a line of a stream under 64 KB, the most that some clients read by default."""
EVENTS_PER_STEP = 100
"""How many events are listed, or sent with extras, before other requests get a turn."""
_UNKNOWN_HISTORY = -1


@dataclass
class GameFeeds:
    games: GameStreams
    log: EventLog
    stopping: asyncio.Event
    messages: Messages
    access: Access

    def __post_init__(self) -> None:
        self._subscribers = WeakValueDictionary[CachedGame, Subscribers]()

    async def events(
        self, id_: str, player: str | None, query: EventsQuery, language: Language
    ) -> EventList:
        """Returns a page of events. If there are none yet, it waits for `query.wait` seconds."""
        cached, after = await self.games.current(id_), query.after
        restarts, game = cached.restarts, await self.access.visible(cached.state, player)
        if not await self._can_resume(game, after, query.hash):
            raise Refusal("stale", "events_lost")
        if query.wait and not self.stopping.is_set():
            with cached.follow() as updates, suppress(TimeoutError):
                async with asyncio.timeout(query.wait):
                    while cached.seq <= after and cached.state and not cached.state.over:
                        if restarts != cached.restarts or await updates.get() is FeedControl.END:
                            break
            game = await self.access.visible(cached.state, player)
        if restarts != cached.restarts:
            raise Refusal("stale", "events_lost")
        last = min(game.seq, after + query.limit)
        rows = await self.log.read(id_, after, last)
        events = await self._shown(game, rows, player, language if query.text else None)
        return EventList(events, str(last) if last < game.seq else None)

    async def feed(
        self, id_: str, player: str | None, query: StreamQuery, language: Language
    ) -> Feed:
        """Returns the feed of the game's messages, having checked that the player may follow it."""
        # A browser that reconnects repeats the old URL, so its header comes first.
        after = query.after if query.last_event_id is None else query.last_event_id
        cached = await self.games.current(id_)
        restarts, game = cached.restarts, await self.access.visible(cached.state, player)
        if not await self._can_resume(
            game, after or 0, query.hash if after == query.after else None
        ):
            restarts = _UNKNOWN_HISTORY
        referee, after = not may_see(game, player), game.seq if after is None else after
        extras = query.extras(language)
        return partial(self._feed, cached, player, extras, query.changes, referee, after, restarts)

    async def _shown(
        self, game: Game, rows: Sequence[Row], player: str | None, language: Language | None
    ) -> list[ShownEvent]:
        events = []
        async for part in in_slices(rows, EVENTS_PER_STEP):
            events += await self.messages.events(game, part, player, language)
        return events

    async def _can_resume(self, game: Game, after: int, hash_: str | None) -> bool:
        """Says whether the log holds the client's event `after`. Refuses one past the last."""
        if after > game.seq:
            raise Refusal("stale", "resumed_ahead", event=after, last=game.seq)
        return not (after and hash_) or await self.log.holds(game.id, after, bytes.fromhex(hash_))

    async def _feed(
        self,
        cached: CachedGame,
        player: str | None,
        extras: Extras,
        changes: bool,
        referee: bool,
        after: int,
        restarts: int,
        channel: Channel,
    ) -> None:
        """Sends what follows `after`, and the whole game again whenever the log has lost events.

        `restarts` is the cache's count of such losses when the client's history was last its own.
        """
        while game := cached.state:
            restart, restarts = restarts != cached.restarts, cached.restarts
            may_stay = referee or may_see(game, player)
            if restart and not may_stay:
                return
            subscribers = self._subscribers.get(cached)
            if subscribers is None or subscribers.closed:
                subscribers = self._subscribers[cached] = Subscribers(cached, self.messages)
            subscriber = Subscriber(channel, player, extras, changes, game)
            with subscribers.including(subscriber):
                await self._send_backlog(game, subscriber, after, restart)
                if not game.over and may_stay:
                    await subscribers.follow(subscriber)
            if restarts == cached.restarts:
                return

    async def _send_backlog(
        self, game: Game, subscriber: Subscriber, after: int, restart: bool
    ) -> None:
        """Sends the game up to now. It is apart from `_feed`, so that its messages are freed."""
        size = EVENTS_PER_MESSAGE if subscriber.extras == NO_EXTRAS else EVENTS_PER_STEP
        async for part in self._backlog(game, 0 if restart else after, size):
            message = await self.messages.encoded(part, subscriber.player, subscriber.extras)
            message, restart = as_restart(message) if restart else message, False
            await subscriber.channel.write_paced(part.state.seq, message, part.state.over)

    async def _backlog(self, game: Game, after: int, size: int) -> AsyncIterator[GameUpdate]:
        """Yields the events after `after` in parts of about that size, cut between commands."""
        if game.seq - after <= size:
            rows = await self.log.read(game.id, after, game.seq) if after < game.seq else []
            yield Update(game, [decode_event(row.body) for row in rows], rows)
            return
        state, hash_, rows, events = None, GENESIS, list[Row](), list[Event]()
        if after:
            start = await self.games.cache.past(game.id, after, after)
            state, hash_ = start.state, start.rows[0].hash
        while rows or after < game.seq:
            end = next((n for n in range(size, len(rows)) if events[n].cause), len(rows))
            if end < len(rows) or after == game.seq:
                state = fold(events[:end], state)
                yield Update(state, events[:end], rows[:end])
                del events[:end], rows[:end]
                continue
            page = await self.log.read_after(game.id, after, hash_, min(game.seq, after + size))
            if not page:
                raise DatabaseAway("The log has lost events that were being sent.")
            await take_turn()
            rows += page
            events += [decode_event(row.body) for row in page]
            after, hash_ = page[-1].seq, page[-1].hash
