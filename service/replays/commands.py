"""Makes and revokes the links that share a game's replay."""

from dataclasses import dataclass

from domain.game.seating import seat_taken_by
from domain.refusal import Refusal
from infra.database import Database
from infra.ids import derived_id
from infra.stores import shares
from service.games.access import Access
from service.replays import schemas as s


@dataclass
class ReplayCommands:
    database: Database
    access: Access

    async def share(self, id_: str, player: str, code: str, repeat: bool) -> s.NewShare:
        """Makes a link. A `repeat` of a request has the same code, and so makes no second one."""
        game, share_id = await self.access.game(id_, player), derived_id("share", code)
        seat_taken_by(game, player)
        if not game.over:
            raise Refusal("wrong_phase", "not_shareable")
        if repeat and not await shares.exists(self.database, share_id):
            raise Refusal("key_reused", "link")
        if not await shares.create(self.database, share_id, id_, player, code):
            raise Refusal("limit_reached", "shares", most=shares.MOST_PER_PLAYER)
        return s.NewShare(share_id, code, f"/v1/games/{id_}/timeline?share={code}")

    async def revoke_share(self, id_: str, player: str, share: str) -> shares.Share:
        seat_taken_by(await self.access.game(id_, player), player)
        if revoked := await shares.revoke(self.database, id_, share):
            return revoked
        raise Refusal("not_found", "share")
