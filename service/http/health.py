"""What orchestrators and Prometheus ask."""

from contextlib import suppress

from litestar import get
from litestar.datastructures import State
from prometheus_client import CONTENT_TYPE_LATEST

from domain.refusal import Refusal
from domain.value import Value
from infra.errors import DatabaseAway
from infra.metrics import JOB_DELAY, exposition
from infra.streams import jobs
from service.http.call import Call
from service.http.endpoint import Endpoints
from service.node import Node

routes = Endpoints("Health")


class Health(Value, frozen=True):
    status: str = "ok"


class Readiness(Value, frozen=True):
    """Without Redis, games go on and updates from other processes take up to a second longer."""

    status: str
    redis: bool


@routes("GET", "/healthz")
async def check_alive(call: Call) -> Health:
    """Check that the process answers."""
    return Health()


@routes("GET", "/readyz")
async def check_ready(call: Call) -> Readiness:
    """Check that games can be served: Postgres takes writes, and the process is not stopping."""
    engine = call.node.engine
    if engine.stopping.is_set():
        raise Refusal("unavailable", "The server is stopping.")
    engine.pulse.check()
    await engine.database.ping()
    return Readiness("ok", engine.bus.subscribed)


@get("/metrics", media_type=CONTENT_TYPE_LATEST.removesuffix("; charset=utf-8"))
async def metrics(state: State) -> bytes:
    node: Node = state["node"]
    with suppress(DatabaseAway):
        node.pulse.check()
        JOB_DELAY.set(await jobs.longest_wait(node.database))
    return exposition()
