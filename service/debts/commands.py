"""Sums up a player's results, and keeps the beer ledger."""

from collections.abc import Sequence
from functools import partial

from domain.game.settings import MOST_PLAYERS
from domain.game.view import Player
from domain.instants import as_datetime
from domain.league.events import Event
from domain.league.state import League
from domain.payments import decide
from domain.payments.events import Event as PaymentEvent
from domain.payments.state import Mark
from domain.refusal import Refusal
from domain.results import mean_points
from infra.log.event_log import lock_read_models
from infra.projections import debts, results
from infra.stores import guests, texts
from infra.stores.players import Players
from service.debts import schemas as s
from service.engine.competition import Competitions
from service.engine.streams import Streams
from service.http.paging import cut_page


class DebtCommands:
    def __init__(
        self,
        payments: Streams[Mark, PaymentEvent],
        leagues: Competitions[League, Event],
        players: Players,
    ) -> None:
        self._payments = payments
        self._leagues = leagues
        self._database = leagues.streams.engine.database
        self._players = players

    async def statistics(self, player: str, league: str | None) -> s.Statistics:
        await self._players.account(player)
        tallies = await results.tallies(self._database, player, league)
        games = sum(tally.games for tally in tallies)
        return s.Statistics(
            player=Player(player, await self._players.name(player)),
            games=games,
            places=[sum(t.games for t in tallies if t.place == n + 1) for n in range(MOST_PLAYERS)],
            mean_points=mean_points(tallies),
            faults_made=sum(tally.faults_made for tally in tallies),
            faults_punished=sum(tally.faults_punished for tally in tallies),
            faults_caught=sum(tally.faults_caught for tally in tallies),
        )

    async def ledger(self, of: str, query: s.DebtsQuery) -> s.DebtList:
        """Of a player, or of a league."""
        found = await debts.page(self._database, of, query.paid, query.position(), query.limit + 1)
        page, next_ = cut_page(found, query, lambda debt: (debt.incurred, debt.id))
        return s.DebtList(await self._views(page), next_)

    async def mark(self, id_: str, by: str, paid: bool) -> s.DebtView:
        debt = await debts.find(self._database, id_)
        if debt is None:
            raise Refusal("not_found", "There is no such debt.")
        if by != debt.creditor and not await self._speaks_for_creditor(debt, by):
            raise Refusal("forbidden", "Only the player who is owed can mark a debt.")
        stream = debts.stream_of(id_)
        if paid or (await self._payments.cache.current(stream)).state:  # else nothing to take back
            # The lock keeps a ruling or a correction from remaking the debt at the same moment.
            lock = partial(lock_read_models, stream=debt.stream)
            marking = partial(decide.mark, id_, paid, by)
            mark = (await self._payments.execute(stream, marking, writes=[lock])).state
            debt = debt._replace(paid=mark.paid, marked_by=mark.by, marked_at=mark.at)
        return (await self._views([debt]))[0]

    async def _speaks_for_creditor(self, debt: debts.Debt, by: str) -> bool:
        """A league's organiser does, for a guest who has no token yet."""
        if debt.league is None or not await guests.open_claims(self._database, [debt.creditor]):
            return False
        return by in (await self._leagues.current(debt.league)).staff

    async def _views(self, page: Sequence[debts.Debt]) -> list[s.DebtView]:
        names = await self._players.names(
            {p for debt in page for p in (debt.debtor, debt.creditor, debt.marked_by) if p}
        )
        forfeits = await texts.forfeits(self._database, {debt.forfeit for debt in page})
        return [
            s.DebtView(
                id=debt.id,
                debtor=Player(debt.debtor, names[debt.debtor]),
                creditor=Player(debt.creditor, names[debt.creditor]),
                forfeit=debt.forfeit and forfeits[debt.forfeit],
                source=debt.source,
                league=debt.league,
                at=as_datetime(debt.incurred),
                paid=debt.paid,
                marked_by=Player(debt.marked_by, names[debt.marked_by]) if debt.marked_by else None,
                marked_at=None if debt.marked_at is None else as_datetime(debt.marked_at),
            )
            for debt in page
        ]
