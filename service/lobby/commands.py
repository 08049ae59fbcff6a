"""Invites players to games, and seats them at quick matches."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from domain.chain import canonical
from domain.game.commands import AddBots, Leave
from domain.game.seating import check_can_invite
from domain.game.view import Player
from domain.game.visibility import visible
from domain.refusal import Refusal
from infra.database import Connection, Database
from infra.log import jobs
from infra.stores import accounts, invitations, quick_tables
from service.engine.actor import Actor
from service.engine.jobs import TryLater
from service.games.commands import GameCommands
from service.games.jobs import ReleaseSeat
from service.games.schemas import TableChoices, join_with
from service.lobby import schemas as s
from service.lobby.jobs import FillWithBots
from service.stream_types import GameStreams, GameUpdate


@dataclass
class LobbyCommands:
    database: Database
    games: GameStreams
    game_commands: GameCommands

    async def invite(self, id_: str, by: str, who: str, repeat: bool) -> Player:
        """Invites a player and returns them. A `repeat` of a request invites nobody again."""
        if not repeat:
            check_can_invite(visible(await self.games.find(id_), by), by)
        invited = await accounts.profile(self.database, who)
        if not repeat and not await invitations.add(self.database, id_, invited.id, by):
            raise Refusal("limit_reached", "invitations", most=invitations.MOST_PER_GAME)
        return Player(invited.id, invited.name)

    async def decline(self, id_: str, player: str) -> None:
        if not await invitations.decline(self.database, id_, player):
            raise Refusal("not_found", "invitation")

    async def match(self, actor: Actor, wish: s.QuickMatch) -> GameUpdate:
        """Seats the actor at the table that is filling for their size, mode and house rules.

        Those who will take bots of each level, and those who will not, wait at different tables.
        """
        wait, full = wish.bots_after_seconds, None
        settings = TableChoices(mode=wish.mode, public=True, rules=wish.rules).for_seats(wish.seats)
        company = "people" if wait is None else wish.bot_level
        pool = canonical([wish.seats, wish.mode, company, settings.rules]).decode()
        while True:
            id_ = await quick_tables.game_to_fill(self.database, pool, full)
            schedule = partial(_schedule, id_, actor.player_id, wish)
            try:
                update = await self.game_commands.join_quick_match(
                    id_, actor, settings, join_with(wish.entropy_hash), [schedule]
                )
            except Refusal as refusal:
                if refusal.code != "wrong_phase":
                    raise
                full = id_
                continue
            if not update.events:  # seated already, but the new wait may end sooner
                async with self.database.transaction() as connection:
                    await schedule(connection)
            return update

    async def hold(self, id_: str, player: str, seconds: float) -> bool:
        """Puts off the release of a seat. Returns False if none was to come."""
        async with self.database.transaction() as connection:
            return await jobs.postpone(ReleaseSeat(id_, player), connection, seconds)

    async def release_seat(self, job: ReleaseSeat) -> None:
        with suppress(Refusal):  # the player has gone already, or the match has begun
            await self.game_commands.give(job.game, Actor(job.player), Leave())

    async def fill_with_bots(self, job: FillWithBots) -> None:
        game = await self.games.find(job.game)
        if game and game.seating:
            host = game.seats[game.people()[0]].player
            try:
                await self.game_commands.give(game.id, Actor(host), AddBots(level=job.level))
            except Refusal as refusal:  # the table has filled, or its host has left, meanwhile
                raise TryLater(0) from refusal


async def _schedule(id_: str, player: str, wish: s.QuickMatch, connection: Connection) -> None:
    """Stores the jobs that end a wait: bots taking the empty seats, and the hold running out."""
    if wish.bots_after_seconds is not None:
        await jobs.add(FillWithBots(id_, wish.bot_level), connection, wish.bots_after_seconds)
    release = ReleaseSeat(id_, player)
    if wish.hold_seconds and not await jobs.postpone(release, connection, wish.hold_seconds):
        await jobs.add(release, connection, wish.hold_seconds)
