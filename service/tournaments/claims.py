"""The link with which someone takes the place that an organiser made for them."""

import logging
from functools import partial

from domain.league import decide as league_rules
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.tournament import entries
from domain.tournament.entries import Account
from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.database import Database
from infra.ids import new_id
from infra.projections import competition_listings
from infra.stores import guests
from infra.stores.players import Players
from service.engine.competition import Competitions
from service.tournaments.round_scheduler import RoundScheduler
from service.tournaments.schemas import Claimed

logger = logging.getLogger(__name__)

_CANNOT_MOVE = "already_entered", "not_eligible"


class Claims:
    def __init__(
        self,
        database: Database,
        tournaments: Competitions[Tournament, Event],
        leagues: Competitions[League, LeagueEvent],
        director: RoundScheduler,
        players: Players,
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._director = director
        self._players = players
        self._database = database

    async def claim(self, code: str, player: str | None, key: str | None) -> Claimed:
        """Moves the guest's places to `player` or, with none, gives the guest a token.

        Only a request with the same `key` can get the guest another.
        """
        guest = await guests.by_claim_code(self._database, code)
        if guest is None:
            raise _no_such_link()
        account = await self._players.account(player or guest)
        held = await self._places(guest, "t") + await self._places(guest, "l")
        for id_ in held:
            await self._check(id_, guest, account)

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
        """The job that moves whatever places a claim's own request did not get to."""
        guest = job.guest
        if player := await guests.claimant(self._database, guest):
            try:
                await self._move(guest, await self._players.account(player))
            except Refusal as refusal:
                if refusal.code not in _CANNOT_MOVE:
                    raise
                logger.warning("The link of %s is open again: %s", guest, refusal.code)

    async def _check(self, id_: str, guest: str, account: Account) -> None:
        """Raises what would stop this place from moving, before the link is spent."""
        if id_[0] == "t":
            t = await self._tournaments.current(id_)
            entries.check_eligible(t, account)
            if account.player != guest:
                entries.claim(t, guest, account, (), new_id)
        elif account.player != guest:
            league_rules.claim(await self._leagues.current(id_), guest, account.player)

    async def _move(self, guest: str, account: Account) -> None:
        """Moves the places that the guest still has. If one is refused, the link is opened again.

        Leagues go first, so that they enter the guest in no more tournaments.
        """
        player = account.player
        try:
            for id_ in await self._places(guest, "l"):
                in_league = partial(league_rules.claim, guest=guest, player=player)
                await self._leagues.command(id_, player, in_league)
            for id_ in await self._places(guest, "t"):
                begun = await self._director.begun(await self._tournaments.current(id_))
                in_tournament = partial(
                    entries.claim, guest=guest, account=account, begun=begun, new_id=new_id
                )
                await self._tournaments.command(id_, player, in_tournament)
                await self._director.open_tables(id_)
        except Refusal as refusal:
            if refusal.code in _CANNOT_MOVE:
                await guests.reopen(self._database, guest, player)
            raise

    async def _places(self, guest: str, kind: str) -> list[str]:
        return [
            x.id for x in await competition_listings.page(self._database, kind, guest, None, None)
        ]


def _no_such_link() -> Refusal:
    return Refusal("not_found", "That link is wrong or has been used. Ask the organiser.")
