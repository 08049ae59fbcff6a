"""A league as a stream: its read model, and the jobs that its events call for."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.league import events as e
from domain.league.commands import Command
from domain.league.decide import decide, no_such_league
from domain.league.evolve import fold
from domain.league.state import League
from domain.staff import StaffChanged
from domain.value import Value
from infra.database import Write
from infra.log.jobs import Job
from infra.projections import competition_listings
from infra.projections.game_listings import PUBLIC
from service.engine.aggregate import Aggregate, Change
from service.leagues.jobs import LeaveFixtures


class Listing(Value, frozen=True):
    """What the lists of leagues store about each one."""

    season: int
    members: int


def _read_models(change: Change[League, e.Event]) -> Sequence[Write]:
    league, players = change.after, set[str]()
    for event in change.events:
        match event:
            case e.LeagueCreated():
                players.add(event.organiser)
            case e.MemberPlaced() | e.MemberLeft() | StaffChanged():
                players.add(event.player)
            case e.MemberClaimed():
                players.update((event.player, event.guest))
    lists = competition_listings.own_lists(players, league.staff, league.members)
    if league.settings.public:
        lists[PUBLIC] = False
    listing = Listing(league.season, len(league.members))
    return [partial(competition_listings.save, league.id, league.created.at, listing, lists)]


def _jobs(change: Change[League, e.Event]) -> Iterator[Job]:
    for event in change.events:
        if isinstance(event, e.MemberLeft):
            yield LeaveFixtures(change.after.id, event.player)


LEAGUES = Aggregate[League, e.Event, Command](
    kind="l",
    decode=e.decode_event,
    decide=lambda state, cause, now, _outages: decide(state, cause, now),
    fold=fold,
    chain_key=lambda _: e.CHAIN_KEY,
    tables=competition_listings.TABLES,
    read_models=_read_models,
    not_found=no_such_league,
    jobs=_jobs,
)
