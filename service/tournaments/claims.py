"""Lets someone take the place that an organiser made for them, with its claim link."""

import logging

from domain.league.commands import ClaimMembership
from domain.refusal import Refusal
from domain.tournament.commands import Account, ClaimPlace
from infra.database import Database
from infra.ids import new_id
from infra.projections import competition_listings
from infra.stores import guests
from infra.stores.players import Players
from service.engine.actor import Actor
from service.tournaments.aggregate import LeagueStreams, TournamentStreams
from service.tournaments.replies import Claimed
from service.tournaments.round_scheduler import RoundScheduler

logger = logging.getLogger(__name__)

_CANNOT_MOVE = "already_entered", "not_eligible"


class Claims:
    def __init__(
        self,
        database: Database,
        tournaments: TournamentStreams,
        leagues: LeagueStreams,
        scheduler: RoundScheduler,
        players: Players,
    ) -> None:
        self._database = database
        self._tournaments = tournaments
        self._leagues = leagues
        self._scheduler = scheduler
        self._players = players

    async def claim(self, code: str, player: str | None, key: str | None) -> Claimed:
        """Moves the guest's places to `player` or, with none, gives the guest a token.

        Only a request with the same `key` can get the guest another.
        """
        guest = await guests.by_claim_code(self._database, code)
        if guest is None:
            raise _no_such_link()
        account = await self._players.account(player or guest)
        held = await self._checked_places(guest, account)
        if player:
            taken = await guests.claim_for(self._database, guest, player, held)
        else:
            taken = await guests.sign_in(self._database, guest, key, held)
        if taken is None:
            raise _no_such_link()
        if account.player != guest:
            await self._move(guest, account)
        tournaments, leagues = ([id_ for id_ in taken.places if id_[0] == kind] for kind in "tl")
        name = await self._players.name(account.player)
        return Claimed(account.player, name, taken.token, tournaments, leagues)

    async def finish(self, job: guests.FinishClaim) -> None:
        if player := await guests.claimant(self._database, job.guest):
            try:
                await self._move(job.guest, await self._players.account(player))
            except Refusal as refusal:
                if refusal.code not in _CANNOT_MOVE:
                    raise
                logger.warning("The link of %s is open again: %s", job.guest, refusal.code)

    async def _checked_places(self, guest: str, account: Account) -> list[str]:
        """Lists the guest's competitions, and raises any refusal before the link is spent."""
        actor = Actor(account.player)
        tournaments, leagues = await self._places(guest, "t"), await self._places(guest, "l")
        for id_ in tournaments:
            await self._tournaments.check(id_, ClaimPlace(guest, account, new_id("g")), actor)
        for id_ in leagues:
            await self._leagues.check(id_, ClaimMembership(guest), actor)
        return tournaments + leagues

    async def _move(self, guest: str, account: Account) -> None:
        """Moves the places that the guest still has. If one is refused, the link is opened again.

        Leagues go first, so that they enter the guest in no more tournaments.
        """
        actor = Actor(account.player)
        try:
            for id_ in await self._places(guest, "l"):
                await self._leagues.execute(id_, ClaimMembership(guest), actor)
            for id_ in await self._places(guest, "t"):
                begun = await self._scheduler.begun_games(await self._tournaments.get(id_))
                command = ClaimPlace(guest, account, new_id("g"), begun)
                await self._tournaments.execute(id_, command, actor)
                await self._scheduler.open_tables(id_)
        except Refusal as refusal:
            if refusal.code in _CANNOT_MOVE:
                await guests.reopen(self._database, guest, account.player)
            raise

    async def _places(self, guest: str, kind: str) -> list[str]:
        listed = await competition_listings.page(self._database, kind, guest, None, None)
        return [competition.id for competition in listed]


def _no_such_link() -> Refusal:
    return Refusal("not_found", "claim")
