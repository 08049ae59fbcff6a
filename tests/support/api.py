"""An outside client. Every reply that it gets is checked against the OpenAPI document."""

import json
import socket
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPResponse

import httpx
from websockets.exceptions import ConnectionClosedOK, InvalidStatus
from websockets.sync.client import connect

from tests.support.api_socket import ApiSocket
from tests.support.contract import shared_contract
from tests.support.server import TLS
from tests.support.waiting import PATIENCE


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    token: str


class Api:
    def __init__(self, url, transport=None):
        self.url = url
        self.http = httpx.Client(
            base_url=url, timeout=PATIENCE, limits=httpx.Limits(), transport=transport, verify=TLS
        )
        self.contract = shared_contract()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def request(self, method, path, player=None, *, key=None, headers=None, check=True, **more):
        headers = _headers(player, headers) | ({"idempotency-key": key} if key else {})
        response = self.http.request(method, path, headers=headers, **more)
        if check:
            self.contract.check(response)
        return response

    def begin(self, method, path, player=None, body=None, *, key=None, headers=None):
        """Sends a request, byte for byte as given. The result, when called, waits for the reply."""
        content = b"" if body is None else json.dumps(body).encode()
        fields = {"host": "fero", "content-length": len(content)} | _headers(player, headers)
        fields |= {"idempotency-key": key} if key else {}
        return self._begin(method, path, fields, content)

    def get(self, path, player=None, **query):
        return self.request("GET", path, player, params=query)

    def post(self, path, player=None, body=None, **more):
        return self.request("POST", path, player, json=body or {}, **more)

    def put(self, path, player=None, body=None, **more):
        return self.request("PUT", path, player, json=body or {}, **more)

    def delete(self, path, player=None, **more):
        return self.request("DELETE", path, player, **more)

    def player(self, name="Věra", **fields):
        return Player(**ok(self.post("/v1/players", body={"name": name, **fields})))

    def token(self, player, *scopes, **fields):
        """The same player, with a new token that has only those scopes."""
        issued = ok(self.post("/v1/tokens", player, {"name": "App", "scopes": scopes, **fields}))
        return replace(player, token=issued["token"])

    def game(self, seats=3, joined=None, players=None, **settings):
        """A game with no pause, and with its table full unless `joined` says otherwise."""
        players = players or [self.player(f"Player {seat}") for seat in range(seats)]
        view = ok(
            self.post("/v1/games", players[0], {"seats": seats, "pause_seconds": 0} | settings)
        )
        game = Game(self, view["id"], players, view["invite"])
        for seat in range(1, seats if joined is None else joined):
            ok(game.join(seat))
        return game

    @contextmanager
    def stream(self, path, player=None, headers=None, **query):
        with self.http.stream(
            "GET", path, params=query, headers=_headers(player, headers)
        ) as reply:
            assert reply.status_code == 200, reply.read()
            yield self._messages(reply)

    @contextmanager
    def socket(self, path, player=None, headers=None, **query):
        url = httpx.URL(self.url + path).copy_with(scheme="ws", params=query)
        with self._connect(url, _headers(player, headers)) as connection:
            yield Socket(connection)

    @contextmanager
    def api_socket(self, player=None, headers=None):
        with self.socket("/v1/socket", player, headers) as opened:
            yield ApiSocket(opened.connection, self.contract)

    def refused_socket(self, path, player=None, **query):
        """The reply that comes in place of the handshake."""
        try:
            with self.socket(path, player, **query):
                raise AssertionError(f"{path} was opened")
        except InvalidStatus as error:
            reply = error.response
        headers = list(reply.headers.raw_items())
        return httpx.Response(reply.status_code, headers=headers, content=bytes(reply.body))

    def _begin(self, method, path, fields, content):
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {v}" for name, v in fields.items())]
        address = self.http.base_url
        connection = socket.create_connection((address.host, address.port), PATIENCE)
        connection.sendall("\r\n".join([*lines, "", ""]).encode("latin-1") + content)

        def reply():
            with connection, HTTPResponse(connection) as raw:
                raw.begin()
                return httpx.Response(raw.status, headers=raw.getheaders(), content=raw.read())

        return reply

    def _connect(self, url, headers):
        return connect(str(url), additional_headers=headers, proxy=None, open_timeout=PATIENCE)

    def _messages(self, reply):
        fields, deadline = {}, time.monotonic() + PATIENCE
        for line in reply.iter_lines():
            assert time.monotonic() < deadline, "nothing came but keep-alives"
            name, _, value = line.partition(": ")
            fields[name] = value
            if not line and "data" in fields:
                message = json.loads(fields["data"])
                self.contract.check(reply, message)
                yield message | {"id": fields.get("id")}
                fields, deadline = {}, time.monotonic() + PATIENCE


