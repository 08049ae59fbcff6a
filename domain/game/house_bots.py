"""The player ids under which the server itself plays."""

from typing import Literal, get_args

from domain.game.settings import MOST_PLAYERS

Level = Literal["beginner", "regular", "expert"]


def bots_of(level: Level | None) -> list[str]:
    """Returns a level's bots. With None, those that stored games have from before levels."""
    prefix = f"house_bot_{level}" if level else "house_bot"
    return [f"{prefix}_{number}" for number in range(1, MOST_PLAYERS)]


HOUSE_BOTS: dict[str, Level] = {
    bot: level or "regular" for level in (*get_args(Level), None) for bot in bots_of(level)
}
