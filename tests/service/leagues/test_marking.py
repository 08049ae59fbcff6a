"""Who may mark a debt when its creditor cannot."""

import pytest

from tests.support.api import Player, ok
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually


def markers(api, path, **people):
    """Those who may mark the one debt at `path`. The list must have said so to each beforehand."""
    able = set()
    for name, player in people.items():
        (debt,) = eventually(lambda player=player: ok(api.get(path, player))["items"])
        payment = f"/v1/debts/{debt['id']}/payment"
        replies = [api.put(payment, player, {"paid": paid}) for paid in (True, False)]
        assert [reply.status_code for reply in replies] == [200 if debt["may_mark"] else 403] * 2
        able |= {name} if debt["may_mark"] else set()
    return able


@pytest.mark.parametrize("venue", ["offline", "online"])
def test_a_tournaments_organiser_stands_in_for_a_banned_creditor_until_the_ban_ends(
    api, operator, venue
):
    t = new_tournament(api, entrants=3, venue=venue, rounds=1)
    (table,) = t.seat()
    t.play(table) if venue == "online" else ok(t.result(table))
    creditor, other, debtor = t.game(table).players
    people = {"host": t.organiser, "referee": t.appoint("referee"), "other": other}
    people |= {"debtor": debtor, "operator": operator}

    for banned, able in ((True, {"host"}), (False, set())):
        ok(api.put(f"/v1/players/{creditor.id}/ban", operator, {"banned": banned}))
        assert markers(api, f"{t.path}/debts", **people) == able


def test_a_tournaments_organiser_stands_in_for_a_guest_with_no_league(api):
    t = new_tournament(api, rounds=1)
    ok(t.upload("Name\nVěra\nPepa\nRůžena"))
    ok(t.result(*t.seat()))

    assert markers(api, f"{t.path}/debts", host=t.organiser, other=api.player()) == {"host"}


def test_what_is_owed_to_an_erased_player_is_settled_by_the_debtor_or_an_organiser(club):
    club.match("abc")
    ok(club.api.delete("/v1/players/me", club["a"]))

    able = markers(club.api, f"{club.path}/debts", host=club.host, b=club["b"], c=club["c"])

    assert able == {"host", "c"}


def test_the_debtor_settles_with_an_erased_player_where_there_is_no_organiser(club):
    club.match("abc", league=None)
    assert markers(club.api, "/v1/debts", c=club["c"]) == set()

    ok(club.api.delete("/v1/players/me", club["a"]))

    assert markers(club.api, "/v1/debts", c=club["c"]) == {"c"}


def test_a_token_that_only_reads_may_mark_nothing(club):
    club.match("abc")
    token = ok(club.api.post("/v1/tokens", club["a"], {"name": "TV", "scopes": ["read"]}))["token"]

    assert markers(club.api, "/v1/debts", a=club["a"], tv=Player("", "", token)) == {"a"}


def test_a_ruling_leaves_a_games_debts_in_its_tournament(api):
    t = new_tournament(api, entrants=3, venue="online", rounds=1)
    game = t.play(*t.seat())

    ok(game.rule(t.organiser, ok(game.dispute(0)), "amend", places=[3, 2, 1]))

    (debt,) = t.get("debts")["items"]
    assert debt["debtor"]["id"] == game.players[0].id


def test_an_invited_leagues_ledger_gives_no_way_into_an_evening_that_is_running(new_club):
    club = new_club("", signup="invited")
    evening = club.tournament(["Věra", "Pepa", "Ota"], rounds=2)
    evening.result(["Věra", "Pepa", "Ota"])

    (debt,) = club.items("debts")
    assert evening.details()["id"] not in str(debt)
