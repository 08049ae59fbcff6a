"""Who may see a game, and who may referee it."""

from typing import Any

from domain.game.state import Game
from domain.game.visibility import may_see, visible
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.tournament.events import Event as TournamentEvent
from domain.tournament.state import Tournament
from infra.database import Database
from infra.stores import operators, shares
from service.engine.streams import Streams


class Access:
    """Checks the rights that are stored outside a game: links, referees and league members."""

    def __init__(
        self,
        database: Database,
        tournaments: Streams[Tournament, TournamentEvent, Any],
        leagues: Streams[League, LeagueEvent, Any],
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._database = database

    async def visible(
        self, game: Game | None, player: str | None, share: str | None = None
    ) -> Game:
        if game and not may_see(game, player):
            if share and await shares.opens(self._database, game.id, share):
                return game
            if await self.is_referee(game, player):
                return game
        return visible(game, player)

    async def is_referee(self, game: Game, player: str | None) -> bool:
        """Whether the player is on its tournament's staff, or an operator. They may be seated."""
        if player is None:
            return False
        terms = game.created.terms
        if terms and player in (await self._tournaments.get(terms.tournament)).staff:
            return True
        return await operators.is_operator(self._database, player)

    async def is_member(self, league: str | None, player: str) -> bool:
        return league is None or player in (await self._leagues.get(league)).members

    async def refereed(self, game: Game | None, player: str) -> Game:
        """Returns the game if the player referees it, and refuses otherwise."""
        if game and await self.is_referee(game, player):
            return game
        visible(game, player)
        raise Refusal("forbidden", "not_referee")
