"""A seat's view as numbers. Nothing but the view goes in, so a policy sees the same online."""

from itertools import accumulate
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from domain.game.cards import DECK, RANKS, SUITS
from domain.game.settings import MOST_PLAYERS
from fero_client.env.actions import ACTIONS, NUMBER, Turn

_INT8 = np.dtype(np.int8)
_PENALTIES = ("7", "8", "ace")
_MOST_PICKED = len(SUITS) + 1
_MOST_ROUNDS = 100

# Each feature's length, and its highest value.
_LAYOUT = {
    "hand": (len(DECK), 1),
    "picked": (len(DECK), _MOST_PICKED),
    "top": (len(DECK), 1),
    "suit": (len(SUITS), 1),
    "rank": (len(RANKS), 1),
    "penalty": (len(_PENALTIES), 1),
    "to_draw": (1, len(DECK)),
    "more_stops": (1, len(DECK)),
    "stock": (1, len(DECK)),
    "deciding": (1, 1),
    "rychlik": (1, 1),
    "turn": (MOST_PLAYERS, 1),
    "cards": (MOST_PLAYERS, len(DECK)),
    "starting_cards": (MOST_PLAYERS, len(DECK)),
    "rounds_left": (1, _MOST_ROUNDS),
    "eight_answers_eight": (1, 1),
    "stops_stack": (1, 1),
    "after_loss": (1, 1),
}
*_STARTS, _SIZE = accumulate((length for length, _ in _LAYOUT.values()), initial=0)
_AT = dict(zip(_LAYOUT, _STARTS, strict=True))

FEATURES = {name: slice(_AT[name], _AT[name] + length) for name, (length, _) in _LAYOUT.items()}
"""Where each feature lies in `observation["observation"]`."""


class Observation(TypedDict):
    observation: NDArray[np.int8]
    action_mask: NDArray[np.int8]


def observation_space() -> spaces.Space[Any]:
    lengths, highest = zip(*_LAYOUT.values(), strict=True)
    return spaces.Dict(
        observation=spaces.Box(0, np.repeat(highest, lengths), dtype=np.int8),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), dtype=np.int8),
    )


def observe(turn: Turn) -> Observation:
    mask = bytearray(len(ACTIONS))
    for action in turn.allowed:
        mask[action] = 1
    return {
        "observation": np.frombuffer(_features(turn), _INT8),
        "action_mask": np.frombuffer(mask, _INT8),
    }


def _features(turn: Turn) -> bytearray:
    """Fills a bytearray, whose items are set several times faster than a NumPy array's."""
    view, you, round_, rules = turn.view, turn.you, turn.view.round, turn.view.rules
    values = bytearray(_SIZE)
    for card in you.hand:
        values[_AT["hand"] + NUMBER[card]] = 1
    for order, card in enumerate(turn.picked, 1):
        values[_AT["picked"] + NUMBER[card]] = order
    values[_AT["rychlik"]] = you.rychlik
    values[_AT["eight_answers_eight"]] = rules.eight_answers_eight
    values[_AT["stops_stack"]] = rules.stops_stack
    values[_AT["after_loss"]] = rules.ranking == "after_loss"

    step = -1 if round_ and not round_.clockwise else 1
    place = 0
    for seat in view.seats[you.seat :: step] + view.seats[: you.seat : step]:
        if not seat.left:
            values[_AT["turn"] + place] = round_ is not None and round_.turn == seat.seat
            values[_AT["cards"] + place] = seat.cards
            values[_AT["starting_cards"] + place] = seat.starting_cards
            place += 1
    if round_ is None:
        return values

    values[_AT["top"] + NUMBER[round_.top]] = 1
    values[_AT["stock"]] = round_.stock
    values[_AT["deciding"]] = round_.deciding
    if suit := round_.demand.suit:
        values[_AT["suit"] + SUITS.index(suit)] = 1
    if rank := round_.demand.rank:
        values[_AT["rank"] + RANKS.index(rank)] = 1
    if penalty := round_.penalty:
        values[_AT["penalty"] + _PENALTIES.index(penalty.rank)] = 1
        values[_AT["to_draw"]] = penalty.cards
        values[_AT["more_stops"]] = min(penalty.more_stops, len(DECK))
    if rules.rounds:
        values[_AT["rounds_left"]] = rules.rounds - round_.number + 1
    return values
