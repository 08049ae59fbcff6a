from random import Random

import pytest

from domain.tournament.seating import knockout
from tests.domain.tournament.seating.evening import KEY, company, pairs, people


def test_the_ranking_is_dealt_to_and_fro():
    assert company(knockout("abcdefghijkl", 4, [], KEY)) == company(["afgl", "behk", "cdij"])


def test_clubmates_are_parted_within_their_bands():
    clubs = {"a": "x", "e": "x", "c": "y", "f": "y"}
    assert company(knockout("abcdef", 3, [], KEY)) == company(["ade", "bcf"])
    assert company(knockout("abcdef", 3, [], KEY, clubs)) == company(["adf", "bce"])


def test_the_best_gets_the_small_table():
    assert company(knockout("abcdefg", 4, [], KEY)) == company(["ade", "bcfg"])


@pytest.mark.parametrize("preferred", [3, 4, 5])
@pytest.mark.parametrize("players", [16, 27, 50, 300])
def test_the_best_are_spread_and_two_who_go_on_together_are_parted(players, preferred):
    luck, ranked = Random(players), people(players)
    history = [knockout(ranked, preferred, [], KEY)]

    while len(history[-1]) > 2:
        winners, seconds = zip(*(luck.sample(table, 2) for table in history[-1]), strict=True)
        ranked = [*luck.sample(winners, len(winners)), *luck.sample(seconds, len(seconds))]
        tables = knockout(ranked, preferred, history, KEY)

        assert all(best in table for best, table in zip(ranked, tables, strict=False))
        assert not set(pairs(tables)) & set(pairs(history[-1]))
        history.append(tables)
