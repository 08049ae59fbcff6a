"""A game's stream, read ahead of its user, so that a move can find its outcome there."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import aclosing, contextmanager

from msgspec import Struct

from domain.game.commands import Action, Draw, Play, Stand
from domain.game.shown import CardsDrawn, CardsPlayed, PileShuffled, PlayerStood
from domain.game.view import View
from domain.game.view_changes import ViewChanges, changed
from fero_client.errors import Refused, Unreachable
from fero_client.evidence import Evidence
from fero_client.messages import Event, Message
from fero_client.session import Session, route

MOVES: dict[type[Action], type[Event]] = {Play: CardsPlayed, Draw: CardsDrawn, Stand: PlayerStood}
"""The commands that always have events, each with the event that tells of it."""
READ_AHEAD = 32
LATE_SECONDS = 0.25
"""How long after its receipt a move waits for the stream."""


class _Update(Struct):
    """A message as it is sent, with either the view or what has changed in it."""

    events: list[Event]
    view: View | None = None
    changes: ViewChanges | None = None
    restart: bool = False


class GameStream:
    """Gives whole views, though it is sent only their changes. `seq` is the last message's."""

    def __init__(
        self,
        session: Session,
        evidence: Evidence,
        game: str,
        after: int,
        extras: Mapping[str, bool],
    ) -> None:
        self._session, self._evidence, self._game = session, evidence, game
        self._after, self._extras = after, {name: True for name in extras if extras[name]}
        self.seq = 0
        self._unread = asyncio.Queue[Message | Exception | None](READ_AHEAD)
        self._watchers: set[Watcher] = set()
        self._reading = asyncio.create_task(self._read())

    async def next(self) -> Message | None:
        """Returns the next message, or None after the last."""
        item = await self._unread.get()
        if isinstance(item, Exception):
            raise item
        return item

    async def aclose(self) -> None:
        self._reading.cancel()
        await asyncio.wait([self._reading])

    def keeps_up_with(self, view: View) -> bool:
        """Whether it has come as far as the view, and has room for more."""
        return self.seq >= view.seq and not self._unread.full()

    @contextmanager
    def watched(self) -> Iterator["Watcher"]:
        self._watchers.add(watcher := Watcher(self))
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)

    async def _read(self) -> None:
        ending = None
        try:
            async with aclosing(self._messages()) as messages:
                async for message in messages:
                    self._evidence.keep_hashes(self._game, message.events)
                    self.seq = self._after = message.view.seq
                    for watcher in self._watchers:
                        watcher.take(message)
                    await self._unread.put(message)
        except Exception as error:
            ending = error
        await self._unread.put(ending)

    async def _messages(self) -> AsyncGenerator[Message, None]:
        """Yields each message with its view. If the log has lost our place, it starts again."""
        view, lost = None, False
        while True:
            try:
                async with aclosing(self._session.follow(self._path, _Update)) as updates:
                    async for sent in updates:
                        view = changed(view, sent.changes) if view and sent.changes else sent.view
                        if view is None:
                            raise Unreachable(f"{self._session.nodes.url} has sent no view.")
                        yield Message(sent.events, view, lost or sent.restart)
                        lost = False
                return
            except Refused as refusal:
                if refusal.code != "stale" or self._after == 0:
                    raise
                self._after, lost = 0, True

    def _path(self) -> str:
        resume = {"after": self._after, "hash": self._evidence.hash_of(self._game, self._after)}
        return route("/v1/games/{}/stream", self._game, changes=True, **resume, **self._extras)


class Watcher:
    """Holds the messages that come while a move is under way."""

    def __init__(self, stream: GameStream) -> None:
        self._stream = stream
        self._messages: dict[int, Message] = {}
        self._came = asyncio.Event()

    def take(self, message: Message) -> None:
        if message.restart:  # the numbers now stand for other events
            self._messages.clear()
        else:
            self._messages[message.view.seq] = message
        self._came.set()

    async def outcome(self, move: Action, seq: int) -> Message | None:
        """Returns the answer to the move that led to `seq`, if the stream brings it in time."""
        if self._stream.seq < seq:
            try:
                async with asyncio.timeout(LATE_SECONDS):
                    while self._stream.seq < seq:
                        self._came.clear()
                        await self._came.wait()
            except TimeoutError:
                return None
        message = self._messages.get(seq)
        return message and _last_move(message, MOVES[type(move)])


def _last_move(message: Message, told_by: type[Event]) -> Message | None:
    """Returns a message without the commands before its last, as a backlog has them."""
    events = message.events
    for at in reversed(range(len(events))):
        if isinstance(events[at], told_by):
            shuffled = at > 0 and isinstance(events[at - 1], PileShuffled)
            return Message(events[at - shuffled :], message.view)
    return None
