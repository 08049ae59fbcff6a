"""Carries out the commands that come over a WebSocket, just as the REST route would."""

from domain.chain import canonical
from domain.value import Input, Value
from infra.log.idempotency import Key
from service.engine.actor import Actor
from service.games.actions import Action
from service.games.commands import GameCommands
from service.games.messages import Extras, Message, Messages
from service.http.auth import Authenticator
from service.http.caller import Caller
from service.http.dependencies import Connection, service
from service.http.request import decoded
from service.http.websocket import MessageId, MessageKey, answered, refused


class SocketCommand(Input, frozen=True):
    """What a client sends. `key` is an Idempotency-Key, and `id` comes back in the answer."""

    command: Action
    key: MessageKey | None = None
    id: MessageId | None = None


class SocketAnswer(Value, frozen=True):
    """To the `SocketCommand` with that `id`, which was carried out: `status` is 200."""

    id: int | None
    status: int
    answer: Message


class SocketCommands:
    """The commands of one socket."""

    __slots__ = ("_commands", "_extras", "_messages", "_socket")

    def __init__(self, socket: Connection, extras: Extras) -> None:
        self._socket = socket
        self._extras = extras
        self._commands = service(socket, GameCommands)
        self._messages = service(socket, Messages)

    async def give(self, game: str, player: str, command: Action, key: str | None) -> bytes:
        """Returns the `Message` as JSON. The key is shared with the REST route."""
        path = f"/v1/games/{game}/commands"
        actor = Actor(player, Key.of(player, path, key, canonical(command)) if key else None)
        update = await self._commands.give(game, actor, command)
        return await self._messages.encoded(update, player, self._extras)

    async def answer(self, game: str, data: str | bytes) -> bytes:
        """Answers a `SocketCommand` on one game's socket, as the player who opened it."""
        caller: Caller = self._socket.auth
        try:
            await service(self._socket, Authenticator).verify_message(caller, "play")
            sent = decoded(data, SocketCommand, "message")
            message = await self.give(game, caller.player, sent.command, sent.key)
            return answered(sent.id, 200, message)
        except Exception as error:
            return refused(data, error, self._socket.headers.get("accept-language"))
