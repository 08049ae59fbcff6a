"""What players, referees, tournaments and the clock can ask of a game."""

from typing import Annotated

from msgspec import Meta

from domain.game.cards import DECK, Card, Rank, Suit
from domain.game.house_bots import Level
from domain.game.settings import MOST_PLAYERS
from domain.value import Input

LARGEST_NUMBER = 2**31 - 1

Seq = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
After = Annotated[
    Seq,
    Meta(description="The `seq` of the view that you acted on, so that lag causes no fault."),
]
SeatNumber = Annotated[int, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
_Hex32 = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$(?!\n)")]
_OpenEntropy = Annotated[str, Meta(pattern=r"^[0-9a-f]+$(?!\n)", max_length=64)]


class _Command(Input, frozen=True, tag_field="type", omit_defaults=True):
    pass


class _Action(_Command, frozen=True, kw_only=True):
    after: After | None = None


class Play(_Action, frozen=True, tag="play"):
    """Lay cards, the last on top. `suit` or `rank` is what an ober or an unter names."""

    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=len(DECK))]
    suit: Suit | None = None
    rank: Rank | None = None
    call: bool = False


class Draw(_Action, frozen=True, tag="draw"):
    """Draw one card, or all that the sevens demand."""


class Stand(_Action, frozen=True, tag="stand"):
    """Sit out the turn, when stopped by an ace or an eight."""


class Call(_Action, frozen=True, tag="call"):
    """Say "last card"."""


class Accept(_Action, frozen=True, tag="accept"):
    """Agree that the round is closed."""


class Challenge(_Action, frozen=True, tag="challenge"):
    """Say that the player in `seat` has broken a rule."""

    seat: SeatNumber


class Ready(_Action, frozen=True, tag="ready"):
    """Say that you have seen how the last round ended, so that the break need not wait for you."""


class StartClock(_Action, frozen=True, tag="start_clock"):
    """At a table with no clock, put the absent player on turn, in `seat`, on one."""

    seat: SeatNumber


class Resign(_Action, frozen=True, tag="resign"):
    """Leave the match, taking the lowest free place."""


class Join(_Command, frozen=True, tag="join"):
    entropy_hash: _Hex32 | None = None
    entropy: _OpenEntropy | None = None
    """Only in stored games whose rules took open entropy."""


class Reveal(_Command, frozen=True, tag="reveal"):
    entropy: _Hex32


class Start(_Command, frozen=True, tag="start"):
    pass


class Leave(_Command, frozen=True, tag="leave"):
    pass


class AddBots(_Command, frozen=True, tag="add_bots"):
    count: Annotated[int, Meta(ge=1, lt=MOST_PLAYERS)] | None = None
    level: Level | None = None


class TimeOut(_Command, frozen=True, tag="time_out"):
    pass


class RestartClock(_Command, frozen=True, tag="restart_clock"):
    """With `lost_ms` the clock gets back that much of its time, and otherwise all.

    `held_ms` is how much longer moves are held after the outage, which a fresh clock gets on top.
    """

    lost_ms: Annotated[int, Meta(ge=1, le=2**53)] | None = None
    held_ms: Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)] = 0


class AddTime(_Command, frozen=True, tag="add_time"):
    """Moves a tournament's time limit back by what outages took."""

    ms: Annotated[int, Meta(ge=1, le=2**45)]


class MarkLoss(_Command, frozen=True, tag="mark_loss"):
    """Players had seen events up to `seq` that the log has lost, the ending too if `ended`."""

    seq: Seq
    ended: bool = False


class Pause(_Command, frozen=True, tag="pause"):
    pass


class Resume(_Command, frozen=True, tag="resume"):
    pass


class Look(_Command, frozen=True, tag="look"):
    pass


class Void(_Command, frozen=True, tag="void"):
    pass


class CallOff(_Command, frozen=True, tag="call_off"):
    pass


class Dismiss(_Command, frozen=True, tag="dismiss"):
    player: str


Action = Play | Draw | Stand | Call | Accept | Challenge | Ready | StartClock | Resign
"""What a seated player does at the table."""

Command = (
    Action
    | Join
    | Reveal
    | Start
    | Leave
    | AddBots
    | TimeOut
    | RestartClock
    | AddTime
    | MarkLoss
    | Pause
    | Resume
    | Look
    | Void
    | CallOff
    | Dismiss
)
