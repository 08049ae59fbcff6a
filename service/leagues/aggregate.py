"""A league as a stream: its read model, and the jobs that its events call for."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from domain.league import commands as c
from domain.league import events as e
from domain.league.decide import decide, no_such_league
from domain.league.evolve import fold
from domain.league.state import League
from domain.people.events import MergeUndone, PeopleMerged
from domain.staff import StaffChanged
from domain.value import Value
from infra.database import Write
from infra.log.jobs import Job
from infra.projections import competition_listings
from infra.projections.game_selection import PUBLIC
from service.competitions.changes import changed_people, label_writes, players_of
from service.competitions.jobs import PassOnLinks, PassOnRole
from service.engine.aggregate import Aggregate, Change
from service.engine.long_work import FEW
from service.leagues.jobs import AnnounceSeason, LeaveFixtures


class Listing(Value, frozen=True, omit_defaults=True):
    """What the lists of leagues store about each one."""

    season: int
    members: int
    cancelled: bool = False


def _read_models(change: Change[League, e.Event]) -> Sequence[Write]:
    league, players, members = change.after, set[str](), changed_people(change.events)
    for event in change.events:
        match event:
            case e.LeagueCreated():
                players.add(event.organiser)
            case StaffChanged():
                players.add(event.player)
            case e.MemberAdded() | e.MemberPlaced() | e.MemberLeft() | e.MemberRestored():
                members.append(league.counts_for(event.member))
    players.update(players_of(members, league, change.before))
    lists = competition_listings.own_lists(
        players, league.staff, {*filter(league.division_of, players)}
    )
    for state, listed in ((change.before, None), (league, False)):
        out = (p for p in players if state and state.people.held_by(p) and not state.division_of(p))
        lists |= dict.fromkeys(map(competition_listings.removed_from, out), listed)
    lists[PUBLIC] = False if league.settings.public else None
    listing = Listing(league.season, len(league.members), league.cancelled)
    save = partial(competition_listings.save, league.id, league.created.at, listing, lists)
    return [save, *label_writes(league.people, change.events)]


def _jobs(change: Change[League, e.Event]) -> Iterator[Job]:
    league = change.after
    for event in change.events:
        if isinstance(event, e.MemberLeft):
            yield LeaveFixtures(league.id, league.people.survivor(event.member).player)
        if isinstance(event, StaffChanged):
            yield PassOnRole(league.id, event.player)
        revised = not isinstance(event, e.SeasonOpened | e.SeasonReopened)
        for season in _seasons_to_announce(league, event):
            yield AnnounceSeason(league.id, season, league.seq, revised)
    if players := players_of(changed_people(change.events), league, change.before):
        yield PassOnLinks(league.id, players)


def _seasons_to_announce(league: League, event: e.Event) -> Iterator[int]:
    """Yields the seasons that the event closes or reopens, and the closed ones that it changes."""
    match event:
        case e.SeasonOpened():
            yield event.number - 1
        case e.SeasonReopened():
            yield event.number
        case e.ScoresRecorded() if event.season < league.season and (event.scores or event.dropped):
            yield event.season
        case PeopleMerged() | MergeUndone():
            parts = {part.id for part in league.people.group(event.person)}
            for number, closed in enumerate(league.closed_seasons, 1):
                if not parts.isdisjoint(closed.divisions):
                    yield number


def _is_slow(league: League | None, command: c.Command | None) -> bool:
    people, tables = (len(league.people.records), len(league.tables)) if league else (0, 0)
    match command:
        case c.AddByName(names) if len(names.names) > FEW:
            return True
        case c.RecordTournament(tournament) if len(tournament.entrants) > FEW:
            return True
        case c.ChangePerson() | c.OpenSeason():
            return max(people, tables) > FEW
    return people > 10 * FEW or tables > 100 * FEW  # a fold only copies these


LEAGUES = Aggregate[League, e.Event, c.Command](
    kind="l",
    decode=e.decode_event,
    decide=lambda state, cause, now, _outages: decide(state, cause, now),
    fold=fold,
    chain_key=lambda _: e.CHAIN_KEY,
    tables=competition_listings.TABLES,
    read_models=_read_models,
    not_found=no_such_league,
    as_repeated=lambda first, present: replace(first, staff=present.staff),
    is_slow=_is_slow,
    jobs=_jobs,
)
