"""All who follow one game through this process. One task writes to them all."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from domain.game.events import Event
from domain.game.state import Game
from domain.game.visibility import may_see
from infra.errors import DatabaseAway
from service.engine.cached_stream import LONGEST_QUEUE, CachedStream, Follower, Signal, Update
from service.games.commands import GameUpdate
from service.games.messages import Messages, Rendering
from service.http.channel import Channel

logger = logging.getLogger(__name__)


class Listener:
    __slots__ = ("after", "channel", "ended", "missed", "needs_seat", "player")

    def __init__(self, channel: Channel, player: str | None, game: Game) -> None:
        self.channel = channel
        self.player = player
        self.after = game.seq
        self.needs_seat = game.status == "waiting" and may_see(game, player)
        self.missed: list[GameUpdate] | None = []
        """What has come while its backlog is being sent. None from then on."""
        self.ended = asyncio.get_running_loop().create_future()

    def end(self) -> None:
        if not self.ended.done():
            self.ended.set_result(None)

    def is_ready(self) -> bool:
        """One that has stopped reading is dropped, and resumes from its last `seq`."""
        return self.missed is None and not self.ended.done() and not self.channel.drop_if_stalled()

    def tell(self, game: Game, rendering: Rendering) -> None:
        if game.over or (self.needs_seat and not may_see(game, self.player)):
            self.end()
        self.channel.write(game.seq, rendering.get(self.player) or rendering[None], game.over)


class Subscribers:
    def __init__(self, live: CachedStream[Game, Event], messages: Messages) -> None:
        self._live = live
        self._messages = messages
        self._listeners: dict[Listener, None] = {}
        self._following = ExitStack()
        self._restarts = live.restarts
        self._ended = False

    @property
    def over(self) -> bool:
        """Whether whoever comes now needs a new audience."""
        return self._ended or self._restarts != self._live.restarts

    @contextmanager
    def joined_by(self, listener: Listener) -> Iterator[None]:
        if not self._listeners:
            news = self._following.enter_context(self._live.follow())
            self._following.callback(asyncio.create_task(self._relay(news)).cancel)
        self._listeners[listener] = None
        try:
            yield
        finally:
            del self._listeners[listener]
            if not self._listeners:
                self._ended = True
                self._following.close()

    async def go_live(self, listener: Listener) -> None:
        """Once it has had its backlog. Returns when its stream is to end."""
        while listener.missed and not listener.ended.done():
            await listener.channel.drain()
            update = listener.missed.pop(0)
            listener.tell(update.state, await self._messages.rendering(update))
        listener.missed = None
        await listener.ended

    async def _relay(self, news: Follower[Game, Event]) -> None:
        try:
            with suppress(DatabaseAway):
                while (update := await news.get()) is not Signal.END:
                    if isinstance(update, Update):
                        self._tell_all(update, await self._messages.rendering(update))
                    else:
                        self._keep_alive()
        except Exception:
            logger.exception("Updates of %s could not be sent, so its streams end", self._live.id)
        finally:
            self._ended = True
            for listener in self._listeners:
                listener.end()

    def _tell_all(self, update: GameUpdate, rendering: Rendering) -> None:
        game = update.state
        for listener in self._listeners:
            if game.seq <= listener.after:
                continue
            if listener.is_ready():
                listener.tell(game, rendering)
            elif listener.missed is not None and len(listener.missed) < LONGEST_QUEUE:
                listener.missed.append(update)
            else:
                listener.end()

    def _keep_alive(self) -> None:
        for listener in self._listeners:
            if listener.is_ready():
                listener.channel.keep_alive()
