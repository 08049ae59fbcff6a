"""Tells the operator of a proxy that FERO_TRUSTED_PROXIES does not name."""

import logging
from contextlib import suppress
from ipaddress import ip_address

from litestar.handlers import BaseRouteHandler

from service.http.dependencies import Connection

logger = logging.getLogger(__name__)

_WARNED = "warned_of_proxy"


async def warn_of_untrusted_proxy(connection: Connection, _: BaseRouteHandler) -> None:
    """A guard that refuses nothing. It is on registering, which all do first and no move pays for.

    Behind a trusted proxy, the client's address is one of those forwarded.
    """
    forwarded, peer = connection.headers.get("x-forwarded-for"), connection.client
    if forwarded and peer and peer.host not in forwarded and _WARNED not in connection.app.state:
        with suppress(ValueError):  # the peer of a unix socket has no address
            if ip_address(peer.host).is_private:
                connection.app.state[_WARNED] = True
                logger.warning(
                    "X-Forwarded-For from %s is ignored, so all its players share one address's "
                    "limits. If it is your proxy, add it to FERO_TRUSTED_PROXIES.",
                    peer.host,
                )
