"""Gives commands to games, having looked up the facts that they depend on."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from domain import game_requests as r
from domain.disputes.effects import is_void
from domain.game.commands import Command, Join, MarkLoss
from domain.game.seed import SEED_BYTES
from domain.game.settings import Settings
from domain.game.state import Game
from domain.game.visibility import may_see, visible
from infra.database import Database, Write
from infra.ids import derived_id, new_id
from infra.projections import dispute_projection, game_listings
from infra.stores import accounts, invitations, texts
from infra.stores.invite_codes import InviteCodes
from service.engine.actor import SERVER, Actor
from service.games.access import Access
from service.games.jobs import RecordLoss
from service.games.schemas import NewGame
from service.http.limits import MOST_OPEN_GAMES
from service.stream_types import GameStreams, GameUpdate


@dataclass
class GameCommands:
    database: Database
    games: GameStreams
    invites: InviteCodes
    access: Access
    capped: bool

    async def give(
        self, id_: str, actor: Actor, command: r.Request, writes: Sequence[Write] = ()
    ) -> GameUpdate:
        """Executes a command that needs no look-ups."""
        return await self.games.execute(id_, actor, command, writes)

    async def referee(self, id_: str, actor: Actor, command: Command) -> GameUpdate:
        """Gives a referee's command, after checking that the actor referees this game."""
        await self.access.refereed(id_, actor.player_id)
        return await self.give(id_, actor._replace(role="referee"), command)

    async def create(self, actor: Actor, body: NewGame) -> GameUpdate:
        id_, settings, forfeit = new_id("g"), body.for_seats(body.seats, body.practice), None
        writes = [] if settings.public else [partial(self.invites.issue, id_)]
        if body.forfeit:
            forfeit = new_id("text")
            writes.append(partial(texts.save, forfeit, actor.player_id, body.forfeit))
        admission = await self._admission(actor, body.league)
        create = r.Create(
            id_, settings, _new_seed(), body.league, forfeit, join=Join(), admission=admission
        )
        return await self.give(id_, actor, create, writes)

    async def join(self, id_: str, actor: Actor, join: Join, invite: str | None) -> GameUpdate:
        invited = await self.invites.opens(id_, invite)
        game = self.games.cache.get(id_).state or await self.games.get(id_)
        if not invited and not may_see(game, actor.player):
            invited = await invitations.exists(self.database, id_, actor.player_id)
        rematch = game if game.created.rematch_of else None
        admission = await self._admission(actor, game.created.league, rematch)
        return await self.give(id_, actor, r.TakeSeat(invited, join=join, admission=admission))

    async def join_quick_match(
        self, id_: str, actor: Actor, settings: Settings, join: Join, writes: Sequence[Write]
    ) -> GameUpdate:
        admission = await self._admission(actor)
        seat = r.TakeQuickSeat(id_, settings, _new_seed(), join=join, admission=admission)
        return await self.give(id_, actor, seat, writes)

    async def rematch(self, id_: str, actor: Actor, join: Join) -> GameUpdate:
        last = visible(await self.games.find(id_), actor.player)
        next_id = derived_id("g", f"rematch of {id_}")
        voided = is_void(await dispute_projection.outcome_of(self.database, id_))
        admission = await self._admission(actor, last.created.league, last)
        ask = r.AskForRematch(last, voided, next_id, _new_seed(), join=join, admission=admission)
        return await self.give(next_id, actor, ask)

    async def record_loss(self, job: RecordLoss) -> None:
        if await self.games.find(job.game):  # else the whole game was lost
            await self.give(job.game, SERVER, MarkLoss(job.seq, job.ended))

    async def _admission(
        self, actor: Actor, league: str | None = None, rematch: Game | None = None
    ) -> r.Admission:
        """Looks up what could keep the actor out. `rematch` seats those who must all be back."""
        player, erased, at_limit = actor.player_id, False, False
        if rematch:
            gone = await accounts.banned_or_erased(
                self.database, [seat.player for seat in rematch.seats]
            )
            erased = any(gone.values())
        member = await self.access.is_member(league, player)
        if self.capped:
            open_games = await game_listings.unfinished_games(self.database, player)
            at_limit = open_games >= MOST_OPEN_GAMES
        return r.Admission(MOST_OPEN_GAMES if at_limit else None, not member, erased)


def _new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)
