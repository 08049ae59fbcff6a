"""Who may see a game by its own state, with no invitation, link or referee's role."""

from domain.game.state import Game
from domain.refusal import Refusal


def may_see(game: Game, player: str | None) -> bool:
    """Whether the game is public, or the player has a seat or had one reserved."""
    return game.settings.public or game.seat_of(player) is not None or game.was_expected(player)


def visible(game: Game | None, player: str | None) -> Game:
    """Returns the game. A private one is refused as if missing, so that ids cannot be probed."""
    if game is None or not may_see(game, player):
        raise no_such_game()
    return game


def no_such_game() -> Refusal:
    return Refusal("not_found", "game")
