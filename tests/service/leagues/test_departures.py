"""People who are erased, banned or removed cost the others nothing."""

import pytest

from tests.service.leagues.club import game_at
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament


@pytest.fixture(params=["erased", "banned"])
def depart(request, api, operator):
    def go(player):
        if request.param == "erased":
            ok(api.delete("/v1/players/me", player))
        else:
            ok(api.put(f"/v1/players/{player.id}/ban", operator, {"banned": True}))

    return go


def play_without(club, table, absent):
    game = game_at(club, table)
    for seat, name in enumerate(table["names"]):
        if name != absent:
            view = ok(game.join(seat))
    return view["status"], len(view["seats"])


def test_nobody_waits_for_them_at_a_fixture_a_tournament_or_a_table(new_club, depart):
    club = new_club("abcd")
    (table,) = club.fixtures().tables()
    t, waiting = new_tournament(club.api, 3), club.game("adb", joined=2)
    entrant = t.enter(club["d"])

    depart(club["d"])
    club.settle()

    assert play_without(club, table, "d") == ("playing", 3)
    assert entrant not in t.seat()[0]["entrants"]
    assert [seat["player"]["name"] for seat in waiting.view()["seats"]] == ["a"]
    assert sorted(club.fixtures().tables()[0]["names"]) == ["a", "b", "c"]


def test_a_member_who_is_removed_is_out_of_the_fixtures_and_stays_in_a_tournament(new_club):
    club = new_club("abcd")
    (table,), t = club.fixtures().tables(), club.tournament("abcd")

    ok(club.api.delete(f"{club.path}/members/{club['d'].id}", club.host))
    club.settle()

    assert play_without(club, table, "d") == ("playing", 3)
    assert {e["status"] for e in ok(club.api.get(f"{t.path}/entrants"))["items"]} == {"active"}


def test_a_member_who_is_removed_cannot_come_back_to_the_fixtures(new_club):
    club = new_club("abcd")
    fixtures = club.fixtures(venue="offline", rounds=2)
    ok(club.api.delete(f"{club.path}/members/{club['d'].id}", club.host))
    club.settle()
    entrant = ok(club.api.get(fixtures.path, club["d"]))["you"]["entrant"]

    replies = [
        club.api.put(f"{fixtures.path}/entrants/{entrant}/status", club["d"], {"status": "active"}),
        club.api.post(f"{fixtures.path}/entrants", club["d"]),
    ]

    assert set(map(refusal, replies)) == {(403, "forbidden")}


def test_an_organiser_cannot_remove_their_opponent_in_a_fixture(club):
    ok(club.post("members", club.host))
    club.fixtures()

    reply = club.api.delete(f"{club.path}/members/{club['a'].id}", club.host)

    assert refusal(reply) == (403, "own_game")


def test_a_leagues_organiser_can_take_over_a_tournament_that_holds_up_the_season(club):
    t, heir = new_tournament(club.api, organiser=club.host, league=club.id), club["a"]
    ok(club.api.put(f"{club.path}/organisers/{heir.id}", club.host))
    ok(club.api.delete(f"{club.path}/organisers/{club.host.id}", heir))
    assert "Friday" in club.post("seasons", heir).json()["detail"]

    ok(t.request("PUT", f"staff/{heir.id}", {"role": "organiser"}, by=heir))
    ok(t.post("finish", by=heir))

    assert ok(club.post("seasons", heir))["season"] == 2


def test_an_operator_appoints_an_organiser_only_once_all_are_gone(club, depart, operator):
    t, heir = club.tournament("abc"), club["a"]

    def appoint(by):
        return [
            club.api.put(f"{t.path}/staff/{heir.id}", by, {"role": "organiser"}),
            club.api.put(f"{club.path}/organisers/{heir.id}", by),
        ]

    assert set(map(refusal, appoint(operator))) == {(403, "forbidden")}
    depart(club.host)
    assert set(map(refusal, appoint(heir))) == {(403, "forbidden")}
    assert all(map(ok, appoint(operator)))

    club.host = heir
    t.result("abc")
    assert ok(club.post("seasons", heir))["season"] == 2


def test_a_forfeit_that_is_erased_with_its_author_does_not_turn_into_a_beer(club):
    game = club.match(forfeit="A rum")

    ok(club.api.delete("/v1/players/me", club["a"]))

    assert {debt["forfeit"] for debt in club.items("debts")} == {"Erased forfeit"}
    assert game.view(1)["forfeit"] == "Erased forfeit"
