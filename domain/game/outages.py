"""Nobody loses time, or the chance to challenge, because the server was away."""

from collections.abc import Sequence

from domain.cause import Cause
from domain.game.clock import full_time, has_running_limit, runs_out
from domain.game.commands import AddTime, Command, RestartClock, TimeOut
from domain.game.decide import decide
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.state import Game
from domain.instants import SECOND

TIME_TO_RECONNECT = 3 * SECOND

Outages = Sequence[tuple[int, int]]
"""When each began and ended, oldest first."""
NO_OUTAGES: Outages = ((0, 0),)


def decide_after(outages: Outages, game: Game, cause: Cause[Command], now: int) -> list[Event]:
    """Decides a command, and gives the game any time that outages have taken from it."""
    events = decide(game, cause, now)  # any refusal goes by the game that the player saw
    if added := _extend_limit(outages, game, now):
        events = added + decide(fold(added, game), cause, now)
    if _owed_to_clock(outages, game, now):  # the command may leave that clock running
        events += _restart_clock(outages, fold(events, game), now)
    return events


def is_owed_time(game: Game, outages: Outages, now: int) -> bool:
    """Whether the game's view would show a deadline or a limit that an outage has outdated."""
    return bool(_owed_to_limit(outages, game) or _owed_to_clock(outages, game, now))


def give_back(outages: Outages, game: Game, now: int) -> list[Event]:
    """Returns the events that give the game the time that it is owed."""
    added = _extend_limit(outages, game, now)
    return added + _restart_clock(outages, fold(added, game), now)


def clock_command(game: Game, outages: Outages, held_ms: int = 0) -> TimeOut | RestartClock:
    """Returns the command for the game's clock: a time-out, unless an outage took its time."""
    due, deadline = runs_out(game), game.deadline
    assert due is not None
    ended = outages[-1][1]
    if game.restarted_at < ended and due < ended + TIME_TO_RECONNECT:
        return RestartClock(held_ms=held_ms)
    if deadline is None or due < deadline:  # it is not this clock that runs out, but overtime (T5)
        return TimeOut()
    started = deadline - (full_time(game) or 0)
    lost = _lost_since(max(started, game.clock_set_at), outages)
    return RestartClock(lost) if lost else TimeOut()


def moves_wait_until(game: Game, ended: int) -> int:
    """Returns until when plays and draws are held after an outage that `ended` then.

    Otherwise the first to reconnect could play out a fault that the others had no way to challenge.
    It holds at every table that has a pause, so it tells nothing of faults.
    """
    if game.round is None or not game.settings.pause_ms:
        return 0
    interrupted = game.idle_since < ended or 0 < max(game.round.acted_at) < ended
    return ended + TIME_TO_RECONNECT if interrupted else 0


def _extend_limit(outages: Outages, game: Game, now: int) -> list[Event]:
    lost = _owed_to_limit(outages, game)
    return decide(game, Cause(AddTime(lost), "clock", now), now) if lost else []


def _owed_to_limit(outages: Outages, game: Game) -> int:
    """Returns what outages took from a tournament's time limit, and it has not had back (T5)."""
    if not has_running_limit(game):
        return 0
    return _lost_since(max(game.created.at, game.resumed_at, game.time_added_at), outages)


def _restart_clock(outages: Outages, game: Game, now: int) -> list[Event]:
    restart = _owed_to_clock(outages, game, now)
    return decide(game, Cause(restart, "clock", now), now) if restart else []


def _owed_to_clock(outages: Outages, game: Game, now: int) -> RestartClock | None:
    ended = outages[-1][1]
    if game.over or not game.idle_since < ended <= now or not game.rules.restarts_clocks_early:
        return None
    command = clock_command(game, outages, held_ms=max(0, moves_wait_until(game, ended) - now))
    return command if isinstance(command, RestartClock) else None


def _lost_since(start: int, outages: Outages) -> int:
    return sum(ended - max(began, start) for began, ended in outages if ended > start)
