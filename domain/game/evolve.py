"""The fold. It keeps the books and reads no rule: the events say how each thing came out."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from domain.game import events as e
from domain.game.cards import Cards, as_hand
from domain.game.faults import OpenFault
from domain.game.state import CallState, Game, LastRound, Round, Seat

T = TypeVar("T")


def evolve(game: Game | None, event: e.Event) -> Game:
    return replace(_STEPS[type(event)](game, event), seq=event.seq, at=event.at)


def fold(events: Iterable[e.Event], game: Game | None = None) -> Game:
    for event in events:
        game = evolve(game, event)
    assert game is not None, "a game has at least one event"
    return game


def _game_created(_: None, event: e.GameCreated) -> Game:
    seats = tuple(Seat(r.player, r.starting_cards, ready=False) for r in event.reserved)
    game = Game(event, event.settings, event.seq, event.at, idle_since=event.at, seats=seats)
    return replace(game, deal_by=event.terms.check_in_until) if event.terms else game


def _player_joined(game: Game, event: e.PlayerJoined) -> Game:
    seat = Seat(event.player, 0, entropy_hash=event.entropy_hash, entropy=event.entropy)
    if game.created.reserved:
        carried = game.seats[event.seat].starting_cards
        seats = _put(game.seats, event.seat, replace(seat, starting_cards=carried))
    else:
        seats = _in_order(game, (*game.seats, seat))
    return replace(game, seats=seats, idle_since=event.at)


def _seat_vacated(game: Game, event: e.SeatVacated) -> Game:
    if game.created.reserved:
        empty = Seat(event.player, game.seats[event.seat].starting_cards, ready=False)
        return replace(game, seats=_put(game.seats, event.seat, empty))
    others = game.seats[: event.seat] + game.seats[event.seat + 1 :]
    return replace(game, seats=_in_order(game, others))


def _seats_released(game: Game, event: e.SeatsReleased) -> Game:
    return replace(game, seats=tuple(s for s in game.seats if s.player not in event.players))


def _in_order(game: Game, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Returns the seats, with a practice game's starting cards assigned by position."""
    cards = game.settings.starting_cards
    return tuple(replace(seat, starting_cards=cards(number)) for number, seat in enumerate(seats))


def _table_shrunk(game: Game, event: e.TableShrunk) -> Game:
    return replace(game, settings=replace(game.settings, seats=event.seats))


def _entropy_awaited(game: Game, event: e.EntropyAwaited) -> Game:
    return replace(game, revealing=True, deal_by=event.deadline)


def _entropy_revealed(game: Game, event: e.EntropyRevealed) -> Game:
    return replace(game, seats=_change(game.seats, event.seat, entropy=event.entropy))


def _unchanged(game: Game, _: e.Event) -> Game:
    return game


def _round_dealt(game: Game, event: e.RoundDealt) -> Game:
    size = len(game.seats)
    round_ = Round(
        number=event.number,
        dealer=event.dealer,
        hands=event.hands,
        stock=event.stock,
        pile=(event.top,),
        demand=event.demand,
        penalty=event.penalty,
        clockwise=event.clockwise,
        turn=event.turn,
        deadline=event.deadline,
        calls=tuple("none" for _ in game.seats),
        dismissed=(0,) * size,
        acted_at=(0,) * size,
        dealt_seq=event.seq,
        changed_seq=event.seq,
        unready=event.unready,
    )
    seats = tuple(replace(seat, last_dealt=seat.starting_cards) for seat in game.seats)
    game = replace(game, status="playing", revealing=False, rounds_dealt=event.number)
    return replace(game, seats=seats, round=round_, idle_since=event.at)


def _player_readied(game: Game, event: e.PlayerReadied) -> Game:
    before = game.current_round
    return replace(game, round=replace(before, unready=_without(before.unready, event.seat)))


def _break_ended(game: Game, event: e.BreakEnded) -> Game:
    round_ = replace(game.current_round, unready=(), deadline=event.deadline)
    return replace(game, round=round_, idle_since=event.at)


def _cards_played(game: Game, event: e.CardsPlayed) -> Game:
    if event.fault or event.missed_calls:
        game = _tally(game, "faults_made", event.missed_calls + (event.seat,) * bool(event.fault))
    before, seat = game.current_round, event.seat
    hand = tuple([card for card in before.hands[seat] if card not in event.cards])
    calls = _put(before.calls, seat, _call_owed(hand))
    faults = _open_after_move(before, event)
    for debtor in event.missed_calls:
        calls = _put(calls, debtor, "missed")
        faults += (OpenFault(debtor, "missed_call", event.seq),)
    round_ = replace(
        before,
        hands=_put(before.hands, seat, hand),
        pile=before.pile + event.cards,
        demand=event.demand,
        penalty=event.penalty,
        clockwise=before.clockwise != event.reverses,
        turn=event.turn,
        deadline=event.deadline,
        deciding=False,
        closer=seat if event.turn is None else None,
        calls=calls,
        faults=faults,
        challenged=(),
        handed_one=before.handed_one and _without(before.handed_one, seat),
        acted_at=_put(before.acted_at, seat, event.at),
        plays_and_draws=before.plays_and_draws + 1,
        changed_seq=event.seq,
    )
    seats = _after_turn(game, seat, timeout=False) if seat == before.turn else game.seats
    return replace(game, round=round_, seats=seats, idle_since=event.at)


