"""The routes for following a game: its events, its stream and its socket."""

from typing import Any

from litestar import Router, WebSocket, get, post, websocket
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.refusal import Refusal
from service.games import schemas as s
from service.games.access import Access
from service.games.feeds import GameFeeds
from service.games.messages import ChangeMessage, Message
from service.games.socket import SocketAnswer, SocketCommand, SocketCommands, SocketReceipt
from service.http.auth import Authenticator
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import needs, optional_token
from service.http.idempotency import CurrentIdempotency
from service.http.language import ReadersLanguage
from service.http.problems import problems
from service.http.request import Nothing
from service.http.sse import SSE, SseResponse
from service.http.tickets import Ticket, Tickets
from service.http.websocket import (
    MESSAGES,
    MessageTypes,
    SocketOutbox,
    SocketRefusal,
    SocketSession,
)

Feeds = NamedDependency[GameFeeds]
_TOKEN_OR_TICKET = optional_token(ticket_for="{game}")
_SENT = [Message, ChangeMessage, SocketAnswer, SocketReceipt, SocketRefusal]


@get(
    "/v1/games/{game:str}/events",
    guards=[optional_token()],
    dependencies=query(s.EventsQuery),
    responses=problems(409),
)
async def list_events(
    game: FromPath[str],
    params: NamedDependency[s.EventsQuery],
    caller: CurrentCaller,
    feeds: Feeds,
    language: ReadersLanguage,
    authenticator: NamedDependency[Authenticator],
) -> s.EventList:
    """List a game's events, or wait for the next."""
    events = await feeds.events(game, caller.viewer, params, language)
    await authenticator.check_not_revoked(caller)
    return events


@get(
    "/v1/games/{game:str}/stream",
    guards=[_TOKEN_OR_TICKET],
    dependencies=query(s.StreamQuery),
    responses=problems(409),
    media_type=SSE,
)
async def follow_game(
    game: FromPath[str],
    params: NamedDependency[s.StreamQuery],
    caller: CurrentCaller,
    feeds: Feeds,
    language: ReadersLanguage,
) -> SseResponse[Message | ChangeMessage]:
    """Follow a game as Server-Sent Events.

    The `data` of each is a `Message`, or with `changes=true` often a `ChangeMessage`.
    """
    return SseResponse(await feeds.feed(game, caller.viewer, params, language))


@websocket(
    "/v1/games/{game:str}/socket", guards=[_TOKEN_OR_TICKET], dependencies=query(s.SocketQuery)
)
async def serve_socket(
    socket: WebSocket[Any, Any, Any],
    game: FromPath[str],
    params: NamedDependency[s.SocketQuery],
    feeds: Feeds,
    language: ReadersLanguage,
) -> None:
    feed = await feeds.feed(game, socket.auth.viewer, params, language)
    commands = SocketCommands(socket, game, params.extras(language))
    outbox = SocketOutbox(socket.scope, params.batch)
    await SocketSession(outbox, commands.answer).accept(socket, feed)


# OpenAPI has no WebSockets, so this route describes that one, and answers a plain GET for it.
@get(
    "/v1/games/{game:str}/socket",
    status_code=101,
    guards=[_TOKEN_OR_TICKET],
    dependencies=query(s.SocketQuery),
    responses=problems(409, 426),
    opt={MESSAGES: MessageTypes([SocketCommand], _SENT)},
)
async def open_socket(
    game: FromPath[str],
    params: NamedDependency[s.SocketQuery],
    caller: CurrentCaller,
    feeds: Feeds,
    language: ReadersLanguage,
) -> None:
    """Follow a game and send commands over one WebSocket.

    It carries each `Message` of the stream. Send a `SocketCommand`, and get a `SocketAnswer` or a
    `SocketRefusal` with what REST would have answered.
    """
    await feeds.feed(game, caller.viewer, params, language)
    raise Refusal("upgrade_required")


@post("/v1/games/{game:str}/tickets", guards=[needs("read")])
async def create_ticket(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    access: NamedDependency[Access],
    tickets: NamedDependency[Tickets],
) -> Ticket:
    """Get a ticket that opens this game's stream or socket as you, for a minute."""
    await access.game(game, caller.player)
    return await tickets.issue(caller, idempotency, game)


router = Router(
    "/",
    tags=["Games"],
    dependencies=services(
        feeds=GameFeeds, access=Access, tickets=Tickets, authenticator=Authenticator
    ),
    route_handlers=[list_events, follow_game, serve_socket, open_socket, create_ticket],
)
