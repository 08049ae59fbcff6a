"""One request, and the reading of its credentials, body and query."""

import hmac
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from email.message import Message
from typing import Annotated, NamedTuple, TypeVar
from urllib.parse import parse_qsl

import msgspec
from litestar.types import Receive, Scope
from msgspec import Meta

from domain.chain import canonical
from domain.game.commands import Seq
from domain.malformed import Part, malformed
from domain.refusal import Refusal
from domain.value import Input, Value
from infra.log import idempotency
from infra.log.idempotency import Key
from infra.stores import devices, tokens
from infra.stores.tokens import Grant
from service import logs
from service.accounts.schemas import SignIn
from service.engine.actor import Actor
from service.http import limits
from service.http.channel import CONNECTION, Feed
from service.http.connection import Connection, Headers
from service.locales.catalogues import Language, best_language
from service.node import Node
from service.spreadsheets.roster import LARGEST_FILE

T = TypeVar("T")
Data = TypeVar("Data", bound=str | bytes)

LONGEST_KEY = 255
LARGEST_BODY = 64 * 1024

_decode_sign_in = msgspec.json.Decoder(SignIn).decode


class Nothing(Input, frozen=True):
    """An empty object."""


class Upload(NamedTuple):
    """A file that is the whole body."""

    content: bytes
    charset: str | None


class TicketQuery(Value, frozen=True):
    ticket: Annotated[str, Meta(description="In place of the Authorization header.")] | None = None


