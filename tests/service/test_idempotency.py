from functools import partial
from secrets import token_hex
from typing import NamedTuple

import pytest

from infra.database import open_database
from infra.log import idempotency
from tests.support.api import Player, ok, refusal
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament


class Post(NamedTuple):
    path: str
    player: Player
    body: dict
    other_body: dict | None = None


@pytest.fixture
def key():
    return token_hex()


@pytest.fixture
def post(request, table, players):
    """A request that will succeed."""
    action = request.param
    if action == "create":
        return Post("/v1/games", players[0], {"seats": 3}, {"seats": 4})
    game = table(joined=2 if action in ("join", "leave", "bots") else 3)
    if action == "rematch":
        ok(game.send(0, "resign"))
    bodies = {
        "join": ({"invite": game.invite}, {"invite": game.invite, "entropy_hash": "ab" * 32}),
        "bots": ({}, {"count": 1}),
        "commands": (game.fresh({"type": "draw"}), {"type": "resign"}),
        "rematch": ({}, {"entropy_hash": "ab" * 32}),
    }
    player = players[2 if action == "join" else 0]
    return Post(f"{game.path}/{action}", player, *bodies.get(action, [{}]))


WITH_A_CHOICE = ["create", "join", "bots", "commands", "rematch"]
every_post = pytest.mark.parametrize("post", [*WITH_A_CHOICE, "leave", "tickets"], indirect=True)


@every_post
def test_a_repeat_on_any_node_gets_the_first_outcome(api, other_node, post, key):
    first, *repeats = [node.post(*post[:3], key=key) for node in (api, api, other_node)]
    for repeat in repeats:
        assert (repeat.status_code, ok(repeat)) == (first.status_code, ok(first))


@every_post
def test_twins_that_race_get_one_outcome(api, other_node, post, key):
    racing = [node.begin("POST", *post[:3], key=key) for node in (api, other_node) * 3]
    first, *others = [ok(reply()) for reply in racing]
    assert others == [first] * 5


@pytest.mark.parametrize("post", WITH_A_CHOICE, indirect=True)
def test_the_same_key_with_another_body_is_refused(api, other_node, post, key):
    ok(api.post(*post[:3], key=key))
    reply = other_node.post(post.path, post.player, post.other_body, key=key)
    assert refusal(reply) == (422, "key_reused")


def test_racing_twins_create_one_game(api, other_node, key):
    me = api.player()
    racing = [
        node.begin("POST", "/v1/games", me, {"seats": 3}, key=key) for node in (api, other_node) * 3
    ]
    ids = {ok(reply())["id"] for reply in racing}
    assert {game["id"] for game in ok(api.get("/v1/games", me, mine=True))["items"]} == ids


def test_a_repeat_has_no_effect_however_far_the_game_has_gone(game, other_node, key):
    first = ok(game.send(0, "draw", after=game.view()["seq"], key=key))
    for seat, command in [(1, "draw"), (2, "draw"), (0, "resign")]:
        seq = ok(game.send(seat, command))["view"]["seq"]
        repeat = game.on(other_node).send(0, "draw", after=first["view"]["seq"] - 1, key=key)
        assert ok(repeat) == first
        assert game.view()["seq"] == seq


def test_a_success_that_changed_nothing_is_remembered_too(table, key):
    game = table(joined=2)
    first = ok(game.join(1, key=key))
    ok(game.post("leave", 1))
    assert ok(game.join(1, key=key)) == first
    assert len(game.view()["seats"]) == 1


def test_how_a_body_is_spelt_does_not_matter(api, stranger, key):
    first = api.post("/v1/games", stranger, {"seats": 3, "public": False}, key=key)
    spelt = b'{ "public" : false,\n"seats" : 3 }'
    assert ok(api.request("POST", "/v1/games", stranger, content=spelt, key=key)) == ok(first)


def test_only_successes_are_remembered(table, key):
    game = table(joined=2)
    assert refusal(game.send(0, "draw", key=key)) == (422, "wrong_phase")
    ok(game.join(2))
    assert refusal(game.send(0, "stand", key=key)) == (422, "not_stopped")
    assert ok(game.send(0, "draw", key=key))["view"]["seats"][0]["cards"] == 4


def test_a_key_belongs_to_its_player_and_path(table, key):
    for game in (table(), table()):
        for seat in (0, 1):
            view = ok(game.send(seat, "draw", key=key))["view"]
            assert (view["id"], view["you"]["seat"]) == (game.id, seat)


def test_requests_without_a_token_have_no_keys(api, key):
    first, second = (ok(api.post("/v1/players", body={"name": "Věra"}, key=key)) for _ in range(2))
    assert first["token"] != second["token"]


async def test_a_key_lasts_a_day_and_is_then_forgotten(game, database, key):
    async def repeat_after(hours):
        aging = "UPDATE idempotency_keys SET minute = minute - $1"
        sql(database, aging, 60 * hours)
        async with open_database(database) as pool:
            await idempotency.delete_old(pool)
        return game.send(0, "draw", after=seq, key=key)

    seq = game.view()["seq"]
    first = ok(game.send(0, "draw", after=seq, key=key))
    assert ok(await repeat_after(24)) == first
    assert refusal(await repeat_after(2)) == (409, "stale")


def test_a_late_repeat_of_a_change_or_a_deletion_undoes_nothing(api, key):
    tournament = new_tournament(api, 4)
    [table] = tournament.seat()
    result = f"tables/{table['id']}/result"

    ok(tournament.result(table, key=key))
    ok(tournament.request("DELETE", result, key=key))
    ok(tournament.result(table, key=key))
    assert tournament.tables()[0]["result"] is None

    ok(tournament.result(table))
    ok(tournament.request("DELETE", result, key=key))
    assert tournament.tables()[0]["result"] is not None


def test_a_repeat_shows_a_former_organiser_no_invite_or_claim_link(api, key):
    tournament = new_tournament(api, signup="invited")
    league = "/v1/leagues/" + ok(api.post("/v1/leagues", tournament.organiser, {"name": "L"}))["id"]
    former, guest = tournament.appoint("organiser"), tournament.add("Karel")["id"]
    ok(api.put(f"{league}/organisers/{former.id}", tournament.organiser))

    def secrets():
        rename = partial(api.request, "PATCH", player=former, key=key, json={"name": "New"})
        withdrawn = ok(tournament.set_status(guest, "withdrawn", by=former, key=key))
        return withdrawn["claim"], *(ok(rename(x))["invite"] for x in (tournament.path, league))

    assert all(secrets())
    ok(tournament.request("DELETE", f"staff/{former.id}"))
    ok(api.delete(f"{league}/organisers/{former.id}", tournament.organiser))
    assert secrets() == (None, None, None)


def test_a_late_repeat_brings_back_no_name_ban_or_external_id(api, operator, key):
    me, tournament = api.player(), new_tournament(api)
    entrant = f"{tournament.path}/entrants/{tournament.add('Karel')['id']}"
    changes = [
        ("PATCH", "/v1/players/me", me, {"name": "Old"}, {"name": "New"}),
        ("PUT", f"/v1/players/{me.id}/ban", operator, {"banned": True}, {"banned": False}),
        (
            *("PATCH", entrant, tournament.organiser),
            *({"name": "Old", "external_id": "1"}, {"external_id": "2"}),
        ),
    ]
    for method, path, player, old, new in changes:
        send = partial(api.request, method, path, player)
        ok(send(json=old, key=key))
        newest = ok(send(json=new))
        assert ok(send(json=old, key=key)) == newest
