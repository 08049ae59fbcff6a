"""The fold's steps from a round's deal to its end."""

from collections.abc import Iterable

from msgspec.structs import replace

from domain.game import events as e
from domain.game.cards import Cards, as_hand
from domain.game.faults import Evidence, Fault, OpenFault, cited
from domain.game.per_seat import change, put, without
from domain.game.state import CallState, Game, LastRound, Round, RoundEnd, Seat


def round_dealt(game: Game, event: e.RoundDealt) -> Game:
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


def player_readied(game: Game, event: e.PlayerReadied) -> Game:
    before = game.current_round
    return replace(game, round=replace(before, unready=without(before.unready, event.seat)))


def break_ended(game: Game, event: e.BreakEnded) -> Game:
    round_ = replace(game.current_round, unready=(), deadline=event.deadline)
    return replace(game, round=round_, idle_since=event.at)


def cards_played(game: Game, event: e.CardsPlayed) -> Game:
    if event.fault or event.missed_calls:
        game = _tally(game, "faults_made", event.missed_calls + (event.seat,) * bool(event.fault))
    before, seat = game.current_round, event.seat
    hand = tuple([card for card in before.hands[seat] if card not in event.cards])
    calls = put(before.calls, seat, _call_owed(hand))
    faults = _open_after_move(before, event)
    for debtor in event.missed_calls:
        calls = put(calls, debtor, "missed")
        faults += (_opened(before, event, debtor, "missed_call"),)
    round_ = replace(
        before,
        hands=put(before.hands, seat, hand),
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
        handed_one=before.handed_one and without(before.handed_one, seat),
        acted_at=put(before.acted_at, seat, event.at),
        plays_and_draws=before.plays_and_draws + 1,
        changed_seq=event.seq,
    )
    seats = _after_turn(game, seat, timeout=False) if seat == before.turn else game.seats
    return replace(game, round=round_, seats=seats, idle_since=event.at)


def hands_passed(game: Game, event: e.HandsPassed) -> Game:
    calls = tuple(_call_owed(hand) for hand in event.hands)
    round_ = replace(
        game.current_round,
        hands=event.hands,
        calls=calls,
        handed_one=tuple(seat for seat, call in enumerate(calls) if call == "owed"),
        handed_at=event.at,
    )
    return replace(game, round=round_)


def pile_shuffled(game: Game, event: e.PileShuffled) -> Game:
    before = game.current_round
    round_ = replace(
        before,
        stock=before.stock + event.cards,
        pile=before.pile[-1:],
        reshuffles=before.reshuffles + 1,
        reshuffled=before.pile[:-1],
    )
    return replace(game, round=round_)


def cards_drawn(game: Game, event: e.CardsDrawn) -> Game:
    if event.fault:
        game = _tally(game, "faults_made", [event.seat])
    before, seat = game.current_round, event.seat
    hand = as_hand(before.hands[seat] + event.cards)
    round_ = replace(
        before,
        hands=put(before.hands, seat, hand),
        stock=before.stock[len(event.cards) :],
        calls=put(before.calls, seat, _call_owed(hand)) if event.cards else before.calls,
    )
    if event.for_challenge:
        round_ = replace(round_, deciding=event.deciding)
        if len(hand) == 1:
            round_ = replace(round_, handed_one=(*round_.handed_one, seat), handed_at=event.at)
        return replace(game, round=round_)
    round_ = replace(
        round_,
        challenged=(),
        handed_one=before.handed_one and without(before.handed_one, seat),
        acted_at=put(before.acted_at, seat, event.at),
        plays_and_draws=before.plays_and_draws + 1,
    )
    if seat != before.turn:  # no move (F3, F4)
        faults = before.faults + _own_fault(before, event)
        return replace(game, round=replace(round_, faults=faults))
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


def turn_passed(game: Game, event: e.PlayerStood | e.LastCardCalled) -> Game:
    round_ = replace(
        game.current_round,
        penalty=event.penalty if isinstance(event, e.PlayerStood) else None,
        deciding=False,
        turn=event.turn,
        deadline=event.deadline,
        changed_seq=event.seq,
    )
    return replace(game, round=round_, seats=_after_turn(game, event.seat, event.timeout))


