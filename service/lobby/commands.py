"""Bringing people to one table: by invitation, or by chance."""

from functools import partial

from domain.game.commands import AddBots, Join
from domain.game.seating import check_waiting, seat_taken_by
from domain.game.state import HOUSE_BOTS
from domain.game.view import Player
from domain.refusal import Refusal
from infra.database import Database
from infra.log import jobs
from infra.log.idempotency import Key
from infra.projections import game_listings
from infra.stores import accounts, invitations, quick_tables
from infra.stores.players import Players
from service.engine.jobs import TryLater
from service.games.access import visible
from service.games.commands import GameCommands, GameUpdate
from service.games.listing import listed
from service.games.schemas import TableRules
from service.lobby import schemas as s

FILL_WITH_BOTS = "fill_with_bots"


class LobbyCommands:
    def __init__(self, database: Database, tables: GameCommands, players: Players) -> None:
        self._database = database
        self._tables = tables
        self._players = players

    async def invite(self, id_: str, by: str, who: str, repeat: bool) -> Player:
        if not repeat:
            await self._check_open(id_, by)
        guest = await accounts.profile(self._database, who)
        if not repeat and not await invitations.add(self._database, id_, guest.id, by):
            raise Refusal("limit_reached", f"A game has {invitations.MOST_PER_GAME} invitations.")
        return Player(guest.id, guest.name)

    async def invitations(self, player: str) -> list[s.Invitation]:
        found = await invitations.open_for(self._database, player)
        if not found:
            return []
        listings = await game_listings.by_ids(
            self._database, [invitation.game for invitation in found]
        )
        games = {game.id: game for game in await listed(self._players, listings)}
        names = await self._players.names([invitation.inviter for invitation in found])
        return [s.Invitation(games[game], Player(by, names[by]), at) for game, by, at in found]

    async def match(self, player: str, wish: s.QuickMatch, key: Key | None) -> GameUpdate:
        """Those who will take bots and those who will not wait at different tables."""
        wait, full = wish.bots_after_seconds, None
        pool = f"{wish.seats} {wish.mode} {'people' if wait is None else 'bots'}"
        settings = TableRules(mode=wish.mode, public=True).for_seats(wish.seats)
        while True:
            id_ = await quick_tables.game_to_fill(self._database, pool, full)
            writes = [] if wait is None else [partial(jobs.add, FILL_WITH_BOTS, id_, delay=wait)]
            try:
                update = await self._tables.sit_down(
                    id_, settings, player, Join(wish.entropy), key, writes
                )
            except Refusal as refusal:
                if refusal.code != "wrong_phase":
                    raise
                full = id_
                continue
            if writes and not update.events:  # seated already, but the new wait may end sooner
                async with self._database.transaction() as connection:
                    await writes[0](connection)
            return update

    async def fill_with_bots(self, id_: str) -> None:
        game = await self._tables.current(id_)
        if game and game.status == "waiting":
            host = next(seat.player for seat in game.seats if seat.player not in HOUSE_BOTS)
            try:
                await self._tables.give(id_, host, AddBots(), None)
            except Refusal as refusal:  # the table has filled, or its host has left, meanwhile
                raise TryLater(0) from refusal

    async def _check_open(self, id_: str, by: str) -> None:
        game = visible(await self._tables.current(id_), by)
        seat_taken_by(game, by)
        check_waiting(game)
        if game.created.reserved:
            raise Refusal("table_full", "Every seat at this table is reserved.")
