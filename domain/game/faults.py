"""The ways of breaking a rule that stand until challenged (F1, L2)."""

from typing import Literal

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


class OpenFault(Value, frozen=True):
    """A fault that can still be challenged (F4), and the event that made it one."""

    seat: int
    fault: Fault
    seq: int
