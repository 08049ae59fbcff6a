"""The jobs that leagues leave."""

from infra.log.jobs import Job


class LeaveFixtures(Job, frozen=True):
    """Withdraw a former member from the league's fixtures."""

    kind = "leave_fixtures"
    league: str
    player: str
