"""Time-outs and abandoned games (T1, T2, T5, T8)."""

from domain.game import commands as c
from domain.game import endings, entropy, hosting, refusals, turns, waits
from domain.game.decision import Decision
from domain.game.events import ClockRestarted, ClockStarted, GameAbandoned, TimeAdded
from domain.game.legality import is_stopped
from domain.game.state import Game
from domain.instants import WEEK
from domain.refusal import Refusal


def runs_out(game: Game) -> int | None:
    """Returns when the clock acts, unless a player does first."""
    round_ = game.round
    if round_ is None:
        return None if game.over else game.deal_by or game.idle_since + WEEK
    if round_.deadline is None:
        due = game.idle_since + WEEK
    elif round_.turn is None or round_.unready:
        due = round_.deadline
    else:
        due = max(round_.deadline, waits.pause_ends(game, round_.turn))
    overtime = game.created.terms and _overtime_ends(game)
    return min(due, overtime) if overtime else due


def time_out(decision: Decision) -> None:
    game, round_ = decision.game, decision.game.round
    _check_run_out(game, decision.now)
    if game.revealing:
        entropy.deal_without_the_rest(decision)
    elif round_ is None and game.deal_by:
        hosting.close_check_in(decision)
    elif round_ and (overtime := _overtime_ends(game)) and overtime <= decision.now:
        endings.count_round(decision)
    elif round_ is None or round_.deadline is None:
        decision.record(GameAbandoned("idle"))
    elif round_.unready:
        waits.end_break(decision)
    elif (seat := round_.turn) is None:
        endings.count_round(decision)
    elif game.seats[seat].timeouts + 1 == game.rules.timeouts_to_leave:
        endings.leave_match(decision, seat)
    elif is_stopped(round_, seat):
        turns.stand(decision, seat)
    elif round_.deciding:
        turns.call(decision, seat)
    else:
        turns.draw(decision, seat)


def start(decision: Decision, seat: int, against: int) -> None:
    """Puts an absent player on a clock, until they take a turn themselves (T8)."""
    game = decision.game
    refusals.check_start_clock(game, seat, against)
    assert game.rules.absence_ms is not None
    if not game.seats[against].on_clock:
        decision.record(ClockStarted(seat, against, decision.now + game.rules.absence_ms))


def restart(decision: Decision, command: c.RestartClock) -> None:
    """Gives back time that the server has taken by being away."""
    game, now = decision.game, decision.now
    if game.over or not game.rules.restarts_clocks_early:
        _check_run_out(game, now)
    deadline = decision.after(full_time(game))
    running_until = max(now, game.deadline or 0)
    if deadline and command.lost_ms:
        deadline = min(deadline, running_until + command.lost_ms)
    elif deadline:
        deadline += command.held_ms
    decision.record(ClockRestarted(deadline, bool(command.lost_ms) and now < running_until))


def add_time(decision: Decision, ms: int) -> None:
    """Moves a tournament's time limit back (T5)."""
    if has_running_limit(decision.game):
        decision.record(TimeAdded(ms))


def has_running_limit(game: Game) -> bool:
    """Whether a tournament's time limit is counting down. A referee's pause stops it."""
    return game.ends_at is not None and not game.over and not game.paused


def full_time(game: Game) -> int | None:
    """Returns how long the clock that the game now goes by runs, when it starts afresh."""
    if round_ := game.round:
        return game.settings.break_ms if round_.unready else game.time_for(round_.turn)
    if game.revealing:
        return game.rules.reveal_ms
    return game.deal_by and game.rules.second_check_in_ms


def _overtime_ends(game: Game) -> int | None:
    """Returns when overtime ends the round (T5). A round that is closing is left to close."""
    if game.ends_at is None or game.paused or game.current_round.closer is not None:
        return None
    return max(game.ends_at, game.restarted_at) + game.rules.overtime_ms


def _check_run_out(game: Game, now: int) -> None:
    due = runs_out(game)
    if due is None or now < due:
        raise Refusal("wrong_phase", "clock_running", rule="T1")
