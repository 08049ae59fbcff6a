"""Members, the season table, and going up and down."""

import pytest

from domain.chain import canonical
from domain.league import commands as c
from domain.league.events import decode_event
from domain.league.evolve import fold
from domain.people.commands import Account, Claim, ListedName, NameList
from tests.domain.league.club import HOST, Club, finishing
from tests.domain.table import refused


def test_the_table_sums_each_members_results_exactly():
    club = Club("abc")
    for _ in range(3):
        club.score(a="1/3", b="1/2")

    assert club.points() == {"b": "3/2", "a": "1", "c": "0"}


def test_only_the_best_results_count():
    club = Club("ab", best_of=2)
    for a, b in [("2/3", 1), ("2/3", 0), ("2/3", "1/2")]:
        club.score(a=a, b=b)

    assert club.points() == {"b": "3/2", "a": "4/3"}
    assert club.order() == ["ba"]


def test_ties_go_by_all_results_and_then_to_the_longer_membership():
    club = Club("cab", best_of=1)
    club.score(a=1, b=1, c=1)
    club.score(b="1/3")

    assert club.order() == ["bca"]


@pytest.mark.parametrize(
    ("before", "movers", "after"),
    [
        (["abcd", "efgh"], 2, ["abef", "cdgh"]),
        (["abcd", "efgh"], 1, ["abce", "dfgh"]),
        (["abcd", "efgh"], 0, ["abcd", "efgh"]),
        (["abcd", "efg"], 9, ["abce", "dfg"]),
        (["ab", "cd", "ef"], 2, ["ac", "be", "df"]),
        (["", "abcd"], 2, ["", "abcd"]),
    ],
)
def test_neighbouring_divisions_exchange_their_movers_but_at_most_half(before, movers, after):
    club = Club(*before, movers=movers)
    club.score(**dict.fromkeys("".join(before), 0))
    club.close_season()

    assert (club.order(1), club.order(2)) == (before, after)


def test_results_decide_who_moves_and_the_new_season_starts_from_nothing():
    club = Club("abc", "def", movers=1)
    club.score(b=1, c="1/2", f=1)
    club.close_season()

    assert club.order() == ["bcf", "ade"]
    assert set(club.points().values()) == {"0"}


@pytest.mark.parametrize("scores", [{}, {"a": 1}, {"c": 1}])
def test_nobody_moves_by_joining_order_between_divisions_that_have_not_both_played(scores):
    club = Club("ab", "cd")
    club.score(**scores)
    club.close_season()

    assert club.order() == ["ab", "cd"]


def test_a_late_result_corrects_a_closed_season_but_moves_nobody():
    club = Club("ab", "cd")
    club.score(a=0, c=0)
    club.close_season()
    club.score(season=1, b=1, d=1)

    assert (club.order(1), club.order(2)) == (["ba", "dc"], ["ac", "bd"])


def test_a_closed_season_keeps_its_members_whoever_comes_and_goes():
    club = Club("abc")
    club.close_season()
    club.do(c.RemoveMember("a"), by="a")
    club.do(c.Join(), by="d")

    assert (club.order(1), club.order(2)) == (["abc"], ["bcd"])


def test_a_newcomer_starts_at_the_bottom_and_joining_again_changes_nothing():
    club = Club("a", "b")
    club.do(c.Join(), by="c")

    assert club.order() == ["a", "bc"]
    assert club.do(c.Join(), by="a") == []


@pytest.mark.parametrize(
    ("code", "by", "command"),
    [
        ("forbidden", "c", c.Join()),
        ("forbidden", "a", c.AddByName(NameList((ListedName("C", 0, "c"),), 0))),
        ("forbidden", "b", c.MoveMember("b", 1)),
        ("forbidden", "a", c.RemoveMember("b")),
        ("forbidden", "a", c.OpenSeason()),
        ("not_found", HOST, c.MoveMember("c", 1)),
        ("no_such_division", HOST, c.MoveMember("a", 3)),
        ("not_found", "b", c.ChangePerson(Claim("c", Account("b", True, False)))),
    ],
)
def test_what_a_league_refuses(code, by, command):
    with refused(code):
        Club("a", "b", signup="invited").do(command, by)


def test_whoever_claims_a_guest_takes_over_their_seasons():
    club = Club("ab", "cg")
    club.score(a=0, g=1)
    club.close_season()
    club.do(c.ChangePerson(Claim("g", Account("x", True, False))), by="x")

    assert (club.order(1), club.order(2)) == (["ab", "xc"], ["ax", "bc"])


def test_the_stored_log_folds_to_the_live_league():
    club = Club("ab", "cg")
    club.score(g=1)
    club.record_game("g_1", 0, finishing("gab"))
    club.close_season()
    club.do(c.ChangePerson(Claim("g", Account("x", True, False))), by="x")
    club.do(c.RemoveMember("c"))

    assert fold([decode_event(canonical(event)) for event in club.events]) == club.league