def _hands_passed(game: Game, event: e.HandsPassed) -> Game:
    calls = tuple(_call_owed(hand) for hand in event.hands)
    round_ = replace(
        game.current_round,
        hands=event.hands,
        calls=calls,
        handed_one=tuple(seat for seat, call in enumerate(calls) if call == "owed"),
        handed_at=event.at,
    )
    return replace(game, round=round_)


def _pile_shuffled(game: Game, event: e.PileShuffled) -> Game:
    before = game.current_round
    round_ = replace(
        before,
        stock=before.stock + event.cards,
        pile=before.pile[-1:],
        reshuffles=before.reshuffles + 1,
        reshuffled=before.pile[:-1],
    )
    return replace(game, round=round_)


def _cards_drawn(game: Game, event: e.CardsDrawn) -> Game:
    if event.fault:
        game = _tally(game, "faults_made", [event.seat])
    before, seat = game.current_round, event.seat
    hand = as_hand(before.hands[seat] + event.cards)
    round_ = replace(
        before,
        hands=_put(before.hands, seat, hand),
        stock=before.stock[len(event.cards) :],
        calls=_put(before.calls, seat, _call_owed(hand)) if event.cards else before.calls,
    )
    if event.for_challenge:
        round_ = replace(round_, deciding=event.deciding)
        if len(hand) == 1:
            round_ = replace(round_, handed_one=(*round_.handed_one, seat), handed_at=event.at)
        return replace(game, round=round_)
    round_ = replace(
        round_,
        challenged=(),
        handed_one=before.handed_one and _without(before.handed_one, seat),
        acted_at=_put(before.acted_at, seat, event.at),
        plays_and_draws=before.plays_and_draws + 1,
    )
    if seat != before.turn:  # no move (F3, F4)
        return replace(game, round=replace(round_, faults=before.faults + _own_fault(event)))
    round_ = replace(
        round_,
        penalty=event.penalty,
        turn=event.turn,
        deadline=event.deadline,
        deciding=event.deciding,
        faults=_open_after_move(before, event),
        changed_seq=event.seq,
    )
    counted_by_call = event.deciding and event.timeout  # the clock's call ends that turn
    seats = game.seats if counted_by_call else _after_turn(game, seat, event.timeout)
    return replace(game, round=round_, seats=seats, idle_since=event.at)


def _turn_passed(game: Game, event: e.PlayerStood | e.LastCardCalled) -> Game:
    round_ = replace(
        game.current_round,
        penalty=event.penalty if isinstance(event, e.PlayerStood) else None,
        deciding=False,
        turn=event.turn,
        deadline=event.deadline,
        changed_seq=event.seq,
    )
    return replace(game, round=round_, seats=_after_turn(game, event.seat, event.timeout))


def _last_card_called(game: Game, event: e.LastCardCalled) -> Game:
    before = game.current_round
    game = replace(game, round=replace(before, calls=_put(before.calls, event.seat, "called")))
    return game if event.turn is None else _turn_passed(game, event)


def _close_accepted(game: Game, event: e.CloseAccepted) -> Game:
    before = game.current_round
    return replace(game, round=replace(before, accepted=(*before.accepted, event.seat)))


def _challenge_made(game: Game, event: e.ChallengeMade) -> Game:
    if event.fault:
        game = _tally(
            _tally(game, "faults_caught", [event.seat]), "faults_punished", [event.against]
        )
        return _round_ended(game, LastRound("challenge", event.fault, None, event.lost))
    before = game.current_round
    round_ = replace(
        before,
        challenged=(*before.challenged, (event.seat, event.against)),
        dismissed=_put(before.dismissed, event.seat, before.dismissed[event.seat] + 1),
    )
    return replace(game, round=round_)


def _round_counted(game: Game, event: e.RoundCounted) -> Game:
    return _round_ended(game, LastRound("count", None, event.points, event.lost))


def _player_left(game: Game, event: e.PlayerLeft) -> Game:
    seats = _change(
        game.seats,
        event.seat,
        starting_cards=0,
        left=True,
        left_in_place=event.place,
        left_early=not game.rounds_completed,
    )
    return _round_ended(
        replace(game, seats=seats), LastRound("leave", None, None, (0,) * len(seats))
    )


def _round_ended(game: Game, last: LastRound) -> Game:
    seats = tuple(
        replace(
            seat, starting_cards=max(0, seat.starting_cards - lost), points=seat.points + points
        )
        for seat, lost, points in zip(
            game.seats, last.lost, last.points or (0,) * len(game.seats), strict=True
        )
    )
    round_ = replace(game.current_round, over=True, deadline=None, faults=(), unready=())
    completed = game.rounds_completed + (last.by != "leave")
    return replace(game, seats=seats, round=round_, last_round=last, rounds_completed=completed)


