"""The arithmetic of a count (S2 to S5)."""

from math import ceil
from typing import Literal

from domain.game.cards import POINTS, RED_OBER, Cards
from domain.game.rules import Rules
from domain.game.state import Game, RoundEnd
from domain.value import Value

CountCause = Literal["closed", "too_long", "overtime"]
LosingGround = Literal["most_points", "most_cards", "tied"]


class Count(Value, frozen=True):
    """A count's working, by seat. `values` has each card's points, in the order of the hand.

    The `sums` are `doubled` under the ober of hearts (S2). The `closer` is safe, and the `losers`
    lose on that `ground` (S3). It costs them a starting card for each `points_per_card` begun,
    which is `cost` (S4), or that `twice` (S5). Only the `cause` of `closed` has a closer (T3, T5).
    """

    cause: CountCause
    closer: int | None
    values: tuple[tuple[int, ...], ...]
    sums: tuple[int, ...]
    doubled: bool
    points: tuple[int, ...]
    losers: tuple[int, ...]
    ground: LosingGround
    points_per_card: int
    cost: int
    twice: bool
    lost: tuple[int, ...]


def count(game: Game) -> Count:
    """Counts the hands of the round that is being played."""
    return count_hands(game.current_round.hands, RoundEnd.of(game), game.rules)


def count_hands(hands: tuple[Cards, ...], end: RoundEnd, rules: Rules) -> Count:
    doubled = end.closer is not None and end.top == RED_OBER  # S2, T3
    values = tuple(tuple(POINTS[card] for card in hand) for hand in hands)
    sums = tuple(map(sum, values))
    points = tuple(2 * total for total in sums) if doubled else sums

    liable = [s for s, cards in enumerate(end.starting_cards) if cards and s != end.closer]
    most = max(points[seat] for seat in liable)
    level = [seat for seat in liable if points[seat] == most]
    longest = max(len(hands[seat]) for seat in level)
    losers = tuple(seat for seat in level if len(hands[seat]) == longest)  # S3
    cost = max(1, ceil(most / rules.points_per_card))  # S4
    twice = doubled and len(losers) > 1  # S5
    return Count(
        cause=_cause(end, rules),
        closer=end.closer,
        values=values,
        sums=sums,
        doubled=doubled,
        points=points,
        losers=losers,
        ground="tied" if len(losers) > 1 else "most_cards" if len(level) > 1 else "most_points",
        points_per_card=rules.points_per_card,
        cost=cost,
        twice=twice,
        lost=tuple(cost * (2 if twice else 1) * (seat in losers) for seat in range(len(hands))),
    )


def _cause(end: RoundEnd, rules: Rules) -> CountCause:
    if end.closer is not None:
        return "closed"
    return "too_long" if end.plays_and_draws == rules.longest_round else "overtime"
