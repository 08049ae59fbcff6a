"""What happened in a game, secrets included. This is the stored format.

Each event records its outcome, so folding never judges. A field may be added, with a default;
none may be renamed, removed or given another default. `shown` holds what viewers are sent.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, json

from domain.cause import Cause
from domain.game.cards import Card, Cards, Rank, Suit
from domain.game.commands import Command, Dismiss
from domain.game.faults import Fault
from domain.game.pile import Demand, Penalty
from domain.game.rules import MOST_STARTING_CARDS, VERSIONS
from domain.game.settings import Settings
from domain.value import Value

FORMAT_VERSION = 1

AbandonReason = Literal["deserted", "idle", "voided", "no_show", "called_off", "exposed"]
LeavingReason = Literal["resigned", "timeout", "dismissed", "removed"]


class Reservation(Value, frozen=True):
    player: str
    starting_cards: Annotated[int, Meta(ge=1, le=MOST_STARTING_CARDS)]


class Terms(Value, frozen=True):
    """What a tournament asks of a table. With `all_or_none`, it starts only when full."""

    tournament: str
    table: str
    check_in_until: int
    all_or_none: bool
    ends_at: int | None


class Cut(Value, frozen=True):
    seat: int
    card: Card


class Beer(Value, frozen=True, rename={"buyer": "from", "drinker": "to"}):
    buyer: int
    drinker: int


class Result(Value, frozen=True):
    """Places and the next match's starting cards per seat, and who buys whom a beer (M2 to M4)."""

    places: tuple[int, ...]
    beers: tuple[Beer, ...]
    next_starting_cards: tuple[int, ...]


