"""The server's own address, which OAuth calls its issuer. A handler asks for it as `issuer`."""

from litestar.di import NamedDependency, Provide

from service.http.request import ApiRequest
from service.http.site import site_url


async def _provide(request: ApiRequest) -> str:
    return site_url(request)


Issuer = NamedDependency[str]
ISSUER = {"issuer": Provide(_provide)}
