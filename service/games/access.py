"""Who may see a game, and who may referee it."""

from domain.game.state import Game
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.tournament.events import Event as TournamentEvent
from domain.tournament.state import Tournament
from infra.database import Database
from infra.stores import operators, shares
from service.engine.competition import Competitions


def may_see(game: Game, player: str | None) -> bool:
    """An absentee whose seat was released can still see the table that they missed."""
    if game.settings.public or game.seat_of(player) is not None:
        return True
    return any(reservation.player == player for reservation in game.created.reserved)


def visible(game: Game | None, player: str | None) -> Game:
    """A private game is refused like one that does not exist, so that ids cannot be probed."""
    if game is None or not may_see(game, player):
        raise Refusal(
            "not_found", "No such game. A private one needs a seat, or its invite to join."
        )
    return game


class Access:
    """The ways into a private game that take a look in the database."""

    def __init__(
        self,
        database: Database,
        tournaments: Competitions[Tournament, TournamentEvent],
        leagues: Competitions[League, LeagueEvent],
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
        """Of this game, were they not seated in it: the domain sees to that."""
        if player is None:
            return False
        terms = game.created.terms
        if terms and player in (await self._tournaments.current(terms.tournament)).staff:
            return True
        return await operators.is_operator(self._database, player)

    async def is_member(self, league: str | None, player: str) -> bool:
        return league is None or player in (await self._leagues.current(league)).members

    async def refereed(self, game: Game | None, player: str) -> Game:
        if game and await self.is_referee(game, player):
            return game
        visible(game, player)
        raise Refusal("forbidden", "Only a referee of this game can do that.")
