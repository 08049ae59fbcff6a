from itertools import chain, product

import pytest

from domain.tournament.seating.cyclic import cyclic
from domain.tournament.seating.designs import design
from tests.domain.tournament.seating.evening import repeats


def test_every_design_seats_everyone_and_has_no_repeat():
    for tables, size in product(range(1, 29), (3, 4, 5)):
        rounds = design(tables, size)
        assert repeats(rounds) == 0
        for seating in rounds:
            assert sorted(chain(*seating)) == list(range(tables * size))
            assert {len(table) for table in seating} == {size}


@pytest.mark.parametrize(
    ("players", "size"), [(27, 3), (39, 3), (51, 3), (57, 3), (40, 4), (64, 4), (125, 5)]
)
def test_in_a_perfect_design_everyone_meets_everyone(players, size):
    assert len(design(players // size, size)) == (players - 1) // (size - 1)


@pytest.mark.parametrize(("sizes", "wanted"), [([3] * 6, 8), ([4] * 6, 7), ([4] * 4 + [3] * 2, 6)])
def test_differences_reach_sizes_that_no_finite_field_does(sizes, wanted):
    rounds = cyclic(sizes, wanted, to_beat=0)
    assert len(rounds) == wanted
    assert repeats(rounds) == 0
