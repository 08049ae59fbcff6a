"""Sign in with Fero: OAuth's device flow, its code flow with PKCE, and revocation."""

import asyncio
import secrets
import sys
import webbrowser
from base64 import urlsafe_b64encode
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from hashlib import sha256
from inspect import isawaitable
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from domain.value import Value
from fero_client.errors import Refused, Unreachable
from fero_client.session import Session

T = TypeVar("T")

_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_CLOSE_THE_TAB = (
    b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"You can close this tab, and go back to the program."
)


class DeviceCode(Value, frozen=True):
    """The user opens `verification_uri` and types `user_code`, or opens the complete address."""

    user_code: str
    verification_uri: str
    verification_uri_complete: str
    expires_in: int


class PendingSignIn(Value, frozen=True):
    """Send the browser to `url`, and keep this in that browser's session until it is back."""

    url: str
    redirect_uri: str
    state: str
    verifier: str


class _Device(DeviceCode, frozen=True):
    device_code: str
    interval: int = 5


class _Metadata(Value, frozen=True):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    device_authorization_endpoint: str
    revocation_endpoint: str


class _Granted(Value, frozen=True):
    access_token: str


def _print_code(code: DeviceCode) -> None:
    prompt = f"Open {code.verification_uri} and enter {code.user_code}"
    print("".join(filter(str.isprintable, prompt)), file=sys.stderr)


class SignIn:
    """Each way returns the user's token, or raises `Refused`, such as with `access_denied`."""

    def __init__(self, session: Session, client_id: str, scopes: Sequence[str]) -> None:
        self._session, self._client_id = session, client_id
        self._scope = scopes if isinstance(scopes, str) else " ".join(scopes)

    async def on_device(self, show: Callable[[DeviceCode], object] = _print_code) -> str:
        """For terminals and chat bots: shows a code, and waits for the user to approve it.

        `show` may be a coroutine function.
        """
        server = await self._metadata()
        endpoint = server.device_authorization_endpoint
        device = await self._post(server, endpoint, _Device, scope=self._scope)
        public = {name: getattr(device, name) for name in DeviceCode.__struct_fields__}
        if isawaitable(shown := show(DeviceCode(**public))):
            await shown
        interval = device.interval
        while True:  # the server ends it, with `expired_token`
            await asyncio.sleep(interval)
            try:
                return await self._token(server, _DEVICE_GRANT, device_code=device.device_code)
            except Refused as refusal:
                if refusal.code == "slow_down":
                    interval += 5
                elif refusal.code != "authorization_pending":
                    raise

    async def in_browser(self, open_url: Callable[[str], object] = webbrowser.open) -> str:
        """For desktop programs: opens the consent page, and waits on a loopback port."""
        visits = asyncio.Queue[str]()

        async def greet(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
                head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 10)
                writer.write(_CLOSE_THE_TAB)
                visits.put_nowait(head.decode("latin-1").partition(" ")[2].partition(" ")[0])

        with closing(await asyncio.start_server(greet, "127.0.0.1", 0)) as listener:
            pending = await self.begin(f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/")
            if await asyncio.to_thread(open_url, pending.url) is False:
                print(f"Open {pending.url}", file=sys.stderr)
            while _query(visit := await visits.get()).get("state") != pending.state:
                pass  # a favicon, or a stranger
        return await self.finish(pending, visit)

    async def begin(self, redirect_uri: str) -> PendingSignIn:
        """For web apps: the first half. The browser comes back to `redirect_uri`."""
        state, verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(32)
        challenge = urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=")
        query = {
            "response_type": "code",
            "client_id": self._client_id,
            "redirect_uri": redirect_uri,
            "scope": self._scope,
            "state": state,
            "code_challenge": challenge.decode(),
            "code_challenge_method": "S256",
        }
        url = f"{(await self._metadata()).authorization_endpoint}?{urlencode(query)}"
        return PendingSignIn(url, redirect_uri, state, verifier)

    async def finish(self, pending: PendingSignIn, url: str) -> str:
        """For web apps: the second half, given the address at which the browser came back."""
        answer, server = _query(url), await self._metadata()
        if (answer.get("state"), answer.get("iss")) != (pending.state, server.issuer):
            raise Refused(400, "invalid_request", "This is not the answer to that sign-in.")
        if "code" not in answer:
            raise Refused(400, answer.get("error", "invalid_request"), "No access was given.")
        proof = {"redirect_uri": pending.redirect_uri, "code_verifier": pending.verifier}
        return await self._token(server, "authorization_code", code=answer["code"], **proof)

    async def revoke(self, token: str) -> None:
        """Signs the user out: the token stops working, and its streams end."""
        server = await self._metadata()
        await self._post(server, server.revocation_endpoint, bytes, token=token)

    async def _metadata(self) -> _Metadata:
        """Refuses another server's, or this one could collect codes that were meant for that."""
        path = "/.well-known/oauth-authorization-server"
        server = await self._session.call("GET", path, _Metadata)
        url = self._session.nodes.url
        if server.issuer != url:
            raise Unreachable(f"To sign in, use the address {server.issuer!r}, and not {url}.")
        return server

    async def _token(self, server: _Metadata, grant_type: str, **fields: str) -> str:
        endpoint = server.token_endpoint
        granted = await self._post(server, endpoint, _Granted, grant_type=grant_type, **fields)
        return granted.access_token

    async def _post(self, server: _Metadata, endpoint: str, reply: type[T], **fields: str) -> T:
        if not endpoint.startswith(f"{server.issuer}/"):
            raise Unreachable(f"{endpoint!r} is not a part of {server.issuer!r}.")
        path = endpoint.removeprefix(server.issuer)
        return await self._session.post_form(path, reply, client_id=self._client_id, **fields)


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(url.partition("?")[2].partition("#")[0]))
