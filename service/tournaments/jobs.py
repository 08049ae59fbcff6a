"""The jobs that tournaments leave."""

from infra.log.jobs import Job
from service.tournaments.replies import TableResult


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


class AnnounceResult(Job, frozen=True):
    """Queue the webhook deliveries for a table's result. It holds all that may change meanwhile."""

    kind = "announce_result"
    tournament: str
    seq: int
    at: int
    table: str
    round: int
    number: int
    game: str | None
    entrants: tuple[str, ...]
    result: TableResult | None


class AnnounceFinish(Job, frozen=True):
    """Queue the webhook deliveries that say whether, and how, it had finished at event `seq`."""

    kind = "announce_finish"
    tournament: str
    seq: int
    revised: bool


class AdvanceRound(Job, frozen=True):
    """Seat the round that follows round `after`. With 0, it is the automatic start."""

    kind = "advance"
    tournament: str
    after: int


class ReportToLeague(Job, frozen=True):
    """Pass a tournament's results and scores on to its league."""

    kind = "report_to_league"
    tournament: str
