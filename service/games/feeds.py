"""Follows a game's events: as a stream, or page by page with a long poll."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.visibility import may_see
from domain.refusal import Refusal
from infra.log.event_log import EventLog, Row
from service.engine.cached_stream import FeedControl, Update
from service.games.access import Access
from service.games.messages import NO_EXTRAS, Extras, Messages, as_restart
from service.games.schemas import EVENTS_PER_PAGE, EventList, EventsQuery, StreamQuery
from service.games.subscribers import Subscriber, Subscribers
from service.http.channel import Channel, Feed
from service.locales.catalogues import Language
from service.stream_types import CachedGame, GameStreams, GameUpdate

EVENTS_PER_MESSAGE = 200
"""Keeps a line of a stream under 64 KB, the most that some clients read by default."""
EVENTS_PER_STEP = 100
"""How many events are put into words, or sent with extras, before other requests get a turn."""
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
        events, step = [], EVENTS_PER_STEP if language else EVENTS_PER_PAGE
        for start in range(0, len(rows), step):
            if start:
                await asyncio.sleep(0)
            events += await self.messages.events(game, rows[start : start + step], player, language)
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
        for part in await self._backlog(game, 0 if restart else after, size):
            message = await self.messages.encoded(part, subscriber.player, subscriber.extras)
            message, restart = as_restart(message) if restart else message, False
            await subscriber.channel.write_paced(part.state.seq, message, part.state.over)

    async def _backlog(self, game: Game, after: int, size: int) -> Iterable[GameUpdate]:
        if game.seq - after > size:
            return _in_parts(await self.games.cache.past(game.id, 1, game.seq), after, size)
        rows = await self.log.read(game.id, after, game.seq) if after < game.seq else []
        return [Update(game, [decode_event(row.body) for row in rows], rows)]


def _in_parts(whole: GameUpdate, after: int, size: int) -> Iterator[GameUpdate]:
    """Cuts the events after `after` into updates of a message each, between commands."""
    game = fold(whole.events[:after]) if after else None
    while after < len(whole.events):
        end = _end_of_command(whole.events, after + size)
        game = fold(whole.events[after:end], game)
        yield Update(game, whole.events[after:end], whole.rows[after:end])
        after = end


def _end_of_command(events: Sequence[Event], seq: int) -> int:
    while seq < len(events) and events[seq].cause is None:
        seq += 1
    return seq
