"""A tournament as a stream: its read models, and the jobs that its events call for."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.league import commands as league_commands
from domain.league import events as league_events
from domain.league.state import League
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
from infra.keys.signing import Signer
from infra.log import jobs
from infra.log.heartbeat import Outage
from infra.projections import competition_listings, results
from infra.projections.game_listings import PUBLIC
from infra.stores import player_changes
from service.engine.aggregate import Aggregate, Change
from service.engine.streams import Streams
from service.tournaments.jobs import (
    AdvanceRound,
    AnnounceRound,
    DismissEntrant,
    OpenTables,
    ReportToLeague,
)

TournamentStreams = Streams[Tournament, e.Event, Command]
LeagueStreams = Streams[League, league_events.Event, league_commands.Command]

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
    t, players, tables = change.after, set[str](), set[str]()
    for event in change.events:
        match event:
            case e.ResultRecorded():
                tables.add(event.table)
            case e.EntrantAdded() | StaffChanged():
                players.add(event.player)
            case e.EntrantClaimed():
                players.update((event.player, event.guest))
                tables.update(t.entrants[event.entrant].tables)
    lists: dict[str, bool | None] = {}
    if change.before is None:
        players.add(t.created.organiser)
        lists |= {PUBLIC: False} if t.plan.game.public else {}
        lists |= {t.plan.season.league: False} if t.plan.season else {}
    for player in players:
        lists[player] = player in t.staff or (False if player in t.entrant_of else None)

    entered = [t.tables[id_] for id_ in tables if id_ in t.tables]
    writes: list[Write] = [
        partial(results.save_real_cards, t, x) for x in entered if x.game is None
    ]
    listing, running = _listing(t), t.status == "running"
    if lists or change.before is None or listing != _listing(change.before):
        writes.append(
            partial(competition_listings.save, t.id, t.created.at, listing, lists, running=running)
        )
    if change.before and running != (change.before.status == "running"):
        writes.append(partial(competition_listings.set_running, t.id, running))
    return writes


def _listing(t: Tournament) -> Listing:
    plan = t.plan
    league, fixtures = plan.league, plan.window_ms is not None
    return Listing(
        t.status, plan.format, plan.venue, len(t.entrants), len(t.rounds), league, fixtures
    )


def _follow_ups(change: _Change, _: Signer) -> Sequence[Write]:
    writes: list[Write] = [partial(jobs.add, job) for job in dict.fromkeys(_jobs(change))]
    if players := {change.after.entrants[entrant].player for entrant in _reseated_entrants(change)}:
        writes.append(partial(player_changes.note_feeds, players))
    return writes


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


def _jobs(change: _Change) -> Iterator[jobs.Job]:
    t = change.after
    for event in change.events:
        if t.plan.venue == "online":
            if isinstance(event, e.RoundSeated | e.TableReseated | e.RoundCancelled):
                yield OpenTables(t.id)
            if isinstance(event, e.EntrantStatusChanged) and event.status != "active":
                yield DismissEntrant(t.id, event.entrant)
        if isinstance(event, e.RoundSeated | e.RoundCancelled):
            yield AnnounceRound(t.id, event.number, t.seq)
        if isinstance(event, e.TableReseated):
            yield AnnounceRound(t.id, t.tables[event.seating.table].round, t.seq)
        may_advance = t.plan.auto_advance and t.status == "running" and not t.in_round
        if may_advance and isinstance(event, e.ResultRecorded | e.PlanChanged):
            yield AdvanceRound(t.id, len(t.rounds))
        if t.plan.season and (t.rounds or isinstance(event, e.RoundCancelled)):
            yield ReportToLeague(t.id)


def _with_outages(command: Command, outages: Sequence[Outage]) -> Command:
    return CloseWindow(outages[-1].ended) if isinstance(command, CloseWindow) else command


TOURNAMENTS = Aggregate[Tournament, e.Event, Command](
    kind="t",
    decode=e.decode_event,
    decide=decide,
    fold=fold,
    chain_key=lambda _: e.CHAIN_KEY,
    tables=competition_listings.TABLES | results.TABLES,
    read_models=_read_models,
    follow_ups=_follow_ups,
    not_found=no_such_tournament,
    with_outages=_with_outages,
    seals_commands=True,
    alarm=window_closes,
)
