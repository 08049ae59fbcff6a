"""Posts to a URL that a user gave, without letting it reach the server's own network."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Mapping, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import httpx

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network
Resolver = Callable[[str], Awaitable[Sequence[str]]]

PATIENCE_SECONDS = 10

_CARRY_IPV4 = IPv6Network("64:ff9b::/96"), IPv6Network("::ffff:0:0/96")


class Undeliverable(Exception):
    """Why, in words that the webhook's owner may read."""


async def _look_up(host: str) -> Sequence[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Courier:
    def __init__(self, allowed: Sequence[Network], resolve: Resolver = _look_up) -> None:
        self._allowed = allowed
        self._resolve = resolve
        self._tls = httpx.create_ssl_context()

    def check(self, url: str) -> None:
        """What can be told with no look-up. The address is judged again at each delivery."""
        try:
            parsed = httpx.URL(url)
            port = parsed.port or 0
            valid = parsed.scheme in ("http", "https") and parsed.host and 0 <= port < 2**16
        except (httpx.InvalidURL, UnicodeError):
            valid = False
        if not valid or parsed.userinfo:
            raise Undeliverable("Give an http or https URL, with no user or password in it.")
        try:
            address = ip_address("127.0.0.1" if parsed.host == "localhost" else parsed.host)
        except ValueError:
            return
        self._judge(address)

    async def post(self, url: str, headers: Mapping[str, str], body: bytes) -> int:
        """The receiver's status. It dials the very address that was judged, and follows nothing."""
        target = httpx.URL(url)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                addresses = [ip_address(a) for a in await self._resolve(target.raw_host.decode())]
                for address in addresses:
                    self._judge(address)
                for address in addresses:
                    try:
                        return await self._post_to(address, target, headers, body)
                    except httpx.ConnectError:
                        continue
        except TimeoutError as error:
            raise Undeliverable(f"No answer within {PATIENCE_SECONDS} seconds.") from error
        except (OSError, ValueError) as error:
            raise Undeliverable("The host's name could not be looked up.") from error
        except httpx.HTTPError as error:
            raise Undeliverable("The receiver gave no valid HTTP answer.") from error
        raise Undeliverable("No connection, or no valid TLS certificate.")

    async def _post_to(
        self, address: Address, target: httpx.URL, headers: Mapping[str, str], body: bytes
    ) -> int:
        async with (
            httpx.AsyncClient(
                verify=self._tls, trust_env=False, timeout=PATIENCE_SECONDS
            ) as client,
            client.stream(
                "POST",
                target.copy_with(host=str(address)),
                headers={**headers, "host": target.netloc.decode()},
                content=body,
                extensions={"sni_hostname": target.raw_host.decode()},
            ) as response,
        ):
            return response.status_code

    def _judge(self, address: Address) -> None:
        if isinstance(address, IPv6Address):
            wrapped = any(address in network for network in _CARRY_IPV4)
            address = IPv4Address(address.packed[-4:]) if wrapped else address.sixtofour or address
        public = address.is_global and not (address.is_multicast or address.is_reserved)
        if isinstance(address, IPv6Address) and address.is_site_local:
            public = False
        if not public and not any(address in network for network in self._allowed):
            raise Undeliverable("The address is private, loopback or link-local, and is refused.")
