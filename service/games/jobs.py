"""The jobs that games leave."""

from infra.log.jobs import Job


class ReportGame(Job, frozen=True):
    """Pass an ended game's result on to its tournament or league."""

    kind = "report_game"
    game: str


class AnnounceGame(Job, frozen=True):
    """Queue the webhook deliveries for a game's end, its disputes and its rulings."""

    kind = "announce_game"
    game: str


class RecordLoss(Job, frozen=True):
    """Record in a game that the log has lost its events up to `seq`, the ending too if `ended`."""

    kind = "mark_loss"
    game: str
    seq: int
    ended: bool


class ReleaseSeat(Job, frozen=True):
    """Take a player who has stopped holding their seat out of a quick match that still waits."""

    kind = "release_seat"
    game: str
    player: str
