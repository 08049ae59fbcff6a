"""Turns a stored event into what one viewer may see of it."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import UNSET, UnsetType

from domain.game import events as e
from domain.game import shown as s
from domain.game.cards import Cards
from domain.game.counting import count_hands
from domain.game.faults import cited
from domain.game.state import Game, RoundEnd
from domain.instants import SECOND, as_datetime, optional_datetime

_Stamp = tuple[int, datetime, str]


def show(
    event: e.Event, hash_: bytes, viewer: int | None, game: Game | None = None
) -> s.ShownEvent:
    """Returns the event as `viewer` may see it: a seat, or None for a spectator.

    The end of a round is explained from `game`, which may be of any time after the event.
    """
    stamp = event.seq, as_datetime(event.at), hash_.hex()
    match event:
        case e.CardsPlayed():
            more = event.penalty and event.penalty.more_stops
            stops = 1 + more if more else UNSET
            return s.CardsPlayed(*stamp, event.seat, event.cards, event.suit, event.rank, stops)
        case e.CardsDrawn():
            cards = event.cards if viewer == event.seat else UNSET
            price = event.for_challenge or UNSET
            return s.CardsDrawn(*stamp, event.seat, len(event.cards), event.timeout, cards, price)
        case e.LastCardCalled():
            return s.LastCardCalled(*stamp, event.seat, event.timeout)
        case e.PlayerStood():
            return s.PlayerStood(*stamp, event.seat, event.timeout)
        case e.CloseAccepted():
            return s.CloseAccepted(*stamp, event.seat)
        case e.HandsPassed():
            return s.HandsPassed(*stamp, _own(event.hands, viewer))
        case e.PileShuffled():
            return s.PileShuffled(*stamp, len(event.cards))
        case e.RoundDealt():
            hands = _own(event.hands, viewer), _own(event.passed_hands, viewer)
            return s.RoundDealt(*stamp, event.number, event.dealer, event.top, event.shown, *hands)
        case e.RoundCounted():
            return _count(stamp, event, game)
        case e.ChallengeMade():
            return _challenge(stamp, event, game)
        case e.PlayerLeft():
            return s.PlayerLeft(*stamp, event.seat, event.timeout, event.reason)
        case e.PlayerReadied():
            return s.PlayerReadied(*stamp, event.seat)
        case e.BreakEnded():
            return s.BreakEnded(*stamp)
        case e.ClockStarted():
            return s.ClockStarted(*stamp, event.seat, event.against, as_datetime(event.deadline))
        case e.ClockRestarted():
            deadline = optional_datetime(event.deadline)
            return s.ClockRestarted(*stamp, deadline, event.extended or UNSET)
        case e.TimeAdded():
            return s.TimeAdded(*stamp, event.ms / SECOND)
        case e.HistoryLost():
            return s.HistoryLost(*stamp)
        case e.GamePaused():
            return s.GamePaused(*stamp, event.referee)
        case e.GameResumed():
            return s.GameResumed(*stamp, event.referee)
        case e.RefereeLooked():
            return s.RefereeLooked(*stamp, event.referee)
        case e.GameCreated():
            rules = event.rules, event.settings.rules
            return s.GameCreated(*stamp, event.commitment, event.rematch_of, *rules)
        case e.PlayerJoined():
            return s.PlayerJoined(
                *stamp, event.seat, event.player, event.entropy_hash, event.entropy
            )
        case e.SeatVacated():
            return s.SeatVacated(*stamp, event.seat, event.player)
        case e.SeatsReleased():
            return s.SeatsReleased(*stamp, event.players)
        case e.TableShrunk():
            return s.TableShrunk(*stamp, event.seats)
        case e.EntropyAwaited():
            return s.EntropyAwaited(*stamp, event.seats, as_datetime(event.deadline))
        case e.EntropyRevealed():
            return s.EntropyRevealed(*stamp, event.seat, event.entropy)
        case e.EntropyWithheld():
            return s.EntropyWithheld(*stamp, event.seats)
        case e.CardsCut():
            return s.CardsCut(*stamp, event.cuts, event.dealer)
        case e.GameFinished():
            return s.GameFinished(*stamp, event.result)
        case e.GameAbandoned():
            return s.GameAbandoned(*stamp, event.reason)


def seats_shown_more(events: Iterable[e.Event]) -> set[int]:
    """Returns the seats that are shown anything in these that a spectator is not."""
    seats = set()
    for event in events:
        if type(event) is e.CardsDrawn:
            seats.add(event.seat)
        elif type(event) is e.RoundDealt or type(event) is e.HandsPassed:
            seats.update(range(len(event.hands)))
    return seats


def _challenge(stamp: _Stamp, event: e.ChallengeMade, game: Game | None) -> s.ChallengeMade:
    made = *stamp, event.seat, event.against, event.fault, event.rule
    if game is None or (end := _end_at(game, event)) is None:
        return s.ChallengeMade(*made)
    evidence = cited(game.upheld, event.against, event.fault_seq) or UNSET
    return s.ChallengeMade(*made, evidence, s.Scores(end.starting_cards, end.paid(event.lost)))


def _count(stamp: _Stamp, event: e.RoundCounted, game: Game | None) -> s.RoundCounted:
    counted = *stamp, event.hands, event.points, event.lost, event.timeout
    if game is None or (end := _end_at(game, event)) is None:
        return s.RoundCounted(*counted)
    working = count_hands(event.hands, end, game.rules)
    return s.RoundCounted(*counted, working, s.Scores(end.starting_cards, end.paid(event.lost)))


def _end_at(game: Game, event: e.Event) -> RoundEnd | None:
    return next((end for end in game.round_ends if end.seq == event.seq), None)


def _own(hands: tuple[Cards, ...] | None, viewer: int | None) -> Cards | UnsetType:
    return UNSET if hands is None or viewer is None else hands[viewer]
