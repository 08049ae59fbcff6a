"""Reads a player's invitations."""

from dataclasses import dataclass

from domain.game.view import Player
from infra.database import Database
from infra.projections import game_listings
from infra.stores import invitations
from infra.stores.players import Players
from service.games.queries import listed
from service.lobby import schemas as s


@dataclass
class LobbyQueries:
    database: Database
    players: Players

    async def invitations(self, player: str) -> list[s.Invitation]:
        """Lists the player's invitations to games that are still waiting."""
        found = await invitations.open_for(self.database, player)
        if not found:
            return []
        listings = await game_listings.by_ids(
            self.database, [invitation.game for invitation in found]
        )
        games = {game.id: game for game in await listed(self.players, listings)}
        names = await self.players.names([invitation.inviter for invitation in found])
        return [s.Invitation(games[game], Player(by, names[by]), at) for game, by, at in found]
