"""Laying, drawing, standing and calling (P, C, L, and what F2 and F3 make of a faulty one)."""

from domain.game import events as e
from domain.game import refusals
from domain.game.cards import FERO, RANK, Cards
from domain.game.commands import Play
from domain.game.dealing import passed_on
from domain.game.decision import Decision
from domain.game.legality import closes, fault_of_draw, fault_of_play, may_call, owes_call
from domain.game.pile import after_serving, demand_of, in_pile_order, penalty_of, reverses, top_run
from domain.game.seed import shuffle
from domain.game.state import Round


def play(decision: Decision, seat: int, command: Play) -> None:
    game, round_ = decision.game, decision.round
    cards = in_pile_order(command.cards)
    refusals.check_play(round_.hands[seat], cards, command)
    fault = fault_of_play(game, seat, cards)
    refusals.check_strictly(game, fault)

    top, run = cards[-1], top_run(cards)
    closing = closes(round_.hands[seat], cards)
    suit = command.suit if RANK[top] == "ober" and not closing else None
    rank = command.rank if RANK[top] == "unter" else None
    clockwise = round_.clockwise != reverses(run)
    turn = None if closing else game.next_seat(seat, clockwise)
    decision.record(
        e.CardsPlayed(
            seat=seat,
            cards=cards,
            suit=suit,
            rank=rank,
            demand=round_.demand if top == FERO else demand_of(top, suit, rank),
            penalty=penalty_of(run, game.rules, round_.penalty),
            reverses=reverses(run),
            turn=turn,
            deadline=decision.deadline(turn),
            fault=fault,
            missed_calls=() if closing else _out_of_time(round_, seat),
        )
    )
    if top == FERO:
        decision.record(e.HandsPassed(passed_on(game, decision.round.hands, clockwise)))
    if command.call and may_call(decision.round, seat):
        call(decision, seat)


def draw(decision: Decision, seat: int) -> None:
    game, round_ = decision.game, decision.round
    assert round_.turn is not None
    fault = fault_of_draw(round_, seat)
    refusals.check_strictly(game, fault)
    on_turn = seat == round_.turn
    if not on_turn:
        refusals.check_card_to_take(round_)

    cards = _take(decision, round_.penalty.cards if round_.penalty and not fault else 1)
    deciding = on_turn and not round_.hands[seat] and not round_.penalty and bool(cards)  # P6
    turn = game.next_seat(seat, round_.clockwise) if on_turn and not deciding else round_.turn
    back = deciding and not decision.by_clock  # and so off any clock that others started (T8)
    deadline = decision.after(game.settings.turn_ms) if back else decision.deadline(turn)
    decision.record(
        e.CardsDrawn(
            seat=seat,
            cards=cards,
            turn=turn,
            deadline=deadline if on_turn else round_.deadline,
            deciding=deciding,
            fault=fault,
            timeout=decision.by_clock,
            penalty=after_serving(round_.penalty) if on_turn else None,
        )
    )
    if decision.by_clock and owes_call(decision.round, seat):  # T1
        call(decision, seat)


def draw_for_challenge(decision: Decision, seat: int) -> None:
    """Gives a false challenger a card, if there is one (H5).

    Someone who was deciding then holds two, and so has an ordinary turn.
    """
    round_ = decision.round
    if cards := _take(decision, 1):
        deciding = round_.deciding and seat != round_.turn
        decision.record(
            e.CardsDrawn(seat, cards, round_.turn, round_.deadline, deciding, for_challenge=True)
        )


def stand(decision: Decision, seat: int) -> None:
    refusals.check_stand(decision.round, seat)
    turn = decision.game.next_seat(seat, decision.round.clockwise)
    left = after_serving(decision.round.penalty)
    decision.record(e.PlayerStood(seat, turn, decision.deadline(turn), decision.by_clock, left))


def call(decision: Decision, seat: int) -> None:
    round_ = decision.round
    refusals.check_call(round_, seat)
    if round_.deciding and seat == round_.turn:
        turn = decision.game.next_seat(seat, round_.clockwise)
        decision.record(e.LastCardCalled(seat, turn, decision.deadline(turn), decision.by_clock))
    else:
        decision.record(e.LastCardCalled(seat, timeout=decision.by_clock))


def _take(decision: Decision, wanted: int) -> Cards:
    """Returns the top of the stock, having shuffled the pile under it if it is too short (P7)."""
    game, round_ = decision.game, decision.round
    if len(round_.stock) < wanted and len(round_.pile) > 1:
        by_round = f"{round_.number}/{round_.reshuffles + 1}"
        label = f"stock/{game.seq + 1 if game.rules.labels_stock_by_seq else by_round}"
        decision.record(e.PileShuffled(shuffle(game, round_.pile[:-1], label)))
    return decision.round.stock[:wanted]


def _out_of_time(round_: Round, laying: int) -> tuple[int, ...]:
    """Returns the seats whose time to call ends with this card (L2)."""
    if laying != round_.turn or "owed" not in round_.calls:
        return ()
    return tuple(s for s, call in enumerate(round_.calls) if call == "owed" and s != laying)
