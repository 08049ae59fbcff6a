"""What a viewer is told of each event. Like the view, it lists what is visible."""

from datetime import datetime

from msgspec import UNSET, UnsetType

from domain.game import events as e
from domain.game.cards import Card, Cards, Rank, Suit
from domain.game.counting import Count
from domain.game.faults import Evidence, Fault
from domain.game.rules import HouseRules
from domain.value import Value


class Scores(Value, frozen=True):
    """Each seat's starting cards, before a round was paid for and after."""

    before: tuple[int, ...]
    after: tuple[int, ...]


class _Worded(Value, frozen=True, kw_only=True):
    text: str | UnsetType = UNSET


class _Shown(_Worded, frozen=True, tag_field="type"):
    seq: int
    at: datetime
    hash: str


class GameCreated(_Shown, frozen=True, tag="game_created"):
    """`commitment` is the SHA-256 of the secret seed behind every shuffle."""

    commitment: str
    rematch_of: str | None
    rules_version: int
    rules: HouseRules


class PlayerJoined(_Shown, frozen=True, tag="player_joined"):
    """At a rematch, a house bot may take the seat of someone who has not come.

    `entropy` is null, except in games under version 1 of the rules.
    """

    seat: int
    player: str
    entropy_hash: str | None
    entropy: str | None


class SeatVacated(_Shown, frozen=True, tag="seat_vacated"):
    """Someone left before the start. Unless the seats are reserved, those after them move up."""

    seat: int
    player: str


class SeatsReleased(_Shown, frozen=True, tag="seats_released"):
    """These players will not come to their reserved seats. Those after them move up."""

    players: tuple[str, ...]


class TableShrunk(_Shown, frozen=True, tag="table_shrunk"):
    """The match starts with the `seats` that are taken."""

    seats: int


class EntropyAwaited(_Shown, frozen=True, tag="entropy_awaited"):
    """The seats are fixed, and these should now reveal their entropy (D8)."""

    seats: tuple[int, ...]
    deadline: datetime


class EntropyRevealed(_Shown, frozen=True, tag="entropy_revealed"):
    seat: int
    entropy: str


class EntropyWithheld(_Shown, frozen=True, tag="entropy_withheld"):
    """These seats did not reveal in time, and the shuffles go without their entropy."""

    seats: tuple[int, ...]


class CardsCut(_Shown, frozen=True, tag="cards_cut"):
    """Everyone's cut, then those of the players who tied (D1)."""

    cuts: tuple[tuple[e.Cut, ...], ...]
    dealer: int


class RoundDealt(_Shown, frozen=True, tag="round_dealt"):
    """`hand` is yours, `passed_hand` the one you passed on (D4), `shown` the card to match (D5)."""

    number: int
    dealer: int
    top: Card
    shown: Card | None
    hand: Cards | UnsetType = UNSET
    passed_hand: Cards | UnsetType = UNSET


class PlayerReadied(_Shown, frozen=True, tag="player_readied"):
    """The break need not wait for this seat (T6)."""

    seat: int


class BreakEnded(_Shown, frozen=True, tag="break_ended"):
    pass


class CardsPlayed(_Shown, frozen=True, tag="cards_played"):
    """The cards as they lie, the last on top, and what an ober or an unter named.

    `stops` is there when they stop more than one player (H4).
    """

    seat: int
    cards: Cards
    suit: Suit | None
    rank: Rank | None
    stops: int | UnsetType = UNSET


class HandsPassed(_Shown, frozen=True, tag="hands_passed"):
    """Fero was laid alone (C7). `hand` is the one that you received."""

    hand: Cards | UnsetType = UNSET


class PileShuffled(_Shown, frozen=True, tag="pile_shuffled"):
    """The pile but its top card became new stock (P7)."""

    count: int


class CardsDrawn(_Shown, frozen=True, tag="cards_drawn"):
    """`cards` is there only for the seat that drew. A draw `for_challenge` is no move (H5)."""

    seat: int
    count: int
    timeout: bool
    cards: Cards | UnsetType = UNSET
    for_challenge: bool | UnsetType = UNSET


class PlayerStood(_Shown, frozen=True, tag="player_stood"):
    seat: int
    timeout: bool


class LastCardCalled(_Shown, frozen=True, tag="last_card_called"):
    seat: int
    timeout: bool


class CloseAccepted(_Shown, frozen=True, tag="close_accepted"):
    seat: int


class ChallengeMade(_Shown, frozen=True, tag="challenge_made"):
    """`fault` and `rule` are null if the challenge was dismissed.

    An upheld one has `evidence` and `scores`.
    """

    seat: int
    against: int
    fault: Fault | None
    rule: str | None
    evidence: Evidence | UnsetType = UNSET
    scores: Scores | UnsetType = UNSET


class RoundCounted(_Shown, frozen=True, tag="round_counted"):
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    lost: tuple[int, ...]
    timeout: bool
    working: Count | UnsetType = UNSET
    scores: Scores | UnsetType = UNSET


class PlayerLeft(_Shown, frozen=True, tag="player_left"):
    """A player is `dismissed` by their tournament, and `removed` when their account has gone."""

    seat: int
    timeout: bool
    reason: e.LeavingReason


class ClockStarted(_Shown, frozen=True, tag="clock_started"):
    """The player in `seat` has put the absent one, in `against`, on a clock (T8)."""

    seat: int
    against: int
    deadline: datetime


class ClockRestarted(_Shown, frozen=True, tag="clock_restarted"):
    """The server was away, so the clock has a later deadline.

    With `extended`, it only got back what the outage took, and did not start again.
    """

    deadline: datetime | None
    extended: bool | UnsetType = UNSET


class TimeAdded(_Shown, frozen=True, tag="time_added"):
    """The server was away, so the tournament's time limit is that much later."""

    seconds: float


class HistoryLost(_Shown, frozen=True, tag="history_lost"):
    """The server lost its last events. Forget yours and fetch them again, or go by the view."""


class GamePaused(_Shown, frozen=True, tag="game_paused"):
    """A referee has stopped play and the clocks."""

    referee: str


class GameResumed(_Shown, frozen=True, tag="game_resumed"):
    """Play goes on, with the clock and the table's pause started afresh."""

    referee: str


class RefereeLooked(_Shown, frozen=True, tag="referee_looked"):
    """A referee has seen all the cards, up to this event."""

    referee: str


class GameFinished(_Shown, frozen=True, tag="game_finished"):
    result: e.Result


class GameAbandoned(_Shown, frozen=True, tag="game_abandoned"):
    """It has ended with no result."""

    reason: e.AbandonReason


ShownEvent = (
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
