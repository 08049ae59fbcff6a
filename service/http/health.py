"""What orchestrators and Prometheus ask."""

import hmac
from contextlib import suppress
from typing import Any

from litestar import Request, get
from msgspec import UNSET, UnsetType
from prometheus_client import CONTENT_TYPE_LATEST

from domain.refusal import Refusal
from domain.value import Value
from infra.errors import DatabaseAway
from infra.log import jobs
from infra.metrics import JOB_DELAY, exposition
from service.http.call import Call
from service.http.endpoint import Endpoints
from service.node import Node

routes = Endpoints("Health")


class Health(Value, frozen=True):
    status: str = "ok"


class Readiness(Value, frozen=True):
    """Without Redis, games go on and updates from other processes take up to a second longer.

    `warnings` has `clock` if clocks disagree, and `task:NAME` for a background task that failed.
    """

    status: str
    redis: bool
    warnings: list[str] | UnsetType = UNSET


@routes("GET", "/healthz")
async def check_alive(call: Call) -> Health:
    """Check that the process answers."""
    return Health()


@routes("GET", "/readyz")
async def check_ready(call: Call) -> Readiness:
    """Check that games can be served: moves can be stored, and the process is not stopping."""
    node, engine = call.node, call.node.engine
    if engine.stopping.is_set():
        raise Refusal("unavailable", "The server is stopping.")
    engine.outage_monitor.check()
    await engine.outage_monitor.confirm()
    await engine.database.ping()
    await node.changes.wait_until_current()
    warnings = ["clock"] if engine.outage_monitor.clocks_differ else []
    warnings += [f"task:{name}" for name in node.chores.failing]
    return Readiness("ok", engine.bus.works, warnings or UNSET)


@get("/metrics", media_type=CONTENT_TYPE_LATEST.removesuffix("; charset=utf-8"))
async def metrics(request: Request[Any, Any, Any]) -> bytes:
    """Serve Prometheus its figures, if it sends FERO_METRICS_TOKEN as a bearer token."""
    node: Node = request.app.state["node"]
    if not node.metrics_token:
        raise Refusal("not_found", "Metrics are off. The host can set FERO_METRICS_TOKEN.")
    given = request.headers.get("authorization", "").partition(" ")[2]
    if not hmac.compare_digest(given.encode(), node.metrics_token.encode()):
        raise Refusal("unauthorized", "Send FERO_METRICS_TOKEN as a bearer token.")
    with suppress(DatabaseAway):
        node.outage_monitor.check()
        JOB_DELAY.set(await jobs.longest_wait(node.database))
    return exposition()
