"""Points, tie-breaks and finals."""

from fractions import Fraction
from itertools import product

import pytest

from domain.report import Report
from domain.tournament.commands import LiftPenalty
from tests.domain.tournament.hall import Hall
from tests.domain.tournament.reckoning import published, reckoned


def points(hall):
    return [str(points) for _, points, *_ in sorted(published(hall.t))]


def one_table(size, **plan):
    hall = Hall(size, size, **plan)
    return hall, hall.seat(" ".join(hall.t.entrants))[0]


@pytest.mark.parametrize(
    ("places", "worth"),
    [
        ((1, 2, 3), "1 1/2 0"),
        ((1, 2, 3, 4), "1 2/3 1/3 0"),
        ((1, 2, 3, 4, 5), "1 3/4 1/2 1/4 0"),
        ((1, 1, 3, 4), "5/6 5/6 1/3 0"),
        ((1, 2, 2, 2, 5), "1 1/2 1/2 1/2 0"),
        ((1, 2, None, 3), "1 1/2 0 0"),
        ((1, 1, None, None), "5/6 5/6 0 0"),
        ((None, 1, None), "0 1 0"),
        ((None, None, None), "0 0 0"),
    ],
)
def test_what_a_place_is_worth(places, worth):
    hall, table = one_table(len(places))
    hall.result(table, *places)

    assert points(hall) == worth.split()


@pytest.mark.parametrize("size", [3, 4, 5])
def test_however_places_are_shared_a_table_gives_out_the_same_exact_total(size):
    hall, table = one_table(size)
    for merits in product(range(size), repeat=size):
        if list(merits) == sorted(merits):
            hall.result(table, *(merits.index(merit) + 1 for merit in merits))
            assert published(hall.t) == reckoned(hall.t)
            assert sum(map(Fraction, points(hall))) == Fraction(size, 2)


def test_a_leaver_scores_nothing_even_above_another_leaver():
    hall, table = one_table(4, venue="online")
    hall.game_ends(table, Report({"e0": 1, "e1": 2, "e2": 3, "e3": 4}, True, left=("e2", "e3")))

    assert points(hall) == ["1", "2/3", "0", "0"]


def test_the_latest_ruling_stands_in_whatever_order_the_reports_arrive():
    hall, table = one_table(3, venue="online")
    hall.game_ends(table, Report({}, True, void=True), revision=1)

    assert hall.game_ends(table, Report({"e0": 1, "e1": 2, "e2": 3}, True)) == []
    assert points(hall) == ["0", "0", "0"]


@pytest.mark.parametrize("seed", range(4))
def test_equal_points_go_by_the_opponents_mean_which_their_penalties_leave_alone(seed):
    hall = Hall(7, seed=seed)
    first, second = hall.seat("e0 e1 e2", "e3 e4 e5 e6")
    hall.result(first)
    hall.result(second)
    hall.penalise("e4", 300)

    assert published(hall.t)[:2] == [("e3", 1, Fraction(1, 3), 1), ("e0", 1, Fraction(1, 4), 1)]


@pytest.mark.parametrize("seed", range(4))
def test_equal_opponents_go_by_first_places(seed):
    hall = Hall(3, seed=seed)
    hall.play("e0 e1 e2")
    hall.play("e2 e1 e0")

    assert {row[1:3] for row in published(hall.t)} == {(1, 1)}
    assert hall.order[-1] == "e1"


def test_all_else_being_equal_the_lower_lot_goes_first_and_lots_differ_by_tournament():
    halls = [Hall(8, seed=seed) for seed in range(2)]
    for hall in halls:
        assert hall.order == sorted(hall.t.entrants, key=lambda id_: hall.t.entrants[id_].lot)
    assert halls[0].order != halls[1].order


def test_a_penalty_is_exact_and_can_be_lifted():
    hall, table = one_table(4)
    hall.result(table)
    penalty = hall.penalise("e1", 67)
    assert points(hall)[1] == "-1/300"

    hall.do(LiftPenalty(penalty))
    assert points(hall)[1] == "2/3"


def test_the_withdrawn_keep_their_rank_and_the_disqualified_go_last():
    hall, table = one_table(4)
    hall.result(table)
    hall.set_status("e0", "disqualified")
    hall.set_status("e1", "withdrawn")

    assert hall.order == ["e1", "e2", "e3", "e0"]


@pytest.mark.parametrize("format_", ["swiss", "round_robin"])
def test_a_final_seats_the_leaders_still_there_and_orders_them_without_points(format_):
    hall = Hall(9, format=format_, rounds=1, final=True)
    hall.play()
    leader, *leaders = hall.order[:5]
    hall.set_status(leader, "withdrawn")
    before = points(hall)

    (final,) = hall.seat()
    hall.result(final, None, 3, 2, 1)

    assert sorted(final.entrants) == sorted(leaders)
    assert hall.order[:5] == [*reversed(final.entrants), leader]
    assert (points(hall), hall.t.status) == (before, "finished")


def test_a_voided_final_leaves_the_standings_as_they_were():
    hall, table = one_table(3, venue="online", rounds=1, final=True)
    hall.game_ends(table, Report({"e0": 3, "e1": 2, "e2": 1}, True))
    hall.game_ends(hall.seat()[0], Report({}, True, void=True))

    assert (hall.order, hall.t.status) == (["e2", "e1", "e0"], "finished")