def _clock_started(game: Game, event: e.ClockStarted) -> Game:
    round_ = replace(game.current_round, deadline=event.deadline)
    return replace(game, round=round_, seats=_change(game.seats, event.against, on_clock=True))


def _clock_restarted(game: Game, event: e.ClockRestarted | e.GameResumed) -> Game:
    game = replace(game, clock_set_at=event.at)
    if not (isinstance(event, e.ClockRestarted) and event.extended):
        game = replace(game, idle_since=event.at, restarted_at=event.at)
    if game.round is None:
        return replace(game, deal_by=event.deadline)
    return replace(game, round=replace(game.round, deadline=event.deadline))


def _time_added(game: Game, event: e.TimeAdded) -> Game:
    return replace(game, time_added=game.time_added + event.ms, time_added_at=event.at)


def _history_lost(game: Game, event: e.HistoryLost) -> Game:
    return replace(game, lost_seq=event.seq)


def _game_paused(game: Game, event: e.GamePaused) -> Game:
    round_ = replace(game.current_round, deadline=None)
    return replace(game, paused=True, paused_at=event.at, round=round_, idle_since=event.at)


def _game_resumed(game: Game, event: e.GameResumed) -> Game:
    game = replace(_clock_restarted(game, event), time_added=game.time_added + event.time_added)
    return replace(game, paused=False, resumed_seq=event.seq, resumed_at=event.at)


def _referee_looked(game: Game, event: e.RefereeLooked) -> Game:
    return replace(game, looks=(*game.looks, event))


def _game_finished(game: Game, event: e.GameFinished) -> Game:
    return replace(_ended(game), status="finished", result=event.result)


def _game_abandoned(game: Game, event: e.GameAbandoned) -> Game:
    return replace(_ended(game), status="abandoned", abandoned_for=event.reason)


def _ended(game: Game) -> Game:
    return replace(game, over=True, round=None, paused=False, revealing=False)


def _call_owed(changed_hand: Cards) -> CallState:
    """Whether a hand that has just changed owes a call of "last card" (L1)."""
    return "owed" if len(changed_hand) == 1 else "none"


def _open_after_move(before: Round, move: e.CardsPlayed | e.CardsDrawn) -> tuple[OpenFault, ...]:
    """Returns the faults still open: a move plays out everyone's but the mover's (F4)."""
    kept = before.faults and tuple(fault for fault in before.faults if fault.seat == move.seat)
    return kept + _own_fault(move) if move.fault else kept


def _own_fault(event: e.CardsPlayed | e.CardsDrawn) -> tuple[OpenFault, ...]:
    return (OpenFault(event.seat, event.fault, event.seq),) if event.fault else ()


def _after_turn(game: Game, seat: int, timeout: bool) -> tuple[Seat, ...]:
    before = game.seats[seat]
    if timeout:
        return _change(game.seats, seat, timeouts=before.timeouts + 1)
    if before.timeouts or before.on_clock:
        return _change(game.seats, seat, timeouts=0, on_clock=False)
    return game.seats


def _tally(game: Game, counter: str, seats: Iterable[int]) -> Game:
    for seat in seats:
        raised = {counter: getattr(game.seats[seat], counter) + 1}
        game = replace(game, seats=_change(game.seats, seat, **raised))
    return game


def _change(seats: tuple[Seat, ...], seat: int, **fields: object) -> tuple[Seat, ...]:
    return _put(seats, seat, replace(seats[seat], **fields))


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def _put(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    values = list(per_seat)
    values[seat] = value
    return tuple(values)


_STEPS: dict[type[e.Event], Callable[[Any, Any], Game]] = {
    e.GameCreated: _game_created,
    e.PlayerJoined: _player_joined,
    e.SeatVacated: _seat_vacated,
    e.SeatsReleased: _seats_released,
    e.TableShrunk: _table_shrunk,
    e.EntropyAwaited: _entropy_awaited,
    e.EntropyRevealed: _entropy_revealed,
    e.EntropyWithheld: _unchanged,
    e.CardsCut: _unchanged,
    e.RoundDealt: _round_dealt,
    e.PlayerReadied: _player_readied,
    e.BreakEnded: _break_ended,
    e.CardsPlayed: _cards_played,
    e.HandsPassed: _hands_passed,
    e.PileShuffled: _pile_shuffled,
    e.CardsDrawn: _cards_drawn,
    e.PlayerStood: _turn_passed,
    e.LastCardCalled: _last_card_called,
    e.CloseAccepted: _close_accepted,
    e.ChallengeMade: _challenge_made,
    e.RoundCounted: _round_counted,
    e.PlayerLeft: _player_left,
    e.ClockStarted: _clock_started,
    e.ClockRestarted: _clock_restarted,
    e.TimeAdded: _time_added,
    e.HistoryLost: _history_lost,
    e.GamePaused: _game_paused,
    e.GameResumed: _game_resumed,
    e.RefereeLooked: _referee_looked,
    e.GameFinished: _game_finished,
    e.GameAbandoned: _game_abandoned,
}
