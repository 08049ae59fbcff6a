"""Answers the commands that come over a game's WebSocket, just as the REST route would."""

from typing import Annotated

from msgspec import Meta, json

from domain.chain import canonical
from domain.refusal import Refusal
from domain.value import Input, Value
from infra.log.idempotency import Key
from service.engine.actor import Actor
from service.games.actions import Action
from service.games.commands import GameCommands
from service.games.messages import Extras, Message, Messages
from service.http.auth import Authenticator
from service.http.caller import Caller
from service.http.dependencies import Connection, service
from service.http.problems import Problem, problem_for
from service.http.request import LONGEST_KEY, decoded

_Key = Annotated[str, Meta(min_length=1, max_length=LONGEST_KEY)]
_Id = Annotated[int, Meta(ge=0, le=2**53)]
_ANSWER = b'{"id":%b,"status":%d,"answer":%b}'


class SocketCommand(Input, frozen=True):
    """What a client sends. `key` is an Idempotency-Key, and `id` comes back in the answer."""

    command: Action
    key: _Key | None = None
    id: _Id | None = None


class SocketAnswer(Value, frozen=True):
    """To the `SocketCommand` with that `id`, which was carried out: `status` is 200."""

    id: int | None
    status: int
    answer: Message


class SocketRefusal(Value, frozen=True):
    """To the `SocketCommand` with that `id`, which was not: `status` is 400 or more."""

    id: int | None
    status: int
    answer: Problem


class _IdOnly(Value, frozen=True):
    """As much of a malformed message as is needed to answer it."""

    id: _Id | None = None


class SocketCommandHandler:
    """The commands of one socket."""

    __slots__ = (
        "_authenticator",
        "_caller",
        "_commands",
        "_extras",
        "_game",
        "_language",
        "_messages",
    )

    def __init__(self, socket: Connection, game: str, extras: Extras) -> None:
        self._game = game
        self._extras = extras
        self._caller: Caller = socket.auth
        self._language = socket.headers.get("accept-language")
        self._authenticator = service(socket, Authenticator)
        self._commands = service(socket, GameCommands)
        self._messages = service(socket, Messages)

    async def answer(self, data: str | bytes) -> bytes:
        """Carries out a `SocketCommand`. Returns a `SocketAnswer` or a `SocketRefusal` as JSON."""
        try:
            await self._authenticator.verify_message(self._caller, "play")
            sent: SocketCommand = decoded(data, SocketCommand, "message")
            player, path = self._caller.player, f"/v1/games/{self._game}/commands"
            key = Key.of(player, path, sent.key, canonical(sent.command)) if sent.key else None
            update = await self._commands.give(self._game, Actor(player, key), sent.command)
            message = await self._messages.encoded(update, player, self._extras)
            return _ANSWER % (json.encode(sent.id), 200, message)
        except Exception as error:
            problem = problem_for(error, self._language)
            return json.encode(SocketRefusal(_id_in(data), problem.status, problem))


def _id_in(data: str | bytes) -> int | None:
    try:
        return decoded(data, _IdOnly, "message").id
    except Refusal:
        return None
