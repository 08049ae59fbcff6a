"""The routes for statistics and the beer ledger."""

from litestar import Router, get, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from service.debts import schemas as s
from service.debts.commands import DebtCommands
from service.debts.queries import DebtQueries
from service.debts.statistics import StatisticsQueries
from service.http.caller import Caller, CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import needs, optional_token, public

Commands = NamedDependency[DebtCommands]
Queries = NamedDependency[DebtQueries]
Statistics = NamedDependency[StatisticsQueries]


@get("/v1/players/{member:str}/statistics", guards=[public], dependencies=query(s.StatisticsQuery))
async def get_statistics(
    member: FromPath[str], params: NamedDependency[s.StatisticsQuery], statistics: Statistics
) -> s.Statistics:
    """See a player's places, and the faults that they have made and caught."""
    return await statistics.of_player(member, params.league)


@get("/v1/leagues/{league:str}/members/{member:str}/statistics", guards=[public])
async def get_member_statistics(
    league: FromPath[str], member: FromPath[str], statistics: Statistics
) -> s.MemberStatistics:
    """See a member's places and faults in a league."""
    return await statistics.of_member(league, member)


@get(
    "/v1/leagues/{league:str}/statistics",
    guards=[public],
    dependencies=query(s.MemberStatisticsQuery),
)
async def get_league_statistics(
    league: FromPath[str], params: NamedDependency[s.MemberStatisticsQuery], statistics: Statistics
) -> s.LeagueStatistics:
    """See how much a league has played, and each member's places and faults."""
    return await statistics.of_league(league, params)


@get("/v1/debts", guards=[needs("read")], dependencies=query(s.DebtsQuery))
async def list_debts(
    params: NamedDependency[s.DebtsQuery], caller: CurrentCaller, queries: Queries
) -> s.DebtList:
    """List what you owe and are owed."""
    return await queries.own_ledger(caller.player, params, _marker(caller))


@get("/v1/leagues/{league:str}/debts", guards=[optional_token()], dependencies=query(s.DebtsQuery))
async def list_league_debts(
    league: FromPath[str],
    params: NamedDependency[s.DebtsQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.DebtList:
    """List who owes whom in a league."""
    return await queries.league_ledger(league, params, _marker(caller))


@get(
    "/v1/tournaments/{tournament:str}/debts",
    guards=[optional_token()],
    dependencies=query(s.DebtsQuery),
)
async def list_tournament_debts(
    tournament: FromPath[str],
    params: NamedDependency[s.DebtsQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.DebtList:
    """List who owes whom after a tournament's tables."""
    return await queries.tournament_ledger(tournament, params, _marker(caller))


@put("/v1/debts/{debt:str}/payment", guards=[needs("play")])
async def mark_debt(
    debt: FromPath[str],
    data: JSONBody[s.Payment],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.DebtView:
    """As the creditor, or for one who cannot: mark a debt paid, or take that back."""
    marked = await commands.mark(debt, caller.actor, data.paid)
    return await queries.view(marked, caller.player)


def _marker(caller: Caller) -> str | None:
    """Returns the caller, if their token has the scope to mark debts."""
    return caller.player if caller.verified and "play" in caller.verified.scopes else None


router = Router(
    "/",
    tags=["Statistics and beer"],
    dependencies=services(queries=DebtQueries, commands=DebtCommands, statistics=StatisticsQueries),
    route_handlers=[
        get_statistics,
        get_member_statistics,
        get_league_statistics,
        list_debts,
        list_league_debts,
        list_tournament_debts,
        mark_debt,
    ],
)
