"""What a referee can do to a game that is being played. The players see each of these."""

from domain.game import commands as c
from domain.game.clock import full_time
from domain.game.decision import Decision
from domain.game.events import GameAbandoned, GamePaused, GameResumed, RefereeLooked
from domain.game.state import Game
from domain.refusal import Refusal


def intervene(decision: Decision) -> None:
    game, command = decision.game, decision.cause.command
    referee = impartial(game, decision.cause.player)
    if isinstance(command, c.Void):
        if not game.over:
            decision.record(GameAbandoned("voided"))
        return
    if game.status != "playing":
        raise Refusal("wrong_phase", "not_playing")
    match command:
        case c.Pause():
            if not game.paused:
                decision.record(GamePaused(referee))
        case c.Resume():
            if game.paused:
                counts = game.ends_at is not None and game.paused_at < game.ends_at
                added = decision.now - game.paused_at if counts else 0
                ms = full_time(game)
                deadline = None if ms is None else decision.now + ms
                decision.record(GameResumed(referee, deadline, added))
        case c.Look():
            decision.record(RefereeLooked(referee))
        case _:
            raise Refusal("forbidden", "not_for_referee")


def is_impartial(game: Game, player: str) -> bool:
    """Whether the player neither has a seat in the game nor had one reserved."""
    return not game.was_expected(player) and game.seat_of(player) is None


def impartial(game: Game, referee: str | None) -> str:
    """Returns the referee, or refuses one who is not impartial."""
    if referee is None or not is_impartial(game, referee):
        raise Refusal("own_game", "referee")
    return referee


def open_until(game: Game, viewer: str | None) -> int:
    """Returns the last event whose cards the viewer may see: the end, or their last look."""
    if game.over:
        return game.seq
    return max((look.seq for look in game.looks if look.referee == viewer), default=0)
