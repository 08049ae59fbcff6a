"""Reads a request's body strictly. Litestar by itself would take "1" for a number."""

from collections.abc import Callable
from email.message import Message
from functools import cache
from typing import Any, TypeVar

import msgspec
from litestar import Request
from litestar.datastructures import URL, State
from litestar.types import Receive

from domain.chain import canonical
from domain.malformed import Part, malformed
from domain.refusal import Refusal
from domain.value import Input
from service.http.auth import Authenticator
from service.http.caller import Caller, sent_key
from service.http.dependencies import service

T = TypeVar("T")

LARGEST_BODY = 64 * 1024
_BODY = "fero.body"
FILE = "file"
"""A handler's option that tells the OpenAPI document that its body is a file."""


# The body of a POST that has no fields. Declaring it is what reads the Idempotency-Key.
class Nothing(Input, frozen=True):
    """An empty object."""


class ApiRequest(Request[Any, Caller, State]):
    """The app's request class. Litestar calls `json` to fill a handler's `data` parameter."""

    async def body(self) -> bytes:
        """Returns the JSON body. No body at all is taken for `{}`."""
        return await self._whole_body() or b"{}"

    async def json(self) -> Any:
        """Decodes the body as the type of the handler's `data`.

        The idempotency key is tied to what the body means, and not to how it is spelt.
        """
        field = self.route_handler.parsed_data_field
        data = decoded(await self.body(), field.annotation if field else Any, "body")
        await self._finish_reading(lambda: canonical(data))
        return data

    async def file(self) -> tuple[bytes, str | None]:
        """Returns a body that is a file, such as a roster, and the charset stated for it."""
        header = Message()
        header["content-type"] = self.headers.get("content-type", "")
        if header.get_content_maintype() == "multipart":
            raise Refusal("malformed", "form")
        content = await self._whole_body()
        await self._finish_reading(lambda: self.scope["query_string"] + content)
        return content, header.get_content_charset()

    @property
    def base_url(self) -> URL:
        """The address that the client used. Refuses a Host header that is not one."""
        try:
            return super().base_url
        except ValueError:
            raise Refusal("malformed", "not_http") from None

    @property
    def idempotency_key(self) -> str | None:
        return sent_key(self)

    async def _whole_body(self) -> bytes:
        state = self.scope["state"]
        if _BODY not in state:
            largest = self.route_handler.resolve_request_max_body_size() or 0
            state[_BODY] = await read_body(self.receive, self.content_length or 0, largest)
        whole: bytes = state[_BODY]
        return whole

    async def _finish_reading(self, fingerprint: Callable[[], bytes]) -> None:
        """Checks the token again, since a body may take long to come, and sets the caller's key."""
        caller = self.auth
        if caller.verified:
            await service(self, Authenticator).check_not_revoked(caller)
            caller.take_key(self, fingerprint)


async def read_body(receive: Receive, stated: int, largest: int) -> bytes:
    """Reads a body of the stated length, up to a limit. Litestar's way is several times slower."""
    body, more = b"", True
    while more and stated <= largest >= len(body):
        part: Any = await receive()
        body += part.get("body", b"")
        more = part.get("more_body", False)
        # The client has gone, or uvicorn has dropped the body after an offer to upgrade.
        if part["type"] != "http.request" or (not more and len(body) < stated):
            raise Refusal("malformed", "incomplete_body")
    if stated > largest or len(body) > largest:
        raise Refusal("too_large", kilobytes=largest // 1024)
    return body


def decoded(data: str | bytes, type_: type[T], part: Part) -> T:
    """Decodes JSON strictly, or refuses that part of the request as `malformed`."""
    try:
        value: T = _decoder(type_).decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise malformed(part, error, type_, data) from error
    return value


_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)
