"""Nobody loses time, or the chance to challenge, because the server was away."""

from collections.abc import Sequence

from domain.game.clock import runs_out
from domain.game.commands import RestartClock, TimeOut
from domain.game.state import Game
from domain.instants import SECOND

TIME_TO_RECONNECT = 3 * SECOND
"""No clock is shorter, so one that starts after an outage is never taken for its victim."""


def clock_command(game: Game, outages: Sequence[tuple[int, int]]) -> TimeOut | RestartClock:
    """For a clock that has run out, given when each outage began and ended."""
    due, round_ = runs_out(game), game.round
    assert due is not None
    if any(due < ended + TIME_TO_RECONNECT for _, ended in outages):
        return RestartClock()
    if round_ is None or round_.deadline is None:
        return TimeOut()
    if due < round_.deadline:  # it is overtime that has run out (T5), and not this clock
        return TimeOut()
    length = game.settings.closing_ms if round_.turn is None else game.settings.turn_ms or 0
    started = max(round_.deadline - length, game.restarted_at)
    lost = sum(ended - max(began, started) for began, ended in outages if ended > started)
    return RestartClock(lost) if lost else TimeOut()


def moves_wait_until(game: Game, ended: int) -> int:
    """Or the first to reconnect could play out a fault that the others had no way to challenge.

    It holds at every table that has a pause, so it tells nothing of faults.
    """
    interrupted = game.round is not None and game.idle_since < ended
    return ended + TIME_TO_RECONNECT if interrupted and game.settings.pause_ms else 0
