"""Who may see a game."""

from domain.game.state import Game
from domain.refusal import Refusal


def may_see(game: Game, player: str | None) -> bool:
    return game.settings.public or game.seat_of(player) is not None


def visible(game: Game | None, player: str | None) -> Game:
    """A private game is refused like one that does not exist, so that ids cannot be probed."""
    if game is None or not may_see(game, player):
        raise Refusal(
            "not_found", "No such game. A private one needs a seat, or its invite to join."
        )
    return game
