"""Time-outs, the pause and abandoned games (T1, T2, T4)."""

from domain.game import endings, turns
from domain.game.decision import Decision
from domain.game.events import ClockRestarted, GameAbandoned
from domain.game.legality import is_stopped
from domain.game.state import Game
from domain.instants import WEEK
from domain.refusal import Refusal

TIMEOUTS_TO_LEAVE = 3


def pause_ends(game: Game, seat: int) -> int:
    """T4: nobody is held up by their own card."""
    acted_at = game.current_round.acted_at
    return max(game.resumed_at, *acted_at[:seat], *acted_at[seat + 1 :]) + game.settings.pause_ms


def runs_out(game: Game) -> int | None:
    """When the clock acts, unless a player does first."""
    round_ = game.round
    if game.over:
        return None
    if round_ is None or round_.deadline is None:
        return game.idle_since + WEEK
    if round_.turn is None:
        return round_.deadline
    return max(round_.deadline, pause_ends(game, round_.turn))


def time_out(decision: Decision) -> None:
    _check_run_out(decision.game, decision.now)
    round_ = decision.game.round
    if round_ is None or round_.deadline is None:
        decision.record(GameAbandoned("idle"))
    elif (seat := round_.turn) is None:
        endings.count_round(decision)
    elif decision.game.seats[seat].timeouts + 1 == TIMEOUTS_TO_LEAVE:
        endings.leave_match(decision, seat)
    elif is_stopped(round_, seat):
        turns.stand(decision, seat)
    elif round_.deciding:
        turns.call(decision, seat)
    else:
        turns.draw(decision, seat)


def restart(decision: Decision) -> None:
    """In place of a time-out that is the server's fault."""
    _check_run_out(decision.game, decision.now)
    running = decision.game.round is not None and not decision.game.paused
    decision.record(ClockRestarted(fresh_deadline(decision) if running else None))


def fresh_deadline(decision: Decision) -> int | None:
    return decision.deadline(closing=decision.round.closer is not None)


def _check_run_out(game: Game, now: int) -> None:
    due = runs_out(game)
    if due is None or now < due:
        raise Refusal("wrong_phase", "The clock has not run out.", "T1")
