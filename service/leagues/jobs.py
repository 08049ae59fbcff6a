"""The jobs that leagues leave."""

from infra.log.jobs import Job


class LeaveFixtures(Job, frozen=True):
    """Withdraw a former member from the league's fixtures."""

    kind = "leave_fixtures"
    league: str
    player: str


class AnnounceSeason(Job, frozen=True):
    """Queue the webhook deliveries that say whether, and how, it was closed at event `seq`."""

    kind = "announce_season"
    league: str
    season: int
    seq: int
    revised: bool
