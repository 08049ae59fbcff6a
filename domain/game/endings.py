"""The three ways in which a round ends: a count (S), an upheld challenge (F5), a leaver (T2)."""

from domain.game import refusals, turns
from domain.game.counting import count
from domain.game.dealing import deal
from domain.game.decision import Decision
from domain.game.events import ChallengeMade, CloseAccepted, GameFinished, PlayerLeft, RoundCounted
from domain.game.faults import RULE_BROKEN
from domain.game.ranking import result
from domain.game.settings import FEWEST_PLAYERS


def accept(decision: Decision, seat: int) -> None:
    refusals.check_accept(decision.round, seat)
    decision.record(CloseAccepted(seat))
    if len(decision.round.accepted) == len(decision.game.remaining()) - 1:
        count_round(decision)


def count_round(decision: Decision) -> None:
    game, round_ = decision.game, decision.round
    counted = count(game)
    decision.record(RoundCounted(round_.hands, counted.points, counted.lost, decision.by_clock))
    loser = next(seat for seat in game.clockwise_after(round_.dealer) if counted.lost[seat])  # S6
    _go_on(decision, dealer=loser)


def challenge(decision: Decision, seat: int, against: int) -> None:
    refusals.check_challenge(decision.game, seat, against)
    cited = next((fault for fault in decision.round.faults if fault.seat == against), None)
    if cited is None:
        decision.record(ChallengeMade(seat, against, fault=None, rule=None))
        if decision.game.rules.false_challenge == "draw":
            turns.draw_for_challenge(decision, seat)
        return
    lost = tuple(int(other == against) for other in range(len(decision.game.seats)))
    decision.record(
        ChallengeMade(seat, against, cited.fault, RULE_BROKEN[cited.fault], cited.seq, lost)
    )
    _go_on(decision, dealer=against)


def leave_match(decision: Decision, seat: int) -> None:
    game, dealer = decision.game, decision.round.dealer
    decision.record(PlayerLeft(seat, place=len(game.remaining()), timeout=decision.by_clock))
    if decision.game.lacks_a_person():
        _finish(decision)
    else:
        _go_on(decision, game.next_seat(dealer) if dealer == seat else dealer)


def _go_on(decision: Decision, dealer: int) -> None:
    game = decision.game
    cards = [game.seats[seat].starting_cards for seat in game.remaining()]
    if 0 in cards or len(cards) < FEWEST_PLAYERS or game.is_last_deal(decision.now):  # M1, T2
        _finish(decision)
    else:
        deal(decision, dealer)


def _finish(decision: Decision) -> None:
    decision.record(GameFinished(result(decision.game, decision.now)))
