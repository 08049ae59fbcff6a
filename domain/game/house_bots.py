"""The player ids under which the server itself plays."""

from typing import Literal, get_args

from domain.game.settings import MOST_PLAYERS

Level = Literal["beginner", "regular", "expert"]

HOUSE_BOTS: dict[str, Level] = {
    f"house_{'bot' if level == 'regular' else level}_{number}": level
    for level in get_args(Level)
    for number in range(1, MOST_PLAYERS)
}
