"""Reading a game: its view, its events, and its updates as they come."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.view import View
from domain.game.visibility import may_see
from domain.refusal import Refusal
from infra.log.event_log import EventLog
from service.engine.cached_stream import CachedStream, Signal, Update
from service.games.access import Access
from service.games.aggregate import GameStreams
from service.games.commands import GameUpdate
from service.games.messages import Messages, as_restart, shown
from service.games.subscribers import Listener, Subscribers
from service.http.channel import Channel, Feed

EVENTS_PER_PAGE = 1000
EVENTS_PER_MESSAGE = 200
"""Keeps a line of a stream under 64 KB, the most that some clients read by default."""
_UNKNOWN_HISTORY = -1


class GameQueries:
    def __init__(
        self,
        streams: GameStreams,
        log: EventLog,
        stopping: asyncio.Event,
        messages: Messages,
        access: Access,
    ) -> None:
        self._cache = streams.cache
        self._log = log
        self._stopping = stopping
        self._messages = messages
        self._audiences = WeakValueDictionary[CachedStream[Game, Event], Subscribers]()
        self._access = access

    async def game(self, id_: str, player: str | None) -> Game:
        return await self._access.visible((await self._cache.current(id_)).state, player)

    async def view(self, id_: str, player: str | None, at: int | None) -> View:
        game = await self.game(id_, player)
        if at is not None and at != game.seq:
            if at > game.seq:
                raise Refusal("not_found", "ahead", event=at, last=game.seq)
            game = (await self._cache.past(id_, at, at)).state
        return await self._messages.view(game, player)

    async def events(
        self, id_: str, player: str | None, after: int, hash_: str | None, wait: float
    ) -> tuple[list[ShownEvent], bool]:
        """A page, and whether more follow it."""
        live = await self._cache.current(id_)
        restarts, game = live.restarts, await self._access.visible(live.state, player)
        _check_reached(game, after)
        if not await self._can_resume(id_, after, hash_):
            raise _history_lost()
        if wait and not self._stopping.is_set():
            with live.follow() as news, suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    while live.seq <= after and live.state and not live.state.over:
                        if restarts != live.restarts or await news.get() is Signal.END:
                            break
            game = await self._access.visible(live.state, player)
        if restarts != live.restarts:
            raise _history_lost()
        rows = await self._log.read(id_, after, min(game.seq, after + EVENTS_PER_PAGE))
        events = [decode_event(row.body) for row in rows]
        return shown(events, rows, game.seat_of(player)), game.seq > after + EVENTS_PER_PAGE

    async def feed(
        self, id_: str, player: str | None, after: int | None, hash_: str | None
    ) -> Feed:
        """Refuses at once, or gives what will write the game's stream to a channel."""
        live = await self._cache.current(id_)
        restarts, game = live.restarts, await self._access.visible(live.state, player)
        _check_reached(game, after or 0)
        if not await self._can_resume(id_, after or 0, hash_):
            restarts = _UNKNOWN_HISTORY
        referee, after = not may_see(game, player), game.seq if after is None else after
        return partial(self._feed, live, player, referee, after, restarts)

    async def _can_resume(self, id_: str, after: int, hash_: str | None) -> bool:
        return not (after and hash_) or await self._log.holds(id_, after, bytes.fromhex(hash_))

    async def _feed(
        self,
        live: CachedStream[Game, Event],
        player: str | None,
        referee: bool,
        after: int,
        restarts: int,
        channel: Channel,
    ) -> None:
        """Sends what follows `after`, and the whole game again whenever the log has lost events.

        `restarts` is what the cache had counted when the client's history was last its own.
        """
        while game := live.state:
            restart, restarts = restarts != live.restarts, live.restarts
            may_stay = referee or may_see(game, player)
            if restart and not may_stay:
                return
            audience = self._audiences.get(live)
            if audience is None or audience.over:
                audience = self._audiences[live] = Subscribers(live, self._messages)
            listener = Listener(channel, player, game)
            with audience.joined_by(listener):
                await self._send_backlog(game, player, after, restart, channel)
                if not game.over and may_stay and not self._stopping.is_set():
                    await audience.go_live(listener)
            if restarts == live.restarts:
                return

    async def _send_backlog(
        self, game: Game, player: str | None, after: int, restart: bool, channel: Channel
    ) -> None:
        """A function of its own, so that an idle stream does not hold on to its first message."""
        for part in await self._backlog(game, 0 if restart else after):
            message = await self._messages.encoded(part, player)
            message, restart = as_restart(message) if restart else message, False
            await channel.message(part.state.seq, message, part.state.over)

    async def _backlog(self, game: Game, after: int) -> Iterable[GameUpdate]:
        if game.seq - after > EVENTS_PER_MESSAGE:
            return _in_parts(await self._cache.past(game.id, 1, game.seq), after)
        rows = await self._log.read(game.id, after, game.seq) if after < game.seq else []
        return [Update(game, [decode_event(row.body) for row in rows], rows)]


def _check_reached(game: Game, after: int) -> None:
    if after > game.seq:
        raise Refusal("stale", "resumed_ahead", event=after, last=game.seq)


def _history_lost() -> Refusal:
    return Refusal("stale", "events_lost")


def _in_parts(whole: GameUpdate, after: int) -> Iterator[GameUpdate]:
    game = fold(whole.events[:after]) if after else None
    while after < len(whole.events):
        end = _end_of_command(whole.events, after + EVENTS_PER_MESSAGE)
        game = fold(whole.events[after:end], game)
        yield Update(game, whole.events[after:end], whole.rows[after:end])
        after = end


def _end_of_command(events: Sequence[Event], seq: int) -> int:
    while seq < len(events) and events[seq].cause is None:
        seq += 1
    return seq
