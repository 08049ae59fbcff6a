"""The faults. Each ends with everything running again."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterator
from random import Random

from bench.faults.cluster import PATIENCE_SECONDS, Cluster
from bench.faults.history import History, Spell
from bench.faults.proxy import Commit
from bench.faults.pub import Pub
from service.engine import clock

# Anything shorter is not taken for an outage: see docs/faults.md.
_SHORTEST_STOP = 0.7
_SHORTEST_FREEZE = 2.5


class Saboteur:
    def __init__(
        self, cluster: Cluster, pub: Pub, history: History, seed: int, longest: float
    ) -> None:
        self._cluster, self._pub, self._history, self._longest = cluster, pub, history, longest
        self._dice = Random(f"{seed}/faults")

    async def strike(self, count: int, progress: Callable[[str], object]) -> None:
        for number, fault in zip(range(1, count + 1), self._faults(), strict=False):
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
        began = clock.now()
        await self._wait(_SHORTEST_STOP)
        ended = min(await asyncio.gather(*(node.start() for node in nodes)))
        self._history.outages.append(await self._spell(began, ended))

    async def roll_nodes(self) -> None:
        for node in self._cluster.nodes:
            await node.stop()
            await node.start()

    async def restart_postgres(self) -> None:
        await self._cluster.postgres.shut_down()
        await self._bring_postgres_back()

    async def crash_postgres(self) -> None:
        await self._cluster.postgres.crash()
        await self._bring_postgres_back()

    async def freeze_postgres(self) -> None:
        await self._cluster.postgres.freeze()
        began = clock.now()
        await self._wait(_SHORTEST_FREEZE, stretch=2)
        ended = clock.now()
        self._cluster.postgres.thaw()
        self._history.outages.append(await self._spell(began, ended))

    async def restart_redis(self) -> None:
        await self._cluster.redis.stop()
        began = clock.now()
        await self._wait(_SHORTEST_FREEZE)
        ended = clock.now()
        await self._cluster.redis.start()
        self._history.without_redis.append(await self._spell(began, ended))

    async def cut_group_commit(self) -> None:
        await self._cut("statement")

    async def cut_transaction(self) -> None:
        await self._cut("transaction")

    async def stall_readers(self) -> None:
        self._pub.may_read.clear()
        await self._wait(_SHORTEST_STOP)
        self._pub.may_read.set()

    async def _cut(self, commit: Commit) -> None:
        cut = self._cluster.proxy.cut_after(commit)
        if commit == "transaction":  # a new game makes one at once
            self._pub.open_table(once=True)
        await asyncio.wait_for(cut.wait(), PATIENCE_SECONDS)

    async def _bring_postgres_back(self) -> None:
        began = clock.now()
        await self._wait(_SHORTEST_STOP)
        ended = clock.now()
        await self._cluster.postgres.start()
        self._history.outages.append(await self._spell(began, ended))

    async def _spell(self, began: int, ended: int) -> Spell:
        await asyncio.gather(*(node.until_ready() for node in self._cluster.nodes))
        return Spell(self._history.faults[-1], began, ended, clock.now())

    async def _wait(self, shortest: float, stretch: int = 1) -> None:
        await asyncio.sleep(self._dice.uniform(shortest, max(shortest, stretch * self._longest)))

    def _faults(self) -> Iterator["Fault"]:
        """Dealt like cards, so that every kind comes once before any comes again."""
        while True:
            yield from self._dice.sample(FAULTS, len(FAULTS))


Fault = Callable[[Saboteur], Awaitable[None]]
FAULTS: list[Fault] = [
    Saboteur.kill_node,
    Saboteur.kill_both_nodes,
    Saboteur.roll_nodes,
    Saboteur.restart_postgres,
    Saboteur.crash_postgres,
    Saboteur.freeze_postgres,
    Saboteur.restart_redis,
    Saboteur.cut_group_commit,
    Saboteur.cut_transaction,
    Saboteur.stall_readers,
]
