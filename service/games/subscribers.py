"""Sends each update of a game to all who follow it through this process."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from domain.game.events import Event
from domain.game.state import Game
from domain.game.visibility import may_see
from infra.errors import DatabaseAway
from service.engine.cached_stream import LONGEST_QUEUE, FeedControl, Follower, Update
from service.games.messages import Messages
from service.games.renderings import Extras, Rendering
from service.http.channel import Channel
from service.stream_types import CachedGame, GameUpdate

logger = logging.getLogger(__name__)

_AT_ONCE = 100
"""How many subscribers are sent an update before other games get a turn."""


class Subscriber:
    __slots__ = ("after", "changes", "channel", "ended", "extras", "missed", "needs_seat", "player")

    def __init__(
        self, channel: Channel, player: str | None, extras: Extras, changes: bool, game: Game
    ) -> None:
        self.channel = channel
        self.player = player
        self.extras = extras
        self.changes = changes
        """Whether it takes a `ChangeMessage` in place of a whole view."""
        self.after = game.seq
        self.needs_seat = game.status == "waiting" and may_see(game, player)
        self.missed: list[GameUpdate] | None = []
        """The updates that came while its backlog was being sent. None once it has caught up."""
        self.ended = asyncio.get_running_loop().create_future()

    def end(self) -> None:
        if not self.ended.done():
            self.ended.set_result(None)

    def offer(self, update: GameUpdate, rendering: Rendering) -> None:
        """Sends an update, or keeps it for later. One that has stopped reading is ended."""
        if update.state.seq <= self.after or self.ended.done():
            return
        if self.missed is None and not self.channel.outbox.drop_if_stalled():
            self.send(update.state, rendering)
        elif self.missed is not None and len(self.missed) < LONGEST_QUEUE:
            self.missed.append(update)
        else:
            self.end()

    def send(self, game: Game, rendering: Rendering) -> None:
        message = rendering.message(self.player, self.extras, self.changes)
        self.channel.write(game.seq, message, game.over)
        if game.over or (self.needs_seat and not may_see(game, self.player)):
            self.channel.finished = True
            self.end()


class Subscribers:
    """Sends an ordinary move as it commits. A task sends what needs a look-up, or has a crowd."""

    def __init__(self, cached: CachedGame, messages: Messages) -> None:
        self._cached = cached
        self._messages = messages
        self._subscribers: dict[Subscriber, None] = {}
        self._following = ExitStack()
        self._restarts = cached.restarts
        self._ended = False
        self._queued = Follower[Game, Event]()
        self._last: Rendering | None = None
        """That of the last update that all have been offered."""

    @property
    def closed(self) -> bool:
        """Whether this has stopped relaying, so that a new subscriber needs a new one."""
        return self._ended or self._restarts != self._cached.restarts

    @contextmanager
    def including(self, subscriber: Subscriber) -> Iterator[None]:
        if not self._subscribers:
            self._following.enter_context(self._cached.listening(self))
            self._following.callback(asyncio.create_task(self._relay()).cancel)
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

    def put(self, item: GameUpdate | FeedControl) -> None:
        """Takes what the game's cache broadcasts. Only the very next update can pass the queue."""
        if self.closed:  # a rendering of a lost history must not be carried into the new one
            self._last = None
        if self._last and isinstance(item, Update) and len(self._subscribers) <= _AT_ONCE:
            try:
                if rendering := self._messages.following(self._last, item):
                    for subscriber in self._subscribers:
                        subscriber.offer(item, rendering)
                    self._last = rendering
                    return
            except Exception:
                self._end_after_error()
        self._queued.put(item)

    async def _relay(self) -> None:
        try:
            with suppress(DatabaseAway):
                while isinstance(update := await self._queued.get(), Update):
                    await self._offer_in_turns(update)
        except Exception:
            self._end_after_error()
        finally:
            self._end()

    async def _offer_in_turns(self, update: GameUpdate) -> None:
        rendering = self._last and self._messages.following(self._last, update)
        rendering = rendering or await self._messages.rendering(update)
        for number, subscriber in enumerate(list(self._subscribers), 1):
            if subscriber in self._subscribers:
                subscriber.offer(update, rendering)
            if not number % _AT_ONCE:
                await asyncio.sleep(0)
        self._last = rendering

    def _end_after_error(self) -> None:
        logger.exception("Updates of %s could not be sent, so its streams end", self._cached.id)
        self._end()

    def _end(self) -> None:
        self._ended = True
        for subscriber in self._subscribers:
            subscriber.end()
