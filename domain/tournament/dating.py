"""When a table with real cards was played, and whether that is too long ago to bring debts."""

from msgspec import UNSET, UnsetType

from domain.instants import WEEK
from domain.refusal import Refusal
from domain.tournament.start import CLOCK_SLACK
from domain.tournament.state import Table, Tournament

LONG_AGO = WEEK


def usual_date(tournament: Tournament) -> int | None:
    """Returns the date of results that name none: the start, if it was seated long afterwards.

    One that began on time and goes on for weeks dates nothing, and nor do fixtures.
    """
    plan, rounds = tournament.plan, tournament.rounds
    if not (plan.starts_at and rounds) or plan.venue == "online" or plan.window_ms:
        return None
    return plan.starts_at if rounds[0].seated_at - plan.starts_at > LONG_AGO else None


def dated(
    tournament: Tournament, table: Table, given: int | UnsetType | None, now: int
) -> tuple[int | None, bool]:
    """Returns a new result's date, and whether it brings debts.

    A correction keeps the date unless it gives another. Its age is counted up to the table's
    first result, so correcting it late takes no debt away.
    """
    versions = (*tournament.replaced.get(table.id, ()), table)
    earlier = [x.result for x in versions if x.result and x.result.source != "clock"]
    if given is UNSET:
        given = earlier[-1].played_at if earlier else usual_date(tournament)
    elif given and given > now + CLOCK_SLACK:
        raise Refusal("bad_date", "future")
    first_entered = earlier[0].at if earlier else now
    return given, given is None or first_entered - given <= LONG_AGO
