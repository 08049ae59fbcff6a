"""Frees the places of those who are gone, so that nobody waits for them at a table."""

from contextlib import suppress
from functools import partial

from domain.game.commands import Leave
from domain.league import decide as league_rules
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.staff import Staff, organisers
from domain.tournament import entries
from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.database import Database
from infra.projections import competition_listings, game_listings
from infra.stores import accounts, operators
from service.engine.actor import Actor
from service.engine.competition import Competitions
from service.games.commands import GameCommands
from service.leagues.jobs import LeaveFixtures


class Departures:
    def __init__(
        self,
        database: Database,
        tournaments: Competitions[Tournament, Event],
        leagues: Competitions[League, LeagueEvent],
        games: GameCommands,
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._games = games
        self._database = database

    async def from_server(self, job: accounts.ReleasePlaces) -> None:
        """A ban can be lifted, so it ends no membership. Games under way have their clocks."""
        player = job.player
        for_good = (await accounts.banned_or_erased(self._database, [player])).get(player)
        if for_good is None:
            return
        for game in await game_listings.waiting_games(self._database, player):
            with suppress(Refusal):  # it has begun meanwhile
                await self._games.give(game, Actor(player), Leave())
        for id_ in await competition_listings.unfinished(self._database, player):
            await self._tournaments.command(id_, None, partial(entries.retire, player=player))
        if for_good:
            retire = partial(league_rules.retire, player=player)
            for league in await competition_listings.page(self._database, "l", player, None, None):
                await self._leagues.command(league.id, None, retire)

    async def from_league(self, job: LeaveFixtures) -> None:
        """Its fixtures are for members. Its tournaments are for whoever entered them."""
        league, player = job.league, job.player
        if player in (await self._leagues.current(league)).members:
            return
        for t in await self._fixtures(league, player):
            await self._tournaments.command(t.id, None, partial(entries.retire, player=player))

    async def check_impartial(self, league: str, by: str, player: str) -> None:
        """Before removing a member, which also takes them out of a game."""
        for t in await self._fixtures(league, player) if by != player else ():
            if entrant := t.entrant_of.get(player):
                entries.check_impartial(t, by, t.entrants[entrant])

    async def stood_in_for(self, staff: Staff, by: str, league: str | None = None) -> list[str]:
        """An operator stands in for organisers who are gone, and a league's organiser for all."""
        if league and by in organisers((await self._leagues.current(league)).staff):
            return organisers(staff)
        if not await operators.is_operator(self._database, by):
            return []
        return list(await accounts.banned_or_erased(self._database, organisers(staff)))

    async def _fixtures(self, league: str, player: str) -> list[Tournament]:
        ids = await competition_listings.unfinished(self._database, player)
        entered = [await self._tournaments.current(id_) for id_ in ids]
        return [t for t in entered if t.plan.league == league and t.plan.window_ms is not None]
