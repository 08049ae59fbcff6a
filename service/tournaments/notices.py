"""What a change to a tournament tells its entrants' own feeds."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.competition import Cancelled, Reopened
from domain.people.events import Relinked
from domain.tournament import events as e
from domain.tournament.rounds import knocked_out
from domain.tournament.state import Table, Tournament
from infra.database import Write
from infra.stores import notices, player_changes
from infra.stores.notices import Addressed, StoredNotice
from service.competitions.changes import changed_people, players_of
from service.engine.aggregate import Change

_Change = Change[Tournament, e.Event]


def notify(change: _Change) -> Sequence[Write]:
    """Returns the writes that tell entrants of their tables, and of being knocked out."""
    before, after = change.before, change.after
    if before is None:
        return ()
    reseated = players_of(_reseated_entrants(change), after, before)
    told = [*_fates(before, after, change.events), *_tables(before, after, reseated)]
    writes: list[Write] = [partial(player_changes.note_feeds, reseated)] if reseated else []
    return [*writes, partial(notices.add, told)] if told else writes


def assigned_table(tournament: Tournament, player: str) -> Table | None:
    """Returns the table at which the player is expected now."""
    entrant = tournament.entrant_for(player)
    return tournament.open_table(entrant) if entrant and entrant.status == "active" else None


def _fates(before: Tournament, after: Tournament, events: Sequence[e.Event]) -> Iterator[Addressed]:
    if after.in_round and all(isinstance(x, e.ResultRecorded | e.ResultReported) for x in events):
        return  # nothing is decided yet, and a large field has hundreds of results a round
    was_out, is_out = knocked_out(before), knocked_out(after)
    for player in is_out - was_out:
        yield Addressed(player, StoredNotice("knocked_out", tournament=after.id))
    for player in was_out - is_out:
        if (entrant := after.entrant_for(player)) and after.is_playing(entrant):
            yield Addressed(player, StoredNotice("back_in", tournament=after.id))


def _tables(before: Tournament, after: Tournament, players: Sequence[str]) -> Iterator[Addressed]:
    """An online table is announced by its game, which does not exist yet."""
    for player in players if after.plan.venue == "offline" else ():
        old, table = assigned_table(before, player), assigned_table(after, player)
        if table and not (old and old.id == table.id):
            yield Addressed(player, StoredNotice("table_assigned", tournament=after.id))


def _reseated_entrants(change: _Change) -> Iterator[str]:
    """Yields the entrants who may have gained or lost a table."""
    yield from changed_people(event for event in change.events if isinstance(event, Relinked))
    for event in change.events:
        match event:
            case e.RoundSeated() | e.RoundCancelled() | Cancelled() | Reopened():
                yield from change.after.entrants
            case e.PlanChanged() if change.after.plan.window_ms:  # the deadline may have moved
                yield from change.after.entrants
            case e.TableReseated() if change.before:
                yield from (
                    event.seating.entrants + change.before.tables[event.seating.table].entrants
                )
            case e.ResultRecorded() | e.ResultDeleted():
                yield from change.after.tables[event.table].entrants
            case e.EntrantStatusChanged():
                yield event.entrant
