from hashlib import sha256

import pytest

from tests.support.api import ok, refusal
from tests.support.postgres import sql


def test_a_new_players_token_works_on_any_node(api, other_node):
    reply = api.post("/v1/players", body={"name": "Věra"})
    assert reply.status_code == 201
    assert reply.headers["cache-control"] == "no-store"
    player = reply.json()
    headers = {"authorization": f"bearer {player['token']}"}
    me = ok(other_node.request("GET", "/v1/players/me", headers=headers))
    assert me == {"id": player["id"], "name": "Věra"}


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
    tables = sql(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = " UNION ALL ".join(f"SELECT t::text FROM {name} t" for (name,) in tables)
    dump = "".join(row for (row,) in sql(database, rows))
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
