import pytest

from domain.tournament.seating import round_robin
from tests.domain.tournament.seating.evening import (
    KEY,
    clubmates,
    clubs_of,
    odd_tables,
    pairs,
    people,
    repeats,
)


def play(names, preferred, rounds, history=(), until=None, key=KEY, clubs=None):
    history = list(history)
    while len(history) < (until or rounds):
        history.append(round_robin(names, preferred, history, rounds, key, clubs or {}))
    return history


@pytest.mark.parametrize("key", [b"", b"one", b"another"])
@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(9, 3, 4), (15, 3, 7), (16, 4, 5), (20, 4, 5), (25, 5, 6)]
)
def test_the_best_known_schedules_have_no_repeat(players, size, rounds, key):
    assert repeats(play(people(players), size, rounds, key=key)) == 0


@pytest.mark.parametrize(
    ("players", "size", "rounds"),
    [(12, 3, 4), (14, 4, 4), (21, 3, 10), (24, 4, 7), (28, 4, 9), (32, 4, 9), (302, 4, 3)],
)
def test_other_sizes_have_no_repeat(players, size, rounds):
    assert repeats(play(people(players), size, rounds)) == 0


def test_four_tables_force_one_repeat_on_each_table_of_five_and_no_more():
    assert repeats(play(people(18), 5, 2)) == 2


def test_with_rounds_to_spare_everyone_meets_everyone():
    meetings, pairs = 5 * 12, 8 * 7 // 2
    assert repeats(play(people(8), 4, 5)) == meetings - pairs


@pytest.mark.parametrize(("players", "size", "rounds"), [(26, 4, 5), (22, 4, 6), (19, 3, 7)])
def test_odd_tables_are_shared_evenly(players, size, rounds):
    names = people(players)
    history = play(names, size, rounds)
    assert repeats(history) == 0
    assert set(odd_tables(history, names, size)) == {1, 2}


@pytest.mark.parametrize(("players", "size", "rounds"), [(16, 4, 4), (20, 4, 5), (25, 5, 5)])
def test_clubmates_are_the_pairs_that_a_design_leaves_out(players, size, rounds):
    clubs = clubs_of(people(players), players // size)
    history = play(people(players), size, rounds, clubs=clubs)
    assert (repeats(history), clubmates(history, clubs)) == (0, 0)


def test_clubmates_meet_rather_than_anyone_twice():
    assert repeats(play(people(9), 3, 4, clubs=clubs_of(people(9), 3))) == 0


def test_a_drop_out_does_not_spoil_a_schedule_that_was_fitted_to_clubs():
    clubs = clubs_of(people(25), 5)
    history = play(people(25), 5, 5, until=3, clubs=clubs)
    history = play(people(24), 5, 5, history, clubs=clubs)
    assert (repeats(history), clubmates(history, clubs)) == (0, 0)


def test_a_stated_first_round_does_not_spoil_a_perfect_schedule():
    names = people(28)
    stated = [names[start : start + 4] for start in range(0, 28, 4)]
    assert repeats(play(names, 4, 9, [stated])) == 0


def test_a_drop_out_does_not_spoil_a_perfect_schedule():
    history = play(people(28), 4, 9, until=5)
    assert repeats(play(people(27), 4, 9, history)) == 0


def test_a_latecomer_takes_the_seats_of_a_leaver():
    history = play(people(25), 5, 6, until=2)
    assert repeats(play([*people(24), "late"], 5, 6, history)) == 0


def test_after_a_swap_the_search_goes_on_from_what_was_played():
    names = people(20)
    [((a, *first), (b, *second), *others)] = play(names, 4, 4, until=1)
    swapped = ((b, *first), (a, *second), *others)
    assert repeats(play(names, 4, 4, [swapped])) == 0


def test_a_round_beyond_the_plan_is_still_seated_well():
    assert repeats(play(people(16), 4, 2, until=3)) == 0


def test_the_key_draws_who_meets_whom():
    one, another = (round_robin(people(16), 4, [], 5, key) for key in (b"one", b"another"))
    assert set(pairs(one)) != set(pairs(another))
