"""The player ids under which the server itself plays."""

from typing import Literal, get_args

Level = Literal["beginner", "regular", "expert"]
BOTS_PER_LEVEL = 12


def bots_of(level: Level | None) -> list[str]:
    """Returns a level's bots. With None, those that stored games have from before levels."""
    prefix, count = (f"house_bot_{level}", BOTS_PER_LEVEL) if level else ("house_bot", 4)
    return [f"{prefix}_{number}" for number in range(1, count + 1)]


HOUSE_BOTS: dict[str, Level] = {
    bot: level or "regular" for level in (*get_args(Level), None) for bot in bots_of(level)
}
