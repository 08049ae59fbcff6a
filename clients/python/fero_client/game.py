"""One game, as one player or spectator takes part in it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import aclosing
from typing import Self, Unpack

from msgspec.structs import replace

from domain.game.commands import Action
from domain.game.seed import SEED_BYTES, commitment
from domain.game.shown import EntropyAwaited, PlayerJoined
from domain.game.view import View
from fero_client import records
from fero_client.api import bodies
from fero_client.api.operations import Api
from fero_client.bot import Bot, default_move, next_move
from fero_client.errors import Refused
from fero_client.evidence import Evidence
from fero_client.game_stream import MOVES, GameStream
from fero_client.messages import Message
from fero_client.session import Session, route

_log = logging.getLogger("fero_client")

_WRONG_COMMAND = 400, 409, 422
"""The statuses that say that a command is wrong, and not that the player or the server is."""
_PERHAPS_LATE = {"wrong_phase", "nothing_to_call", "nothing_to_accept"}
"""The codes that a sound move also gets if the table has moved on."""


class Game:
    """`view` is the newest that a reply or `follow` has brought."""

    def __init__(self, session: Session, evidence: Evidence, view: View) -> None:
        self._session, self._evidence, self._api = session, evidence, Api(session)
        self.id, self.view = view.id, view
        self._commands = route("/v1/games/{}/commands", view.id)
        self._streams: list[GameStream] = []

    @classmethod
    async def seated(
        cls,
        session: Session,
        evidence: Evidence,
        take_seat: Callable[[str], Awaitable[View]],
        id_: str | None = None,
    ) -> Self:
        """Takes a seat with the hash of a new secret, which is revealed when the deal asks."""
        secret = secrets.token_bytes(SEED_BYTES)
        if id_:  # so that the secret outlasts a crash before the reply
            evidence.keep_secret(id_, secret)
        game = cls(session, evidence, await take_seat(commitment(secret)))
        evidence.keep_secret(game.id, secret)
        await game._saw(game.view)
        return game

    @property
    def place(self) -> int | None:
        """Yours, from 1, once the match has a result. A referee's ruling overrides it."""
        outcome, you = self.view.ruling or self.view.result, self.view.you
        return outcome.places[you.seat] if you and outcome and outcome.places else None

    async def refresh(self) -> View:
        """Fetches the present view."""
        return await self._saw(await self._api.get_game(self.id))

    async def add_bots(self, **choices: Unpack[bodies.Bots]) -> View:
        """Fills the empty seats, or `count` of them, with house bots of a `level`."""
        return await self._saw(await self._api.add_bots(self.id, **choices))

    async def start(self) -> View:
        """Starts the match with the three or four who have come."""
        return await self._saw(await self._api.start_game(self.id))

    async def leave(self) -> View:
        """Gives up the seat before the start. In play, send `Resign`."""
        return await self._saw(await self._api.leave_game(self.id))

    async def rematch(self) -> Self:
        """Asks for the table's next game, and returns it."""

        def ask(hash_: str) -> Awaitable[View]:
            return self._api.ask_for_rematch(self.id, entropy_hash=hash_)

        return await self.seated(self._session, self._evidence, ask)

    async def send(self, action: Action) -> Message:
        """Sends a command. Unless it has an `after`, it counts as made on `view`."""
        if action.after is None:
            action = replace(action, after=self.view.seq)
        message = await self._outcome(action)
        await self._saw(message.view)
        return message

    async def follow(
        self, after: int | None = None, *, plays: bool = False, text: bool = False
    ) -> AsyncGenerator[Message, None]:
        """Yields the present view and then every message, once and in order, to the game's end.

        Its events begin after `view`, or after the event `after`: 0 gives them all. `plays` adds
        `you.plays` to each view, and `text` adds its sentence to each event.
        """
        after, extras = self.view.seq if after is None else after, {"plays": plays, "text": text}
        stream = GameStream(self._session, self._evidence, self.id, after, extras)
        self._streams.append(stream)
        try:
            while message := await stream.next():
                if message.restart:
                    self.view = message.view
                await self._saw(message.view)
                yield message
        finally:
            self._streams.remove(stream)
            await stream.aclose()

    async def play(self, bot: Bot) -> View:
        """Has the bot play this seat until the game is over, and returns the last view."""
        if self.view.you is None:
            raise ValueError(f"A bot needs a seat in {self.id}, and a token with the scope `play`.")
        async with aclosing(self.follow(plays=True)) as messages:
            async for message in messages:
                view = message.view
                # A reply can overtake the stream, whose older views are not worth acting on.
                if view.seq == self.view.seq and (move := next_move(bot, view)):
                    await self._try(move, view)
        return self.view

    async def verify(self, keys: Iterable[str] | None = None) -> records.Verified:
        """Checks the record of the finished game against what was kept, or raises `Unsound`.

        `keys` are the host's public keys. Without them, it takes those that the host gives now.
        """
        if keys is None:
            keys = [key.public_key for key in (await self._api.list_keys()).items if key.vouched]
        you, seats = self.view.you, self.view.seats
        secret = self._evidence.revealed_secret(self.id, seats[you.seat].player.id) if you else None
        content = await self._session.call("GET", route("/v1/games/{}/record", self.id), bytes)
        hashes = self._evidence.hashes(self.id)
        verified = await asyncio.to_thread(
            lambda: records.verify(records.parse(content), keys, hashes, secret)
        )
        if verified.record.game != self.id:
            raise records.Unsound("This is the record of another game.")
        return verified

    async def stream_url(self) -> str:
        """Returns an address at which a browser can follow as you. It opens for a minute."""
        ticket = (await self._api.create_ticket(self.id)).ticket
        return self._session.nodes.url + route("/v1/games/{}/stream", self.id, ticket=ticket)

    async def _try(self, move: Action, view: View) -> None:
        """Sends a bot's move. If that changes nothing, it sends the default move."""
        try:
            if (await self.send(move)).events:
                return
        except Refused as refusal:
            if refusal.status not in _WRONG_COMMAND:
                raise
            if refusal.code == "stale":  # a newer view is on its way
                return
            if refusal.code not in _PERHAPS_LATE:
                _log.warning("In %s, %r was refused: %r", self.id, move, refusal.detail)
        if (default := default_move(view)) and default != move:
            await self._try(default, view)

    async def _outcome(self, action: Action) -> Message:
        """Takes a move's outcome from the stream if it can, and else from the server's answer."""
        request = self._session.request("POST", self._commands, action)
        stream = self._streams[-1] if self._streams else None
        if stream and type(action) in MOVES and stream.keeps_up_with(self.view):
            with stream.watched() as watcher:
                seq = await self._session.receipt(request)
                if message := await watcher.outcome(action, seq):
                    return message
        message = await self._session.answer(request, Message)  # a repeat has the same key
        self._evidence.keep_hashes(self.id, message.events)
        return message

    async def _saw(self, view: View) -> View:
        if view.seq >= self.view.seq:
            self.view = view
            if view.reveal and view.you and view.you.seat in view.reveal.seats:
                await self._reveal(view.seats[view.you.seat].player.id)
        return self.view

    async def _reveal(self, player: str) -> None:
        """Reveals the player's secret, having first kept the hash that fixes the seats."""
        events = [event async for event in self._api.list_events(self.id)]
        self._evidence.keep_hashes(self.id, events)
        promised = awaited = None
        for event in events:
            if isinstance(event, PlayerJoined) and event.player == player:
                promised = event.entropy_hash
            elif isinstance(event, EntropyAwaited):
                awaited = event.hash
        if promised is None or awaited is None:
            return
        if secret := self._evidence.secret_to_reveal(self.id, player, promised, awaited):
            try:
                await self._saw(await self._api.reveal_entropy(self.id, entropy=secret.hex()))
            except Refused as refusal:
                if refusal.status not in _WRONG_COMMAND:  # else it is too late, or done already
                    raise
