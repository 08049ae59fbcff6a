"""A host that knows the seed searches for the entropy that deals obers to a friend, who joins last.

Seat 0 is honest, and seat 1 sends no entropy. The host works out each deal from what the log holds.
"""

import copy
import hashlib
from contextlib import suppress
from math import comb, sqrt
from random import Random
from statistics import fmean

import pytest

from domain.game.cards import RANK
from domain.refusal import Refusal
from tests.domain.table import Table, types

HONEST, FRIEND = 0, 2
GAMES, TRIES = 200, 8

ODDS = [comb(4, count) * comb(29, 5 - count) / comb(33, 5) for count in range(5)]
"""Of each number of obers in five cards."""


def near_best_of(deals):
    """The mean of the most obers in that many fair deals, give or take three standard errors."""
    odds = [sum(ODDS[: n + 1]) ** deals - sum(ODDS[:n]) ** deals for n in range(5)]
    mean = sum(n * p for n, p in enumerate(odds))
    variance = sum((n - mean) ** 2 * p for n, p in enumerate(odds))
    return pytest.approx(mean, abs=3 * sqrt(variance / GAMES))


def fork(table):
    other = copy.copy(table)
    other.events = [*table.events]
    return other


def sit(table, seat, entropy):
    if table.game.rules.takes_open_entropy:
        table.join(seat, entropy=entropy)
    else:
        table.join(seat, entropy_hash=hashlib.sha256(bytes.fromhex(entropy)).hexdigest())


def reveal(table, seat, entropy):
    if table.game.revealing:
        table.reveal(seat, entropy)


def obers(table, entropy=None):
    """The friend's obers if they reveal that entropy, or withhold, and nobody else reveals more."""
    table = fork(table)
    if entropy:
        reveal(table, FRIEND, entropy)
    if table.game.revealing:
        table.wait_for_clock()
    hand = table.game.round.hands[table.game.seat_of(f"p{FRIEND}")]
    return sum(RANK[card] == "ober" for card in hand)


def search(table, rng, tries):
    """Seats the friend with the entropy that promises the most obers, and returns it."""
    best, most = None, -1
    for _ in range(tries):
        trial, entropy = fork(table), rng.randbytes(32).hex()
        sit(trial, FRIEND, entropy)
        if (promised := obers(trial, entropy)) > most:
            best, most = entropy, promised
        if most == 4:
            break
    sit(table, FRIEND, best)
    return best


def rigged(version, seed, tries=TRIES):
    """A table that the friend has joined, the honest player's entropy, and the friend's."""
    table, rng = Table(joined=0, seed=seed, version=version), Random(seed)
    honest = rng.randbytes(32).hex()
    sit(table, HONEST, honest)
    table.join(1)
    return table, honest, search(table, rng, tries)


@pytest.fixture(scope="module")
def committed():
    return [rigged(2, seed) for seed in range(GAMES)]


@pytest.fixture
def revealed(committed):
    """Those tables once the honest player has revealed, with the friend's entropy."""
    tables = [(fork(table), honest, friends) for table, honest, friends in committed]
    for table, honest, _ in tables:
        table.reveal(HONEST, honest)
    return [(table, friends) for table, _, friends in tables]


def test_under_version_1_the_search_finds_all_four_obers():
    table, _, _ = rigged(1, seed=4, tries=500)  # a lucky seed: it takes 8,184 tries on average
    assert obers(table) == 4


def test_under_version_1_every_try_is_another_deal_to_choose_from():
    assert fmean(obers(rigged(1, seed)[0]) for seed in range(GAMES)) == near_best_of(TRIES)


def test_under_version_2_the_search_does_no_better_than_chance(revealed):
    assert fmean(obers(table, friends) for table, friends in revealed) == near_best_of(1)


def test_withholding_is_a_choice_of_two_deals(revealed):
    chosen = (max(obers(table, friends), obers(table)) for table, friends in revealed)
    assert fmean(chosen) == near_best_of(2)


@pytest.mark.parametrize("way_out", ["leave", "resign", "dismiss", "start", "none"])
def test_the_friend_cannot_search_again_after_seeing_the_reveal(revealed, way_out):
    found, rng = [], Random(way_out)
    for table, friends in revealed:
        with suppress(Refusal):
            if way_out == "dismiss":
                table.give({"type": "dismiss", "player": f"p{FRIEND}"}, "clock")
            elif way_out != "none":
                table.send(HONEST if way_out == "start" else FRIEND, {"type": way_out})
        with suppress(Refusal):
            friends = search(table, rng, TRIES)
        found.append(obers(table, friends))
    assert fmean(found) == near_best_of(1)


def test_a_host_that_ignores_the_honest_reveal_gets_its_deal_but_the_log_shows_it(committed):
    assert fmean(obers(table, friends) for table, _, friends in committed) == near_best_of(TRIES)

    table, _, friends = committed[0]
    table = fork(table)
    table.reveal(FRIEND, friends)
    withheld, *_ = table.wait_for_clock()
    assert (types([withheld]), withheld.seats) == (["entropy_withheld"], (HONEST,))