class Call:
    __slots__ = (
        "_body",
        "_counted",
        "_grant",
        "_hash",
        "_headers",
        "_receive",
        "_scope",
        "_unrecorded",
        "address",
        "key",
        "node",
        "repeat",
        "status",
    )

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self._scope, self._receive = scope, receive
        self._headers = dict(scope["headers"])
        self._hash = None if (token := self._token()) is None else tokens.hashed(token)
        self._body: bytes | None = None
        self._counted = False
        self._grant: Grant | None = None
        self._unrecorded: Key | None = None
        self.node: Node = scope["litestar_app"].state["node"]
        self.address = limits.network_of(client[0]) if (client := scope["client"]) else ""
        self.key: Key | None = None
        self.repeat = False
        self.status: int | None = None

    def respond(self, status: int, headers: Headers, body: bytes) -> Awaitable[None]:
        self.status = status
        headers.append((b"x-request-id", logs.request_id.get()))
        connection: Connection = self._scope["state"][CONNECTION]
        return connection.respond(status, headers, body)

    def header(self, name: bytes) -> str | None:
        value = self._headers.get(name)
        return None if value is None else value.decode("latin-1")

    @property
    def grant(self) -> Grant:
        if self._grant is None:
            raise _no_token()
        return self._grant

    @property
    def caller(self) -> str | None:
        return self._grant.player if self._grant else None

    @property
    def actor(self) -> Actor:
        return Actor(self.grant.player, self.key)

    async def count(self, takes_ticket: bool, takes_device: bool) -> None:
        """Counts the request as a player's, or else as anonymous.

        Past the address's anonymous allowance, only a request that proves to be a player's goes on.
        """
        limiter = self.node.limiter
        if grant := self._hash and self.node.sessions.cached(self._hash):
            sender = grant.id, grant.player
        else:
            try:
                await limiter.spend(limits.ANONYMOUS, self.address)
                return
            except limits.Busy:
                if not (proven := await self._sender(takes_ticket, takes_device)):
                    raise
                sender = proven
        await limiter.count_request(*sender, self.address)
        self._counted = True

    async def player(self, scope: tokens.Scope) -> str | None:
        """A bad token is refused even where none is needed: it would quietly hide one's hand."""
        return None if self._hash is None else await self._admit(self._hash, scope)

    async def again(self, scope: tokens.Scope) -> str:
        """For each command on a connection that stays open."""
        self.node.outage_monitor.check()
        if self._grant is None:
            await self.node.limiter.spend(limits.ANONYMOUS, self.address)
        self._counted = False
        return await self._admit(self.grant.hash, scope)

    async def ticket_holder(self, ticket: str | None, resource: str) -> str | None:
        if not ticket:
            return None
        grant = await tokens.ticket_grant(self.node.database, ticket, resource)
        if grant is None:
            raise Refusal(
                "unauthorized", "That ticket has expired or is for another stream. Get a new one."
            )
        return await self._admit(grant.hash, "read")

    @staticmethod
    def required(player: str | None) -> str:
        if player is None:
            raise _no_token()
        return player

    def need(self, scope: tokens.Scope) -> None:
        if scope not in self.grant.scopes:
            raise Refusal("missing_scope", f"That takes a token with the scope `{scope}`.")

    def organising(self, player: str | None) -> str | None:
        """The player, if this token may be shown what only organisers are: links open accounts."""
        return player if player and "organise" in self.grant.scopes else None

    def guarded(self, feed: Feed) -> Feed:
        return self.node.sessions.guarded(feed, self._grant, self.address)

    async def issue_ticket(self, resource: str) -> tuple[str, datetime]:
        ticket = await self.secret()
        return ticket, await tokens.issue_ticket(self.node.database, ticket, self.grant, resource)

    async def secret(self) -> str:
        """A repeat with the same key gets the same one, though nothing but its hash is stored."""
        await self.check_key()
        token = self._token()
        if token and self.key:
            return hmac.digest(token.encode(), self.key.id, "sha256").hex()
        return secrets.token_hex(32)

    def sent_key(self) -> str | None:
        """The Idempotency-Key header."""
        key = self.header(b"idempotency-key")
        if key is not None and not 0 < len(key) <= LONGEST_KEY:
            raise Refusal("malformed", f"An Idempotency-Key has 1 to {LONGEST_KEY} characters.")
        return key

    async def check_key(self) -> None:
        """For a request that appends no event. Those that do have their key stored with it."""
        if self.key:
            self.repeat = await idempotency.recall(self.node.database, self.key) is not None
            self._unrecorded = self.key

    async def record_key(self) -> None:
        if self._unrecorded:
            await idempotency.remember_no_effect(self.node.database, self._unrecorded, "", 0)

    def language(self) -> Language:
        return best_language(self.header(b"accept-language"))

    async def body(self, decode: Callable[[bytes], T], player: str | None) -> T:
        """Also sets `key`, which is tied to what the body means and not to how it is spelt."""
        body = decoded(decode, await self._read(LARGEST_BODY) or b"{}", "body")
        if player and self._scope.get("method") == "POST":
            self._take_key(player, canonical(body))
        return body

    async def upload(self, player: str | None) -> Upload:
        content, header = await self._read(LARGEST_FILE), Message()
        header["content-type"] = self.header(b"content-type") or ""
        if header.get_content_maintype() == "multipart":
            raise Refusal("malformed", "Send the file itself as the body, not a form.")
        if player:
            self._take_key(player, self._scope["query_string"] + content)
        return Upload(content, header.get_content_charset())

    def query(self, type_: type[T]) -> T:
        given = dict(parse_qsl(self._scope["query_string"].decode("latin-1")))
        return _converted(given, type_, "query")

    def resume_after(self, after: int | None) -> int | None:
        """A browser that reconnects repeats the old URL, so its header comes first."""
        last = self.header(b"last-event-id")
        return _converted(last, Seq, "header") if last else after

    async def _admit(self, hash_: bytes, scope: tokens.Scope) -> str:
        self._grant = grant = await self.node.sessions.grant(hash_)
        if self.node.limiter.on and not self._counted:
            await self.node.limiter.count_request(grant.id, grant.player, self.address)
        self.need(scope)
        return grant.player

    async def _sender(self, takes_ticket: bool, takes_device: bool) -> tuple[str, str] | None:
        """The token's id and the player behind a valid token, ticket or known device.

        A player's devices count as one token.
        """
        node, hash_ = self.node, self._hash
        with suppress(Refusal):
            if takes_device:
                self._body = await self._read(LARGEST_BODY)
                sent = decoded(_decode_sign_in, self._body, "body")
                if sent.device:
                    async with node.limiter.turn(self.address):
                        login = sent.login.lower()
                        player = await devices.known_to(node.database, sent.device, login)
                    if player:
                        return player, player
            ticket = self.query(TicketQuery).ticket if takes_ticket else None
            if hash_ or ticket:
                async with node.limiter.turn(self.address):
                    if ticket and (found := await tokens.ticket_grant(node.database, ticket, None)):
                        hash_ = found.hash
                    if hash_:
                        grant = await node.sessions.grant(hash_)
                        return grant.id, grant.player
        return None

    def _take_key(self, player: str, body: bytes) -> None:
        if key := self.sent_key():
            self.key = Key.of(player, self._scope["path"], key, body)

    async def _read(self, largest: int) -> bytes:
        if self._body is not None:
            return self._body
        body = b""
        while (part := await self._receive())["type"] == "http.request":
            body += part["body"]
            if len(body) > largest:
                raise Refusal("too_large", f"Send a body of {largest // 1024} KB at most.")
            if not part["more_body"]:
                if self._grant:  # it may have been revoked while the body came
                    await self.node.sessions.grant(self._grant.hash)
                return body
        raise Refusal("malformed", "The connection closed before the body had arrived.")

    def _token(self) -> str | None:
        header = self.header(b"authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""


def decoded(decode: Callable[[Data], T], data: Data, part: Part) -> T:
    try:
        return decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise malformed(
            part, error, getattr(getattr(decode, "__self__", None), "type", None), data
        ) from error


def _no_token() -> Refusal:
    return Refusal(
        "unauthorized", "Send `Authorization: Bearer TOKEN`. POST /v1/players gives one."
    )


def _converted(given: object, type_: type[T], part: Part) -> T:
    try:
        return msgspec.convert(given, type_, strict=False)
    except msgspec.ValidationError as error:
        raise malformed(part, error, type_, given) from error
