"""Says who may mark a debt."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.staff import organisers
from infra.database import Database
from infra.projections.debts import Debt
from infra.stores import accounts, guests
from service.debts.parties import Sides
from service.stream_types import LeagueStreams, TournamentStreams


@dataclass
class DebtAccess:
    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams

    async def markable(self, debts: Sequence[Sides], player: str | None) -> set[str]:
        """Returns the ids of those of the debts that the player may mark.

        That is for the creditor: the account that won it, and the one that has their record now. An
        organiser stands in for one who is erased, banned or a guest with no token, and the debtor
        for one who is erased.
        """
        own = {x.debt.id for x in debts if player in (x.debt.creditor, x.creditor.player)}
        creditors = {x.creditor.player for x in debts if x.debt.id not in own}
        if player is None or not creditors:
            return own
        is_erased = await accounts.banned_or_erased(self.database, creditors)
        unable = {*is_erased, *await guests.open_claims(self.database, creditors)}
        orphans = [x for x in debts if x.creditor.player in unable]
        organised = await self._organised_by(player, [x.debt for x in orphans])
        return own | {
            debt.id
            for debt, debtor, creditor, _ in orphans
            if {debt.league, debt.tournament} & organised
            or (player in (debt.debtor, debtor.player) and is_erased.get(creditor.player))
        }

    async def _organised_by(self, player: str, debts: Sequence[Debt]) -> set[str]:
        """Returns those of the debts' leagues and tournaments that the player organises."""
        leagues = {debt.league for debt in debts if debt.league}
        tournaments = {debt.tournament for debt in debts if debt.tournament}
        staff = {id_: (await self.leagues.get(id_)).staff for id_ in leagues}
        staff |= {id_: (await self.tournaments.get(id_)).staff for id_ in tournaments}
        return {id_ for id_ in staff if player in organisers(staff[id_])}
