"""The routes for orchestrators and Prometheus. No rate limit applies to them."""

from litestar import Router, get
from litestar.datastructures import CacheControlHeader
from litestar.di import NamedDependency
from litestar.params import FromHeader
from prometheus_client import CONTENT_TYPE_LATEST

from service.http.dependencies import services
from service.monitoring.health import Health, HealthChecks, Readiness

Checks = NamedDependency[HealthChecks]


@get("/healthz")
async def check_alive() -> Health:
    """Check that the process answers."""
    return Health()


@get("/readyz")
async def check_ready(checks: Checks) -> Readiness:
    """Check that games can be served: moves can be stored, and the process is not stopping."""
    return await checks.readiness()


@get(
    "/metrics",
    media_type=CONTENT_TYPE_LATEST.removesuffix("; charset=utf-8"),
    include_in_schema=False,
)
async def get_metrics(checks: Checks, authorization: FromHeader[str] = "") -> bytes:
    return await checks.metrics(token=authorization.partition(" ")[2])


router = Router(
    "/",
    tags=["Health"],
    dependencies=services(checks=HealthChecks),
    cache_control=CacheControlHeader(no_store=True),
    route_handlers=[check_alive, check_ready, get_metrics],
)
