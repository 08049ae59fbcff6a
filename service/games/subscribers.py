"""Sends each update of a game to all who follow it through this process, from one task."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from domain.game.events import Event
from domain.game.state import Game
from domain.game.visibility import may_see
from infra.errors import DatabaseAway
from service.engine.cached_stream import LONGEST_QUEUE, Follower, Update
from service.games.messages import Extras, Messages, Rendering
from service.http.channel import Channel
from service.stream_types import CachedGame, GameUpdate

logger = logging.getLogger(__name__)


class Subscriber:
    __slots__ = ("after", "channel", "ended", "extras", "missed", "needs_seat", "player")

    def __init__(self, channel: Channel, player: str | None, extras: Extras, game: Game) -> None:
        self.channel = channel
        self.player = player
        self.extras = extras
        self.after = game.seq
        self.needs_seat = game.status == "waiting" and may_see(game, player)
        self.missed: list[GameUpdate] | None = []
        """The updates that came while its backlog was being sent. None once it has caught up."""
        self.ended = asyncio.get_running_loop().create_future()

    def end(self) -> None:
        if not self.ended.done():
            self.ended.set_result(None)

    def is_ready(self) -> bool:
        """Says whether it can be sent an update. One that has stopped reading is dropped."""
        following = self.missed is None and not self.ended.done()
        return following and not self.channel.outbox.drop_if_stalled()

    def send(self, game: Game, rendering: Rendering) -> None:
        self.channel.write(game.seq, rendering.message(self.player, self.extras), game.over)
        if game.over or (self.needs_seat and not may_see(game, self.player)):
            self.channel.finished = True
            self.end()


class Subscribers:
    def __init__(self, cached: CachedGame, messages: Messages) -> None:
        self._cached = cached
        self._messages = messages
        self._subscribers: dict[Subscriber, None] = {}
        self._following = ExitStack()
        self._restarts = cached.restarts
        self._ended = False

    @property
    def closed(self) -> bool:
        """Whether this has stopped relaying, so that a new subscriber needs a new one."""
        return self._ended or self._restarts != self._cached.restarts

    @contextmanager
    def including(self, subscriber: Subscriber) -> Iterator[None]:
        if not self._subscribers:
            updates = self._following.enter_context(self._cached.follow())
            self._following.callback(asyncio.create_task(self._relay(updates)).cancel)
        self._subscribers[subscriber] = None
        try:
            yield
        finally:
            del self._subscribers[subscriber]
            if not self._subscribers:
                self._ended = True
                self._following.close()

    async def follow(self, subscriber: Subscriber) -> None:
        """Sends updates to a subscriber that has had its backlog, until its stream is to end."""
        while subscriber.missed and not subscriber.ended.done():
            await subscriber.channel.outbox.wait_for_room()
            update = subscriber.missed.pop(0)
            subscriber.send(update.state, await self._messages.rendering(update))
        subscriber.missed = None
        await subscriber.ended

    async def _relay(self, updates: Follower[Game, Event]) -> None:
        try:
            with suppress(DatabaseAway):
                while isinstance(update := await updates.get(), Update):
                    self._send_to_all(update, await self._messages.rendering(update))
        except Exception:
            logger.exception("Updates of %s could not be sent, so its streams end", self._cached.id)
        finally:
            self._ended = True
            for subscriber in self._subscribers:
                subscriber.end()

    def _send_to_all(self, update: GameUpdate, rendering: Rendering) -> None:
        game = update.state
        for subscriber in self._subscribers:
            if game.seq <= subscriber.after:
                continue
            if subscriber.is_ready():
                subscriber.send(game, rendering)
            elif subscriber.missed is not None and len(subscriber.missed) < LONGEST_QUEUE:
                subscriber.missed.append(update)
            else:
                subscriber.end()
