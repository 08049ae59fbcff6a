"""What orchestrators and Prometheus ask."""

from litestar import get
from prometheus_client import CONTENT_TYPE_LATEST

from domain.value import Value
from infra.metrics import exposition
from service.http.call import Call
from service.http.endpoint import Endpoints

routes = Endpoints("Health")


class Health(Value, frozen=True):
    status: str = "ok"


@routes("GET", "/healthz")
async def check_alive(call: Call) -> Health:
    """Check that the process answers."""
    return Health()


@routes("GET", "/readyz")
async def check_ready(call: Call) -> Health:
    """Check that games can be served. That takes Postgres, but not Redis."""
    await call.node.database.ping()
    return Health()


@get("/metrics", media_type=CONTENT_TYPE_LATEST.removesuffix("; charset=utf-8"))
async def metrics() -> bytes:
    return exposition()
