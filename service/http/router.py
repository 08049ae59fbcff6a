"""The router that holds every feature's routes, and gives them what they share."""

from litestar import Router
from litestar.datastructures import CacheControlHeader
from litestar.di import Provide
from litestar.types import Scope

from service.http.caller import Caller
from service.http.guards import identify_caller
from service.http.idempotency import provide_idempotency
from service.http.language import provide_language


def api_router(*features: Router) -> Router:
    return Router(
        "/",
        route_handlers=features,
        guards=[identify_caller],
        dependencies={
            "caller": Provide(_provide_caller),
            "idempotency": Provide(provide_idempotency),
            "language": Provide(provide_language),
        },
        cache_control=CacheControlHeader(no_store=True),
    )


async def _provide_caller(scope: Scope) -> Caller:
    caller: Caller = scope["auth"]
    return caller
