"""How many tables a field needs, and how large."""

from collections.abc import Iterable, Sequence
from itertools import islice

from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS

Tables = tuple[tuple[str, ...], ...]
# While a round is worked out, players go by number.
Round = list[list[int]]


def table_sizes(field: int, preferred: int) -> tuple[int, ...]:
    """Returns the sizes nearest to `preferred`, largest first.

    Of two layouts that are equally near, it takes the one with more tables, which repeats less.
    """
    if field < FEWEST_PLAYERS:
        raise ValueError(f"a field of {field} is too small for a table")
    if not FEWEST_PLAYERS <= preferred <= MOST_PLAYERS:
        raise ValueError(f"a table seats {FEWEST_PLAYERS} to {MOST_PLAYERS}, not {preferred}")
    possible = [
        count
        for count in (field // preferred + 1, field // preferred)
        if FEWEST_PLAYERS * count <= field <= MOST_PLAYERS * count
    ]
    count = min(possible, key=lambda count: abs(field - count * preferred))
    size, larger = divmod(field, count)
    return (size + 1,) * larger + (size,) * (count - larger)


def usual_size(sizes: Iterable[int], preferred: int) -> int:
    """Returns the size that is nearest to `preferred`. A table of any other size is "odd"."""
    return min(sizes, key=lambda size: abs(size - preferred), default=preferred)


def cut(players: Iterable[int], sizes: Sequence[int]) -> Round:
    queue = iter(players)
    return [list(islice(queue, size)) for size in sizes]