class _Event(Value, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    seq: int = 0
    at: int = 0
    cause: Cause[Command] | None = None
    """Set on the first event of each command."""


class GameCreated(_Event, frozen=True, tag="game_created"):
    format: int
    rules: int
    """The version of the rules. The house rules are in `settings`."""
    game: str
    settings: Settings
    commitment: str
    seed: str
    creator: str | None
    reserved: tuple[Reservation, ...] = ()
    rematch_of: str | None = None
    terms: Terms | None = None
    league: str | None = None
    forfeit: str | None = None
    """The id of a text that names what is played for in place of beer."""

    def __post_init__(self) -> None:
        if self.format != FORMAT_VERSION or self.rules not in VERSIONS:
            raise ValueError("The format or the rules are of an unknown version")
        players = {reservation.player for reservation in self.reserved}
        if self.reserved and not len(self.reserved) == len(players) == self.settings.seats:
            raise ValueError("Reservations must name one player for each seat")


class PlayerJoined(_Event, frozen=True, tag="player_joined"):
    seat: int
    player: str
    entropy_hash: str | None = None
    entropy: str | None = None


class SeatVacated(_Event, frozen=True, tag="seat_vacated"):
    seat: int
    player: str


class SeatsReleased(_Event, frozen=True, tag="seats_released"):
    """Reserved seats whose players will not come. Those after them move up."""

    players: tuple[str, ...]


class TableShrunk(_Event, frozen=True, tag="table_shrunk"):
    seats: int


class EntropyAwaited(_Event, frozen=True, tag="entropy_awaited"):
    seats: tuple[int, ...]
    deadline: int


class EntropyRevealed(_Event, frozen=True, tag="entropy_revealed"):
    seat: int
    entropy: str


class EntropyWithheld(_Event, frozen=True, tag="entropy_withheld"):
    seats: tuple[int, ...]


class CardsCut(_Event, frozen=True, tag="cards_cut"):
    cuts: tuple[tuple[Cut, ...], ...]
    dealer: int


class RoundDealt(_Event, frozen=True, tag="round_dealt"):
    number: int
    dealer: int
    hands: tuple[Cards, ...]
    top: Card
    shown: Card | None
    stock: Cards
    demand: Demand
    penalty: Penalty | None
    clockwise: bool
    turn: int
    deadline: int | None
    passed_hands: tuple[Cards, ...] | None = None
    """The hands as they were dealt, when Fero was turned up (D4)."""
    unready: tuple[int, ...] = ()
    """The seats that a break waits for (T6). If there are any, `deadline` is the break's."""


class PlayerReadied(_Event, frozen=True, tag="player_readied"):
    seat: int


class BreakEnded(_Event, frozen=True, tag="break_ended"):
    deadline: int | None


class CardsPlayed(_Event, frozen=True, tag="cards_played"):
    seat: int
    cards: Cards
    suit: Suit | None
    rank: Rank | None
    demand: Demand
    turn: int | None
    """None if the play closes the round."""
    deadline: int | None
    penalty: Penalty | None = None
    reverses: bool = False
    fault: Fault | None = None
    missed_calls: tuple[int, ...] = ()


class HandsPassed(_Event, frozen=True, tag="hands_passed"):
    hands: tuple[Cards, ...]


class PileShuffled(_Event, frozen=True, tag="pile_shuffled"):
    cards: Cards
    """They go under whatever is left of the stock."""


class CardsDrawn(_Event, frozen=True, tag="cards_drawn"):
    seat: int
    cards: Cards
    turn: int | None
    deadline: int | None
    deciding: bool = False
    fault: Fault | None = None
    timeout: bool = False
    penalty: Penalty | None = None
    """What is left of stacked stops, after a draw on turn (H4)."""
    for_challenge: bool = False
    """Whether it is the price of a false challenge, and so no move (H5)."""


class PlayerStood(_Event, frozen=True, tag="player_stood"):
    seat: int
    turn: int
    deadline: int | None
    timeout: bool = False
    penalty: Penalty | None = None
    """What is left of stacked stops (H4)."""


class LastCardCalled(_Event, frozen=True, tag="last_card_called"):
    seat: int
    turn: int | None = None
    """Set, with the deadline, if the call ends the turn of a deciding player (P6)."""
    deadline: int | None = None
    timeout: bool = False


class CloseAccepted(_Event, frozen=True, tag="close_accepted"):
    seat: int


class ChallengeMade(_Event, frozen=True, tag="challenge_made"):
    seat: int
    against: int
    fault: Fault | None
    rule: str | None
    fault_seq: int | None = None
    lost: tuple[int, ...] = ()


class RoundCounted(_Event, frozen=True, tag="round_counted"):
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    lost: tuple[int, ...]
    timeout: bool = False


class PlayerLeft(_Event, frozen=True, tag="player_left"):
    seat: int
    place: int
    timeout: bool = False

    @property
    def reason(self) -> LeavingReason:
        if self.cause and isinstance(self.cause.command, Dismiss):
            return "dismissed" if self.cause.by == "tournament" else "removed"
        return "timeout" if self.timeout else "resigned"


class ClockStarted(_Event, frozen=True, tag="clock_started"):
    seat: int
    against: int
    deadline: int


class ClockRestarted(_Event, frozen=True, tag="clock_restarted"):
    deadline: int | None
    extended: bool = False
    """Whether the clock was still running, and only got back what an outage took."""


class TimeAdded(_Event, frozen=True, tag="time_added"):
    """Time was added to a tournament's limit, for outages (T5)."""

    ms: int


class HistoryLost(_Event, frozen=True, tag="history_lost"):
    """Takes the number of a lost event, or the one after them, so that no move reuses it."""


class GamePaused(_Event, frozen=True, tag="game_paused"):
    referee: str


class GameResumed(_Event, frozen=True, tag="game_resumed"):
    referee: str
    deadline: int | None
    time_added: int = 0
    """Time added to a tournament's limit for the pause (T5)."""


class RefereeLooked(_Event, frozen=True, tag="referee_looked"):
    referee: str


class GameFinished(_Event, frozen=True, tag="game_finished"):
    result: Result


class GameAbandoned(_Event, frozen=True, tag="game_abandoned"):
    reason: AbandonReason


Event = (
    GameCreated
    | PlayerJoined
    | SeatVacated
    | SeatsReleased
    | TableShrunk
    | EntropyAwaited
    | EntropyRevealed
    | EntropyWithheld
    | CardsCut
    | RoundDealt
    | PlayerReadied
    | BreakEnded
    | CardsPlayed
    | HandsPassed
    | PileShuffled
    | CardsDrawn
    | PlayerStood
    | LastCardCalled
    | CloseAccepted
    | ChallengeMade
    | RoundCounted
    | PlayerLeft
    | ClockStarted
    | ClockRestarted
    | TimeAdded
    | HistoryLost
    | GamePaused
    | GameResumed
    | RefereeLooked
    | GameFinished
    | GameAbandoned
)

decode_event = json.Decoder[Event](Event).decode


TYPES_WITH_PEOPLE = "game_created", "player_joined", "game_paused", "game_resumed", "referee_looked"
"""The only events that `people_in` needs."""


def people_in(events: Iterable[Event]) -> set[str]:
    """Returns every player and referee whom these events name."""
    people = set[str]()
    for event in events:
        if named_by := _PEOPLE.get(type(event)):
            people.update(named_by(event))
    return people


_PEOPLE: dict[type[Event], Callable[[Any], Iterable[str]]] = {
    GameCreated: lambda event: [reservation.player for reservation in event.reserved],
    SeatsReleased: lambda event: event.players,
    **dict.fromkeys([PlayerJoined, SeatVacated], lambda event: [event.player]),
    **dict.fromkeys([GamePaused, GameResumed, RefereeLooked], lambda event: [event.referee]),
}
