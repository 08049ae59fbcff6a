"""Whom a reply about people is for. A handler asks for it as `reader`."""

from dataclasses import dataclass

from litestar.di import NamedDependency, Provide

from service.http.request import ApiRequest


@dataclass(frozen=True)
class Reader:
    organiser: str | None
    """The player's id, if their token may be shown claim links."""
    site: str
    """The address at which they reach this server, ending in a slash."""


async def _provide(request: ApiRequest) -> Reader:
    return Reader(request.auth.organiser, f"{str(request.base_url).rstrip('/')}/")


CurrentReader = NamedDependency[Reader]
READER = {"reader": Provide(_provide)}
