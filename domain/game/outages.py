"""Nobody loses time, or the chance to challenge, because the server was away."""

from collections.abc import Sequence

from domain.cause import Cause
from domain.game.clock import has_running_limit, runs_out
from domain.game.commands import AddTime, Command, RestartClock, TimeOut
from domain.game.decide import decide
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.state import Game
from domain.instants import SECOND

TIME_TO_RECONNECT = 3 * SECOND
"""No clock is shorter, so one that starts after an outage is never taken for its victim."""

Outages = Sequence[tuple[int, int]]
"""When each began and ended, oldest first."""
NO_OUTAGES: Outages = ((0, 0),)


def decide_after(outages: Outages, game: Game, cause: Cause[Command], now: int) -> list[Event]:
    """Decides a command, having first extended the game's time limit for any outages."""
    events = decide(game, cause, now)  # any refusal goes by the game that the player saw
    if added := extend_limit(outages, game, now):
        return added + decide(fold(added, game), cause, now)
    return events


def extend_limit(outages: Outages, game: Game, now: int) -> list[Event]:
    """Adds to a tournament's time limit whatever outages took that it has not had back (T5)."""
    if not has_running_limit(game):
        return []
    lost = _lost_since(max(game.created.at, game.resumed_at, game.time_added_at), outages)
    return decide(game, Cause(AddTime(lost), "clock", now), now) if lost else []


def clock_command(game: Game, outages: Outages) -> TimeOut | RestartClock:
    """Gives the command for a clock that has run out."""
    due, round_ = runs_out(game), game.round
    assert due is not None
    if any(due < ended + TIME_TO_RECONNECT for _, ended in outages):
        return RestartClock()
    if round_ is None or round_.deadline is None:
        return TimeOut()
    if due < round_.deadline:  # it is overtime that has run out (T5), and not this clock
        return TimeOut()
    length = game.settings.closing_ms if round_.turn is None else game.settings.turn_ms or 0
    lost = _lost_since(max(round_.deadline - length, game.restarted_at), outages)
    return RestartClock(lost) if lost else TimeOut()


def moves_wait_until(game: Game, ended: int) -> int:
    """Returns until when plays and draws are held after an outage that `ended` then.

    Otherwise the first to reconnect could play out a fault that the others had no way to challenge.
    It holds at every table that has a pause, so it tells nothing of faults.
    """
    interrupted = game.round is not None and game.idle_since < ended
    return ended + TIME_TO_RECONNECT if interrupted and game.settings.pause_ms else 0


def _lost_since(start: int, outages: Outages) -> int:
    return sum(ended - max(began, start) for began, ended in outages if ended > start)
