"""Commands over a game's WebSocket: the same keys, answers and path as over REST."""

from typing import Annotated

from msgspec import Meta, json

from domain.chain import canonical
from domain.refusal import Refusal
from domain.value import Input, Value
from infra.log.idempotency import Key
from service.engine.actor import Actor
from service.games.actions import Action
from service.http import problems
from service.http.call import LONGEST_KEY, Call, decoded

_Key = Annotated[str, Meta(min_length=1, max_length=LONGEST_KEY)]
_Id = Annotated[int, Meta(ge=0, le=2**53)]


class SocketCommand(Input, frozen=True):
    """What a client sends. `key` is an Idempotency-Key, and `id` comes back in the answer."""

    command: Action
    key: _Key | None = None
    id: _Id | None = None


class _Envelope(Value, frozen=True):
    """All that is needed to answer a message that is otherwise malformed."""

    id: _Id | None = None


_decode = json.Decoder(SocketCommand).decode
_decode_envelope = json.Decoder(_Envelope).decode
_ANSWER = b'{"id":%b,"status":%d,"answer":%b}'


async def answer(call: Call, game: str, data: str | bytes) -> bytes:
    try:
        player = await call.again("play")
        sent = decoded(_decode, data, "message")
        key = (
            Key.of(player, f"/v1/games/{game}/commands", sent.key, canonical(sent.command))
            if sent.key
            else None
        )
        update = await call.node.tables.give(game, Actor(player, key), sent.command)
        return _ANSWER % (
            json.encode(sent.id),
            200,
            await call.node.messages.encoded(update, player),
        )
    except Exception as error:
        problem = problems.problem(error, call.header(b"accept-language"))
        return _ANSWER % (json.encode(_id_in(data)), problem.status, json.encode(problem))


def _id_in(data: str | bytes) -> int | None:
    try:
        return decoded(_decode_envelope, data, "message").id
    except Refusal:
        return None
