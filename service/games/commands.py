"""Gives commands to games, having looked up the facts that they depend on."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from domain import game_requests as r
from domain.disputes.effects import is_void
from domain.game.commands import Command, Dismiss, Join, Leave, MarkLoss
from domain.game.seed import SEED_BYTES
from domain.game.settings import Settings
from domain.game.visibility import may_see, visible
from domain.refusal import Refusal
from infra.database import Database, Write
from infra.ids import derived_id, new_id
from infra.log import jobs
from infra.projections import dispute_projection, game_listings
from infra.stores import external_ids, invitations, texts
from infra.stores.invite_codes import InviteCodes
from service.engine.actor import SERVER, Actor
from service.games.access import Access
from service.games.jobs import RecordLoss, ReleaseSeat
from service.games.schemas import NewGame, join_with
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
        return await self.give(id_, Actor(actor.player, actor.key, "referee"), command)

    async def create(self, actor: Actor, body: NewGame) -> GameUpdate:
        league_rules = await self.access.league_rules(body.league)
        settings = body.for_seats(body.seats, league_rules, body.practice)
        id_, join, forfeit = new_id("g"), join_with(body.entropy_hash), None
        writes = [] if settings.public else [partial(self.invites.issue, id_)]
        if body.forfeit:
            forfeit = new_id("text")
            writes.append(partial(texts.save, forfeit, actor.player_id, body.forfeit))
        if body.external_id:
            by = actor.player_id
            writes.append(partial(external_ids.save, id_, by, by, body.external_id))
        admission = await self._admission(actor, body.league)
        create = r.Create(
            id_, settings, _new_seed(), body.league, forfeit, join=join, admission=admission
        )
        return await self.give(id_, actor, create, writes)

    async def join(self, id_: str, actor: Actor, join: Join, invite: str | None) -> GameUpdate:
        invited = await self.invites.opens(id_, invite)
        game = self.games.cache.get(id_).state or await self.games.get(id_)
        if not invited and not may_see(game, actor.player):
            invited = await invitations.exists(self.database, id_, actor.player_id)
        admission = await self._admission(actor, game.created.league)
        return await self.give(id_, actor, r.TakeSeat(invited, join=join, admission=admission))

    async def join_quick_match(
        self, id_: str, actor: Actor, settings: Settings, join: Join, writes: Sequence[Write]
    ) -> GameUpdate:
        admission = await self._admission(actor)
        seat = r.TakeQuickSeat(id_, settings, _new_seed(), join=join, admission=admission)
        return await self.give(id_, actor, seat, writes)

    async def leave(self, id_: str, actor: Actor) -> GameUpdate:
        """Gives up a seat, and any hold on it, whose end would take a later seat away."""
        end_hold = partial(jobs.cancel, ReleaseSeat(id_, actor.player_id))
        return await self.give(id_, actor, Leave(), [end_hold])

    async def rematch(self, id_: str, actor: Actor, join: Join) -> GameUpdate:
        last = visible(await self.games.find(id_), actor.player)
        next_id = derived_id("g", f"rematch of {id_}")
        voided = is_void(await dispute_projection.outcome_of(self.database, id_))
        admission = await self._admission(actor, last.created.league)
        ask = r.AskForRematch(last, voided, next_id, _new_seed(), join=join, admission=admission)
        return await self.give(next_id, actor, ask, [partial(external_ids.copy, id_, next_id)])

    async def record_loss(self, job: RecordLoss) -> None:
        if await self.games.find(job.game):  # else the whole game was lost
            await self.give(job.game, SERVER, MarkLoss(job.seq, job.ended))

    async def _admission(self, actor: Actor, league: str | None = None) -> r.Admission:
        """Looks up what could keep the actor out."""
        player, at_limit = actor.player_id, False
        member = await self.access.is_member(league, player)
        if self.capped:
            open_games = await game_listings.unfinished_games(self.database, player)
            at_limit = open_games >= MOST_OPEN_GAMES
        return r.Admission(MOST_OPEN_GAMES if at_limit else None, not member)


async def try_to_dismiss(games: GameStreams, id_: str, actor: Actor, player: str) -> bool:
    """Takes a player out of a game. Returns False while a round closes or entropy is awaited."""
    try:
        await games.execute(id_, actor, Dismiss(player))
    except Refusal as refusal:
        if refusal.code != "wrong_phase":
            raise
        return False
    return True


def _new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)
