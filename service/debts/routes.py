"""The routes for statistics and the beer ledger."""

from service.debts import schemas as s
from service.http.call import Call
from service.http.endpoint import Endpoints

routes = Endpoints("Statistics and beer", scope="play")


@routes("GET", "/v1/players/{member}/statistics")
async def get_statistics(call: Call, member: str, query: s.StatisticsQuery) -> s.Statistics:
    """See a player's places, and the faults that they have made and caught."""
    return await call.node.debt_queries.statistics(member, query.league)


@routes("GET", "/v1/debts")
async def list_debts(call: Call, player: str, query: s.DebtsQuery) -> s.DebtList:
    """List what you owe and are owed."""
    return await call.node.debt_queries.ledger(player, query)


@routes("GET", "/v1/leagues/{league}/debts")
async def list_league_debts(call: Call, league: str, query: s.DebtsQuery) -> s.DebtList:
    """List who owes whom in a league."""
    return await call.node.debt_queries.league_ledger(league, query)


@routes("PUT", "/v1/debts/{debt}/payment")
async def mark_debt(call: Call, player: str, debt: str, body: s.Payment) -> s.DebtView:
    """As the creditor: mark a debt paid, or take that back."""
    marked = await call.node.debt_commands.mark(debt, call.actor, body.paid)
    return await call.node.debt_queries.view(marked)
