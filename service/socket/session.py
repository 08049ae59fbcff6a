"""Answers the messages of one socket, each as the player whose token it carries."""

import asyncio
from typing import Any
from urllib.parse import parse_qs

from litestar import WebSocket
from msgspec import UNSET, json

from domain.refusal import Refusal
from infra.wait_limit import WaitLimit
from service.games.moves import Moves
from service.games.renderings import NO_EXTRAS
from service.games.socket import command_answered
from service.http.auth import Authenticator
from service.http.caller import Caller
from service.http.dependencies import service
from service.http.open_streams import OpenStreams
from service.http.request import decoded
from service.http.websocket import SocketOutbox, SocketSession, answered, refused
from service.socket import schemas as s
from service.socket.feeds import SocketFeeds
from service.socket.requests import InnerRequest

MOST_AT_ONCE = 2000
"""Messages answered at a time. The pause or a break may hold a move of each of a bridge's users."""
MOST_UNSENT = 4 * 1024 * 1024
MOST_LONG_POLLS = 32
_READS_AT_ONCE = 4
"""Follows, and GETs. A bridge that reconnects sends thousands, and must leave moves connections."""

_Reply = tuple[int, bytes]
_DONE = 200, b"null"


class ApiSocket:
    def __init__(self, socket: WebSocket[Any, Caller, Any], batches: bool) -> None:
        self._socket = socket
        self._opener = socket.auth
        self._language = socket.headers.get("accept-language")
        self._authenticator = service(socket, Authenticator)
        self._streams = service(socket, OpenStreams)
        self._moves = service(socket, Moves)
        self._outbox = SocketOutbox(socket.scope, batches, MOST_UNSENT)
        self._feeds = SocketFeeds(self._streams, self._outbox)
        self._following = asyncio.Semaphore(_READS_AT_ONCE)
        self._getting = asyncio.Semaphore(_READS_AT_ONCE)
        self._polling = WaitLimit(MOST_LONG_POLLS)

    async def accept(self) -> None:
        session = SocketSession(self._outbox, self._answer, MOST_AT_ONCE, self._feeds.stop_all)
        await session.accept(self._socket, lambda _: asyncio.Future[None]())

    async def _answer(self, data: bytes) -> bytes:
        language = self._language
        try:
            sent = await self._decoded(data)
            language = sent.language or language
            match sent:
                case s.CommandMessage():
                    return await self._command(sent)
                case s.RequestMessage():
                    reply = await self._request(sent)
                case s.FollowMessage():
                    reply = await self._follow(sent)
                case s.UnfollowMessage():
                    reply = await self._unfollow(sent)
            return answered(sent.id, *reply)
        except Exception as error:
            return refused(data, error, language)

    async def _decoded(self, data: bytes) -> s.ClientMessage:
        try:
            return decoded(data, s.ClientMessage, "message")  # type: ignore[arg-type]
        except Refusal:
            await self._count(self._opener.token)
            raise

    async def _command(self, sent: s.CommandMessage) -> bytes:
        """Does what a `request` to the route would, at a fraction of the cost."""
        caller = Caller(self._opener.address, self._token(sent))
        await self._authenticator.admit(caller, "play")
        extras = None if sent.minimal else NO_EXTRAS
        given = await self._moves.give(sent.game, caller.player, sent.command, sent.key, extras)
        return command_answered(sent.id, given)

    async def _request(self, sent: s.RequestMessage) -> _Reply:
        """Only reads take turns. A write may be a move that the pause holds."""
        request = self._inner(sent, sent.key)
        if sent.method != "GET":
            await self._outbox.wait_for_room()
            body = await request.send(sent.method, sent.path, json.encode(sent.body or {}))
        elif "wait" in parse_qs(sent.path.partition("?")[2]):
            with self._polling:
                body = await self._get(request, sent.path)
        else:
            async with self._getting:
                body = await self._get(request, sent.path)
        if request.feed:
            raise Refusal("malformed", "is_a_stream")
        return request.status, body

    async def _follow(self, sent: s.FollowMessage) -> _Reply:
        request = self._inner(sent)
        with self._feeds.reserve(sent.id) as admitted:
            async with self._following:
                body = await self._get(request, sent.path)
            if request.status >= 400:
                return request.status, body
            if request.feed is None:
                raise Refusal("malformed", "not_a_stream")
            self._streams.check_limits(request.feed[1], shares_socket=True)
            admitted.set_result(request.feed)
        return _DONE

    async def _unfollow(self, sent: s.UnfollowMessage) -> _Reply:
        await self._count(self._token(sent))
        await self._feeds.stop(sent.feed)
        return _DONE

    async def _get(self, request: InnerRequest, path: str) -> bytes:
        """Reads once the client has room for the answer, and not at all if it has gone."""
        await self._outbox.wait_for_room()
        if self._outbox.closed:
            raise Refusal("unavailable", "stopping")
        return await request.send("GET", path)

    def _inner(self, sent: s.Envelope, key: str | None = None) -> InnerRequest:
        token = self._token(sent)
        headers = {
            "authorization": None if token is None else f"Bearer {token}",
            "accept-language": sent.language or self._language,
            "idempotency-key": key,
        }
        return InnerRequest(self._socket, headers)

    def _token(self, sent: s.Envelope) -> str | None:
        return self._opener.token if sent.token is UNSET else sent.token

    async def _count(self, token: str | None) -> None:
        """Counts a message that goes through no route, as a route's guard would."""
        await self._authenticator.count(Caller(self._opener.address, token))
