"""The jobs that disputes leave."""

from infra.log.jobs import Job


class EnforceRuling(Job, frozen=True):
    """End a game that a ruling has voided, if it is still being played."""

    kind = "enforce_ruling"
    game: str


class ReleaseNotices(Job, frozen=True):
    """Tell a game's players of all that they may know by now of its disputes."""

    kind = "release_notices"
    game: str
