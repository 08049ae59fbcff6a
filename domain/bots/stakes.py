"""Whose loss of the round would help a seat to first place, and by how much."""

from math import exp, sqrt
from statistics import fmean

from domain.bots.memory import Memory
from domain.game.view import RoundView, View, You
from domain.value import Value

WORTH_OF_A_CARD = 1.6
"""What a starting card adds to the log-odds of first place, with one round to go."""
POINTS_TO_A_CARD = 150
"""Points only break ties (M2), so it takes this many to weigh as much as a starting card."""
NO_ROUND_TO_GO = 0.25
"""Stands in for 0 rounds, to keep the odds finite."""


class Stakes(Value, frozen=True):
    lead: float
    """The seat's chance of first place as things stand."""
    rivalry: dict[int, float]
    """What it gains if that opponent loses rather than an average one. The leader's is highest.

    The unit is the gap between the best loser and the worst, the seat itself included.
    """
    desperation: float
    """Near 0 when its own loss is far the worst outcome, and 1 when anyone's is as bad."""


def weigh_stakes(view: View, you: You, round_: RoundView, memory: Memory) -> Stakes:
    cards = {seat.seat: seat.starting_cards for seat in view.seats if not seat.left}
    limit = view.rules.rounds

    def chance_of_first(loser: int | None) -> float:
        left = {seat: count - (seat == loser) for seat, count in cards.items()}
        to_go = min(left.values())
        if limit is not None:
            to_go = min(to_go, limit - round_.number)
        worth = WORTH_OF_A_CARD / sqrt(to_go or NO_ROUND_TO_GO)
        strength = {
            seat: exp(worth * (count - memory.points[seat] / POINTS_TO_A_CARD)) if count else 0
            for seat, count in left.items()
        }
        return strength[you.seat] / sum(strength.values())

    if_loses = {seat: chance_of_first(seat) for seat in cards}
    gap = max(if_loses.values()) - min(if_loses.values()) or 1
    own = if_loses.pop(you.seat)
    average = fmean(if_loses.values())
    return Stakes(
        lead=chance_of_first(None),
        rivalry={seat: (chance - average) / gap for seat, chance in if_loses.items()},
        desperation=1 - (average - own) / gap,
    )
