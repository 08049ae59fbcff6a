"""What the two ways to a server share: `Rest`, and the one `Socket`."""

import os
import ssl
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import certifi
from msgspec import DecodeError, Raw, Struct, json

from fero_client.errors import FeroError, Refused, Unreachable

ANSWER_SECONDS = 150
"""Longer than a long poll, or a move that waits out a break."""
CONNECT_SECONDS = 10
JSON = "application/json"

_TRY_LATER = {429, 500, 502, 503, 504}


@cache  # loading the certificates is slow
def tls() -> ssl.SSLContext:
    """Trusts the certificates that the environment names, or else Mozilla's."""
    named = os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")
    return ssl.create_default_context(cafile=None if named else certifi.where())


class Request(NamedTuple):
    method: str
    path: str
    content: bytes | None
    media_type: str
    key: str | None
    token: str | None
    language: str | None
    minimal: bool = False
    """Whether a command asks for only a `Receipt`."""


class Receipt(Struct):
    """Says that a command has led to `seq`. If a proxy has kept that from us, it is 0."""

    seq: int = 0


class Nodes:
    """The addresses of one server. When the one in use fails, the next takes its place."""

    def __init__(self, urls: Sequence[str]) -> None:
        if not urls:
            raise ValueError("Give the server's address.")
        self._urls = [_checked(url) for url in urls]
        self._untried = set(self._urls)
        self.has_answered = False
        self.closed = False

    @property
    def url(self) -> str:
        if self.closed:
            raise RuntimeError("The client has been closed.")
        return self._urls[0]

    def failed(self, url: str) -> Unreachable:
        """Returns the error to raise. A server that has never answered is not worth waiting for."""
        if url == self._urls[0]:
            self._urls.append(self._urls.pop(0))
        self._untried.discard(url)
        hopeful = self.has_answered or self._untried
        return Unreachable(f"No server answers at {url}.", 0 if hopeful else None)


def _checked(url: str) -> str:
    try:
        parsed = urlsplit(url)
        is_http = parsed.scheme in ("http", "https") and parsed.hostname and parsed.port != 0
    except ValueError:
        is_http = False
    if not is_http or parsed.query:
        raise Unreachable(f"{url} is not an address such as https://fero.example.")
    url = parsed._replace(fragment="").geturl().rstrip("/")
    if url.endswith("/v1"):
        raise Unreachable(f"Give the server's address without /v1, as {url.removesuffix('/v1')}")
    return url


class _Problem(Struct):
    code: str
    detail: str
    params: dict[str, Any] = {}
    rule: str | None = None


class _OAuthError(Struct):
    error: str
    error_description: str = ""


def refusal(url: str, status: int, content: bytes | Raw, retry_after: float = 0) -> FeroError:
    """Returns the error that a reply of that status stands for."""
    error: FeroError
    try:
        problem = _problem(content)
        error = Refused(status, problem.code, problem.detail, problem.params, problem.rule)
        retry_after = problem.params.get("retry_after", retry_after)  # a socket has no headers
    except DecodeError:
        error = Unreachable(f"{url} does not answer as Fero does (HTTP {status}).")
    error.retry_after = retry_after if status in _TRY_LATER else None
    return error


def _problem(content: bytes | Raw) -> _Problem:
    try:
        return json.decode(content, type=_Problem)
    except DecodeError:
        oauth = json.decode(content, type=_OAuthError)
        return _Problem(oauth.error, oauth.error_description or oauth.error)
