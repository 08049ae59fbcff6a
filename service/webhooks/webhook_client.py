"""Posts to a URL that a user gave, without letting it reach the server's own network."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from ipaddress import ip_address
from itertools import chain, zip_longest

import httpx

from domain.refusal import Refusal
from service.webhooks.addresses import Address, Network, destination, is_public

Resolver = Callable[[str], Awaitable[Sequence[str]]]

PATIENCE_SECONDS = 10
"""For one address to answer."""
CONNECT_SECONDS = 3
"""For an address to connect, if there is another to try."""
_TOTAL_SECONDS = 25
"""For the look-up and all the addresses. It is less than a delivery job's lease."""


class Undeliverable(Exception):
    """A URL that was refused or could not be reached. The webhook's owner reads the message."""


async def _look_up(host: str) -> Sequence[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class WebhookClient:
    def __init__(self, allowed: Sequence[Network], resolve: Resolver = _look_up) -> None:
        self._allowed = allowed
        self._resolve = resolve
        self._tls = httpx.create_ssl_context()

    def check(self, url: str) -> None:
        """Refuses a bad URL, with no DNS look-up. Each delivery checks the addresses again."""
        try:
            parsed = httpx.URL(url)
            port = parsed.port or 0
            valid = parsed.scheme in ("http", "https") and parsed.host and 0 <= port < 2**16
        except (httpx.InvalidURL, UnicodeError):
            valid = False
        if not valid or parsed.userinfo:
            raise Refusal("bad_url", "form")
        try:
            address = ip_address("127.0.0.1" if parsed.host == "localhost" else parsed.host)
        except ValueError:
            return
        if not self._may_reach(address):
            raise Refusal("bad_url", "private")

    async def post(self, url: str, headers: Mapping[str, str], body: bytes) -> int:
        """Returns the status from the first of the host's addresses that answers.

        It connects to the very addresses that were checked, and follows no redirect.
        """
        target = httpx.URL(url)
        try:
            async with asyncio.timeout(_TOTAL_SECONDS):
                *others, last = await self._addresses(target)
                for address in others:
                    with suppress(TimeoutError, httpx.HTTPError):
                        return await self._post_to(address, target, headers, body, CONNECT_SECONDS)
                return await self._post_to(last, target, headers, body, None)
        except TimeoutError as error:
            raise Undeliverable(f"No answer within {PATIENCE_SECONDS} seconds.") from error
        except (OSError, ValueError) as error:
            raise Undeliverable("The host's name could not be looked up.") from error
        except httpx.ConnectError as error:
            raise Undeliverable("No connection, or no valid TLS certificate.") from error
        except httpx.HTTPError as error:
            raise Undeliverable("The receiver gave no valid HTTP answer.") from error

    async def _addresses(self, target: httpx.URL) -> list[Address]:
        """Resolves and checks the host. IPv4 and IPv6 alternate, since one often fails whole."""
        families: dict[int, list[Address]] = {}
        for address in map(ip_address, await self._resolve(target.raw_host.decode())):
            if not self._may_reach(address):
                raise Undeliverable(
                    "The address is private, loopback or link-local, and is refused."
                )
            families.setdefault(address.version, []).append(address)
        return list(filter(None, chain(*zip_longest(*families.values()))))

    async def _post_to(
        self,
        address: Address,
        target: httpx.URL,
        headers: Mapping[str, str],
        body: bytes,
        connect_seconds: float | None,
    ) -> int:
        timeout = httpx.Timeout(None, connect=connect_seconds)
        try:
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                httpx.AsyncClient(verify=self._tls, trust_env=False, timeout=timeout) as client,
                client.stream(
                    "POST",
                    target.copy_with(host=str(address)),
                    headers={**headers, "host": target.netloc.decode()},
                    content=body,
                    extensions={"sni_hostname": target.raw_host.decode()},
                ) as response,
            ):
                return response.status_code
        except AttributeError as error:  # anyio's, on uvloop, if the host resets as it connects
            raise httpx.ConnectError("The connection was reset.") from error

    def _may_reach(self, address: Address) -> bool:
        address = destination(address)
        return is_public(address) or any(address in network for network in self._allowed)
