"""A tournament as a stream: its read models, and the jobs that its events call for."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.staff import StaffChanged
from domain.tournament import events as e
from domain.tournament.commands import CloseWindow, Command
from domain.tournament.decide import decide, no_such_tournament
from domain.tournament.evolve import fold
from domain.tournament.plan import Format, Venue
from domain.tournament.results import window_closes
from domain.tournament.state import Status, Tournament
from domain.value import Value
from infra.database import Write
from infra.log.jobs import Job
from infra.projections import competition_listings, results
from infra.projections.game_listings import PUBLIC
from service.engine.aggregate import Aggregate, Change
from service.tournaments import jobs

_Change = Change[Tournament, e.Event]


class Listing(Value, frozen=True):
    """What the lists of tournaments store about each one."""

    status: Status
    format: Format
    venue: Venue
    entrants: int
    round: int
    league: str | None
    fixtures: bool


def _read_models(change: _Change) -> Sequence[Write]:
    tournament, players, tables = change.after, set[str](), set[str]()
    for event in change.events:
        match event:
            case e.ResultRecorded():
                tables.add(event.table)
            case e.EntrantAdded() | StaffChanged():
                players.add(event.player)
            case e.EntrantClaimed():
                players.update((event.player, event.guest))
                tables.update(tournament.entrants[event.entrant].tables)
    lists: dict[str, bool | None] = {}
    if change.before is None:
        players.add(tournament.created.organiser)
        lists |= {PUBLIC: False} if tournament.plan.game.public else {}
        lists |= {tournament.plan.league: False} if tournament.plan.league else {}
    lists |= competition_listings.own_lists(players, tournament.staff, tournament.entrant_of)

    entered = [tournament.tables[id_] for id_ in tables if id_ in tournament.tables]
    writes: list[Write] = [
        partial(results.save_real_cards, tournament, x, ()) for x in entered if x.game is None
    ]
    id_, created = tournament.id, tournament.created.at
    listing, running = _listing(tournament), tournament.status == "running"
    if lists or change.before is None or listing != _listing(change.before):
        writes.append(
            partial(competition_listings.save, id_, created, listing, lists, running=running)
        )
    if change.before and running != (change.before.status == "running"):
        writes.append(partial(competition_listings.set_running, id_, running))
    return writes


def _listing(tournament: Tournament) -> Listing:
    plan, entrants, round_ = tournament.plan, len(tournament.entrants), len(tournament.rounds)
    league, fixtures = plan.league, plan.window_ms is not None
    return Listing(tournament.status, plan.format, plan.venue, entrants, round_, league, fixtures)


def _reseated_players(change: _Change) -> set[str]:
    return {change.after.entrants[entrant].player for entrant in _reseated_entrants(change)}


def _reseated_entrants(change: _Change) -> Iterator[str]:
    """Yields the entrants who may have gained or lost a table."""
    for event in change.events:
        match event:
            case e.RoundSeated() | e.RoundCancelled():
                yield from change.after.entrants
            case e.TableReseated() if change.before:
                yield from (
                    event.seating.entrants + change.before.tables[event.seating.table].entrants
                )
            case e.ResultRecorded():
                yield from change.after.tables[event.table].entrants
            case e.EntrantClaimed() | e.EntrantStatusChanged():
                yield event.entrant


def _jobs(change: _Change) -> Iterator[Job]:
    tournament = change.after
    for event in change.events:
        if tournament.plan.venue == "online":
            if isinstance(event, e.RoundSeated | e.TableReseated | e.RoundCancelled):
                yield jobs.OpenTables(tournament.id)
            if isinstance(event, e.EntrantStatusChanged) and event.status != "active":
                yield jobs.DismissEntrant(tournament.id, event.entrant)
        if isinstance(event, e.RoundSeated | e.RoundCancelled):
            yield jobs.AnnounceRound(tournament.id, event.number, tournament.seq)
        if isinstance(event, e.TableReseated):
            number = tournament.tables[event.seating.table].round
            yield jobs.AnnounceRound(tournament.id, number, tournament.seq)
        may_advance = (
            tournament.plan.auto_advance
            and tournament.status == "running"
            and not tournament.in_round
        )
        if may_advance and isinstance(event, e.ResultRecorded | e.PlanChanged):
            yield jobs.AdvanceRound(tournament.id, len(tournament.rounds))
        if tournament.plan.season and (tournament.rounds or isinstance(event, e.RoundCancelled)):
            yield jobs.ReportToLeague(tournament.id)


TOURNAMENTS = Aggregate[Tournament, e.Event, Command](
    kind="t",
    decode=e.decode_event,
    decide=decide,
    fold=fold,
    chain_key=lambda _: e.CHAIN_KEY,
    tables=competition_listings.TABLES | results.TABLES,
    read_models=_read_models,
    not_found=no_such_tournament,
    jobs=_jobs,
    notifies=_reseated_players,
    alarm=window_closes,
    on_alarm=CloseWindow(),
)
