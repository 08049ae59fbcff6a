from itertools import product

import pytest

from domain.tournament.seating import table_sizes


@pytest.mark.parametrize(
    ("field", "preferred", "sizes"),
    [(14, 4, (4, 4, 3, 3)), (13, 4, (5, 4, 4)), (5, 3, (5,)), (6, 5, (3, 3)), (11, 5, (4, 4, 3))],
)
def test_a_field_that_does_not_divide_gets_odd_tables(field, preferred, sizes):
    assert table_sizes(field, preferred) == sizes


@pytest.mark.parametrize("preferred", [3, 4, 5])
def test_everyone_is_seated_and_no_layout_is_nearer_the_preferred_size(preferred):
    for field in range(3, 45):
        nearest = min(
            threes * (preferred - 3) + fours * abs(preferred - 4) + fives * (5 - preferred)
            for threes, fours, fives in product(range(15), range(12), range(9))
            if 3 * threes + 4 * fours + 5 * fives == field
        )
        sizes = table_sizes(field, preferred)
        assert sum(sizes) == field
        assert set(sizes) <= {3, 4, 5}
        assert sum(abs(size - preferred) for size in sizes) == nearest


@pytest.mark.parametrize(("field", "preferred"), [(2, 4), (0, 3), (12, 2), (12, 6)])
def test_an_impossible_table_is_an_error(field, preferred):
    with pytest.raises(ValueError, match="table"):
        table_sizes(field, preferred)
