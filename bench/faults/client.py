"""One person's way to the nodes. It retries until it has an answer, and notes all that it hears."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from datetime import datetime
from random import Random
from typing import TypeVar

import httpx
from msgspec import Raw, json
from websockets import InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from bench.faults.cluster import Node, http_client
from bench.faults.history import Acknowledgement, Attempt, History, Mark, Reading, Sighting, now
from bench.faults.postgres import PATIENCE_SECONDS
from domain.game.commands import Action, Ready
from domain.game.seed import SEED_BYTES, commitment
from domain.game.view import View
from domain.value import Value
from service.accounts.schemas import Registered

_RETRY_SECONDS = 0.2
_REPLIES_LOST = 0.03
"""On purpose: the command is sent again, to the other node."""

_REFUSED = 409, 422

T = TypeVar("T")


class Surprise(Exception):
    """The servers did what no client should have to expect."""


class _Event(Value, frozen=True):
    seq: int
    hash: str
    at: datetime
    type: str
    timeout: bool = False

    @property
    def happened(self) -> int:
        return round(self.at.timestamp() * 1000)


class _Message(Value, frozen=True):
    events: list[_Event]
    view: View
    restart: bool = False


class _Frame(Value, frozen=True):
    """With no `id`, it is a `_Message`."""

    id: int | None = None
    status: int = 0
    answer: Raw = Raw()


class _Reply(Value, frozen=True):
    status: int
    body: bytes
    node: int
    sent: int


class Client:
    def __init__(self, nodes: Sequence[Node], history: History, dice: Random) -> None:
        self._nodes, self._history, self._dice = nodes, history, dice
        self._http = http_client()
        self._node = dice.randrange(len(nodes))
        self._socket: tuple[ClientConnection, int] | None = None
        self._answers: dict[int, asyncio.Future[_Frame | None]] = {}
        self._player = ""
        self._entropy = b""

    async def aclose(self) -> None:
        await self._http.aclose()

    async def register(self) -> Registered:
        reply = await self._request("POST", "/v1/players", {"name": "Věra"}, key="")
        registered = json.decode(_accepted(reply), type=Registered)
        self.sign_in(registered)
        return registered

    def sign_in(self, player: Registered) -> None:
        self._player = player.id
        self._http.headers["authorization"] = f"Bearer {player.token}"

    async def get(self, path: str, type_: type[T]) -> T:
        return json.decode(_accepted(await self._request("GET", path, None, key="")), type=type_)

    async def post(self, path: str, body: object, type_: type[T]) -> T:
        reply = await self._request("POST", path, body, secrets.token_hex(16))
        return json.decode(_accepted(reply), type=type_)

    async def put(self, path: str, body: object) -> None:
        _accepted(await self._request("PUT", path, body, key=""))

    async def until_found(self, path: str) -> None:
        while (await self._request("GET", path, None, key="")).status == 404:  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)

    async def seat(self, path: str, body: object) -> View:
        """Creates a game, joins it or fills it with bots."""
        reply = await self._request("POST", path, body, secrets.token_hex(16))
        return self._acknowledged(_Message([], json.decode(_accepted(reply), type=View)), reply)

    def commit(self) -> dict[str, str]:
        """Draws fresh entropy, and returns the field that commits to it."""
        self._entropy = secrets.token_bytes(SEED_BYTES)
        return {"entropy_hash": commitment(self._entropy)}

    async def reveal(self, game: str) -> None:
        """It may be refused as too late."""
        body, key = {"entropy": self._entropy.hex()}, secrets.token_hex(16)
        reply = await self._request("POST", f"/v1/games/{game}/reveal", body, key)
        if reply.status not in _REFUSED:
            self._acknowledged(_Message([], json.decode(_accepted(reply), type=View)), reply)

    async def give(self, game: str, action: Action) -> View | None:
        """None if it was refused. A socket that fails leaves the retries to REST."""
        key = secrets.token_hex(16)
        reply = await self._over_socket(action, key)
        if reply is None or reply.status == 503:
            reply = await self._request("POST", f"/v1/games/{game}/commands", action, key)
        if reply.status in _REFUSED:
            return None
        message = json.decode(_accepted(reply), type=_Message)
        return message.view if isinstance(action, Ready) else self._acknowledged(message, reply)

    async def views(self, game: str, by_socket: bool) -> AsyncGenerator[View, None]:
        """From the first event to the last, resuming on either node."""
        reading, after = Reading(game, []), 0
        self._history.readings.append(reading)
        follow = self._socket_messages if by_socket else self._sse_messages
        while True:
            node, live = self._dice.randrange(len(self._nodes)), False
            with suppress(httpx.TransportError, WebSocketException, OSError):
                async with aclosing(follow(node, game, after)) as messages:
                    async for data in messages:
                        message = json.decode(data, type=_Message)
                        if message.restart:
                            raise Surprise(f"A stream of {game} was told that events were lost.")
                        self._note(reading, message.events, node, live)
                        after, live = message.view.seq, True
                        yield message.view
                        if message.view.status in ("finished", "abandoned"):
                            return
            await asyncio.sleep(_RETRY_SECONDS)

    def _note(self, reading: Reading, events: list[_Event], node: int, live: bool) -> None:
        for event in events:
            mark, delay = Mark(event.seq, event.hash), now() - event.happened
            reading.sightings.append(Sighting(mark, node, event.happened, delay if live else None))
            self._history.turn_timed_out |= event.timeout and event.type != "round_counted"

    def _acknowledged(self, message: _Message, reply: _Reply) -> View:
        view, marks = message.view, tuple(Mark(e.seq, e.hash) for e in message.events)
        recalled = any(event.happened < reply.sent for event in message.events)
        self._history.acknowledgements.append(
            Acknowledgement(view.id, self._player, view.seq, marks, reply.node, recalled)
        )
        return view

    async def _request(self, method: str, path: str, body: object, key: str) -> _Reply:
        headers = {"idempotency-key": key} if key else {}
        content = None if body is None else json.encode(body)
        while True:
            sent, pause = now(), _RETRY_SECONDS
            with suppress(httpx.TransportError, ConnectionRefusedError):
                url = f"http://{self._address(self._node)}{path}"
                response = await self._http.request(method, url, content=content, headers=headers)
                status, asked = response.status_code, response.headers.get("retry-after")
                self._history.attempts.append(Attempt(sent, now(), status, bool(asked)))
                if status != 503 and self._dice.random() >= _REPLIES_LOST:
                    return _Reply(status, response.content, self._node, sent)
                pause = float(asked or 0)
            self._node = (self._node + 1) % len(self._nodes)
            await asyncio.sleep(pause)

    async def _over_socket(self, action: Action, key: str) -> _Reply | None:
        if self._socket is None:
            return None
        (socket, node), sent, id_ = self._socket, now(), secrets.randbits(48)
        answer = self._answers[id_] = asyncio.get_running_loop().create_future()
        with suppress(WebSocketException):
            await socket.send(json.encode({"id": id_, "key": key, "command": action}), text=True)
            if frame := await answer:
                return _Reply(frame.status, bytes(frame.answer), node, sent)
        return None

    async def _sse_messages(self, node: int, game: str, after: int) -> AsyncGenerator[str, None]:
        url = f"http://{self._address(node)}/v1/games/{game}/stream"
        async with self._http.stream("GET", url, headers={"last-event-id": str(after)}) as stream:
            _check_opened(stream.status_code, game)
            async for line in stream.aiter_lines():
                if line.startswith("data:"):
                    yield line.removeprefix("data:")

    async def _socket_messages(self, node: int, game: str, after: int) -> AsyncGenerator[str, None]:
        url = f"ws://{self._address(node)}/v1/games/{game}/socket?after={after}"
        token = {"authorization": self._http.headers["authorization"]}
        try:
            async with connect(
                url, additional_headers=token, proxy=None, open_timeout=PATIENCE_SECONDS
            ) as socket:
                self._socket = socket, node
                async for data in socket:
                    frame = json.decode(data, type=_Frame)
                    if frame.id is None:
                        yield str(data)
                    elif not (answer := self._answers.pop(frame.id)).cancelled():
                        answer.set_result(frame)
        except InvalidStatus as refusal:
            _check_opened(refusal.response.status_code, game)
        finally:
            self._socket = None
            while self._answers:
                if not (answer := self._answers.popitem()[1]).cancelled():
                    answer.set_result(None)

    def _address(self, node: int) -> str:
        if address := self._nodes[node].address:
            return address
        raise ConnectionRefusedError


def _accepted(reply: _Reply) -> bytes:
    if reply.status not in (200, 201):
        raise Surprise(f"A request was answered with {reply.body.decode()}")
    return reply.body


def _check_opened(status: int, game: str) -> None:
    if status not in (200, 503):
        raise Surprise(f"A stream of {game} was refused with {status}.")
