"""The jobs that a change to a tournament leaves for its webhooks."""

from collections.abc import Iterator

from domain.competition import Cancelled, Reopened
from domain.people.events import MergeUndone, PeopleMerged
from domain.tournament import events as e
from domain.tournament.state import Tournament
from infra.log.jobs import Job
from service.engine.aggregate import Change
from service.tournaments import jobs
from service.tournaments.views import table_result

_ChangesStandings = (
    e.ResultRecorded
    | e.PenaltyGiven
    | e.PenaltyLifted
    | e.EntrantStatusChanged
    | PeopleMerged
    | MergeUndone
    | Cancelled
    | Reopened
)


def announcements(change: Change[Tournament, e.Event]) -> Iterator[Job]:
    before, after = change.before, change.after
    if before is None:
        return
    for event in change.events:
        if isinstance(event, e.RoundSeated | e.RoundCancelled):
            yield jobs.AnnounceRound(after.id, event.number, after.seq)
        if isinstance(event, e.TableReseated) and not after.cancelled:
            yield jobs.AnnounceRound(after.id, after.tables[event.seating.table].round, after.seq)
        yield from _results(before, after, event)
    was_over, is_over = before.status == "finished", after.status == "finished"
    revised = was_over and is_over and any(isinstance(x, _ChangesStandings) for x in change.events)
    if was_over != is_over or revised:
        yield jobs.AnnounceFinish(after.id, after.seq, revised)


def _results(before: Tournament, after: Tournament, event: e.Event) -> Iterator[Job]:
    """Yields one for each result that the event changes. A cancelled round may have walkovers."""
    tables = (
        before.tables_of(before.round(event.number)) if isinstance(event, e.RoundCancelled) else []
    )
    if isinstance(event, e.ResultRecorded | e.ResultDeleted):
        tables = [before.tables[event.table]]
    for old in tables:
        new = after.tables.get(old.id)
        if (result := table_result(after, new) if new else None) or old.result:
            seats = old.id, old.round, old.number, old.game, old.entrants
            yield jobs.AnnounceResult(after.id, after.seq, after.at, *seats, result)
