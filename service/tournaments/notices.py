"""What a change to a tournament tells its entrants' own feeds."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.competition import Cancelled, Reopened
from domain.game.house_bots import HOUSE_BOTS
from domain.people.events import Relinked
from domain.tournament import events as e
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
    concerned = players_of(_reseated_entrants(change), after, before)
    players = [player for player in concerned if player not in HOUSE_BOTS]
    if before is None or not players:
        return ()
    told = [Addressed(p, notice) for p in players for notice in _notices(before, after, p)]
    return partial(player_changes.note_feeds, players), partial(notices.add, told)


def assigned_table(tournament: Tournament, player: str) -> Table | None:
    """Returns the table at which the player is expected now."""
    entrant = tournament.entrant_for(player)
    return tournament.open_table(entrant) if entrant and entrant.status == "active" else None


def _notices(before: Tournament, after: Tournament, player: str) -> Iterator[StoredNotice]:
    """An online table is announced by its game, which does not exist yet."""
    was_out, is_out = before.has_knocked_out(player), after.has_knocked_out(player)
    if is_out and not was_out:
        yield StoredNotice("knocked_out", tournament=after.id)
    entrant = after.entrant_for(player)
    if was_out and not is_out and entrant and after.is_playing(entrant):
        yield StoredNotice("back_in", tournament=after.id)
    old, table = assigned_table(before, player), assigned_table(after, player)
    if table and table.game is None and not (old and old.id == table.id):
        yield StoredNotice("table_assigned", tournament=after.id)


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
