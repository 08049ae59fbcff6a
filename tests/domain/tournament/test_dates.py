"""The automatic start, stated seatings, and the dates of results."""

import random

import pytest

from domain.instants import DAY, WEEK
from domain.league.events import TableRecorded
from domain.league.ratings import in_order_of_play, rate_tables
from domain.refusal import Refusal
from domain.results import debts, of_real_cards
from domain.tournament import commands as c
from domain.tournament.decide import next_wake_time
from domain.tournament.events import SeatedTable
from tests.domain.league.club import Club, finishing
from tests.domain.tournament.hall import KNOCKOUT, Hall

FRIDAY = 1000 * DAY


def state(hall, *tables, after=None, now=0):
    seated = (SeatedTable(hall.new_id("table"), tuple(x.split()), None) for x in tables)
    return hall.do(c.StateRound(tuple(seated), after), now=now)


def enter(hall, now, order=1, **date):
    """Returns the date of the first table's result, and how many debts it brings."""
    table = hall.tables[0]
    places = {id_: place for place, id_ in enumerate(table.entrants[::order], 1)}
    hall.do(c.EnterResult(table.id, places, **date), now=now)
    finished = of_real_cards(hall.t, hall.tables[0])
    return finished.finished, len(debts(finished, None))


def refused(act, *arguments, **more):
    with pytest.raises(Refusal) as caught:
        act(*arguments, **more)
    return caught.value.key


def test_an_undo_after_the_time_does_not_start_it_but_one_before_the_time_leaves_it_due():
    hall = Hall(3, starts_at=FRIDAY, auto_start=True)
    hall.seat()
    assert next_wake_time(hall.t, 0) is None
    hall.do(c.CancelRound(1), now=FRIDAY - 1)
    assert next_wake_time(hall.t, 0) == FRIDAY

    hall.do(c.Cancel())
    assert next_wake_time(hall.t, 0) is None
    hall.do(c.Reopen(), now=FRIDAY + DAY)
    assert next_wake_time(hall.t, 0) is None

    hall.do(c.ChangePlan({"starts_at": FRIDAY + WEEK}), now=FRIDAY + DAY)
    assert hall.do(c.Wake(), None, FRIDAY + WEEK - 1) == []
    assert hall.do(c.Wake(), None, FRIDAY + WEEK)
    assert hall.do(hall.seating(), None)
    hall.do(c.CancelRound(1), now=FRIDAY + WEEK)
    assert hall.do(hall.seating(), None) == []  # the job, run again
    assert next_wake_time(hall.t, 0) is None


def test_a_start_that_is_put_off_at_the_last_moment_seats_nobody():
    hall = Hall(3, starts_at=FRIDAY, auto_start=True)
    hall.do(c.Wake(), None, FRIDAY)
    hall.do(c.ChangePlan({"starts_at": FRIDAY + DAY}), now=FRIDAY)

    assert hall.do(hall.seating(), None) == []
    assert next_wake_time(hall.t, 0) == FRIDAY + DAY


def test_a_stated_knockout_takes_only_those_who_went_on_and_ends_at_one_table():
    hall = Hall(8, **KNOCKOUT)
    state(hall, "e0 e1 e2 e3", "e4 e5 e6 e7")
    for table in hall.tables:
        hall.result(table)

    assert refused(state, hall, "e0 e1 e4 e7") == "bad_seating-out"
    state(hall, "e0 e1 e4 e5")
    hall.result(hall.tables[0])
    assert hall.t.status == "finished"


def test_a_stated_final_has_one_table():
    hall = Hall(6, rounds=1, final=True)
    hall.play()

    assert refused(state, hall, "e0 e1 e2", "e3 e4 e5") == "bad_seating-final"
    assert state(hall, "e0 e1 e5")[0].final


@pytest.mark.parametrize("format_", ["swiss", "round_robin"])
@pytest.mark.parametrize("sizes", [(4, 4), (5, 3), (3,)])
def test_the_format_goes_on_from_a_stated_round(format_, sizes):
    hall, ids = Hall(8, format=format_), iter(f"e{n}" for n in range(8))
    state(hall, *(" ".join(next(ids) for _ in range(size)) for size in sizes))
    for table in hall.tables:
        hall.result(table)

    hall.seat()

    assert hall.seated == sorted(hall.t.entrants)


def test_a_result_brings_debts_for_a_week_counted_to_when_it_was_first_entered():
    hall = Hall(3)
    hall.seat()

    assert enter(hall, FRIDAY + WEEK, played_at=FRIDAY) == (FRIDAY, 1)
    assert enter(hall, FRIDAY + 9 * WEEK, order=-1) == (FRIDAY, 1)
    assert enter(hall, FRIDAY + 9 * WEEK, played_at=FRIDAY - 1) == (FRIDAY - 1, 0)
    hall.do(c.DeleteResult(hall.tables[0].id))
    assert enter(hall, FRIDAY + 9 * WEEK) == (FRIDAY - 1, 0)
    assert enter(hall, FRIDAY + 9 * WEEK, played_at=None) == (FRIDAY + 9 * WEEK, 1)


@pytest.mark.parametrize(
    ("seated", "expected"), [(0, (FRIDAY + 3 * WEEK, 1)), (2 * WEEK, (FRIDAY, 0))]
)
def test_only_a_tournament_that_was_seated_long_after_its_start_dates_its_results(seated, expected):
    hall = Hall(3, starts_at=FRIDAY)
    state(hall, "e0 e1 e2", now=FRIDAY + seated)

    assert enter(hall, FRIDAY + 3 * WEEK) == expected


def test_tables_are_rated_by_date_whatever_the_order_of_entry():
    rng, histories = random.Random(1), []
    tables = [
        TableRecorded(f"table_{n}", 0, finishing(rng.sample("abcde", 3)), played_at=n, at=FRIDAY)
        for n in range(1, 20)
    ]
    for order in tables, rng.sample(tables, len(tables)):
        club = Club("abcde")
        club.apply(order)
        assert in_order_of_play(club.league) == tables
        histories.append(rate_tables(club.league, in_order_of_play(club.league), {}))

    assert histories[0] == histories[1]


def test_tables_with_no_date_are_rated_as_they_arrived_even_if_the_clock_stepped_back():
    club = Club("abc")
    tables = club.apply([TableRecorded(f"g_{at}", 0, finishing("abc"), at=at) for at in (5, 3, 9)])
    assert in_order_of_play(club.league) == tables

    (dated,) = club.apply([TableRecorded("table_1", 0, finishing("abc"), played_at=7, at=10)])
    assert in_order_of_play(club.league) == [*tables[:2], dated, tables[2]]
