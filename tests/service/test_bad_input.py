"""Whatever is sent, the answer is a 4xx problem document and nothing changes."""

import json
import re
from urllib.parse import quote

import pytest

from bench.operations import OPERATIONS
from domain.game.cards import DECK
from service.http.request import LARGEST_BODY
from service.server.protocol import LARGEST_HEAD
from service.spreadsheets.roster import LARGEST_FILE
from tests.support.api import ok, refusal

MALFORMED = 400, "malformed"
NOT_FOUND = 404, "not_found"

TAKE_JSON = [endpoint for endpoint in OPERATIONS if endpoint.body]
CONTROLS = ["\0", "\n", "\r", "\t", "\x1b", "\x7f", "\x85", "\u2028", "\u202e"]

NOT_HTTP = [
    *((path, {}) for path in ("/v1/games/\0", "/v1/games/\xff", "/v1/games?status=\xff")),
    *(("/v1/games", {"authorization": f"Bearer a{odd}b"}) for odd in "\0\x1b\x7f"),
]

BODIES = {
    "cut short": b'{"seats": 3',
    "trailing text": b"{} {}",
    "a form": b"name=Vera",
    "null": b"null",
    "a list": b"[]",
    "nested lists": b"[" * 30_000 + b"]" * 30_000,
    "nested objects": b'{"a":' * 10_000 + b"1" + b"}" * 10_000,
    "nested before the type": b'{"cards":' + b"[" * 30_000 + b"]" * 30_000 + b',"type":"play"}',
    "Windows-1250": '{"name": "Věra", "invite": "ě", "type": "ě"}'.encode("cp1250"),
    "Windows-1250 in a key": '{"ě": 1}'.encode("cp1250"),
    "UTF-16": "{}".encode("utf-16"),
    "half a surrogate pair": rb'{"name": "\ud800", "invite": "\ud800"}',
    "NUL": b"\0",
    "NUL in a key": rb'{"\u0000": 1}',
    "an unknown field": b'{"type": "draw", "after": 5, "colour": "red"}',
}


@pytest.fixture(scope="module")
def game(table):
    return table(public=True)


@pytest.fixture(autouse=True)
def nothing_changes(api, game):
    def state():
        own = api.request("GET", "/v1/games?mine=true&limit=1", game.players[0], check=False)
        return ok(own), ok(api.request("GET", game.path, game.players[0], check=False))

    before = state()
    yield
    assert state() == before


def post(api, game, path, content, method="POST"):
    path = re.sub(r"{\w+}", "1", path.replace("{game}", game.id))
    return api.request(method, path, game.players[0], content=content)


@pytest.mark.parametrize("name", BODIES)
def test_a_body_that_no_route_takes(api, game, name):
    for route in TAKE_JSON:
        reply = post(api, game, route.path, BODIES[name], route.method)
        assert refusal(reply) == MALFORMED, route.path


@pytest.mark.parametrize(
    "number",
    ["NaN", "Infinity", "-Infinity", "1e999", "1e30", str(2**31), str(-(2**63) - 1), "9" * 5000],
    ids=lambda number: number[:20],
)
def test_a_number_out_of_all_range(api, game, number):
    for path, body in [
        ("/v1/games", '{"seats": #}'),
        ("/v1/games", '{"seats": 3, "turn_seconds": #}'),
        ("/v1/games", '{"seats": 3, "closing_seconds": #}'),
        ("/v1/games", '{"seats": 3, "pause_seconds": #}'),
        ("/v1/games", '{"seats": 3, "practice": {"dealer": #}}'),
        ("/v1/games", '{"seats": 3, "practice": {"starting_cards": [1, 1, #]}}'),
        ("/v1/games/{game}/bots", '{"count": #}'),
        ("/v1/games/{game}/commands", '{"type": "draw", "after": #}'),
        ("/v1/games/{game}/commands", '{"type": "challenge", "seat": #}'),
    ]:
        assert refusal(post(api, game, path, body.replace("#", number))) == MALFORMED, body
    for query in ["?at=", "/events?after=", "/events?wait=", "/stream?after="]:
        assert refusal(api.request("GET", game.path + query + number)) == MALFORMED, query
    for query in ["limit", "after"]:
        assert refusal(api.get("/v1/games", **{query: number})) == MALFORMED, query
    resuming = api.request("GET", f"{game.path}/stream", headers={"last-event-id": number})
    assert refusal(resuming) == MALFORMED


