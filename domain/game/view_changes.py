"""What an ordinary move changes in a view, so that the rest need not be built or sent again."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.game import events as e
from domain.game.state import Game
from domain.game.view import RoundView, View, You, round_view
from domain.value import Value

_BY_ONE_SEAT = e.CardsPlayed, e.CardsDrawn, e.PlayerStood, e.LastCardCalled, e.CloseAccepted


class ViewChanges(Value, frozen=True, omit_defaults=True):
    """Put `seq`, `round` and any `you` in the stream's last view, in place of its own.

    `cards` and `called` hold those two fields of each of its `seats`. Nothing else has changed.
    """

    seq: int
    round: RoundView
    cards: tuple[int, ...]
    called: tuple[bool, ...]
    you: You | None = None


def seats_moved(before: Game, events: Sequence[e.Event], game: Game) -> Sequence[int] | None:
    """Returns the seats whose `you` these events may change, or None if they are no ordinary moves.

    It goes only by what everyone sees, so the answer gives no fault away.
    """
    seats, passed = [], False
    for event in events:
        if isinstance(event, _BY_ONE_SEAT):
            seats.append(event.seat)
        elif type(event) is e.HandsPassed:
            passed = True
        elif type(event) is not e.PileShuffled:
            return None
    last_turn, turn = before.current_round.turn, game.current_round.turn
    if passed or last_turn is None or turn is None:
        return range(len(game.seats))
    return [*seats, last_turn, turn]


def takes_changes(view: View) -> bool:
    """Whether a move changes no more than `ViewChanges` holds. It would end a clock of T8's."""
    return view.round is not None and not any(seat.on_clock for seat in view.seats)


def public_changes(game: Game) -> ViewChanges:
    round_ = game.current_round
    called = tuple([call == "called" for call in round_.calls])
    return ViewChanges(game.seq, round_view(round_), tuple(map(len, round_.hands)), called)


def changed(view: View, changes: ViewChanges) -> View:
    """Returns the view with the changes put in."""
    seats = [
        seat
        if seat.cards == cards and seat.called == called
        else replace(seat, cards=cards, called=called)
        for seat, cards, called in zip(view.seats, changes.cards, changes.called, strict=True)
    ]
    you = changes.you or view.you
    return replace(view, seq=changes.seq, round=changes.round, seats=tuple(seats), you=you)
