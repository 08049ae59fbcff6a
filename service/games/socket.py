"""Carries out the commands that come over a WebSocket, just as the REST route would."""

from typing import Annotated

from msgspec import Meta, json

from domain.value import Input, Value
from service.games.actions import Action
from service.games.messages import Message
from service.games.moves import Moves
from service.games.renderings import Extras
from service.http.auth import Authenticator
from service.http.caller import Caller
from service.http.dependencies import Connection, service
from service.http.request import decoded
from service.http.websocket import MessageId, MessageKey, answered, refused

Minimal = Annotated[bool, Meta(description="Answer with a `SocketReceipt`, and no message.")]


class SocketCommand(Input, frozen=True):
    """What a client sends. `key` is an Idempotency-Key, and `id` comes back in the answer."""

    command: Action
    key: MessageKey | None = None
    id: MessageId | None = None
    minimal: Minimal = False


class SocketAnswer(Value, frozen=True):
    """To the `SocketCommand` with that `id`, which was carried out: `status` is 200."""

    id: int | None
    status: int
    answer: Message


class SocketReceipt(Value, frozen=True):
    """To your `minimal` command with that `id`: `status` is 204, and `seq` the game's after it."""

    id: int | None
    status: int
    seq: int


class SocketCommands:
    """The commands of one game's socket, which are those of the player who opened it."""

    __slots__ = ("_authenticator", "_caller", "_extras", "_game", "_language", "_moves")

    def __init__(self, socket: Connection, game: str, extras: Extras) -> None:
        self._caller: Caller = socket.auth
        self._game, self._extras = game, extras
        self._language = socket.headers.get("accept-language")
        self._authenticator, self._moves = service(socket, Authenticator), service(socket, Moves)

    async def answer(self, data: bytes) -> bytes:
        caller = self._caller
        try:
            await self._authenticator.verify_message(caller, "play")
            sent = decoded(data, SocketCommand, "message")
            extras = None if sent.minimal else self._extras
            given = await self._moves.give(
                self._game, caller.player, sent.command, sent.key, extras
            )
            return command_answered(sent.id, given)
        except Exception as error:
            return refused(data, error, self._language)


def command_answered(id_: int | None, given: bytes | int) -> bytes:
    """Returns the answer to a command as JSON, from what `Moves.give` returned."""
    if isinstance(given, int):
        return json.encode(SocketReceipt(id_, 204, given))
    return answered(id_, 200, given)
