"""Seats that are given up, and seats that are gone."""

from types import SimpleNamespace

from domain.instants import as_datetime
from service.lobby import situation
from tests.domain.game.positions import quiet_table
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


def test_leaving_ends_the_hold_so_it_cannot_take_a_later_seat_away(api):
    stays, returns = api.player(), api.player()
    wish = {"seats": 5, "mode": "strict", "hold_seconds": 100}
    [id_] = {ok(api.post("/v1/matches", player, wish))["id"] for player in (stays, returns)}
    game = Game(api, id_, [stays, returns])

    ok(game.post("leave", 1))
    ok(game.post("join", 1))

    assert ok(api.put(f"/v1/matches/{id_}/hold", returns, {"seconds": 1})) == {"held": False}
    for seat in (0, 1):
        ok(game.post("leave", seat))


def test_a_game_that_you_have_left_drops_out_of_your_situation(api):
    game = api.game(4)
    with api.stream("/v1/players/me/stream", game.player(1)) as feed:
        assert [each["id"] for each in next(feed)["situation"]["games"]] == [game.id]
        ok(game.send(1, "resign"))
        assert any(not news["situation"]["games"] for news in feed)
    assert game.view()["status"] == "playing"


def test_only_a_game_with_no_clock_is_idle_after_an_hour(monkeypatch):
    clocked, unclocked = quiet_table().game, quiet_table(turn_seconds=None).game

    def idle_since(game, waited):
        monkeypatch.setattr(situation, "clock", SimpleNamespace(now=lambda: game.at + waited))
        cached = {game.id: SimpleNamespace(state=game)}
        return next(situation._open_games(cached, game.seats[0].player)).idle_since

    assert idle_since(unclocked, situation.IDLE_AFTER - 1) is None
    assert idle_since(unclocked, situation.IDLE_AFTER) == as_datetime(unclocked.at)
    assert idle_since(clocked, situation.IDLE_AFTER) is None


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


def test_a_listed_seat_tells_a_house_bot_from_any_other(api):
    game = api.game(joined=2, players=[api.player(), api.player(bot=True)])
    ok(game.post("bots", 0, {"level": "expert"}))

    [listed] = ok(api.get("/v1/games", game.player(0), mine=True))["items"]

    marks = [(seat["bot"], seat["level"]) for seat in listed["seats"]]
    assert marks == [(False, None), (True, None), (True, "expert")]
