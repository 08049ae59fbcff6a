"""Says whether this process can serve games, and gives its metrics."""

import hmac
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec import UNSET, UnsetType

from domain.refusal import Refusal
from domain.value import Value
from infra import metrics
from infra.errors import DatabaseAway
from infra.log import jobs
from service.engine.change_poller import ChangePoller
from service.engine.periodic import PeriodicTasks
from service.engine.shared_work import SharedReads
from service.engine.streams import Engine


class Health(Value, frozen=True):
    status: str = "ok"


class Readiness(Value, frozen=True):
    """Without Redis, games go on and updates from other processes take up to a second longer.

    `warnings` has `clock` if clocks disagree, and `task:NAME` for a background task that failed.
    """

    status: str
    redis: bool
    warnings: list[str] | UnsetType = UNSET


@dataclass
class HealthChecks:
    engine: Engine
    changes: ChangePoller
    tasks: PeriodicTasks
    metrics_token: str = field(repr=False)
    _pings: SharedReads[None, None] = field(default_factory=SharedReads)

    async def readiness(self) -> Readiness:
        engine, monitor = self.engine, self.engine.outage_monitor
        if engine.stopping.is_set():
            raise Refusal("unavailable", "stopping")
        monitor.check()
        await monitor.confirm()
        await self._pings.get(None, engine.database.ping)
        await self.changes.wait_until_current()
        warnings = ["clock"] if monitor.clocks_differ else []
        warnings += [f"task:{name}" for name in self.tasks.failing]
        return Readiness("ok", engine.bus.works, warnings or UNSET)

    async def metrics(self, token: str) -> bytes:
        """Returns the metrics in Prometheus's format, to a caller who has FERO_METRICS_TOKEN."""
        if not self.metrics_token:
            raise Refusal("not_found", "metrics")
        if not hmac.compare_digest(token.encode(), self.metrics_token.encode()):
            raise Refusal("unauthorized", "metrics")
        with suppress(DatabaseAway):
            self.engine.outage_monitor.check()
            metrics.JOB_DELAY.set(await jobs.longest_wait(self.engine.database))
        return metrics.exposition()
