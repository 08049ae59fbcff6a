"""Says who may mark a debt."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.staff import organisers
from infra.database import Database
from infra.projections.debts import Debt
from infra.stores import accounts, guests
from service.stream_types import LeagueStreams, TournamentStreams


@dataclass
class DebtAccess:
    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams

    async def markable(self, debts: Sequence[Debt], player: str | None) -> set[str]:
        """Returns the ids of those of the debts that the player may mark.

        That is for the creditor. An organiser stands in for one who is erased, banned or a guest
        with no token, and the debtor for one who is erased.
        """
        own = {debt.id for debt in debts if debt.creditor == player}
        creditors = {debt.creditor for debt in debts if debt.creditor != player}
        if player is None or not creditors:
            return own
        is_erased = await accounts.banned_or_erased(self.database, creditors)
        unable = {*is_erased, *await guests.open_claims(self.database, creditors)}
        orphans = [debt for debt in debts if debt.creditor in unable]
        organised = await self._organised_by(player, orphans)
        return own | {
            debt.id
            for debt in orphans
            if {debt.league, debt.tournament} & organised
            or (debt.debtor == player and is_erased.get(debt.creditor))
        }

    async def _organised_by(self, player: str, debts: Sequence[Debt]) -> set[str]:
        """Returns those of the debts' leagues and tournaments that the player organises."""
        leagues = {debt.league for debt in debts if debt.league}
        tournaments = {debt.tournament for debt in debts if debt.tournament}
        staff = {id_: (await self.leagues.get(id_)).staff for id_ in leagues}
        staff |= {id_: (await self.tournaments.get(id_)).staff for id_ in tournaments}
        return {id_ for id_ in staff if player in organisers(staff[id_])}
