"""The jobs that tournaments leave."""

from infra.log.jobs import Job


class OpenTables(Job, frozen=True):
    """Create the current round's games, and call off those of tables that were changed."""

    kind = "open_tables"
    tournament: str


class DismissEntrant(Job, frozen=True):
    """Take an entrant who has withdrawn or been disqualified out of their game."""

    kind = "dismiss"
    tournament: str
    entrant: str


class AnnounceRound(Job, frozen=True):
    """Queue the webhook deliveries for a round's seating as it was at event `seq`."""

    kind = "announce_round"
    tournament: str
    round: int
    seq: int


class AdvanceRound(Job, frozen=True):
    """Seat the round that follows round `after`. With 0, it is the automatic start."""

    kind = "advance"
    tournament: str
    after: int


class ReportToLeague(Job, frozen=True):
    """Pass a tournament's results and scores on to its league."""

    kind = "report_to_league"
    tournament: str