def last_card_called(game: Game, event: e.LastCardCalled) -> Game:
    before = game.current_round
    game = replace(game, round=replace(before, calls=put(before.calls, event.seat, "called")))
    return game if event.turn is None else turn_passed(game, event)


def close_accepted(game: Game, event: e.CloseAccepted) -> Game:
    before = game.current_round
    return replace(game, round=replace(before, accepted=(*before.accepted, event.seat)))


def challenge_made(game: Game, event: e.ChallengeMade) -> Game:
    if event.fault:
        game = _tally(
            _tally(game, "faults_caught", [event.seat]), "faults_punished", [event.against]
        )
        open_ = (fault.evidence for fault in game.current_round.faults)
        evidence = cited(open_, event.against, event.fault_seq)
        assert evidence is not None, "an upheld challenge cites an open fault"
        game = replace(game, upheld=(*game.upheld, evidence))
        return _round_ended(game, LastRound("challenge", event.fault, None, event.lost, evidence))
    before = game.current_round
    round_ = replace(
        before,
        challenged=(*before.challenged, (event.seat, event.against)),
        dismissed=put(before.dismissed, event.seat, before.dismissed[event.seat] + 1),
    )
    return replace(game, round=round_)


def round_counted(game: Game, event: e.RoundCounted) -> Game:
    return _round_ended(game, LastRound("count", None, event.points, event.lost))


def player_left(game: Game, event: e.PlayerLeft) -> Game:
    seats = change(
        game.seats,
        event.seat,
        starting_cards=0,
        left=True,
        left_in_place=event.place,
        left_for=event.reason,
        left_early=not game.rounds_completed,
    )
    return _round_ended(
        replace(game, seats=seats), LastRound("leave", None, None, (0,) * len(seats))
    )


def _round_ended(game: Game, last: LastRound) -> Game:
    end = RoundEnd.of(game)
    seats = tuple(
        replace(seat, starting_cards=cards, points=seat.points + points)
        for seat, cards, points in zip(
            game.seats, end.paid(last.lost), last.points or (0,) * len(game.seats), strict=True
        )
    )
    game = replace(game, round_ends=(*game.round_ends, end))
    round_ = replace(game.current_round, over=True, deadline=None, faults=(), unready=())
    completed = game.rounds_completed + (last.by != "leave")
    return replace(game, seats=seats, round=round_, last_round=last, rounds_completed=completed)


def _call_owed(changed_hand: Cards) -> CallState:
    """Whether a hand that has just changed owes a call of "last card" (L1)."""
    return "owed" if len(changed_hand) == 1 else "none"


def _open_after_move(before: Round, move: e.CardsPlayed | e.CardsDrawn) -> tuple[OpenFault, ...]:
    """Returns the faults still open: a move plays out everyone's but the mover's (F4)."""
    kept = before.faults and tuple(fault for fault in before.faults if fault.seat == move.seat)
    return kept + _own_fault(before, move) if move.fault else kept


def _own_fault(before: Round, event: e.CardsPlayed | e.CardsDrawn) -> tuple[OpenFault, ...]:
    return (_opened(before, event, event.seat, event.fault),) if event.fault else ()


def _opened(
    before: Round, event: e.CardsPlayed | e.CardsDrawn, seat: int, fault: Fault
) -> OpenFault:
    assert before.turn is not None
    laid = event.cards if isinstance(event, e.CardsPlayed) else ()  # drawn cards stay hidden
    table = before.pile[-1], before.demand, before.penalty, before.turn
    return OpenFault(seat, fault, event.seq, Evidence(event.seq, seat, laid, *table))


def _after_turn(game: Game, seat: int, timeout: bool) -> tuple[Seat, ...]:
    before = game.seats[seat]
    if timeout:
        return change(game.seats, seat, timeouts=before.timeouts + 1)
    if before.timeouts or before.on_clock:
        return change(game.seats, seat, timeouts=0, on_clock=False)
    return game.seats


def _tally(game: Game, counter: str, seats: Iterable[int]) -> Game:
    for seat in seats:
        raised = {counter: getattr(game.seats[seat], counter) + 1}
        game = replace(game, seats=change(game.seats, seat, **raised))
    return game
