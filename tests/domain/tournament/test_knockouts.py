"""Who goes on in a knockout."""

import pytest

from domain.people.commands import Account
from domain.report import Report
from domain.tournament.commands import Enter
from tests.domain.table import refused
from tests.domain.tournament.hall import KNOCKOUT, Hall

TWO_TABLES = "e0 e1 e2 e3", "e4 e5 e6 e7"


@pytest.mark.parametrize("field", range(3, 61))
def test_two_go_on_from_each_table_until_one_table_remains(field):
    hall = Hall(field, size=3 + field % 3, **KNOCKOUT)
    going_on = list(hall.t.entrants)
    while hall.t.status != "finished":
        tables = hall.play()
        assert hall.seated == sorted(going_on)
        assert all(3 <= len(table.entrants) <= 5 for table in tables)
        going_on = [entrant for table in tables for entrant in table.entrants[:2]]

    (final,) = tables
    assert tuple(hall.order[: len(final.entrants)]) == final.entrants


def test_a_tie_for_second_goes_by_the_standings():
    hall = Hall(8, **KNOCKOUT)
    first, second = hall.seat(*TWO_TABLES)
    hall.result(first, 1, 2, 2, 4)
    hall.result(second)
    hall.penalise("e1", 1)
    hall.seat()

    assert hall.seated == ["e0", "e2", "e4", "e5"]


def test_the_next_at_the_table_goes_on_for_one_who_drops_out():
    hall = Hall(8, **KNOCKOUT)
    hall.play(*TWO_TABLES)
    hall.set_status("e0", "withdrawn")
    hall.seat()

    assert hall.seated == ["e1", "e2", "e4", "e5"]


def test_the_next_best_make_up_a_final_of_three():
    hall = Hall(8, **KNOCKOUT)
    first, second = hall.seat(*TWO_TABLES)
    hall.result(first)
    hall.result(second, None, None, None, None)
    hall.seat()

    assert hall.seated == ["e0", "e1", "e2"]


def test_two_go_on_from_a_voided_table_and_no_leaver_from_any():
    hall = Hall(8, venue="online", **KNOCKOUT)
    first, second = hall.seat(*TWO_TABLES)
    hall.game_ends(first, Report({}, True, void=True, stayed=first.entrants))
    hall.game_ends(second, Report({"e4": 1, "e5": 2, "e6": 3, "e7": 4}, True, ("e6", "e7")))
    hall.set_status("e4", "withdrawn")
    best = [entrant for entrant in hall.order if entrant in first.entrants][:2]
    hall.seat()

    assert hall.seated == sorted([*best, "e5"])


def test_nobody_goes_on_from_a_voided_table_who_had_not_come_or_had_left():
    for seed in range(5):
        hall = Hall(8, seed=seed, venue="online", **KNOCKOUT)
        first, second = hall.seat(*TWO_TABLES)
        hall.game_ends(first, Report({}, True, void=True, stayed=("e1", "e3")))
        hall.game_ends(second, Report({"e4": 1, "e5": 2, "e6": 3, "e7": 4}, True))
        hall.seat()

        assert hall.seated == ["e1", "e3", "e4", "e5"]


def test_once_it_has_begun_only_an_organiser_adds_someone():
    hall = Hall(8, **KNOCKOUT)
    hall.play(*TWO_TABLES)
    with refused("wrong_phase"):
        hall.do(Enter(Account("late", False, False), "e8", invited=True), by="late")

    hall.enter()
    hall.seat()
    assert hall.seated == ["e0", "e1", "e4", "e5", "e8"]


def test_withdrawing_before_the_start_and_coming_back_is_no_way_into_the_final():
    hall = Hall(9, **KNOCKOUT)
    hall.set_status("e8", "withdrawn", by="p8")
    hall.play(*TWO_TABLES)
    hall.set_status("e8", "active", by="p8")
    hall.seat()

    assert hall.seated == ["e0", "e1", "e4", "e5"]


def test_whoever_is_swapped_out_of_the_first_round_gets_no_bye():
    hall = Hall(8, **KNOCKOUT)
    hall.seat(*TWO_TABLES)
    hall.swap("e3", hall.enter())
    for table in hall.tables:
        hall.result(table)
    hall.seat()

    assert hall.seated == ["e0", "e1", "e4", "e5"]
