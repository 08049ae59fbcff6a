"""The app with the test itself as its ASGI server, which can stall, and watch the memory."""

import asyncio
import gc
import json

import pytest

from domain.game.commands import Draw, Join, Resign
from infra.startup_checks import prepare_to_serve
from service.accounts.commands import AccountCommands
from service.accounts.schemas import NewPlayer
from service.app import create_app
from service.config import Config
from service.engine.actor import Actor
from service.games.commands import GameCommands
from service.games.schemas import NewGame
from service.http.caller import Caller
from service.http.dependencies import SERVICES
from service.http.open_streams import OpenStreams
from tests.support.postgres import with_tables
from tests.support.waiting import PATIENCE


class Client:
    """Follows a game. While `reading` is clear, the server's `send` does not return."""

    def __init__(self, app, game, kind, after=0):
        self.sent, self.reading = asyncio.Queue(), asyncio.Event()
        self.reading.set()
        self._first = [{"type": "websocket.connect" if kind == "socket" else "http.request"}]
        scope = {
            **({"type": "websocket"} if kind == "socket" else {"type": "http", "method": "GET"}),
            "path": f"/v1/games/{game}/{kind}",
            "query_string": b"after=%d" % after,
            "headers": [],
        }
        self.served = asyncio.create_task(app(scope, self._receive, self._send))

    async def _receive(self):
        return self._first.pop() if self._first else await asyncio.Future()

    async def _send(self, message):
        await self.reading.wait()
        self.sent.put_nowait(message)

    async def until_the_end(self):
        """Returns the numbers of the events that came, and the close code of a socket."""
        self.reading.set()
        await asyncio.wait_for(self.served, PATIENCE)
        sent = [self.sent.get_nowait() for _ in range(self.sent.qsize())]
        lines = b"".join(each.get("body", b"") for each in sent).splitlines()
        texts = [line[6:] for line in lines if line.startswith(b"data: ")]
        texts += [each["text"] for each in sent if "text" in each]
        events = [event["seq"] for text in texts for event in json.loads(text)["events"]]
        return events, sent[-1].get("code")


class Table:
    def __init__(self, app, id_, players):
        self.app, self.id, self._players = app, id_, players
        self.services = app.state[SERVICES]

    async def give(self, seat, command):
        actor = Actor(self._players[seat % 3])
        return (await self.services[GameCommands].give(self.id, actor, command)).state.seq

    async def follow(self, kind, after=0):
        client = Client(self.app, self.id, kind, after)
        while client.sent.qsize() < 2:  # the response's start, and the first message
            assert not client.served.done()
            await asyncio.sleep(0.01)
        return client


@pytest.fixture
async def table(storage, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr("service.wiring.KEEP_ALIVE_SECONDS", 0.05)
    url = with_tables(database_url)
    signer = await prepare_to_serve(url, tmp_path, print)
    app = create_app(Config(url, storage.redis, signer.secret))
    started, done = asyncio.Future(), asyncio.Event()

    async def run():  # a lifespan must end in the task that began it
        async with app.lifespan():
            started.set_result(app.state[SERVICES])
            await done.wait()

    running = asyncio.create_task(run())
    services = await started
    players = [(await services[AccountCommands].register(NewPlayer(name))).id for name in "ABC"]
    games, settings = services[GameCommands], {"turn_seconds": None, "pause_seconds": 0}
    created = await games.create(Actor(players[0]), NewGame(seats=3, public=True, **settings))
    for player in players[1:]:
        await games.join(created.state.id, Actor(player), Join(), None)
    yield Table(app, created.state.id, players)
    done.set()
    await running


async def test_a_quiet_stream_is_kept_alive(table):
    client = await table.follow("stream")

    async def next_body():
        return (await asyncio.wait_for(client.sent.get(), PATIENCE)).get("body", b"")

    while b"data:" not in await next_body():  # one may also come before the opening message
        pass
    assert [await next_body(), await next_body()] == [b": keep-alive\n\n"] * 2
    client.served.cancel()


@pytest.mark.parametrize(
    ("kind", "dropped", "over"), [("stream", None, None), ("socket", 1013, 1000)]
)
async def test_a_stalled_reader_is_dropped_holds_up_nobody_and_can_resume(
    table, kind, dropped, over
):
    stalled, attentive = await table.follow(kind), await table.follow(kind)
    stalled.reading.clear()
    for turn in range(150):
        await table.give(turn, Draw())
    last = await table.give(0, Resign())

    assert await attentive.until_the_end() == ([*range(1, last + 1)], over)
    seen, code = await stalled.until_the_end()
    assert (seen, code) == ([*range(1, len(seen) + 1)], dropped)
    assert len(seen) < 20
    rest, code = await Client(table.app, table.id, kind, after=seen[-1]).until_the_end()
    assert (seen + rest, code) == ([*range(1, last + 1)], over)


async def test_a_socket_that_a_stop_ends_is_told_that_the_service_restarts(table):
    client = await table.follow("socket")
    table.services[OpenStreams].end_all()
    assert (await client.until_the_end())[1] == 1012


async def test_a_request_leaves_no_cycle_for_the_garbage_collector(table):
    """Under load, collecting such cycles would take a large share of the time."""

    async def send(_):
        pass

    def callers():
        return sum(isinstance(each, Caller) for each in gc.get_objects())

    scope = {
        "type": "http",
        "method": "GET",
        "path": "/v1/cards",
        "query_string": b"",
        "headers": [],
    }
    gc.collect()
    gc.disable()
    try:
        before = callers()
        await table.app(scope, None, send)
        assert callers() == before
    finally:
        gc.enable()
