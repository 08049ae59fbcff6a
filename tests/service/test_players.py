from hashlib import sha256
from unittest.mock import ANY

import pytest

from tests.support.api import ok, refusal
from tests.support.postgres import all_rows
from tests.support.tournaments import new_tournament


def test_a_new_players_token_works_on_any_node(api, other_node):
    reply = api.post("/v1/players", body={"name": "Věra"})
    assert reply.status_code == 201
    assert reply.headers["cache-control"] == "no-store"
    player = reply.json()
    headers = {"authorization": f"bearer {player['token']}"}
    me = ok(other_node.request("GET", "/v1/players/me", headers=headers))
    assert me == {
        "id": player["id"],
        "name": "Věra",
        "login": None,
        "bot": False,
        "operator": False,
        "referee": False,
        "banned": False,
        "created_at": ANY,
        "token_id": ANY,
        "scopes": ["read", "play", "organise", "account"],
    }


def test_namesakes_are_different_players(api):
    first, second = api.player("Věra"), api.player("Věra")
    assert first.id != second.id
    assert first.token != second.token


def test_a_name_is_trimmed_and_composed(api):
    assert api.player("  Ve\N{COMBINING CARON}ra ").name == "Věra"


@pytest.mark.parametrize("name", ["李", "👩‍👩‍👧", "O'Neil; --", "<b>", "ž" * 64])
def test_any_visible_name_is_kept_as_written(api, other_node, name):
    assert ok(other_node.get("/v1/players/me", api.player(name)))["name"] == name


def test_tokens_and_tickets_are_stored_only_as_hashes(api, database):
    game = api.game()
    token, ticket = game.players[0].token, ok(game.post("tickets", 0, key="once"))["ticket"]
    dump = all_rows(database)
    for secret in (token, ticket):
        assert sha256(secret.encode()).hexdigest() in dump
        assert secret not in dump
        assert secret.encode().hex() not in dump


@pytest.mark.parametrize("header", [None, "", "Bearer", "Bearer fero_unknown", "Basic {token}"])
def test_a_missing_or_bad_token_is_unauthorized(api, stranger, header):
    headers = {} if header is None else {"authorization": header.format(token=stranger.token)}
    reply = api.post("/v1/games", body={"seats": 3}, headers=headers)
    assert refusal(reply) == (401, "unauthorized")
    assert reply.headers["www-authenticate"] == "Bearer"


def test_a_bad_token_is_not_taken_for_a_spectator(api, table):
    reply = api.request("GET", table(public=True).path, headers={"authorization": "Bearer no"})
    assert refusal(reply) == (401, "unauthorized")


def test_a_new_name_is_seen_at_once_on_every_node(api, other_node):
    game = api.game().on(other_node)
    assert game.view(1)["seats"][0]["player"]["name"] == "Player 0"
    ok(api.request("PATCH", "/v1/players/me", game.players[0], json={"name": "Zdena"}))
    assert game.view(1)["seats"][0]["player"]["name"] == "Zdena"


def test_a_bot_is_marked_wherever_it_is_listed(api, other_node):
    both = [api.player("Robot", bot=True), api.player("Person")]
    game = api.game(players=both, joined=2).on(other_node)
    tournament = new_tournament(api).on(other_node)
    league = f"/v1/leagues/{ok(api.post('/v1/leagues', tournament.organiser, {'name': 'L'}))['id']}"
    for player in both:
        tournament.enter(player)
        ok(api.post(f"{league}/members", player))
    with game.stream(1) as messages:
        streamed = next(messages)["view"]
    for rows in (
        [ok(other_node.get(f"/v1/players/{player.id}")) for player in both],
        game.view(1)["seats"],
        streamed["seats"],
        ok(other_node.get("/v1/games", both[1], mine=True))["items"][0]["seats"],
        tournament.get("entrants")["items"],
        tournament.standings(),
        ok(other_node.get(f"{league}/members"))["items"],
    ):
        marked = [row.get("name") or row["player"]["name"] for row in rows if row["bot"]]
        assert marked == ["Robot"]


def test_the_operator_is_warned_once_of_a_proxy_that_is_not_trusted(api, limited, caplog):
    def register(node):
        forwarded = {"x-forwarded-for": "10.1.2.3"}  # only claimed: nothing is sent there
        ok(node.request("POST", "/v1/players", json={"name": "Ota"}, headers=forwarded))
        return caplog.text.count("FERO_TRUSTED_PROXIES")

    assert [register(node) for node in (limited[0], api, api)] == [0, 1, 1]