class Socket:
    """Iterating gives the game's messages, until the server closes. Answers are kept apart."""

    def __init__(self, connection):
        self.connection = connection
        self._messages, self._answers = [], []

    def __iter__(self):
        return self

    def __next__(self):
        try:
            return self._next_of(self._messages)
        except ConnectionClosedOK:
            raise StopIteration from None

    def send(self, command, **envelope):
        self.connection.send(json.dumps({"command": command, **envelope}))

    def answer(self):
        return self._next_of(self._answers)

    def ask(self, command, **envelope):
        self.send(command, **envelope)
        return self.answer()

    def _next_of(self, kind):
        while not kind:
            received = json.loads(self.connection.recv(PATIENCE))
            (self._answers if "status" in received else self._messages).append(received)
        return kind.pop(0)


@dataclass(frozen=True)
class Game:
    api: Api
    id: str
    players: list
    invite: str | None = None

    @property
    def path(self):
        return f"/v1/games/{self.id}"

    def on(self, api):
        return replace(self, api=api)

    def player(self, seat):
        """Wherever a seat is asked for, a `Player` or None will do for someone without one."""
        return self.players[seat] if isinstance(seat, int) else seat

    def post(self, action, seat, body=None, **more):
        return self.api.post(f"{self.path}/{action}", self.player(seat), body, **more)

    def join(self, seat, **more):
        return self.post("join", seat, {"invite": self.invite}, **more)

    def send(self, seat, type, /, *cards, key=None, **fields):  # noqa: A002
        body = {"type": type, **fields} | ({"cards": cards} if cards else {})
        return self.post("commands", seat, self.fresh(body), key=key)

    def fresh(self, command):
        """Gives a play, draw or stand that has no `after` the `seq` of the present view."""
        if command["type"] not in ("play", "draw", "stand") or "after" in command:
            return command
        view = self.api.request("GET", self.path, self.players[0], check=False)
        return command | {"after": view.json().get("seq", 0)}

    def view(self, seat=0, **query):
        return ok(self.api.get(self.path, self.player(seat), **query))

    def events(self, seat=0, after=0, **query):
        events = []
        while after is not None:
            page = ok(self.api.get(f"{self.path}/events", self.player(seat), after=after, **query))
            events, after = events + page["items"], page["next"]
        return events

    def get(self, part, seat=0, /, **query):
        return self.api.get(f"{self.path}/{part}", self.player(seat), **query)

    def dispute(self, seat, event=1, reason="I did call in time.", **more):
        return self.post("disputes", seat, {"event": event, "reason": reason}, **more)

    def rule(self, referee, dispute, verdict, reason="So I find.", key=None, **fields):
        body = {"verdict": verdict, "reason": reason, **fields}
        return self.post(f"disputes/{dispute['id']}/rulings", referee, body, key=key)

    def stream(self, seat=0, **more):
        return self.api.stream(f"{self.path}/stream", self.player(seat), **more)

    def socket(self, seat=0, **query):
        return self.api.socket(f"{self.path}/socket", self.player(seat), **query)


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    """The status and code of a well-formed problem document."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


def _headers(player, more):
    return ({"authorization": f"Bearer {player.token}"} if player else {}) | (more or {})
