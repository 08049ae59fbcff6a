"""The faults. Each ends with everything running again."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from random import Random

from bench.faults.cluster import Cluster, Rigs
from bench.faults.history import History, Spell, now
from bench.faults.postgres import PATIENCE_SECONDS
from bench.faults.proxy import Commit
from bench.faults.wall_clock import HOUR
from bench.faults.workload import Workload

# Anything shorter is not taken for an outage: see docs/faults.md.
_SHORTEST_STOP = 0.7
_SHORTEST_FREEZE = 2.5

_LONGEST_STEP = 20
"""Fero follows a clock that stays ahead for 30 s, and the history's times would not."""


class FaultInjector:
    def __init__(
        self, cluster: Cluster, workload: Workload, history: History, seed: int, longest: float
    ) -> None:
        self._cluster, self._workload, self._history, self._longest = (
            cluster,
            workload,
            history,
            longest,
        )
        self._dice = Random(f"{seed}/faults")

    async def inject(
        self, kinds: Sequence["Fault"], count: int, progress: Callable[[str], object]
    ) -> None:
        for number, fault in zip(range(1, count + 1), self._dealt(kinds), strict=False):
            await self._wait(0)
            self._history.faults.append(fault.__name__)
            progress(f"{number}/{count} {fault.__name__}")
            await fault(self)

    async def kill_node(self) -> None:
        node = self._dice.choice(self._cluster.nodes)
        await node.stop(signal.SIGKILL)
        await self._wait(0)
        await node.start()

    async def kill_both_nodes(self) -> None:
        nodes = self._cluster.nodes
        await asyncio.gather(*(node.stop(signal.SIGKILL) for node in nodes))
        began = now()
        await self._wait(_SHORTEST_STOP)
        ended = min(await asyncio.gather(*(node.start() for node in nodes)))
        self._history.outages.append(await self._spell(began, ended))

    async def roll_nodes(self) -> None:
        for node in self._cluster.nodes:
            await node.stop()
            await node.start()

    async def restart_postgres(self) -> None:
        await asyncio.to_thread(self._cluster.postgres.shut_down)
        await self._bring_postgres_back()

    async def crash_postgres(self) -> None:
        await asyncio.to_thread(self._cluster.postgres.crash)
        await self._bring_postgres_back()

    async def freeze_postgres(self) -> None:
        await asyncio.to_thread(self._cluster.postgres.freeze)
        began = now()
        await self._wait(_SHORTEST_FREEZE, stretch=2)
        ended = now()
        self._cluster.postgres.thaw()
        self._history.outages.append(await self._spell(began, ended))

    async def fail_over(self) -> None:
        """Kills the primary and promotes its synchronous standby, which then gets a standby."""
        servers = self._cluster.replication
        await asyncio.to_thread(servers.primary.crash)
        began = now()
        await self._wait(_SHORTEST_STOP)
        ended = now()
        old = await asyncio.to_thread(servers.promote_standby)
        self._history.outages.append(await self._spell(began, ended))
        await asyncio.to_thread(old.remove)
        await asyncio.to_thread(servers.add_standby, synchronous=True)

    async def fill_disk(self) -> None:
        """The outage begins once the pages that the log already has are full too."""
        disk = self._cluster.postgres.disk
        assert disk
        with disk.full():
            await asyncio.gather(*(node.until_ready(False) for node in self._cluster.nodes))
            began = now()
            await self._wait(_SHORTEST_FREEZE)
            ended = now()
        self._history.outages.append(await self._spell(began, ended))

    async def step_clocks_forward(self) -> None:
        await self._step_clocks(HOUR)

    async def step_clocks_back(self) -> None:
        await self._step_clocks(-HOUR)

    async def restart_redis(self) -> None:
        await self._cluster.redis.stop()
        began = now()
        await self._wait(_SHORTEST_FREEZE)
        ended = now()
        await self._cluster.redis.start()
        self._history.without_redis.append(await self._spell(began, ended))

    async def cut_group_commit(self) -> None:
        await self._cut("statement")

    async def cut_transaction(self) -> None:
        await self._cut("transaction")

    async def stall_readers(self) -> None:
        self._workload.may_read.clear()
        await self._wait(_SHORTEST_STOP)
        self._workload.may_read.set()

    async def _cut(self, commit: Commit) -> None:
        cut = self._cluster.proxy.cut_after(commit)
        if commit == "transaction":  # a new game makes one at once
            self._workload.open_table(once=True)
        await asyncio.wait_for(cut.wait(), PATIENCE_SECONDS)

    async def _step_clocks(self, seconds: int) -> None:
        """Steps some or all of them for a while. That is no outage, so it excuses nothing."""
        clocks = self._cluster.clocks
        chosen = self._dice.sample(clocks, self._dice.randint(1, len(clocks)))
        for clock in chosen:
            clock.set_ahead(seconds)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wait(_SHORTEST_FREEZE), _LONGEST_STEP)
        for clock in chosen:
            clock.set_ahead(0)

    async def _bring_postgres_back(self) -> None:
        began = now()
        await self._wait(_SHORTEST_STOP)
        ended = now()
        await asyncio.to_thread(self._cluster.postgres.start)
        self._history.outages.append(await self._spell(began, ended))

    async def _spell(self, began: int, ended: int) -> Spell:
        await asyncio.gather(*(node.until_ready() for node in self._cluster.nodes))
        return Spell(self._history.faults[-1], began, ended, now())

    async def _wait(self, shortest: float, stretch: int = 1) -> None:
        await asyncio.sleep(self._dice.uniform(shortest, max(shortest, stretch * self._longest)))

    def _dealt(self, kinds: Sequence["Fault"]) -> Iterator["Fault"]:
        """Dealt like cards, so that every kind comes once before any comes again."""
        while True:
            yield from self._dice.sample(kinds, len(kinds))


Fault = Callable[[FaultInjector], Awaitable[None]]
FAULTS: list[Fault] = [
    FaultInjector.kill_node,
    FaultInjector.kill_both_nodes,
    FaultInjector.roll_nodes,
    FaultInjector.restart_postgres,
    FaultInjector.crash_postgres,
    FaultInjector.freeze_postgres,
    FaultInjector.fail_over,
    FaultInjector.fill_disk,
    FaultInjector.step_clocks_forward,
    FaultInjector.step_clocks_back,
    FaultInjector.restart_redis,
    FaultInjector.cut_group_commit,
    FaultInjector.cut_transaction,
    FaultInjector.stall_readers,
]


def left_out(rigs: Rigs) -> dict[Fault, str]:
    """The faults that cannot be made, each with the reason."""
    reasons: dict[Fault, str] = {}
    if not rigs.small_disk:
        reasons[FaultInjector.fill_disk] = "a tmpfs cannot be mounted, which takes root"
    if not rigs.wall_clock:
        steps = FaultInjector.step_clocks_forward, FaultInjector.step_clocks_back
        reasons |= dict.fromkeys(steps, "libfaketime is not installed")
    return reasons
