"""Gives commands to leagues, having looked up the facts that they depend on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from domain.league import commands as c
from domain.league.events import MemberPlaced
from domain.league.state import League
from domain.refusal import StaleFacts
from domain.staff import check_organiser
from domain.tournament.commands import WithdrawFormerMember
from infra.database import Connection, Database, Queryable, Write
from infra.ids import new_id
from infra.log import event_log
from infra.projections import competition_listings
from infra.stores import texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.engine.actor import SERVER, Actor
from service.leagues import schemas as s
from service.leagues.jobs import LeaveFixtures
from service.spreadsheets.roster import Entry
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments import facts
from service.tournaments.facts import retry_if_stale


@dataclass
class LeagueCommands:
    """Each method returns the league as its command left it, unless it says otherwise."""

    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams
    players: Players
    invites: InviteCodes

    async def give(
        self, id_: str, actor: Actor, command: c.Command, writes: Sequence[Write] = ()
    ) -> League:
        """Executes a command that needs no look-ups."""
        return (await self.leagues.execute(id_, actor, command, writes)).state

    async def create(self, actor: Actor, body: s.NewLeague) -> League:
        id_ = new_id("l")
        save_name = partial(texts.save, id_, actor.player_id, body.name)
        writes = [save_name, partial(self.invites.issue, id_)]
        return await self.give(id_, actor, c.CreateLeague(id_, body.settings()), writes)

    async def appoint(self, id_: str, actor: Actor, player: str) -> League:
        await self.players.account(player)  # refuses a player who does not exist
        staff = (await self.leagues.get(id_)).staff
        command = await facts.look_up_appointment(
            self.database, staff, actor.player_id, player, "organiser"
        )
        return await self.give(id_, actor, command)

    @retry_if_stale
    async def add_member(self, id_: str, actor: Actor, body: s.NewMember) -> tuple[League, str]:
        """Adds the actor, or the guest whom the body names. Also returns the member's id."""
        if body.name is None:
            join = c.Join(await self.invites.opens(id_, body.invite))
            return await self.give(id_, actor, join), actor.player_id
        league = await self.leagues.get(id_)
        check_organiser(league.staff, actor.player)  # before the costly look-ups
        names = await facts.look_up_names(self.players, [Entry(0, body.name)], league.members)
        writes = facts.create_guests(names)
        update = await self.leagues.execute(id_, actor, c.AddGuests(names), writes)
        (placed,) = update.events  # for a repeated request, the first one's
        assert isinstance(placed, MemberPlaced)
        return update.state, placed.player

    async def remove_member(self, id_: str, actor: Actor, player: str) -> League:
        league, ids = await self.leagues.get(id_), []
        if actor.player in league.staff and player in league.members:  # else they do not matter
            ids = await competition_listings.unfinished(self.database, player)
        tournaments = tuple([await self.tournaments.get(tournament) for tournament in ids])
        return await self.give(id_, actor, c.RemoveMember(player, tournaments))

    @retry_if_stale
    async def open_season(self, id_: str, actor: Actor) -> League:
        """Opens the next season, once any results that are still on their way are recorded."""
        league = await self.leagues.get(id_)
        check_organiser(league.staff, actor.player)  # before the costly look-ups
        ids = await _season_tournaments(self.database, league)
        tournaments = tuple([await self.tournaments.get(tournament) for tournament in ids])
        for tournament in tournaments:
            recorded = league.scores.get(tournament.id)
            if tournament.rounds and (recorded is None or recorded.revision < tournament.seq):
                await self.give(id_, SERVER, c.RecordTournament(tournament))
        command = c.OpenSeason(tournaments, await texts.read(self.database, ids))
        unchanged = partial(_check_unchanged, league, {x.id: x.seq for x in tournaments})
        return await self.give(id_, actor, command, [unchanged])

    async def leave_fixtures(self, job: LeaveFixtures) -> None:
        command = WithdrawFormerMember(job.player, await self.leagues.get(job.league))
        for tournament in await competition_listings.unfinished(self.database, job.player):
            await self.tournaments.execute(tournament, SERVER, command)


async def _season_tournaments(database: Queryable, league: League) -> list[str]:
    """Lists the league's tournaments, except those that are recorded in a closed season."""
    closed = {id_ for id_, scores in league.scores.items() if scores.season < league.season}
    listed = await competition_listings.page(database, "t", league.id, None, None)
    return [tournament.id for tournament in listed if tournament.id not in closed]


async def _check_unchanged(league: League, seqs: Mapping[str, int], connection: Connection) -> None:
    """Fails the commit if the season has a new tournament, or one has gone past its `seq`."""
    if await event_log.heads(connection, await _season_tournaments(connection, league)) != seqs:
        raise StaleFacts
