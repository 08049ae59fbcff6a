"""The jobs that quick matches leave."""

from domain.game.house_bots import Level
from infra.log.jobs import Job


class FillWithBots(Job, frozen=True):
    """Put house bots in a quick match's empty seats, if it is still waiting."""

    kind = "fill_with_bots"
    game: str
    level: Level = "regular"
