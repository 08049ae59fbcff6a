"""Seats that are given up, and seats that are gone."""

from tests.support.api import Game, ok, refusal
from tests.support.postgres import sql
from tests.support.waiting import eventually


def test_a_quick_match_drops_whoever_stops_holding_their_seat(api, database):
    stays, goes = api.player(), api.player()
    for player in (stays, goes):
        view = ok(api.post("/v1/matches", player, {"seats": 5, "hold_seconds": 100}))
    game, path = Game(api, view["id"], [stays]), f"/v1/matches/{view['id']}/hold"

    assert ok(api.put(path, stays, {"seconds": 240})) == {"held": True}
    sql(database, "UPDATE jobs SET due = due - interval '100 s' WHERE kind = 'release_seat'")

    eventually(lambda: len(game.view()["seats"]) == 1)
    assert game.view()["seats"][0]["player"]["id"] == stays.id


def test_a_game_that_you_have_left_drops_out_of_your_situation(api):
    game = api.game(4)
    with api.stream("/v1/players/me/stream", game.player(1)) as feed:
        assert [each["idle_since"] for each in next(feed)["situation"]["games"]] == [None]
        ok(game.send(1, "resign"))
        assert any(not news["situation"]["games"] for news in feed)
    assert game.view()["status"] == "playing"


def test_an_invite_tells_whether_a_seat_is_left_and_nothing_of_the_game_that_began(api):
    game, named = api.game(joined=2), api.player()
    ok(game.post("invitations", 0, {"player": named.id}))
    before = ok(game.get("vacancy", None, invite=game.invite))

    ok(game.post("join", 2, {"invite": game.invite, "entropy_hash": "ab" * 32}))

    assert (before["state"], len(before["game"]["seats"])) == ("free", 2)
    late = {"state": "begun", "may_watch": False, "game": None}
    assert ok(game.get("vacancy", None, invite=game.invite)) == late
    assert ok(game.get("vacancy", named)) == late
    assert ok(api.get("/v1/invitations", named))["items"] == []
    assert ok(game.get("vacancy", 2))["state"] == "yours"
    assert refusal(game.get("vacancy", None, invite="mistyped")) == (404, "not_found")
