"""A download of records that is read slowly, or ended early, or one too many."""

import json
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from fero_client import records
from service.http import limits
from service.http.dependencies import SERVICES
from service.http.open_streams import OpenStreams
from service.replays import downloads
from service.replays.queries import ReplayQueries
from tests.support.api import ok, refusal
from tests.support.limits import in_one_window, use_up
from tests.support.metrics import figure
from tests.support.postgres import sql
from tests.support.waiting import eventually

GAMES = 4


@pytest.fixture(scope="module")
def api(limited):
    return limited[0]


@pytest.fixture(scope="module")
def database(limited_cluster):
    return limited_cluster[0].urls.database


@pytest.fixture(scope="module")
def games(api):
    players = [api.player() for _ in range(3)]
    games = [api.game(players=players, public=True, turn_seconds=None) for _ in range(GAMES)]
    for game in games:
        ok(game.send(0, "resign"))
    return games


@pytest.fixture
def begin(games, monkeypatch):
    """Begins a download of those games, in a part for each, that goes on only as it is read."""
    monkeypatch.setattr(downloads, "EVENTS_AT_ONCE", 1)

    def begun(api, viewer):
        headers = [(b"authorization", f"Bearer {viewer.token}".encode())]
        call = api.transport.paced(
            b"/v1/records?player=" + games[0].players[0].id.encode(), headers
        )
        assert call.receive()["status"] == 200
        return stack.enter_context(closing(call))

    with ExitStack() as stack:
        yield begun


def rest_of(call):
    """The parts that still come, and whether the response is then finished."""
    parts = list(call.remaining())
    return b"".join(part["body"] for part in parts), bool(parts) and not parts[-1]["more_body"]


def test_it_waits_for_a_slow_reader_and_holds_nothing_meanwhile(
    api, database, games, begin, monkeypatch
):
    loaded, load = [], downloads.encoded_records

    async def counted(database, players, batch):
        loaded.append(await load(database, players, batch))
        return loaded[-1]

    monkeypatch.setattr(downloads, "encoded_records", counted)
    call = begin(api, api.player())
    eventually(lambda: loaded)
    assert len(api.request("GET", f"/v1/records?after={games[-2].id}").content.splitlines()) == 1
    assert len(loaded) == 2  # one for the slow reader, and one for the other
    held = """SELECT query FROM pg_stat_activity WHERE datname = current_database()
        AND state = 'idle in transaction'"""
    eventually(lambda: not sql(database, held))

    body, finished = rest_of(call)
    assert finished
    assert [json.loads(line)["game"] for line in body.splitlines()] == [game.id for game in games]


def test_it_puts_no_game_in_the_cache(limited, games):
    cache = limited[1].transport.app.state[SERVICES][ReplayQueries].access.games.cache
    reply = limited[1].request("GET", f"/v1/records?after={games[0].id}")
    assert len(reply.content.splitlines()) == GAMES - 1
    assert [cache.get(game.id).state for game in games] == [None] * GAMES


def test_revoking_the_token_cuts_it_short_and_the_file_shows_that(api, games, begin, tmp_path):
    player = api.player()
    issued = ok(api.post("/v1/tokens", player, {"name": "App", "scopes": ["read"]}))
    streams = figure(api, "fero_streams")
    call = begin(api, replace(player, token=issued["token"]))
    first = call.receive()["body"] + call.receive()["body"]
    ok(api.delete(f"/v1/tokens/{issued['id']}", player))
    eventually(lambda: figure(api, "fero_streams") == streams)

    rest, finished = rest_of(call)
    assert not finished
    (file := tmp_path / "cut.ndjson").write_bytes(first + rest)
    found = records.read(file)
    assert next(found).game == games[0].id
    with pytest.raises(records.CutShort):
        list(found)


def test_only_a_few_may_be_under_way_and_one_that_is_dropped_frees_its_place(api, begin):
    player = api.player()
    calls = [begin(api, player) for _ in range(limits.MOST_DOWNLOADS_PER_PLAYER)]
    reply = api.get("/v1/records", player)
    assert (refusal(reply), reply.headers["retry-after"]) == ((429, "too_many_streams"), "5")
    assert api.get("/v1/records", api.player()).is_success
    calls[0].close()
    eventually(lambda: api.get("/v1/records", player).is_success)


@pytest.mark.parametrize("limit", ["MOST_DOWNLOADS", "MOST_DOWNLOADS_PER_ADDRESS"])
def test_more_players_do_not_get_round_that(api, begin, monkeypatch, limit):
    eventually(lambda: not figure(api, "fero_streams"))
    monkeypatch.setattr(limits, limit, 1)
    begin(api, api.player())
    assert refusal(api.get("/v1/records", api.player())) == (429, "too_many_streams")


def test_downloads_have_a_rate_limit(api, database):
    def attempt():
        player = api.player()
        use_up(database, limits.DOWNLOADS, player.id, leave=1)
        return [api.get("/v1/records", player).status_code for _ in range(2)]

    assert in_one_window(limits.DOWNLOADS, attempt) == [200, 429]


def test_head_and_a_socket_get_no_body(api, games):
    assert api.request("HEAD", "/v1/records").status_code == 200
    with api.socket("/v1/socket") as socket:
        asked = {"type": "request", "id": 1, "method": "GET", "path": "/v1/records"}
        socket.connection.send(json.dumps(asked))
        assert socket.answer()["answer"]["params"]["reason"] == "not_json_route"


def test_stopping_the_server_cuts_it_short(limited, begin):
    """It comes last, since it leaves that node without streams."""
    node = limited[1]
    call = begin(node, node.player())
    call.receive()
    node.transport.loop.call_soon_threadsafe(
        node.transport.app.state[SERVICES][OpenStreams].end_all
    )
    eventually(lambda: not figure(node, "fero_streams"))
    assert not rest_of(call)[1]
