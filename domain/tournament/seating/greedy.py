"""A first try at a round, in linear time, for a search to improve."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from domain.tournament.seating.costs import Field
from domain.tournament.seating.sizes import Round

# More than anyone can have met in 30 rounds.
_LOOK_AHEAD = 200


def greedy(field: Field, order: Sequence[int]) -> Round:
    """Fills each table with the first players in `order` who know nobody at it."""
    # Odd tables choose first, among those who have had fewest, and from the back.
    queue = sorted(order, key=lambda player: -field.odd[player])[::-1]
    odd = [_take(queue, size, field) for size in field.sizes if size != field.usual]
    waiting = set(queue)
    queue = [player for player in order if player in waiting]
    return [_take(queue, size, field) for size in field.sizes if size == field.usual] + odd


def _take(queue: list[int], size: int, field: Field) -> list[int]:
    table: list[int] = []
    known: Counter[int] = Counter()
    clubs: set[int] = set()
    while len(table) < size:
        strangers = (p for p in islice(queue, _LOOK_AHEAD) if p not in known)
        player = next((p for p in strangers if field.club[p] not in clubs), None)
        if player is None:
            player = min(queue[:_LOOK_AHEAD], key=known.__getitem__)
        queue.remove(player)
        table.append(player)
        clubs.add(field.club[player])
        known.update(field.met[player].keys())
    return table
