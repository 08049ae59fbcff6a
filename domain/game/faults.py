"""The ways of breaking a rule that stand until challenged (F1, L2)."""

from collections.abc import Iterable
from typing import Literal

from domain.game.cards import Card, Cards
from domain.game.pile import Demand, Penalty
from domain.value import Value

Fault = Literal[
    "did_not_wait",
    "out_of_turn",
    "drew_twice",
    "no_rychlik",
    "mixed_ranks",
    "ignored_penalty",
    "does_not_fit",
    "missed_call",
]

RULE_BROKEN: dict[Fault, str] = {
    "did_not_wait": "P6",
    "out_of_turn": "P3",
    "drew_twice": "P6",
    "no_rychlik": "P4",
    "mixed_ranks": "P4",
    "ignored_penalty": "C4",
    "does_not_fit": "P2",
    "missed_call": "L2",
}


class Evidence(Value, frozen=True):
    """What everyone saw of the fault of `seat` at event `seq`: the `cards` laid, none for a draw.

    `top`, `demand`, `penalty` and `turn` are as they were just before. For a `missed_call`, the
    cards are those with which the player on `turn` ended the time to call.
    """

    seq: int
    seat: int
    cards: Cards
    top: Card
    demand: Demand
    penalty: Penalty | None
    turn: int


class OpenFault(Value, frozen=True):
    """A fault that can still be challenged (F4), and the event that made it one."""

    seat: int
    fault: Fault
    seq: int
    evidence: Evidence


def cited(evidence: Iterable[Evidence], seat: int, seq: int | None) -> Evidence | None:
    """Returns the evidence of that seat's fault at that event. A seat makes at most one there."""
    return next((each for each in evidence if (each.seat, each.seq) == (seat, seq)), None)
