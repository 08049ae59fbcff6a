"""What a bot is, online and offline alike."""

from collections.abc import Callable

from domain.game.commands import Action
from domain.game.view import View

Bot = Callable[[View], Action | None]
"""Is shown each new view, and returns a move, or None to wait."""
