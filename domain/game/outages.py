"""Nobody loses time, or the chance to challenge, because the server was away."""

from domain.game.clock import runs_out
from domain.game.commands import RestartClock, TimeOut
from domain.game.state import Game
from domain.instants import SECOND

TIME_TO_RECONNECT = 3 * SECOND
"""No clock is shorter, so one that starts after an outage is never taken for its victim."""


def clock_command(game: Game, began: int, ended: int) -> TimeOut | RestartClock:
    """For a clock that has run out, given the last outage."""
    due, round_ = runs_out(game), game.round
    assert due is not None
    if due < ended + TIME_TO_RECONNECT:
        return RestartClock()
    if round_ is None or round_.deadline is None or game.restarted_at >= ended:
        return TimeOut()
    if due < round_.deadline:  # it is overtime that has run out (T5), and not this clock
        return TimeOut()
    length = game.settings.closing_ms if round_.turn is None else game.settings.turn_ms or 0
    lost = ended - max(began, round_.deadline - length)
    return RestartClock(lost) if lost > 0 else TimeOut()


def moves_wait_until(game: Game, ended: int) -> int:
    """Or the first to reconnect could play out a fault that the others had no way to challenge.

    It holds at every table that has a pause, so it tells nothing of faults.
    """
    interrupted = game.round is not None and game.idle_since < ended
    return ended + TIME_TO_RECONNECT if interrupted and game.settings.pause_ms else 0
