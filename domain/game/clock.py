"""Time-outs, the pause and abandoned games (T1, T2, T4, T5)."""

from domain.game import endings, hosting, turns
from domain.game.decision import Decision
from domain.game.events import ClockRestarted, GameAbandoned, TimeAdded
from domain.game.legality import is_stopped
from domain.game.state import Game
from domain.instants import MINUTE, WEEK
from domain.refusal import Refusal

TIMEOUTS_TO_LEAVE = 3
OVERTIME = 10 * MINUTE
SECOND_CHECK_IN = 2 * MINUTE


def pause_ends(game: Game, seat: int) -> int:
    """Returns when this seat may next play or draw. Nobody is held up by their own card (T4)."""
    acted_at = game.current_round.acted_at
    return max(game.resumed_at, *acted_at[:seat], *acted_at[seat + 1 :]) + game.settings.pause_ms


def runs_out(game: Game) -> int | None:
    """Returns when the clock acts, unless a player does first."""
    round_ = game.round
    if round_ is None:
        return None if game.over else game.check_in_until or game.idle_since + WEEK
    if round_.deadline is None:
        due = game.idle_since + WEEK
    elif round_.turn is None:
        due = round_.deadline
    else:
        due = max(round_.deadline, pause_ends(game, round_.turn))
    overtime = game.created.terms and _overtime_ends(game)
    return min(due, overtime) if overtime else due


def time_out(decision: Decision) -> None:
    game, round_ = decision.game, decision.game.round
    _check_run_out(game, decision.now)
    if round_ is None and game.check_in_until:
        hosting.close_check_in(decision)
    elif round_ and (overtime := _overtime_ends(game)) and overtime <= decision.now:
        endings.count_round(decision)
    elif round_ is None or round_.deadline is None:
        decision.record(GameAbandoned("idle"))
    elif (seat := round_.turn) is None:
        endings.count_round(decision)
    elif game.seats[seat].timeouts + 1 == TIMEOUTS_TO_LEAVE:
        endings.leave_match(decision, seat)
    elif is_stopped(round_, seat):
        turns.stand(decision, seat)
    elif round_.deciding:
        turns.call(decision, seat)
    else:
        turns.draw(decision, seat)


def restart(decision: Decision, lost_ms: int | None) -> None:
    """Gives time back, in place of a time-out that is the server's fault."""
    game = decision.game
    _check_run_out(game, decision.now)
    if game.round is None:
        deadline = decision.now + SECOND_CHECK_IN if game.check_in_until else None
    else:
        deadline = None if game.paused else fresh_deadline(decision)
    if deadline and lost_ms:
        deadline = min(deadline, decision.now + lost_ms)
    decision.record(ClockRestarted(deadline))


def add_time(decision: Decision, ms: int) -> None:
    """Moves a tournament's time limit back (T5)."""
    if has_running_limit(decision.game):
        decision.record(TimeAdded(ms))


def has_running_limit(game: Game) -> bool:
    """Whether a tournament's time limit is counting down. A referee's pause stops it."""
    return game.ends_at is not None and not game.over and not game.paused


def fresh_deadline(decision: Decision) -> int | None:
    return decision.clock_from_now(closing=decision.round.closer is not None)


def _overtime_ends(game: Game) -> int | None:
    """Returns when overtime ends the round (T5). A round that is closing is left to close."""
    if game.ends_at is None or game.paused or game.current_round.closer is not None:
        return None
    return max(game.ends_at, game.restarted_at) + OVERTIME


def _check_run_out(game: Game, now: int) -> None:
    due = runs_out(game)
    if due is None or now < due:
        raise Refusal("wrong_phase", "clock_running", rule="T1")
