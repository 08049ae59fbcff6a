"""Reads a player's invitations, and whether a table has a seat for them."""

from dataclasses import dataclass

from domain.game.state import Game
from domain.game.view import Player
from domain.game.visibility import may_see, no_such_game
from infra.database import Database
from infra.projections import game_listings
from infra.stores import invitations
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.games.access import Access
from service.games.queries import listed
from service.lobby import schemas as s
from service.stream_types import GameStreams


@dataclass
class LobbyQueries:
    database: Database
    players: Players
    games: GameStreams
    invites: InviteCodes
    access: Access

    async def invitations(self, player: str) -> list[s.Invitation]:
        """Lists the player's invitations to games that still have a free seat."""
        found = await invitations.open_for(self.database, player)
        if not found:
            return []
        listings = await game_listings.by_ids(
            self.database, [invitation.game for invitation in found]
        )
        games = {game.id: game for game in await listed(self.players, listings)}
        names = await self.players.names([invitation.inviter for invitation in found])
        return [
            s.Invitation(games[game], Player(by, names[by]), at)
            for game, by, at in found
            if len(games[game].seats) < games[game].settings.seats
        ]

    async def vacancy(self, id_: str, player: str | None, invite: str | None) -> s.Vacancy:
        """Says what joining would come to. A private game is missing to all but the invited."""
        game = await self.games.find(id_)
        if game is None or not (may_see(game, player) or await self._invited(id_, player, invite)):
            raise no_such_game()
        may_watch, listing = may_see(game, player), None
        if may_watch or game.seating:
            [listing] = await listed(self.players, [game_listings.GameListing.of(game)])
        return s.Vacancy(await self._state(game, player), may_watch, listing)

    async def _invited(self, id_: str, player: str | None, invite: str | None) -> bool:
        if await self.invites.opens(id_, invite):
            return True
        return player is not None and await invitations.exists(self.database, id_, player)

    async def _state(self, game: Game, player: str | None) -> s.VacancyState:
        if game.seat_of(player) is not None:
            return "yours"
        if not game.seating:
            return "over" if game.over else "begun"
        if game.created.reserved:
            return "reserved"
        league = game.created.league
        admitted = await self.access.is_member(league, player) if player else league is None
        return "free" if admitted else "members_only"
