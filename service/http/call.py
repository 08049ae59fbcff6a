"""One request, and the reading of its credentials, body and query."""

import hmac
import re
import secrets
from collections.abc import Callable, Sequence
from datetime import datetime
from email.message import Message
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

import msgspec
from litestar.types import Receive, Scope

from domain.chain import canonical
from domain.game.commands import Seq
from domain.refusal import Refusal
from domain.value import Input
from infra.idempotency import Key
from service.files.roster import LARGEST_FILE
from service.node import Node

T = TypeVar("T")

LONGEST_KEY = 255
LARGEST_BODY = 64 * 1024

_LANGUAGE_RANGE = re.compile(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*(?:\s*;\s*q=([01](?:\.[0-9]*)?))?")


class Nothing(Input, frozen=True):
    """An empty object."""


class Upload(NamedTuple):
    """A file that is the whole body."""

    content: bytes
    charset: str | None


class Call:
    __slots__ = ("_headers", "_receive", "_scope", "key", "node")

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self._scope, self._receive = scope, receive
        self._headers = dict(scope["headers"])
        self.node: Node = scope["litestar_app"].state["node"]
        self.key: Key | None = None

    def header(self, name: bytes) -> str | None:
        value = self._headers.get(name)
        return None if value is None else value.decode("latin-1")

    async def player(self) -> str | None:
        """A bad token is refused even where none is needed: it would quietly hide one's hand."""
        token = self._token()
        if token is None:
            return None
        if player := await self.node.players.token_holder(token):
            return player
        raise Refusal(
            "unauthorized", "That token is not valid. Send `Authorization: Bearer TOKEN`."
        )

    @staticmethod
    def required(player: str | None) -> str:
        if player is None:
            raise Refusal(
                "unauthorized", "Send `Authorization: Bearer TOKEN`. POST /v1/players gives one."
            )
        return player

    async def issue_ticket(self, resource: str) -> tuple[str, datetime]:
        ticket, token = self.secret(), self._token()
        assert token is not None
        return ticket, await self.node.players.issue_ticket(ticket, token, resource)

    def secret(self) -> str:
        """A repeat with the same key gets the same one, though nothing but its hash is stored."""
        token = self._token()
        if token and self.key:
            return hmac.digest(token.encode(), self.key.id, "sha256").hex()
        return secrets.token_hex(32)

    def language(self, offered: Sequence[str]) -> str:
        """The best by Accept-Language, or else the first."""
        weights: dict[str, float] = {}
        for code, weight in _LANGUAGE_RANGE.findall(
            (self.header(b"accept-language") or "").lower()
        ):
            if code in offered and float(weight or 1):
                weights[code] = max(weights.get(code, 0), float(weight or 1))
        return max(weights, key=weights.__getitem__, default=offered[0])

    async def ticket_holder(self, ticket: str, resource: str) -> str:
        if player := await self.node.players.ticket_holder(ticket, resource):
            return player
        raise Refusal(
            "unauthorized", "That ticket has expired or is for another stream. Get a new one."
        )

    async def body(self, decode: Callable[[bytes], T], player: str | None) -> T:
        """Also sets `key`, which is tied to what the body means and not to how it is spelt."""
        try:
            body = decode(await self._read(LARGEST_BODY) or b"{}")
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise _malformed("the body", error) from error
        if player:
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
        return _converted(given, type_, "the query")

    def resume_after(self, after: int | None) -> int | None:
        """A browser that reconnects repeats the old URL, so its header comes first."""
        last = self.header(b"last-event-id")
        return _converted(last, Seq, "Last-Event-ID") if last else after

    def _take_key(self, player: str, body: bytes) -> None:
        key = self.header(b"idempotency-key")
        if key is not None:
            if not 0 < len(key) <= LONGEST_KEY:
                raise Refusal("malformed", f"An Idempotency-Key has 1 to {LONGEST_KEY} characters.")
            self.key = Key.of(player, self._scope["path"], key, body)

    async def _read(self, largest: int) -> bytes:
        body = b""
        while (part := await self._receive())["type"] == "http.request":
            body += part["body"]
            if len(body) > largest:
                raise Refusal("too_large", f"Send a body of {largest // 1024} KB at most.")
            if not part["more_body"]:
                return body
        raise Refusal("malformed", "The connection closed before the body had arrived.")

    def _token(self) -> str | None:
        header = self.header(b"authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""


def _converted(given: object, type_: type[T], what: str) -> T:
    try:
        return msgspec.convert(given, type_, strict=False)
    except msgspec.ValidationError as error:
        raise _malformed(what, error) from error


def _malformed(what: str, error: Exception) -> Refusal:
    return Refusal("malformed", f"Correct {what}: {str(error)[:300]}.")
