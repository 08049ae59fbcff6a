"""The route of the socket that carries the whole API."""

from typing import Any, get_args

from litestar import Router, WebSocket, get, websocket

from domain.refusal import Refusal
from service.games.socket import SocketReceipt
from service.http.guards import optional_token
from service.http.problems import problems
from service.http.websocket import MESSAGES, Batch, MessageTypes, SocketRefusal
from service.socket import schemas as s
from service.socket.session import ApiSocket

_SENT = [s.AnswerMessage, SocketReceipt, SocketRefusal, s.FeedMessage, s.FeedEnd]


@websocket("/v1/socket", guards=[optional_token()])
async def serve_api_socket(socket: WebSocket[Any, Any, Any], batch: Batch = False) -> None:
    await ApiSocket(socket, batch).accept()


# OpenAPI has no WebSockets, so this route describes that one, and answers a plain GET for it.
@get(
    "/v1/socket",
    status_code=101,
    guards=[optional_token()],
    responses=problems(426),
    opt={MESSAGES: MessageTypes(get_args(s.ClientMessage), _SENT)},
)
async def open_api_socket(batch: Batch = False) -> None:
    """Follow and command many games, tournaments and players over one WebSocket.

    Send a `FollowMessage`, `UnfollowMessage`, `CommandMessage` or `RequestMessage`, each with its
    own token, and get an `AnswerMessage` or a `SocketRefusal`. What you follow comes as a
    `FeedMessage`, until a `FeedEnd`.
    """
    raise Refusal("upgrade_required")


router = Router("/", tags=["Socket"], route_handlers=[serve_api_socket, open_api_socket])
