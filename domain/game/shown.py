"""What a viewer is told of each event. Like the view, it lists what is visible."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import UNSET, UnsetType

from domain.game import events as e
from domain.game.cards import Card, Cards, Rank, Suit
from domain.game.counting import Count, count_hands
from domain.game.faults import Evidence, Fault, cited
from domain.game.rules import HouseRules
from domain.game.state import Game, RoundEnd
from domain.instants import SECOND, as_datetime, optional_datetime
from domain.value import Value

_Stamp = tuple[int, datetime, str]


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


def show(event: e.Event, hash_: bytes, viewer: int | None, game: Game | None = None) -> ShownEvent:
    """Returns the event as `viewer` may see it: a seat, or None for a spectator.

    The end of a round is explained from `game`, which may be of any time after the event.
    """
    stamp = event.seq, as_datetime(event.at), hash_.hex()
    match event:
        case e.CardsPlayed():
            more = event.penalty and event.penalty.more_stops
            stops = 1 + more if more else UNSET
            return CardsPlayed(*stamp, event.seat, event.cards, event.suit, event.rank, stops)
        case e.CardsDrawn():
            cards = event.cards if viewer == event.seat else UNSET
            price = event.for_challenge or UNSET
            return CardsDrawn(*stamp, event.seat, len(event.cards), event.timeout, cards, price)
        case e.LastCardCalled():
            return LastCardCalled(*stamp, event.seat, event.timeout)
        case e.PlayerStood():
            return PlayerStood(*stamp, event.seat, event.timeout)
        case e.CloseAccepted():
            return CloseAccepted(*stamp, event.seat)
        case e.HandsPassed():
            return HandsPassed(*stamp, _own(event.hands, viewer))
        case e.PileShuffled():
            return PileShuffled(*stamp, len(event.cards))
        case e.RoundDealt():
            hands = _own(event.hands, viewer), _own(event.passed_hands, viewer)
            return RoundDealt(*stamp, event.number, event.dealer, event.top, event.shown, *hands)
        case e.RoundCounted():
            return _count(stamp, event, game)
        case e.ChallengeMade():
            return _challenge(stamp, event, game)
        case e.PlayerLeft():
            return PlayerLeft(*stamp, event.seat, event.timeout, event.reason)
        case e.PlayerReadied():
            return PlayerReadied(*stamp, event.seat)
        case e.BreakEnded():
            return BreakEnded(*stamp)
        case e.ClockStarted():
            return ClockStarted(*stamp, event.seat, event.against, as_datetime(event.deadline))
        case e.ClockRestarted():
            deadline = optional_datetime(event.deadline)
            return ClockRestarted(*stamp, deadline, event.extended or UNSET)
        case e.TimeAdded():
            return TimeAdded(*stamp, event.ms / SECOND)
        case e.HistoryLost():
            return HistoryLost(*stamp)
        case e.GamePaused():
            return GamePaused(*stamp, event.referee)
        case e.GameResumed():
            return GameResumed(*stamp, event.referee)
        case e.RefereeLooked():
            return RefereeLooked(*stamp, event.referee)
        case e.GameCreated():
            rules = event.rules, event.settings.rules
            return GameCreated(*stamp, event.commitment, event.rematch_of, *rules)
        case e.PlayerJoined():
            return PlayerJoined(*stamp, event.seat, event.player, event.entropy_hash, event.entropy)
        case e.SeatVacated():
            return SeatVacated(*stamp, event.seat, event.player)
        case e.SeatsReleased():
            return SeatsReleased(*stamp, event.players)
        case e.TableShrunk():
            return TableShrunk(*stamp, event.seats)
        case e.EntropyAwaited():
            return EntropyAwaited(*stamp, event.seats, as_datetime(event.deadline))
        case e.EntropyRevealed():
            return EntropyRevealed(*stamp, event.seat, event.entropy)
        case e.EntropyWithheld():
            return EntropyWithheld(*stamp, event.seats)
        case e.CardsCut():
            return CardsCut(*stamp, event.cuts, event.dealer)
        case e.GameFinished():
            return GameFinished(*stamp, event.result)
        case e.GameAbandoned():
            return GameAbandoned(*stamp, event.reason)


def seats_shown_more(events: Iterable[e.Event]) -> set[int]:
    """Returns the seats that are shown anything in these that a spectator is not."""
    seats = set()
    for event in events:
        if type(event) is e.CardsDrawn:
            seats.add(event.seat)
        elif type(event) is e.RoundDealt or type(event) is e.HandsPassed:
            seats.update(range(len(event.hands)))
    return seats


def _challenge(stamp: _Stamp, event: e.ChallengeMade, game: Game | None) -> ChallengeMade:
    made = *stamp, event.seat, event.against, event.fault, event.rule
    if game is None or (end := _end_at(game, event)) is None:
        return ChallengeMade(*made)
    evidence = cited(game.upheld, event.against, event.fault_seq) or UNSET
    return ChallengeMade(*made, evidence, Scores(end.starting_cards, end.paid(event.lost)))


def _count(stamp: _Stamp, event: e.RoundCounted, game: Game | None) -> RoundCounted:
    counted = *stamp, event.hands, event.points, event.lost, event.timeout
    if game is None or (end := _end_at(game, event)) is None:
        return RoundCounted(*counted)
    working = count_hands(event.hands, end, game.rules)
    return RoundCounted(*counted, working, Scores(end.starting_cards, end.paid(event.lost)))


def _end_at(game: Game, event: e.Event) -> RoundEnd | None:
    return next((end for end in game.round_ends if end.seq == event.seq), None)


def _own(hands: tuple[Cards, ...] | None, viewer: int | None) -> Cards | UnsetType:
    return UNSET if hands is None or viewer is None else hands[viewer]
