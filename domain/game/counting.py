"""The arithmetic of a count (S2 to S5)."""

from math import ceil

from domain.game.cards import POINTS, RED_OBER
from domain.game.state import Game
from domain.value import Value


class Count(Value, frozen=True):
    sums: tuple[int, ...]
    doubled: bool
    points: tuple[int, ...]
    losers: tuple[int, ...]
    twice: bool
    lost: tuple[int, ...]


def count(game: Game) -> Count:
    round_ = game.current_round
    doubled = round_.closer is not None and round_.pile[-1] == RED_OBER  # S2, T3
    sums = tuple(sum(POINTS[card] for card in hand) for hand in round_.hands)
    points = tuple(2 * total for total in sums) if doubled else sums

    burden = {s: (points[s], len(round_.hands[s])) for s in game.remaining() if s != round_.closer}
    worst = max(burden.values())
    losers = tuple(seat for seat in burden if burden[seat] == worst)  # S3
    cost = max(1, ceil(worst[0] / game.rules.points_per_card))  # S4
    twice = doubled and len(losers) > 1  # S5
    cost *= 2 if twice else 1
    lost = tuple(cost if seat in losers else 0 for seat in range(len(game.seats)))
    return Count(sums, doubled, points, losers, twice, lost)
