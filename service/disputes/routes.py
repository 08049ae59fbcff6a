"""The routes for disputes and for referees."""

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.game.commands import Pause, Resume
from domain.game.view import View
from service.disputes import schemas as s
from service.disputes.commands import DisputeCommands
from service.disputes.queries import DisputeQueries
from service.games.commands import GameCommands
from service.games.messages import Messages
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import needs
from service.http.paging import PageQuery
from service.http.problems import problems
from service.http.request import Nothing

Commands = NamedDependency[DisputeCommands]
Queries = NamedDependency[DisputeQueries]


@post("/v1/games/{game:str}/disputes", guards=[needs("play")])
async def open_dispute(
    game: FromPath[str],
    data: JSONBody[s.NewDispute],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.Dispute:
    """Dispute an event of your game. The other players learn of it once it is over or paused."""
    update = await commands.open(game, caller.actor, data)
    return await queries.opened(update, caller.player)


@get("/v1/games/{game:str}/disputes", guards=[needs("read")], dependencies=query(s.DisputesQuery))
async def list_disputes(
    game: FromPath[str],
    params: NamedDependency[s.DisputesQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.DisputeList:
    """List a game's disputes, as one of its players or referees."""
    return await queries.of_game(game, caller.player, params.after)


@post("/v1/games/{game:str}/disputes/{dispute:str}/statements", guards=[needs("play")])
async def add_statement(
    game: FromPath[str],
    dispute: FromPath[str],
    data: JSONBody[s.NewStatement],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.Dispute:
    """Give your side of a dispute."""
    update = await commands.add_statement(game, dispute, caller.actor, data)
    return await queries.dispute(update.state, dispute, caller.player)


@post(
    "/v1/games/{game:str}/disputes/{dispute:str}/rulings",
    guards=[needs("organise")],
    responses=problems(409),
)
async def make_ruling(
    game: FromPath[str],
    dispute: FromPath[str],
    data: JSONBody[s.NewRuling],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.Dispute:
    """As a referee: dismiss the dispute, amend the places or void the game."""
    update = await commands.rule(game, dispute, caller.actor, data)
    return await queries.dispute(update.state, dispute, caller.player)


@get("/v1/disputes", guards=[needs("organise")], dependencies=query(s.QueueQuery))
async def list_queue(
    params: NamedDependency[s.QueueQuery], caller: CurrentCaller, queries: Queries
) -> s.DisputeList:
    """As a referee: list the disputes that wait for a ruling, or those that have had one."""
    return await queries.queue(caller.player, params)


@get("/v1/paused-games", guards=[needs("organise")], dependencies=query(PageQuery))
async def list_paused_games(
    params: NamedDependency[PageQuery], caller: CurrentCaller, queries: Queries
) -> s.PausedGameList:
    """As a referee: list the games that wait to be resumed."""
    return await queries.paused(caller.player, params)


@post("/v1/games/{game:str}/pause", status_code=200, guards=[needs("organise")])
async def pause_game(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    game_commands: NamedDependency[GameCommands],
    messages: NamedDependency[Messages],
) -> View:
    """As a referee: stop play and the clocks."""
    update = await game_commands.referee(game, caller.actor, Pause())
    return await messages.view(update.state, caller.player)


@post("/v1/games/{game:str}/resume", status_code=200, guards=[needs("organise")])
async def resume_game(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    game_commands: NamedDependency[GameCommands],
    messages: NamedDependency[Messages],
) -> View:
    """As a referee: let play go on, with a fresh clock."""
    update = await game_commands.referee(game, caller.actor, Resume())
    return await messages.view(update.state, caller.player)


router = Router(
    "/",
    tags=["Disputes"],
    dependencies=services(
        commands=DisputeCommands,
        queries=DisputeQueries,
        game_commands=GameCommands,
        messages=Messages,
    ),
    route_handlers=[
        open_dispute,
        list_disputes,
        add_statement,
        make_ruling,
        list_queue,
        list_paused_games,
        pause_game,
        resume_game,
    ],
)
