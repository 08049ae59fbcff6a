"""Seasons of tournaments and fixtures."""

from functools import partial

from tests.service.leagues.club import finish, game_at, rule
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually


def test_the_table_counts_each_members_best_tournaments(new_club):
    club = new_club("abcd", best_of=2)
    for order in ("abcd", "cbda", "dbac"):
        club.evening(order)

    assert club.points() == {"b": "4/3", "a": "4/3", "c": "4/3", "d": "4/3"}
    first = club.items("table")[0]
    assert first["player"]["name"] == "b"
    assert [result["counts"] for result in first["results"]] == [True, True, False]


def test_closing_a_season_promotes_and_relegates_and_a_later_correction_moves_nobody(new_club):
    club = new_club("abcdef", divisions=2, movers=1)
    for name in "abc":
        path = f"{club.path}/members/{club[name].id}"
        ok(club.api.request("PUT", path, club.host, json={"division": 1}))
    upper, lower = (club.fixtures(division=n, venue="offline") for n in (1, 2))
    upper.result("bca")
    lower.result("fed")

    def divisions(field, **query):
        return " ".join(f"{r['player']['name']}{r[field]}" for r in club.items("table", **query))

    assert divisions("next_division") == "b1 c1 a2 f1 e2 d2"
    for _ in range(2):
        assert ok(club.post("seasons", club.host, key="once"))["season"] == 2
    upper.result("abc")

    assert divisions("next_division", season=1) == "a2 b1 c1 f1 e2 d2"
    assert divisions("division") == "b1 c1 f1 a2 d2 e2"
    assert set(club.points().values()) == {"0"}


def test_a_reported_fixture_counts_once_confirmed_and_then_the_next_round_opens(club):
    fixtures = club.fixtures(venue="offline", rounds=2)
    table = fixtures.result("bac", reporter=club["a"])
    assert set(club.points().values()) == {"0"}

    ok(club.api.post(f"{table}/confirmation", club.host))
    assert club.points() == {"b": "1", "a": "1/2", "c": "0"}

    fixtures.result("abc", round_=2, places=[1, 1, 3])
    assert club.points() == {"b": "7/4", "a": "5/4", "c": "0"}


def test_an_online_fixture_starts_when_all_have_come_and_follows_a_ruling(club, operator):
    (table,) = club.fixtures().tables()
    game = game_at(club, table)
    assert [ok(game.join(n))["status"] for n in range(3)] == ["waiting", "waiting", "playing"]

    finish(game)
    assert club.points() == dict(zip(table["names"], ["1", "1/2", "0"], strict=True))
    assert list(club.ratings()) == table["names"]

    rule(game, operator, "void")
    assert (set(club.points().values()), club.ratings(), club.debts()) == ({"0"}, {}, [])


def test_fixtures_left_unplayed_score_nothing_even_for_those_who_came(new_club):
    club = new_club("abcd")
    online, offline = (club.fixtures(venue=v, window_seconds=3) for v in ("online", "offline"))
    game = game_at(club, *online.tables())
    for seat in range(3):
        ok(game.join(seat))

    eventually(lambda: online.details()["status"] == offline.details()["status"] == "finished")

    assert [[r["points"] for r in row["results"]] for row in club.items("table")] == [[0, 0]] * 4
    assert (club.ratings(), club.debts(), club.statistics("a")["games"]) == ({}, [], 0)

    offline.result("dcba")
    assert club.points()["d"] == "1"


def test_scheduling_again_with_the_same_key_makes_one_set_of_fixtures(club):
    body = {"name": "Spring", "rounds": 2, "venue": "offline"}
    first, second = (ok(club.post("fixtures", club.host, body, key="k")) for _ in range(2))

    assert first == second
    assert len(ok(club.api.get("/v1/tournaments", league=club.id))["items"]) == 1


def test_only_members_play_in_a_league_and_only_organisers_run_it(club, stranger):
    api, plan = club.api, {"name": "Mine", "rounds": 1}
    attempts = [
        api.post("/v1/games", stranger, {"seats": 3, "league": club.id}),
        club.game(joined=1).join(stranger),
        api.post("/v1/tournaments", club["a"], plan | {"format": "swiss", "league": club.id}),
        club.post("fixtures", club["a"], plan),
        club.post("seasons", club["a"]),
        club.post("members", club["a"], {"name": "Guest"}),
    ]

    assert {refusal(reply) for reply in attempts} == {(403, "forbidden")}


def test_an_invited_league_takes_the_invite_that_only_organisers_see(new_club, stranger):
    club = new_club("", signup="invited")

    assert ok(club.api.get(club.path, stranger))["invite"] is None
    assert refusal(club.post("members", stranger, {"invite": "wrong"})) == (403, "forbidden")
    t = new_tournament(club.api, organiser=club.host, league=club.id)
    listed = partial(club.api.get, "/v1/tournaments", stranger, league=club.id)
    assert ok(listed())["items"] == []

    assert ok(club.post("members", stranger, {"invite": club.created["invite"]}))["division"] == 1
    assert [item["id"] for item in ok(listed())["items"]] == [t.id]


def test_leaving_the_league_does_not_show_its_invite_to_a_token_that_only_plays(club):
    ok(club.post("members", club.host))
    app = club.api.token(club.host, "play")

    assert ok(club.api.delete(f"{club.path}/members/{app.id}", app))["invite"] is None


def test_a_season_closes_only_after_its_tournaments_and_then_none_can_be_reopened(club):
    t, walkover = club.tournament("abc"), club.tournament("abc")
    assert refusal(club.post("seasons", club.host)) == (422, "round_unfinished")
    t.result("abc")
    walkover.result("a")
    ok(club.post("seasons", club.host))

    for reply in (
        club.api.request("PATCH", t.path, club.host, json={"rounds": 2}),
        club.api.request("PATCH", t.path, club.host, json={"final": True}),
        club.api.delete(f"{walkover.path}/rounds/1", club.host),
    ):
        assert refusal(reply) == (422, "wrong_phase")
    ok(club.api.request("PATCH", t.path, club.host, json={"name": "Last year's"}))

    assert club.points(season=1) == {"a": "1", "b": "1/2", "c": "0"}


def test_a_cancelled_first_round_takes_its_points_out_of_the_season(club):
    fixtures = club.fixtures(venue="offline")
    fixtures.result("a")
    assert club.points()["a"] == "1"

    ok(club.api.delete(f"{fixtures.path}/rounds/1", club.host))

    assert club.points()["a"] == "0"


def test_leaving_earns_nothing_even_ahead_of_another_who_left(new_club):
    club = new_club("abcd")
    (table,) = club.tournament("abcd", venue="online").tables()
    game, leavers = game_at(club, table), table["names"][:2]
    for seat in range(4):
        ok(game.join(seat))
    for seat in range(2):
        ok(game.send(seat, "resign"))

    assert [club.points()[name] for name in leavers] == ["0", "0"]
    assert [row["rating"] < 0 for row in club.items("ratings")] == [True, True]
    assert [club.statistics(name)["mean_points"] for name in leavers] == [0, 0]


def test_a_former_member_gets_no_rematch_in_the_league(club):
    game = club.match()
    ok(club.api.delete(f"{club.path}/members/{club['a'].id}", club.host))

    assert refusal(game.post("rematch", 0)) == (403, "forbidden")
    rematch = ok(game.post("rematch", 1))["id"]
    assert refusal(game.post("rematch", 0)) == (403, "forbidden")
    assert refusal(club.api.post(f"/v1/games/{rematch}/join", club["a"])) == (403, "forbidden")
