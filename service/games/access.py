"""Who may see a game, and who may referee it."""

from dataclasses import dataclass

from domain.game.refereeing import is_impartial
from domain.game.rules import HouseRules
from domain.game.state import Game
from domain.game.visibility import may_see, visible
from domain.refusal import Refusal
from infra.database import Database
from infra.stores import operators, shares
from service.stream_types import GameStreams, LeagueStreams, TournamentStreams


@dataclass
class Access:
    """Checks the rights that are stored outside a game: links, referees and league members."""

    database: Database
    games: GameStreams
    tournaments: TournamentStreams
    leagues: LeagueStreams

    async def game(self, id_: str, player: str | None, share: str | None = None) -> Game:
        """Returns the game, or refuses a player who may not see it."""
        return await self.visible(await self.games.find(id_), player, share)

    async def visible(
        self, game: Game | None, player: str | None, share: str | None = None
    ) -> Game:
        if game and not may_see(game, player):
            if share and await shares.opens(self.database, game.id, share):
                return game
            if await self.is_referee(game, player):
                return game
        return visible(game, player)

    async def is_referee(self, game: Game, player: str | None) -> bool:
        """Whether the player is on its tournament's staff, or an operator. They may be seated."""
        if player is None:
            return False
        terms = game.created.terms
        if terms and player in (await self.tournaments.get(terms.tournament)).staff:
            return True
        return await operators.is_operator(self.database, player)

    async def has_referee(self, game: Game) -> bool:
        """Whether there is an operator, or one of its tournament's staff, who does not play it."""
        terms = game.created.terms
        staff = (await self.tournaments.get(terms.tournament)).staff if terms else {}
        referees = [*staff, *await operators.names(self.database)]
        return any(is_impartial(game, referee) for referee in referees)

    async def is_member(self, league: str | None, player: str) -> bool:
        return league is None or bool((await self.leagues.get(league)).division_of(player))

    async def league_rules(self, league: str | None) -> HouseRules | None:
        return (await self.leagues.get(league)).settings.rules if league else None

    async def refereed(self, id_: str, player: str) -> Game:
        """Returns the game if the player referees it, and refuses otherwise."""
        game = await self.games.find(id_)
        if game and await self.is_referee(game, player):
            return game
        visible(game, player)
        raise Refusal("forbidden", "not_referee")
