"""A tournament as a stream: its read models, and the jobs that its events call for."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from domain.competition import Cancelled, Reopened
from domain.game.house_bots import HOUSE_BOTS
from domain.instants import optional_datetime
from domain.people.events import Relinked
from domain.staff import StaffChanged
from domain.tournament import events as e
from domain.tournament.commands import AddByName, Command, Wake
from domain.tournament.decide import decide, next_wake_time, no_such_tournament
from domain.tournament.evolve import fold
from domain.tournament.plan import Format, Venue
from domain.tournament.results import next_deadline
from domain.tournament.state import Status, Tournament
from domain.value import Value
from infra.database import Write
from infra.log.jobs import Job
from infra.projections import competition_listings, results
from infra.projections.game_selection import PUBLIC
from infra.stores import external_ids
from service.competitions.changes import changed_people, label_writes, players_of
from service.engine.aggregate import Aggregate, Change
from service.engine.long_work import FEW
from service.tournaments import jobs
from service.tournaments.announcing import announcements
from service.tournaments.notices import notify

_Change = Change[Tournament, e.Event]


class Listing(Value, frozen=True, omit_defaults=True):
    """What the lists of tournaments store about each one. Its texts are given by id."""

    status: Status
    format: Format
    venue: Venue
    entrants: int
    round: int
    league: str | None
    fixtures: bool
    cancelled: bool = False
    season: int | None = None
    starts_at: datetime | None = None
    deadline: datetime | None = None
    place: str | None = None
    description: str | None = None
    revision: int = 0
    revised_at: datetime | None = None
    """With `revision`, for a league's calendar. Others have neither."""


def _read_models(change: _Change) -> Sequence[Write]:
    tournament, before = change.after, change.before
    writes: list[Write] = [
        partial(results.save_real_cards, tournament, *tournament.versions(id_))
        for id_ in (_changed_tables(change) if tournament.plan.venue == "offline" else ())
    ]
    writes += label_writes(tournament.people, change.events)
    if players := _whose_external_ids(change):
        writes.append(partial(external_ids.set_players, players))
    id_, created, lists = tournament.id, tournament.created.at, _changed_lists(change)
    listing, running = _listing(tournament), tournament.status == "running"
    if lists or before is None or _listing(before) != listing:
        writes.append(
            partial(competition_listings.save, id_, created, listing, lists, running=running)
        )
    if before and running != (before.status == "running"):
        writes.append(partial(competition_listings.set_running, id_, running))
    return writes


def _whose_external_ids(change: _Change) -> dict[str, str]:
    """Returns the player of each record whose external id may be new, or be another's by now."""
    people = change.after.people
    given = [x.entrant for x in change.events if isinstance(x, e.ExternalIdChanged) and x.entrant]
    return {
        part.id: whole.player
        for whole in map(people.survivor, given + _relinked(change))
        for part in people.group(whole.id)
    }


def _changed_tables(change: _Change) -> set[str]:
    """Returns the tables whose results or debts may have changed, or may be another player's."""
    tournament, ids = change.after, set[str]()
    for event in change.events:
        if isinstance(event, e.ResultRecorded | e.ResultDeleted):
            ids.add(event.table)
        elif isinstance(event, Cancelled | Reopened):
            ids.update(tournament.tables)
    if relinked := _relinked(change):
        ids.update(tournament.replaced, *(tournament.whole(id_).tables for id_ in relinked))
    return ids


def _changed_lists(change: _Change) -> dict[str, bool | None]:
    tournament, before = change.after, change.before
    players = {*players_of([*_relinked(change), *_come_or_gone(change)], tournament, before)}
    players.difference_update(HOUSE_BOTS)
    players.update(event.player for event in change.events if isinstance(event, StaffChanged))
    lists: dict[str, bool | None] = {}
    if before is None:
        players.add(tournament.created.organiser)
        lists |= {tournament.plan.league: False} if tournament.plan.league else {}
    if tournament.plan.game.public != (before is not None and before.plan.game.public):
        lists[PUBLIC] = False if tournament.plan.game.public else None
    for state, listed in ((before, None), (tournament, False)):
        removed = (p for p in players if state and _was_removed(state, p))
        lists |= dict.fromkeys(map(competition_listings.removed_from, removed), listed)
    taking_part = set(filter(tournament.entrant_for, players))
    return lists | competition_listings.own_lists(players, tournament.staff, taking_part)


def _was_removed(tournament: Tournament, player: str) -> bool:
    """Such an entrant still follows their league: they may come back, or have paid a debt."""
    return bool(tournament.people.held_by(player) and not tournament.entrant_for(player))


def _come_or_gone(change: _Change) -> Iterator[str]:
    for event in change.events:
        if isinstance(event, e.EntrantAdded):
            yield event.entrant
        elif isinstance(event, e.EntrantStatusChanged) and change.before:
            was = change.before.entrants[event.entrant].status
            if "removed" in (was, event.status):
                yield event.entrant


def _relinked(change: _Change) -> list[str]:
    return changed_people(event for event in change.events if isinstance(event, Relinked))


def _listing(tournament: Tournament) -> Listing:
    plan, entrants, round_ = tournament.plan, tournament.size, len(tournament.rounds)
    about = plan.league, plan.window_ms is not None, tournament.cancelled
    revision, revised_at = tournament.revision if plan.season else (0, None)
    return Listing(
        *(tournament.status, plan.format, plan.venue, entrants, round_, *about),
        season=plan.season.number if plan.season else None,
        starts_at=optional_datetime(plan.starts_at),
        deadline=optional_datetime(next_deadline(tournament)),
        place=plan.place,
        description=plan.description,
        revision=revision,
        revised_at=optional_datetime(revised_at),
    )


def _jobs(change: _Change) -> Iterator[Job]:
    tournament = change.after
    yield from announcements(change)
    for event in change.events:
        if tournament.plan.venue == "online":
            if isinstance(
                event, e.RoundSeated | e.TableReseated | e.RoundCancelled | Reopened | Relinked
            ):
                yield jobs.OpenTables(tournament.id)
            if isinstance(event, e.EntrantStatusChanged) and event.status != "active":
                yield jobs.DismissEntrant(tournament.id, event.entrant)
        if isinstance(event, e.StartReached):
            yield jobs.AdvanceRound(tournament.id, 0)
        may_advance = (
            tournament.plan.auto_advance
            and tournament.status == "running"
            and not tournament.in_round
        )
        if may_advance and isinstance(event, e.ResultRecorded | e.PlanChanged):
            yield jobs.AdvanceRound(tournament.id, len(tournament.rounds))
        played = tournament.rounds or isinstance(event, e.RoundCancelled)
        if tournament.plan.season and played and not isinstance(event, StaffChanged):
            yield jobs.ReportToLeague(tournament.id)


def _is_slow(tournament: Tournament | None, command: Command | None) -> bool:
    """A command may go through every entrant, where a fold only copies them."""
    listed = len(command.names.names) if isinstance(command, AddByName) else 0
    return listed + (len(tournament.entrants) if tournament else 0) > (1 if command else 25) * FEW


TOURNAMENTS = Aggregate[Tournament, e.Event, Command](
    kind="t",
    decode=e.decode_event,
    decide=decide,
    fold=fold,
    chain_key=lambda _: e.CHAIN_KEY,
    tables=competition_listings.TABLES | results.TABLES,
    read_models=_read_models,
    not_found=no_such_tournament,
    as_repeated=lambda first, present: replace(first, staff=present.staff),
    is_slow=_is_slow,
    jobs=_jobs,
    notify=notify,
    alarm=next_wake_time,
    on_alarm=Wake(),
)
