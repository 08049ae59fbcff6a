from itertools import chain, combinations
from random import Random

import pytest

from domain.tournament.seating import swiss, table_sizes
from tests.domain.tournament.seating.evening import (
    KEY,
    clubmates,
    clubs_of,
    company,
    odd_tables,
    pairs,
    people,
    repeats,
)


def can_seat(names, sizes, met, allowed):
    """Brute force: is there any round with at most `allowed` repeats?"""
    if allowed < 0 or not names:
        return allowed >= 0
    first, *others = names
    for size in set(sizes):
        left = list(sizes)
        left.remove(size)
        for guests in combinations(others, size - 1):
            again = len(met.intersection(pairs([(first, *guests)])))
            if can_seat([n for n in others if n not in guests], left, met, allowed - again):
                return True
    return False


def play(names, preferred, rounds, luck=None, planned=None):
    """Without luck the standings never change, so neighbours run out of strangers fastest."""
    history = []
    for _ in range(rounds):
        ranked = luck.sample(names, len(names)) if luck else names
        history.append(swiss(ranked, preferred, history, planned or rounds, KEY))
    return history


def test_the_first_round_is_seated_by_standing_with_odd_tables_last():
    tables = swiss("abcdefghijklmn", 4, [], 1, KEY)
    assert company(tables) == company(["abcd", "efgh", "ijk", "lmn"])


def test_a_large_first_round_is_seated_by_standing():
    names = people(200)
    expected = [names[start : start + 4] for start in range(0, 200, 4)]
    assert company(swiss(names, 4, [], 5, KEY)) == company(expected)


def test_two_who_have_met_are_parted_by_the_smallest_move():
    history = [(("a", "c", "gone"),)]
    assert company(swiss("abcdef", 3, history, 2, KEY)) == company(["abd", "cef"])


@pytest.mark.parametrize("preferred", [3, 4, 5])
@pytest.mark.parametrize("players", range(6, 17))
def test_a_small_last_round_has_no_repeat_that_brute_force_could_avoid(players, preferred):
    names = people(players)
    luck = Random(players * preferred)
    history = play(names, preferred, 3 if preferred == 5 else 5, luck, planned=1)

    for played, tables in enumerate(history):
        met = set(pairs(chain(*history[:played])))
        again = len(met.intersection(pairs(tables)))
        assert not can_seat(names, table_sizes(players, preferred), met, again - 1)


@pytest.mark.parametrize(("players", "size", "rounds"), [(16, 4, 5), (15, 3, 7), (20, 4, 5)])
def test_a_small_field_leaves_room_for_the_later_rounds(players, size, rounds):
    assert repeats(play(people(players), size, rounds, Random(1))) == 0


def test_looking_ahead_follows_the_standings_while_that_is_free():
    first, second = play(people(16), 4, 2, planned=5)
    assert company(first) == company(people(16)[start : start + 4] for start in range(0, 16, 4))
    assert company(second) == company(people(16)[start::4] for start in range(4))


def test_clubmates_are_parted_by_the_smallest_move():
    assert company(swiss("abcdef", 3, [], 1, KEY, clubs_of("ac", 2))) == company(["abd", "cef"])


def test_clubmates_meet_rather_than_anyone_twice():
    history, clubs = [(("a", "b", "gone"),), (("c", "b", "gone"),)], clubs_of("ac", 2)
    tables = swiss("abcdef", 3, history, 3, KEY, clubs)
    assert (repeats([[("a", "b"), ("b", "c")], tables]), clubmates([tables], clubs)) == (0, 1)


def test_brute_force_finds_a_round_when_there_is_one():
    met = set(pairs(["abc", "def"]))
    assert can_seat("abcdef", (3, 3), met, allowed=2)
    assert not can_seat("abcdef", (3, 3), met, allowed=1)


def test_a_large_field_has_no_repeat_though_the_standings_never_change():
    assert repeats(play(people(100), 4, 6)) == 0


def test_nobody_has_a_second_odd_table_before_everyone_has_had_one():
    names = people(42)
    assert set(odd_tables(play(names, 4, 6, Random(1)), names, 4)) == {0, 1}
