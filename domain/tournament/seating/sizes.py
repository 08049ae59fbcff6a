"""How many tables a field needs, and how large."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

SMALLEST = 3
LARGEST = 5


def table_sizes(field: int, preferred: int) -> tuple[int, ...]:
    """Largest first. Of two layouts equally near, the one with more tables repeats less."""
    if field < SMALLEST:
        raise ValueError(f"a field of {field} is too small for a table")
    if not SMALLEST <= preferred <= LARGEST:
        raise ValueError(f"a table seats {SMALLEST} to {LARGEST}, not {preferred}")
    possible = [
        count
        for count in (field // preferred + 1, field // preferred)
        if SMALLEST * count <= field <= LARGEST * count
    ]
    count = min(possible, key=lambda count: abs(field - count * preferred))
    size, larger = divmod(field, count)
    return (size + 1,) * larger + (size,) * (count - larger)


def cut(players: Iterable[T], sizes: Sequence[int]) -> list[list[T]]:
    queue = iter(players)
    return [list(islice(queue, size)) for size in sizes]
