"""Whom a reply about people is for. A handler asks for it as `reader`."""

from dataclasses import dataclass

from litestar.di import NamedDependency, Provide

from service.http.request import ApiRequest
from service.http.site import site_url


@dataclass(frozen=True)
class Reader:
    organiser: str | None
    """The player's id, if their token may be shown claim links."""
    site: str
    """The address at which they reach this server, ending in a slash."""
    player: str | None = None


async def _provide(request: ApiRequest) -> Reader:
    return Reader(request.auth.organiser, f"{site_url(request)}/", request.auth.viewer)


CurrentReader = NamedDependency[Reader]
READER = {"reader": Provide(_provide)}
