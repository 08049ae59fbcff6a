"""Gives commands to leagues, having looked up the facts that they depend on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from domain.competition import RenewInvite
from domain.league import commands as c
from domain.league import events as e
from domain.league.state import League
from domain.refusal import StaleFacts
from domain.staff import Appoint, RemoveFromStaff, check_organiser
from domain.tournament.commands import WithdrawFormerMember
from domain.tournament.plan import Season
from domain.tournament.state import Tournament
from infra.database import Connection, Database, Queryable, Write
from infra.ids import new_id
from infra.log import event_log
from infra.projections import competition_listings
from infra.stores import texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.competitions import facts
from service.competitions.commands import PeopleCommands
from service.competitions.directory import Directories
from service.competitions.facts import retry_if_stale
from service.competitions.jobs import PassOnRole
from service.competitions.matching import match_one, prepare
from service.competitions.particulars import store_texts
from service.competitions.rosters import Imported, RosterFile, Rosters
from service.competitions.schemas import NewPerson
from service.engine.actor import SERVER, Actor
from service.engine.jobs import JobRunner
from service.engine.long_work import by_size
from service.leagues import schemas as s
from service.leagues.jobs import LeaveFixtures
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments.aggregate import TOURNAMENTS


@dataclass
class LeagueCommands:
    """Each method returns the league as its command left it, unless it says otherwise."""

    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams
    players: Players
    invites: InviteCodes
    people: PeopleCommands
    directories: Directories
    rosters: Rosters
    runner: JobRunner

    async def give(
        self, id_: str, actor: Actor, command: c.Command, writes: Sequence[Write] = ()
    ) -> League:
        """Executes a command that needs no look-ups."""
        return (await self.leagues.execute(id_, actor, command, writes)).state

    async def create(self, actor: Actor, body: s.NewLeague) -> League:
        id_, by, settings = new_id("l"), actor.player_id, body.settings()
        ids, writes = await store_texts(self.database, by, body, settings)
        writes += partial(texts.save, id_, by, body.name), partial(self.invites.issue, id_)
        return await self.give(id_, actor, c.CreateLeague(id_, replace(settings, **ids)), writes)

    async def appoint(self, id_: str, actor: Actor, player: str) -> League:
        await self.players.account(player)  # refuses a player who does not exist
        staff = (await self.leagues.get(id_)).staff
        command = await facts.look_up_appointment(
            self.database, staff, actor.player_id, player, "organiser"
        )
        return await self.change_staff(id_, actor, command)

    async def change_staff(
        self, id_: str, actor: Actor, command: Appoint | RemoveFromStaff
    ) -> League:
        """Returns once the league's tournaments have followed."""
        update = await self.leagues.execute(id_, actor, command)
        if update.events:
            await self.runner.run_now(PassOnRole(id_, command.player))
        return update.state

    async def change(self, id_: str, actor: Actor, body: s.LeagueChanges) -> League:
        settings = (await self.leagues.get(id_)).settings
        renamed, writes = await facts.renaming(self.database, id_, actor.player_id, body.name)
        ids, saves = await store_texts(self.database, actor.player_id, body, settings)
        command = c.ChangeSettings(body.of_settings(settings) | ids, renamed, body.after)
        return await self.give(id_, actor, command, [*writes, *saves])

    async def renew_invite(self, id_: str, actor: Actor) -> League:
        return await self.give(id_, actor, RenewInvite(), [partial(self.invites.issue, id_)])

    @retry_if_stale
    async def cancel(self, id_: str, actor: Actor) -> League:
        tournaments, names, unchanged = await self._open_season(id_, actor)
        unfinished = tuple(names[x.id] for x in tournaments if x.status != "finished")
        return await self.give(id_, actor, c.Cancel(unfinished), [unchanged])

    @retry_if_stale
    async def add_member(self, id_: str, actor: Actor, body: NewPerson) -> tuple[League, str]:
        """Adds the actor, or whoever the body names. Also returns the member's id."""
        league = await self.leagues.get(id_)
        if not (body.name or body.member):
            place = await self.people.place_for(league, actor.player_id, body)
            join = c.Join(await self.invites.opens(id_, body.invite), place)
            return await self.give(id_, actor, join), actor.player_id
        check_organiser(league.staff, actor.player)  # before the costly look-ups
        directory = await self.directories.of(league)
        found = await match_one(directory, body, body.member and league.find(body.member).id)
        names, writes = await prepare(directory, [found])
        update = await self.leagues.execute(id_, actor, c.AddByName(names), writes)
        return update.state, [*_added(update.state, update.events), found.person or ""][0]

    @retry_if_stale
    async def import_roster(self, id_: str, actor: Actor, file: RosterFile) -> Imported:
        league = await self.leagues.get(id_)
        # Before the file is read, so that a stranger cannot make the server do that work.
        check_organiser(league.staff, actor.player)
        directory = await self.directories.of(league)
        roster, matches = await self.rosters.read(file, directory)
        if file.query.preview:
            sure = (await prepare(directory, matches, sure=True)).names
            await self.leagues.check(id_, actor, c.AddByName(sure))
            return Imported(roster, matches, league)
        names, writes = await prepare(directory, matches)
        update = await self.leagues.execute(id_, actor, c.AddByName(names), writes)
        added = await by_size(len(matches), _added, update.state, update.events)
        return Imported(roster, matches, update.state, added)

    async def remove_member(self, id_: str, actor: Actor, member: str) -> League:
        league, ids = await self.leagues.get(id_), []
        if actor.player in league.staff:  # else they do not matter
            ids = await competition_listings.unfinished(self.database, league.find(member).player)
        tournaments = tuple([await self.tournaments.get(tournament) for tournament in ids])
        return await self.give(id_, actor, c.RemoveMember(member, tournaments))

    @retry_if_stale
    async def open_season(self, id_: str, actor: Actor, closing: int | None) -> League:
        tournaments, names, unchanged = await self._open_season(id_, actor)
        return await self.give(id_, actor, c.OpenSeason(tournaments, names, closing), [unchanged])

    @retry_if_stale
    async def reopen_season(self, id_: str, actor: Actor, number: int) -> League:
        tournaments, names, unchanged = await self._open_season(id_, actor)
        command = c.ReopenSeason(number, tuple(names[x.id] for x in tournaments))
        return await self.give(id_, actor, command, [unchanged])

    async def leave_fixtures(self, job: LeaveFixtures) -> None:
        command = WithdrawFormerMember(job.player, await self.leagues.get(job.league))
        for tournament in await competition_listings.unfinished(self.database, job.player):
            await self.tournaments.execute(tournament, SERVER, command)

    async def _open_season(
        self, id_: str, actor: Actor
    ) -> tuple[tuple[Tournament, ...], dict[str, str], Write]:
        """Returns the open season's tournaments, their names, and a write that fails on a change.

        Any of their results that are still on their way are recorded first.
        """
        league = await self.leagues.get(id_)
        check_organiser(league.staff, actor.player)  # before the costly look-ups
        ids = await _season_tournaments(self.database, league)
        found = [await self.tournaments.get(tournament) for tournament in ids]
        for tournament in found:
            recorded = league.scores.get(tournament.id)
            if tournament.rounds and (recorded is None or recorded.revision < tournament.seq):
                await self.give(id_, SERVER, c.RecordTournament(tournament))
        season = Season(id_, league.season)
        standing = tuple(x for x in found if x.plan.season == season and not x.cancelled)
        unchanged = partial(_check_unchanged, league, {x.id: x.seq for x in found})
        return standing, await texts.read(self.database, ids), unchanged


def _added(league: League, events: Sequence[e.Event]) -> list[str]:
    added = (x for x in events if isinstance(x, e.MemberAdded | e.MemberRestored))
    return [league.counts_for(x.member) for x in added]


async def _season_tournaments(database: Queryable, league: League) -> list[str]:
    """Lists the league's tournaments, except those that are recorded in a closed season."""
    closed = {id_ for id_, scores in league.scores.items() if scores.season < league.season}
    listed = await competition_listings.page(database, TOURNAMENTS.kind, league.id)
    return [tournament.id for tournament in listed if tournament.id not in closed]


async def _check_unchanged(league: League, seqs: Mapping[str, int], connection: Connection) -> None:
    """Fails the commit if the season has a new tournament, or one has gone past its `seq`."""
    if await event_log.heads(connection, await _season_tournaments(connection, league)) != seqs:
        raise StaleFacts
