"""What a ruling does to places, debts and statistics."""

import pytest

from domain.disputes.effects import counts_as_leaver, final_places, is_void
from domain.game.house_bots import HOUSE_BOTS
from domain.game.ranking import beers
from domain.game.view import Outcome
from domain.results import FinishedTable, Placing, Tally, debts, mean_points, places_by_seat

VOID = Outcome("void", "dispute", None, ())
BOT = next(iter(HOUSE_BOTS))


def amended(*places):
    return Outcome("amend", "dispute", places, beers(places))


def table(players, places):
    """A player whose place is None was absent."""
    seated = enumerate(zip(players, places, strict=True))
    placings = [Placing(seat, player, place) for seat, (player, place) in seated if place]
    return FinishedTable("g", "g", 0, None, None, placings)


@pytest.mark.parametrize(
    ("ruling", "void", "places"),
    [
        (None, False, (1, 2, 3)),
        (amended(3, 1, 1), False, (3, 1, 1)),
        (VOID, True, ()),
    ],
)
def test_a_ruling_replaces_the_places(ruling, void, places):
    assert (is_void(ruling), final_places((1, 2, 3), ruling)) == (void, places)


@pytest.mark.parametrize(
    ("left", "played", "final", "is_leaver"),
    [
        (True, 3, 3, True),
        (True, 3, 4, True),
        (True, 3, 2, False),
        (False, 3, 4, False),
    ],
)
def test_a_ruling_excuses_a_leaver_only_by_moving_them_up(left, played, final, is_leaver):
    assert counts_as_leaver(left, played, final) is is_leaver


@pytest.mark.parametrize(
    ("players", "places", "ruling", "owed"),
    [
        ("abc", (1, 2, 3), None, ["c owes a"]),
        ("abc", (1, 2, 3), amended(3, 1, 2), ["a owes b"]),
        ("abc", (1, 2, 3), VOID, []),
        ("abc", (1, 1, 1), None, ["c owes a"]),
        ("abcde", (1, 2, 3, 4, 5), None, ["e owes a", "d owes b"]),
        ("abcde", (None, 4, 3, 2, 1), None, ["b owes e"]),
        ("abc", (None, None, None), None, []),
        ([BOT, *"bcde"], (1, 2, 3, 4, 5), None, ["d owes b"]),
        ([*"ab", BOT], (1, 2, 3), None, []),
        ([*"ab", BOT], (1, 2, 3), amended(1, 3, 2), ["b owes a"]),
    ],
)
def test_who_owes_whom(players, places, ruling, owed):
    found = debts(table(players, places), ruling)

    assert [f"{debtor.player} owes {creditor.player}" for debtor, creditor in found] == owed


def test_an_old_result_that_was_brought_in_has_places_but_no_debts():
    old = table("abc", (1, 2, 3))._replace(brings_debts=False)

    assert (places_by_seat(old, None), debts(old, None)) == ({0: 1, 1: 2, 2: 3}, [])


def test_an_absentee_does_not_shift_the_seats_of_the_others():
    assert places_by_seat(table("abcd", (2, None, 3, 1)), None) == {0: 2, 2: 3, 3: 1}


@pytest.mark.parametrize(
    ("size", "place", "sharing", "left", "played_place", "points"),
    [
        (3, 1, 1, False, 1, 1),
        (3, 1, 2, False, 1, 0.75),
        (5, 4, 1, False, 4, 0.25),
        (5, 4, 1, True, 4, 0),
        (5, 4, 1, True, 5, 0.25),
    ],
)
def test_the_points_of_one_game(size, place, sharing, left, played_place, points):
    assert mean_points([Tally(size, place, sharing, left, played_place, games=1)]) == points


def test_mean_points_weigh_every_game_alike():
    won, lost = Tally(3, 1, 1, False, 1, games=3), Tally(3, 3, 1, False, 3, games=1)

    assert (mean_points([won, lost]), mean_points([])) == (0.75, None)
