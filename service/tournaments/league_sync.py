"""Keeps a league and its tournaments in step: results go up, and people and staff come down."""

from dataclasses import dataclass

from domain.league.commands import RecordTournament
from domain.tournament.commands import FollowLeague, FollowLeagueStaff
from infra.database import Database
from infra.projections import competition_listings
from service.competitions.commands import in_league
from service.competitions.facts import league_unchanged, retry_if_stale
from service.competitions.jobs import PassOnLinks, PassOnRole
from service.engine.actor import SERVER
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments.aggregate import TOURNAMENTS
from service.tournaments.jobs import ReportToLeague
from service.tournaments.round_scheduler import RoundScheduler


@dataclass
class LeagueSync:
    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    scheduler: RoundScheduler

    async def report(self, job: ReportToLeague) -> None:
        tournament = await self.tournaments.get(job.tournament)
        if league := tournament.plan.league:
            await self.leagues.execute(league, SERVER, RecordTournament(tournament))

    async def pass_on_links(self, job: PassOnLinks) -> None:
        if job.competition[0] == TOURNAMENTS.kind:
            await self.scheduler.open_tables(job.competition)
            return
        for id_ in await in_league(self.database, job.competition, job.players):
            await self._follow(id_, job.competition)
            await self.report(ReportToLeague(id_))
            await self.scheduler.open_tables(id_)

    async def pass_on_role(self, job: PassOnRole) -> None:
        for row in await competition_listings.page(self.database, TOURNAMENTS.kind, job.league):
            await self._follow(row.id, job.league, staff=job.player)

    @retry_if_stale
    async def _follow(self, id_: str, league_id: str, staff: str | None = None) -> None:
        league = await self.leagues.get(league_id)
        command = FollowLeagueStaff(staff, league) if staff else FollowLeague(league)
        await self.tournaments.execute(id_, SERVER, command, league_unchanged(league))
