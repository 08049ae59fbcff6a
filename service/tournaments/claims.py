"""Lets someone take the place that an organiser made for them, with its claim link."""

import logging
from dataclasses import dataclass

from domain.league.commands import ClaimMembership
from domain.refusal import Refusal
from domain.tournament.commands import Account, ClaimPlace
from infra.database import Database
from infra.ids import new_id
from infra.projections import competition_listings
from infra.stores import guests
from infra.stores.players import Players
from service.engine.actor import Actor
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments.replies import Claimed
from service.tournaments.round_scheduler import RoundScheduler

logger = logging.getLogger(__name__)

_CANNOT_MOVE = "already_entered", "not_eligible"


@dataclass
class Claims:
    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    scheduler: RoundScheduler
    players: Players

    async def claim(self, code: str, player: str | None, key: str | None) -> Claimed:
        """Moves the guest's places to `player` or, with none, gives the guest a token.

        Only a request with the same `key` can get the guest another.
        """
        guest = await guests.by_claim_code(self.database, code)
        if guest is None:
            raise _no_such_link()
        account = await self.players.account(player or guest)
        held = await self._checked_places(guest, account)
        if player:
            taken = await guests.claim_for(self.database, guest, player, held)
        else:
            taken = await guests.sign_in(self.database, guest, key, held)
        if taken is None:
            raise _no_such_link()
        if account.player != guest:
            await self._move(guest, account)
        tournaments, leagues = ([id_ for id_ in taken.places if id_[0] == kind] for kind in "tl")
        name = await self.players.name(account.player)
        return Claimed(account.player, name, taken.token, tournaments, leagues)

    async def finish(self, job: guests.FinishClaim) -> None:
        if player := await guests.claimant(self.database, job.guest):
            try:
                await self._move(job.guest, await self.players.account(player))
            except Refusal as refusal:
                if refusal.code not in _CANNOT_MOVE:
                    raise
                logger.warning("The link of %s is open again: %s", job.guest, refusal.code)

    async def _checked_places(self, guest: str, account: Account) -> list[str]:
        """Lists the guest's competitions, and raises any refusal before the link is spent."""
        actor = Actor(account.player)
        tournaments, leagues = await self._places(guest, "t"), await self._places(guest, "l")
        for id_ in tournaments:
            await self.tournaments.check(id_, actor, ClaimPlace(guest, account, new_id("g")))
        for id_ in leagues:
            await self.leagues.check(id_, actor, ClaimMembership(guest))
        return tournaments + leagues

    async def _move(self, guest: str, account: Account) -> None:
        """Moves the places that the guest still has. If one is refused, the link is opened again.

        Leagues go first, so that they enter the guest in no more tournaments.
        """
        actor = Actor(account.player)
        try:
            for id_ in await self._places(guest, "l"):
                await self.leagues.execute(id_, actor, ClaimMembership(guest))
            for id_ in await self._places(guest, "t"):
                begun = await self.scheduler.begun_games(await self.tournaments.get(id_))
                command = ClaimPlace(guest, account, new_id("g"), begun)
                await self.tournaments.execute(id_, actor, command)
                await self.scheduler.open_tables(id_)
        except Refusal as refusal:
            if refusal.code in _CANNOT_MOVE:
                await guests.reopen(self.database, guest, account.player)
            raise

    async def _places(self, guest: str, kind: str) -> list[str]:
        listed = await competition_listings.page(self.database, kind, guest, None, None)
        return [competition.id for competition in listed]


def _no_such_link() -> Refusal:
    return Refusal("not_found", "claim")
