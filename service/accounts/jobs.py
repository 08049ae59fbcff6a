"""Releases the places of a banned or erased player, so that nobody waits for them at a table."""

from contextlib import suppress

from domain.game.commands import Leave
from domain.league.commands import RemoveErasedMember
from domain.refusal import Refusal
from domain.tournament.commands import WithdrawPlayer
from infra.database import Database
from infra.projections import competition_listings, game_listings
from infra.stores import accounts
from service.engine.actor import SERVER, Actor
from service.games.commands import GameCommands
from service.tournaments.aggregate import LeagueStreams, TournamentStreams


class AccountJobs:
    def __init__(
        self,
        database: Database,
        games: GameCommands,
        tournaments: TournamentStreams,
        leagues: LeagueStreams,
    ) -> None:
        self._database = database
        self._games = games
        self._tournaments = tournaments
        self._leagues = leagues

    async def release_places(self, job: accounts.ReleasePlaces) -> None:
        """Takes the player out of waiting games and unfinished tournaments.

        Only an erasure ends league memberships, since a ban can be lifted. In a game that is under
        way, the player's clock runs out.
        """
        player = job.player
        erased = (await accounts.banned_or_erased(self._database, [player])).get(player)
        if erased is None:  # the ban has been lifted
            return
        for game in await game_listings.waiting_games(self._database, player):
            with suppress(Refusal):  # it has begun meanwhile
                await self._games.give(game, Actor(player), Leave())
        for tournament in await competition_listings.unfinished(self._database, player):
            await self._tournaments.execute(tournament, WithdrawPlayer(player), SERVER)
        if erased:
            for league in await competition_listings.page(self._database, "l", player, None, None):
                await self._leagues.execute(league.id, RemoveErasedMember(player), SERVER)
