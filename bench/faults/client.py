"""One person's way to the nodes. It retries until it has an answer, and notes all that it hears."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Sequence
from contextlib import AsyncExitStack, aclosing, suppress
from datetime import datetime
from random import Random
from typing import TypeVar

import httpx
from msgspec import json
from websockets import InvalidStatus, WebSocketException

from bench.faults.cluster import Node, http_client
from bench.faults.history import (
    Acknowledgement,
    Attempt,
    BuiltView,
    Habits,
    History,
    Mark,
    Reading,
    Sighting,
    digest,
    now,
)
from bench.faults.sockets import OWN_FEED, SharedSockets, Socket
from domain.game.commands import Action, Ready
from domain.game.seed import SEED_BYTES, commitment
from domain.game.view import View
from domain.game.view_changes import ViewChanges, changed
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
    view: View | None = None
    changes: ViewChanges | None = None
    restart: bool = False


class _Reply(Value, frozen=True):
    status: int
    body: bytes
    node: int
    sent: int
    seq: int | None
    """What a `minimal` command is answered with."""


class Client:
    def __init__(
        self, nodes: Sequence[Node], shared: SharedSockets, history: History, dice: Random
    ) -> None:
        self._shared = shared
        self._nodes, self._history, self._dice = nodes, history, dice
        self._http = http_client()
        self._node = dice.randrange(len(nodes))
        self._socket: tuple[Socket, int, dict[str, str]] | None = None
        """The socket that it follows on, its node, and what a command there must also say."""
        self._player = self._token = ""
        self._entropy = b""

    async def aclose(self) -> None:
        await self._http.aclose()

    async def register(self) -> Registered:
        reply = await self._request("POST", "/v1/players", {"name": "Věra"}, key="")
        registered = json.decode(_accepted(reply), type=Registered)
        self.sign_in(registered)
        return registered

    def sign_in(self, player: Registered) -> None:
        self._player, self._token = player.id, player.token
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
        return self._seated(reply)

    def commit(self) -> dict[str, str]:
        """Draws fresh entropy, and returns the field that commits to it."""
        self._entropy = secrets.token_bytes(SEED_BYTES)
        return {"entropy_hash": commitment(self._entropy)}

    async def reveal(self, game: str) -> None:
        """It may be refused as too late."""
        body, key = {"entropy": self._entropy.hex()}, secrets.token_hex(16)
        reply = await self._request("POST", f"/v1/games/{game}/reveal", body, key)
        if reply.status not in _REFUSED:
            self._seated(reply)

    async def give(self, game: str, action: Action, habits: Habits) -> View | int | None:
        """Returns the view, or only its `seq`, or None if refused. Retries are left to REST."""
        key, path = secrets.token_hex(16), f"/v1/games/{game}/commands"
        reply = await self._over_socket(action, key, habits.minimal)
        by_habit = habits.way == "rest" or (reply is not None and reply.status != 503)
        if reply is None or reply.status == 503:
            reply = await self._request("POST", path, action, key, habits.minimal)
        if reply.status in _REFUSED:
            return None
        self._history.commands_by_habits[habits] += by_habit
        message = _Message([]) if reply.seq else json.decode(_accepted(reply), type=_Message)
        seq = message.view.seq if message.view else reply.seq
        if not seq or bool(message.view) == habits.minimal:
            raise Surprise(f"A command in {game} was not answered as it asked.")
        if not isinstance(action, Ready):
            self._acknowledge(game, seq, message.events, reply)
        return message.view or seq

    async def views(self, game: str, habits: Habits) -> AsyncGenerator[View, None]:
        """From the first event to the last, resuming on either node."""
        reading, after = Reading(game, []), 0
        self._history.readings.append(reading)
        follow = self._sse_messages if habits.way == "rest" else self._socket_messages
        while True:
            node, view = self._dice.randrange(len(self._nodes)), None
            with suppress(httpx.TransportError, WebSocketException, OSError):
                async with aclosing(follow(node, game, after, habits)) as messages:
                    async for data in messages:
                        message = json.decode(data, type=_Message)
                        self._note(reading, message.events, node, live=view is not None)
                        view = self._view_after(game, view if habits.changes else None, message)
                        after = view.seq
                        yield view
                        if view.status in ("finished", "abandoned"):
                            return
            await asyncio.sleep(_RETRY_SECONDS)

    def _view_after(self, game: str, last: View | None, message: _Message) -> View:
        if message.restart:
            raise Surprise(f"A stream of {game} was told that events were lost.")
        if message.view:
            return message.view
        if not (last and message.changes):
            raise Surprise(f"A stream of {game} brought no view where one was due.")
        view = changed(last, message.changes)
        self._history.built_views.append(BuiltView(game, self._player, view.seq, digest(view)))
        return view

    def _note(self, reading: Reading, events: list[_Event], node: int, live: bool) -> None:
        for event in events:
            mark, delay = Mark(event.seq, event.hash), now() - event.happened
            reading.sightings.append(Sighting(mark, node, event.happened, delay if live else None))
            self._history.turn_timed_out |= event.timeout and event.type != "round_counted"

    def _seated(self, reply: _Reply) -> View:
        view = json.decode(_accepted(reply), type=View)
        self._acknowledge(view.id, view.seq, [], reply)
        return view

    def _acknowledge(self, game: str, seq: int, events: list[_Event], reply: _Reply) -> None:
        marks = tuple(Mark(event.seq, event.hash) for event in events)
        recalled = any(event.happened < reply.sent for event in events)
        self._history.acknowledgements.append(
            Acknowledgement(game, self._player, seq, marks, reply.node, recalled)
        )

    async def _request(
        self, method: str, path: str, body: object, key: str, minimal: bool = False
    ) -> _Reply:
        headers = {"idempotency-key": key} if key else {}
        headers |= {"prefer": "return=minimal"} if minimal else {}
        content = None if body is None else json.encode(body)
        while True:
            sent, pause = now(), _RETRY_SECONDS
            with suppress(httpx.TransportError, ConnectionRefusedError):
                url = f"http://{self._address(self._node)}{path}"
                response = await self._http.request(method, url, content=content, headers=headers)
                status, asked = response.status_code, response.headers.get("retry-after")
                self._history.attempts.append(Attempt(sent, now(), status, bool(asked)))
                if status != 503 and self._dice.random() >= _REPLIES_LOST:
                    seq = int(response.headers["fero-seq"]) if status == 204 and minimal else None
                    return _Reply(status, response.content, self._node, sent, seq)
                pause = float(asked or 0)
            self._node = (self._node + 1) % len(self._nodes)
            await asyncio.sleep(pause)

    async def _over_socket(self, action: Action, key: str, minimal: bool) -> _Reply | None:
        if self._socket is None:
            return None
        (socket, node, envelope), sent = self._socket, now()
        frame = await socket.ask(**envelope, key=key, command=action, minimal=minimal)
        return _Reply(frame.status, bytes(frame.answer), node, sent, frame.seq) if frame else None

    async def _sse_messages(
        self, node: int, game: str, after: int, habits: Habits
    ) -> AsyncGenerator[str | bytes, None]:
        url = f"http://{self._address(node)}/v1/games/{game}/stream?changes={_flag(habits.changes)}"
        async with self._http.stream("GET", url, headers={"last-event-id": str(after)}) as stream:
            _check_opened(stream.status_code, game)
            async for line in stream.aiter_lines():
                if line.startswith("data:"):
                    yield line.removeprefix("data:")

    async def _socket_messages(
        self, node: int, game: str, after: int, habits: Habits
    ) -> AsyncGenerator[str | bytes, None]:
        address, query = self._address(node), f"after={after}&changes={_flag(habits.changes)}"
        async with AsyncExitStack() as stack:
            try:
                if habits.way == "shared socket":
                    socket = await self._shared.to(address, habits.batch)
                    path = f"/v1/games/{game}/stream?{query}"
                    answer = await socket.ask(type="follow", token=self._token, path=path)
                    _check_opened(answer.status if answer else 503, game)
                    if not (answer and answer.id and answer.status == 200):
                        return
                    feed, envelope = (
                        answer.id,
                        {"type": "command", "token": self._token, "game": game},
                    )
                else:
                    url = (
                        f"ws://{address}/v1/games/{game}/socket?{query}&batch={_flag(habits.batch)}"
                    )
                    token = {"authorization": self._http.headers["authorization"]}
                    socket = await Socket.open(url, token, habits.batch, self._shared.may_read)
                    stack.push_async_callback(socket.aclose)
                    feed, envelope = OWN_FEED, {}
                self._socket = socket, node, envelope
                async for message in socket.messages(feed):
                    yield message
            except InvalidStatus as refusal:
                _check_opened(refusal.response.status_code, game)
            finally:
                self._socket = None

    def _address(self, node: int) -> str:
        if address := self._nodes[node].address:
            return address
        raise ConnectionRefusedError


def _flag(value: bool) -> str:
    return str(value).lower()


def _accepted(reply: _Reply) -> bytes:
    if reply.status not in (200, 201):
        raise Surprise(f"A request was answered with {reply.body.decode()}")
    return reply.body


def _check_opened(status: int, game: str) -> None:
    if status not in (200, 503):
        raise Surprise(f"A stream of {game} was refused with {status}.")
