"""Fits a schedule to its players, by exchanging two players' seats in every round at once.

That keeps a design whole, which a swap within one round would break.
"""

from collections.abc import Sequence
from itertools import chain

from domain.tournament.seating.costs import Costs, meeting_price
from domain.tournament.seating.rng import Rng
from domain.tournament.seating.sizes import Round


def relabelled(costs: Costs, rounds: Sequence[Round], effort: int) -> list[Round]:
    """Makes exchanges that cost nothing or save something. A "part" is one player's seats."""
    parts = range(len(costs.odd))
    price = [
        [meeting_price(times) + bias for times, bias in zip(*rows, strict=True)]
        for rows in zip(costs.times, costs.bias, strict=True)
    ]
    company: list[list[int]] = [[] for _ in parts]
    odd = [0 for _ in parts]
    for table in chain(*rounds):
        for part in table:
            company[part] += [other for other in table if other != part]
            odd[part] += len(table) != costs.usual
    player = list(parts)

    def cost(part: int) -> int:
        prices = price[player[part]]
        meetings = sum([prices[player[other]] for other in company[part]])
        return meetings + costs.odd_price * odd[part] * costs.odd[player[part]]

    rng = Rng()
    for _ in range(effort // (4 * len(company[0]))):
        a, b = rng.below(len(parts)), rng.below(len(parts))
        if before := cost(a) + cost(b):
            player[a], player[b] = player[b], player[a]
            if cost(a) + cost(b) > before:
                player[a], player[b] = player[b], player[a]
    return [[[player[part] for part in table] for table in tables] for tables in rounds]