@pytest.mark.parametrize(
    "settings",
    [
        *({"seats": seats} for seats in (2, 6, "3", 3.5, True, None)),
        *({"turn_seconds": seconds} for seconds in (4.9, 86_401, "60")),
        *({"closing_seconds": seconds} for seconds in (2.9, 601, None)),
        *({"pause_seconds": seconds} for seconds in (-0.1, 3.1)),
        {"mode": "Pub"},
        {"public": 1},
    ],
    ids=json.dumps,
)
def test_a_setting_beyond_its_limits(api, game, settings):
    reply = api.post("/v1/games", game.players[0], {"seats": 3} | settings)
    assert refusal(reply) == MALFORMED
    assert next(iter(settings)) in reply.json()["detail"]


@pytest.mark.parametrize(
    "practice",
    [
        {"decks": [DECK[1:]]},
        {"decks": [[*DECK, "fero"]]},
        {"decks": [DECK, ["fero", *DECK[1:]]]},
        {"decks": [["joker", *DECK[1:]]]},
        {"decks": [DECK] * 26},
        {"decks": DECK},
        {"dealer": 3},
        {"dealer": -1},
        {"starting_cards": []},
        {"starting_cards": [5, 5, 5, 5]},
        {"starting_cards": [5, 5, 0]},
        {"starting_cards": [11, 11, 11]},
        {"seed": "00"},
    ],
)
def test_an_impossible_practice_game(api, game, practice):
    reply = api.post("/v1/games", game.players[0], {"seats": 3, "practice": practice})
    assert refusal(reply) == MALFORMED


@pytest.mark.parametrize(
    "command",
    [
        {},
        *({"type": type_} for type_ in ("dance", 1, None, "play", "challenge")),
        *({"type": type_} for type_ in ("time_out", "restart_clock", "join", "add_bots")),
        *({"type": "play", "cards": cards} for cards in ([], ["joker"], "fero", [None])),
        *({"type": "draw", "after": after} for after in (-1, "5", 5.5, True)),
        {"type": "play", "cards": ["hearts-9"], "suit": "spades"},
        {"type": "play", "cards": ["hearts-9"], "rank": 7},
        {"type": "play", "cards": ["hearts-9"], "call": "yes"},
        {"type": "draw", "seat": 1},
    ],
    ids=json.dumps,
)
def test_a_command_that_is_none(game, command):
    assert refusal(game.post("commands", 0, {"after": 5} | command)) == MALFORMED


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 65, 7, None], ids=ascii)
def test_a_name_that_is_none(api, name):
    assert refusal(api.post("/v1/players", body={"name": name})) == MALFORMED


@pytest.mark.parametrize("control", CONTROLS, ids=ascii)
def test_a_control_character_in_a_body(api, game, control):
    assert refusal(api.post("/v1/players", body={"name": f"Věra{control}"})) == MALFORMED
    assert refusal(game.send(0, "play", f"hearts-9{control}")) == MALFORMED
    for action in ("join", "rematch"):
        assert refusal(game.post(action, 0, {"entropy_hash": "ab" * 32 + control})) == MALFORMED
    joining = api.post("/v1/games/g_unknown/join", game.players[0], {"invite": control})
    assert refusal(joining) == (MALFORMED if control == "\0" else NOT_FOUND)


