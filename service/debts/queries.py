"""Reads a player's statistics, and the beer ledger."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.game.settings import MOST_PLAYERS
from domain.game.view import Player
from domain.instants import as_datetime
from domain.results import mean_points
from infra.database import Database
from infra.projections import debts, results
from infra.stores import texts
from infra.stores.players import Players
from service.debts import schemas as s
from service.debts.access import DebtAccess
from service.http.paging import cut_page
from service.stream_types import LeagueStreams, TournamentStreams


@dataclass
class DebtQueries:
    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams
    players: Players
    access: DebtAccess

    async def statistics(self, player: str, league: str | None) -> s.Statistics:
        await self.players.account(player)
        tallies = await results.tallies(self.database, player, league)
        games = sum(tally.games for tally in tallies)
        return s.Statistics(
            player=Player(player, await self.players.name(player)),
            games=games,
            places=[
                sum(tally.games for tally in tallies if tally.place == n + 1)
                for n in range(MOST_PLAYERS)
            ],
            mean_points=mean_points(tallies),
            faults_made=sum(tally.faults_made for tally in tallies),
            faults_punished=sum(tally.faults_punished for tally in tallies),
            faults_caught=sum(tally.faults_caught for tally in tallies),
        )

    async def ledger(self, of: str, query: s.DebtsQuery, marker: str | None) -> s.DebtList:
        """Lists the debts of a player, a league or a tournament, and which `marker` may mark."""
        found = await debts.page(self.database, of, query.paid, query.position(), query.limit + 1)
        page, next_ = cut_page(found, query, lambda debt: (debt.incurred, debt.id))
        return s.DebtList(await self._views(page, marker), next_)

    async def league_ledger(self, id_: str, query: s.DebtsQuery, marker: str | None) -> s.DebtList:
        return await self.ledger((await self.leagues.get(id_)).id, query, marker)

    async def tournament_ledger(
        self, id_: str, query: s.DebtsQuery, marker: str | None
    ) -> s.DebtList:
        return await self.ledger((await self.tournaments.get(id_)).id, query, marker)

    async def view(self, debt: debts.Debt, marker: str) -> s.DebtView:
        return (await self._views([debt], marker))[0]

    async def _views(self, page: Sequence[debts.Debt], marker: str | None) -> list[s.DebtView]:
        names = await self.players.names(
            {p for debt in page for p in (debt.debtor, debt.creditor, debt.marked_by) if p}
        )
        forfeits = await texts.forfeits(self.database, {debt.forfeit for debt in page})
        markable = await self.access.markable(page, marker)
        return [
            s.DebtView(
                id=debt.id,
                debtor=Player(debt.debtor, names[debt.debtor]),
                creditor=Player(debt.creditor, names[debt.creditor]),
                forfeit=debt.forfeit and forfeits[debt.forfeit],
                source=debt.source,
                league=debt.league,
                tournament=debt.tournament,
                at=as_datetime(debt.incurred),
                paid=debt.paid,
                owed=debt.owed,
                may_mark=debt.id in markable,
                marked_by=Player(debt.marked_by, names[debt.marked_by]) if debt.marked_by else None,
                marked_at=None if debt.marked_at is None else as_datetime(debt.marked_at),
            )
            for debt in page
        ]
