"""What a move waits for: the pause (T4), the break (T6), and the call for a handed card (T7)."""

from domain.game.commands import Ready
from domain.game.decision import Decision
from domain.game.events import BreakEnded, PlayerReadied
from domain.game.state import Game
from domain.instants import SECOND
from domain.refusal import TooSoon


def pause_ends(game: Game, seat: int) -> int:
    """Returns when this seat may next play or draw. Nobody is held up by their own card (T4)."""
    acted_at = game.current_round.acted_at
    ends = max(game.resumed_at, *acted_at[:seat], *acted_at[seat + 1 :]) + game.settings.pause_ms
    return max(ends, _call_wait_ends(game, seat)) if game.current_round.handed_one else ends


def wait_out_pause(decision: Decision, seat: int) -> None:
    until = pause_ends(decision.game, seat)
    if decision.now < until:
        raise TooSoon(until)


def wait_out_break(game: Game, seat: int, now: int) -> None:
    """Holds a move until the break has ended, and has it count as the player's `ready` (T6)."""
    if unready := game.current_round.unready:
        raise TooSoon(now + SECOND, first=Ready() if seat in unready else None)


def ready(decision: Decision, seat: int) -> None:
    """Notes that a player has read the last round's end. The last of them ends the break."""
    decision.record(PlayerReadied(seat))
    if not decision.round.unready:
        end_break(decision)


def end_break(decision: Decision) -> None:
    decision.record(BreakEnded(decision.deadline(decision.round.turn)))


def _call_wait_ends(game: Game, seat: int) -> int:
    """Returns until when this seat waits for the call of another that was handed one card (T7)."""
    round_, least = game.current_round, game.rules.least_call_wait_ms
    if least is None or not any(
        other != seat and round_.calls[other] == "owed" for other in round_.handed_one
    ):
        return 0
    return max(round_.handed_at, game.resumed_at) + max(least, 2 * game.settings.pause_ms)
