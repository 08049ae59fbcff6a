"""Reads a player's invitations."""

from domain.game.view import Player
from infra.database import Database
from infra.projections import game_listings
from infra.stores import invitations
from infra.stores.players import Players
from service.games.queries import listed
from service.lobby import schemas as s


class LobbyQueries:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    async def invitations(self, player: str) -> list[s.Invitation]:
        """Lists the player's invitations to games that are still waiting."""
        found = await invitations.open_for(self._database, player)
        if not found:
            return []
        listings = await game_listings.by_ids(
            self._database, [invitation.game for invitation in found]
        )
        games = {game.id: game for game in await listed(self._players, listings)}
        names = await self._players.names([invitation.inviter for invitation in found])
        return [s.Invitation(games[game], Player(by, names[by]), at) for game, by, at in found]
