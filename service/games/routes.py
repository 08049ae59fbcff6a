"""The routes for opening a game, playing it and seeing it."""

from typing import cast

from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.game.commands import AddBots, Start
from domain.game.view import View
from service.games import schemas as s
from service.games.actions import Action
from service.games.commands import GameCommands
from service.games.filters import FILTERS, Filters
from service.games.messages import Message, Messages
from service.games.moves import Moves, prefers_minimal, receipt_headers
from service.games.queries import GameQueries
from service.games.renderings import Extras
from service.http import limits
from service.http.application import METRIC_KIND
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token
from service.http.language import ReadersLanguage
from service.http.problems import problems
from service.http.request import ApiRequest, Nothing
from service.http.responses import RECEIPT

Commands = NamedDependency[GameCommands]
Queries = NamedDependency[GameQueries]


@post("/v1/games", guards=[needs("play"), RateLimit(limits.CREATING)], responses=problems(404))
async def create_game(
    data: JSONBody[s.NewGame],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Create a game, and take seat 0."""
    update = await commands.create(caller.actor, data)
    return await messages.view(update.state, caller.player)


@get(
    "/v1/games",
    guards=[optional_token("profile")],
    dependencies=query(s.GamesQuery) | FILTERS,
    responses=problems(404),
)
async def list_games(
    params: NamedDependency[s.GamesQuery],
    filters: NamedDependency[Filters],
    caller: CurrentCaller,
    queries: Queries,
) -> s.GameList:
    """List the public games, or your own, newest first.

    With a `player`, `league` or `tournament`, it lists all their games that you may see.
    """
    return await queries.listing(filters, params, caller)


@post("/v1/games/{game:str}/join", status_code=200, guards=[needs("play")])
async def join_game(
    game: FromPath[str],
    data: JSONBody[s.Joining],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Take the next free seat, or check in at a tournament's table. A full table starts."""
    update = await commands.join(game, caller.actor, s.join_with(data.entropy_hash), data.invite)
    return await messages.view(update.state, caller.player)


@post("/v1/games/{game:str}/bots", status_code=200, guards=[needs("play")])
async def add_bots(
    game: FromPath[str],
    data: JSONBody[s.Bots],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Put house bots in the empty seats of your game, or in absent players' at a rematch."""
    update = await commands.give(game, caller.actor, AddBots(data.count, data.level))
    return await messages.view(update.state, caller.player)


@post("/v1/games/{game:str}/start", status_code=200, guards=[needs("play")])
async def start_game(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Start your game, or a rematch that you asked for, with the three or four who have come."""
    update = await commands.give(game, caller.actor, Start())
    return await messages.view(update.state, caller.player)


@post("/v1/games/{game:str}/reveal", status_code=200, guards=[needs("play")])
async def reveal_entropy(
    game: FromPath[str],
    data: JSONBody[s.Entropy],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Reveal your entropy, once the view's `reveal` lists your seat. The last reveal deals."""
    update = await commands.give(game, caller.actor, data.command())
    return await messages.view(update.state, caller.player)


@post("/v1/games/{game:str}/leave", status_code=200, guards=[needs("play")])
async def leave_game(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Give up your seat while the game is waiting. Later, send `resign`.

    At a tournament's table or a fixture, this only checks you out: the seat stays yours.
    """
    update = await commands.leave(game, caller.actor)
    return await messages.view(update.state, caller.player)


@post(
    "/v1/games/{game:str}/rematch",
    status_code=200,
    guards=[needs("play"), RateLimit(limits.CREATING)],
)
async def ask_for_rematch(
    game: FromPath[str],
    data: JSONBody[s.Rematch],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Get the table's next game, which starts when all have asked."""
    update = await commands.rematch(game, caller.actor, s.join_with(data.entropy_hash))
    return await messages.view(update.state, caller.player)


@post(
    "/v1/games/{game:str}/commands",
    status_code=200,
    guards=[needs("play")],
    responses=problems(409),
    opt={METRIC_KIND: "command", RECEIPT: True},
)
async def send_command(
    game: FromPath[str],
    data: JSONBody[Action],
    request: ApiRequest,
    moves: NamedDependency[Moves],
    language: ReadersLanguage,
    plays: s.Plays = False,
    text: s.Text = False,
    prefer: s.Prefer = None,
) -> Response[Message]:
    """Play, draw, stand, call, accept, challenge, be ready, start a clock or resign.

    A play, draw or stand needs `after`: one that lag has overtaken is then `stale`, and no fault.
    """
    # `shortcut.py` answers in place of this when there is no query.
    extras = None if prefers_minimal(prefer) else Extras.asked(plays, text, language)
    answer = await moves.give(game, request.auth.player, data, request.idempotency_key, extras)
    if isinstance(answer, int):
        return Response(cast("Message", None), status_code=204, headers=receipt_headers(answer))
    return Response(cast("Message", answer))


@get("/v1/games/{game:str}", guards=[optional_token()], dependencies=query(s.ViewQuery))
async def get_game(
    game: FromPath[str],
    params: NamedDependency[s.ViewQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> View:
    """See a game, now or just after any event."""
    return await queries.view(game, caller.viewer, params)


router = Router(
    "/",
    tags=["Games"],
    dependencies=services(
        commands=GameCommands, messages=Messages, moves=Moves, queries=GameQueries
    ),
    route_handlers=[
        create_game,
        list_games,
        join_game,
        add_bots,
        start_game,
        reveal_entropy,
        leave_game,
        ask_for_rematch,
        send_command,
        get_game,
    ],
)
