"""Reads the beer ledger."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from domain.game.view import Player
from domain.instants import as_datetime
from infra.database import Database
from infra.projections import debts
from infra.stores import texts
from infra.stores.players import Players
from service.debts import schemas as s
from service.debts.access import DebtAccess
from service.debts.parties import Parties
from service.engine.long_work import take_turn
from service.engine.shared_work import SharedReads
from service.http.paging import cut_page
from service.stream_types import LeagueStreams, TournamentStreams


@dataclass
class DebtQueries:
    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams
    players: Players
    access: DebtAccess
    parties: Parties

    def __post_init__(self) -> None:
        self._ledgers = SharedReads[tuple[str, s.DebtsQuery, str | None], s.DebtList]()
        self._one_at_a_time = asyncio.Lock()
        """Leaves the other connections to the games in play."""

    async def own_ledger(self, player: str, query: s.DebtsQuery, marker: str | None) -> s.DebtList:
        return await self._ledger(
            player, query, marker, await self.parties.earlier_accounts(player)
        )

    async def league_ledger(self, id_: str, query: s.DebtsQuery, marker: str | None) -> s.DebtList:
        return await self._ledger((await self.leagues.get(id_)).id, query, marker)

    async def tournament_ledger(
        self, id_: str, query: s.DebtsQuery, marker: str | None
    ) -> s.DebtList:
        return await self._ledger((await self.tournaments.get(id_)).id, query, marker)

    async def view(self, debt: debts.Debt, marker: str) -> s.DebtView:
        return (await self._views([debt], marker))[0]

    async def _ledger(
        self, of: str, query: s.DebtsQuery, marker: str | None, also: Sequence[tuple[str, str]] = ()
    ) -> s.DebtList:
        """Lists the debts of a player, a league or a tournament, and which `marker` may mark."""

        async def read() -> s.DebtList:
            before, size = query.position(), query.limit + 1
            async with self._one_at_a_time:
                found = await debts.page(self.database, of, query.paid, before, size, also)
            page, next_ = cut_page(found, query, lambda debt: (debt.incurred, debt.id))
            views = await self._views(page, marker)
            return s.DebtList([view for view in views if view.owed or view.paid], next_)

        return await self._ledgers.get((of, query, marker), read)

    async def _views(self, page: Sequence[debts.Debt], marker: str | None) -> list[s.DebtView]:
        names = await self.players.names(
            {p for debt in page for p in (debt.debtor, debt.creditor, debt.marked_by) if p}
        )
        forfeits = await texts.forfeits(self.database, {debt.forfeit for debt in page})
        sides = await self.parties.of(page)
        markable = await self.access.markable(sides, marker)
        await take_turn()
        return [
            s.DebtView(
                id=debt.id,
                debtor=Player(debt.debtor, names[debt.debtor]),
                creditor=Player(debt.creditor, names[debt.creditor]),
                owed_by=debtor,
                owed_to=creditor,
                forfeit=debt.forfeit and forfeits[debt.forfeit],
                source=debt.source,
                league=debt.league,
                at=as_datetime(debt.incurred),
                paid=debt.paid,
                owed=debt.owed,
                may_mark=debt.id in markable,
                marked_by=Player(debt.marked_by, names[debt.marked_by]) if debt.marked_by else None,
                marked_by_name=marked_by.name if marked_by else None,
                marked_at=None if debt.marked_at is None else as_datetime(debt.marked_at),
            )
            for debt, debtor, creditor, marked_by in sides
        ]