@pytest.mark.parametrize("odd", [*map(quote, CONTROLS), "%ff", "%ed%a0%80", "%", "%20", "%2e%2e"])
def test_an_odd_character_in_a_path_or_query(api, game, operator, odd):
    def answer(method, path, body=None, player=game.players[0]):
        return refusal(api.begin(method, path, player, body, key="key")())

    for endpoint in OPERATIONS:
        if endpoint.path_ids:
            path = re.sub(r"{\w+}", f"g{odd}g", endpoint.path)
            by = operator if path.endswith(("/ban", "/password")) else game.players[0]
            assert answer(endpoint.method, path, player=by) in (NOT_FOUND, MALFORMED), path
    assert answer("POST", f"{game.path}{odd}/commands", {"type": "call"}) == NOT_FOUND
    for path in (f"/{odd}x", f"/docs/assets/{odd}", f"/docs/assets/{odd}/x"):
        assert answer("GET", path) == NOT_FOUND, path
    for query in ("?status=waiting", "?after=1.g", "?mine=true", "?limit=1"):
        assert answer("GET", f"/v1/games{query}{odd}") == MALFORMED, query
    for query in ("?at=1", "/events?after=1", "/events?wait=1", "/stream?after=1"):
        assert answer("GET", f"{game.path}{query}{odd}") == MALFORMED, query
    assert answer("GET", f"{game.path}/stream?ticket={odd}") == (401, "unauthorized")


def test_an_overlong_path(api):
    for path in ("/v1/games/", "/docs/assets/"):
        assert refusal(api.get(path + "g" * 2000)) == NOT_FOUND
        assert refusal(api.request("GET", path + "g" * 5000, check=False)) == MALFORMED


@pytest.mark.parametrize("odd", ["\t", "\x85", "\xff"], ids=ascii)
def test_an_odd_byte_in_a_header(api, game, odd):
    def follow(headers):
        return refusal(api.begin("GET", f"{game.path}/stream", headers=headers)())

    assert follow({"authorization": f"Bearer a{odd}b"}) == (401, "unauthorized")
    assert follow({"last-event-id": f"1{odd}1"}) == MALFORMED
    path, standing = f"{game.path}/commands", game.fresh({"type": "stand"})
    reply = api.begin("POST", path, game.players[0], standing, key=f"a{odd}b")()
    assert refusal(reply) == (422, "not_stopped")


@pytest.mark.parametrize(("path", "headers"), NOT_HTTP, ids=ascii)
def test_a_byte_that_http_forbids(fero_serve_api, path, headers):
    assert refusal(fero_serve_api.begin("GET", path, headers=headers)()) == MALFORMED


@pytest.mark.parametrize("key", ["", "k" * 256], ids=len)
def test_a_key_of_the_wrong_length(game, key):
    reply = game.post("commands", 0, {"type": "call"}, headers={"idempotency-key": key})
    assert refusal(reply) == MALFORMED


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_that_is_too_large(api, game, chunked):
    body = b'{"type": "draw"}'.ljust(LARGEST_BODY + 1)
    for route in TAKE_JSON:
        reply = post(api, game, route.path, iter([body]) if chunked else body, route.method)
        assert refusal(reply) == (413, "too_large"), route.path


def test_a_roster_that_is_too_large(api, game):
    reply = post(api, game, "/v1/tournaments/t_any/roster", b"x" * (LARGEST_FILE + 1))
    assert refusal(reply) == (413, "too_large")


def test_headers_that_are_too_large(fero_serve_api):
    def answer(size):
        return fero_serve_api.begin("GET", "/v1/nowhere", headers={"padding": "x" * size})()

    assert refusal(answer(LARGEST_HEAD - 200)) == NOT_FOUND
    assert refusal(answer(LARGEST_HEAD)) == (431, "headers_too_large")


@pytest.mark.parametrize(
    ("method", "route", "allowed"),
    [("GET", "/commands", "POST"), ("DELETE", "", "GET"), ("PUT", "/join", "POST")],
)
def test_the_wrong_method(api, game, method, route, allowed):
    reply = api.request(method, game.path + route, game.players[0])
    assert refusal(reply) == (405, "method_not_allowed")
    assert allowed in reply.headers["allow"]
