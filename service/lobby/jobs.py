"""The jobs that quick matches leave."""

from domain.game.house_bots import Level
from infra.log.jobs import Job


class FillWithBots(Job, frozen=True):
    """Put house bots in a quick match's empty seats, if it is still waiting."""

    kind = "fill_with_bots"
    game: str
    level: Level = "regular"


class ReleaseSeat(Job, frozen=True):
    """Take a player who has stopped holding their seat out of a quick match that still waits."""

    kind = "release_seat"
    game: str
    player: str
