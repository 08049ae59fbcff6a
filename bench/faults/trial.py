"""One run, from empty servers to the end of play."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bench.faults.cluster import Cluster, Rigs, running_cluster
from bench.faults.history import History
from bench.faults.injector import FAULTS, FaultInjector, left_out
from bench.faults.league import LeagueHost
from bench.faults.workload import Workload


@asynccontextmanager
async def finished_run(
    folder: Path,
    rigs: Rigs,
    *,
    seed: int,
    faults: int,
    tables: int,
    longest: float,
    progress: Callable[[str], object],
) -> AsyncIterator[tuple[History, Cluster]]:
    """Enters once the nodes have stopped. Postgres still runs, to give its evidence."""
    history, kinds = History(), [fault for fault in FAULTS if fault not in left_out(rigs)]
    async with running_cluster(folder, rigs) as cluster:
        workload = Workload(cluster.nodes, history, seed)
        for _ in range(tables):
            workload.open_table()
        workload.run_until_closed(LeagueHost(workload, history, seed).run())
        try:
            await workload.warm_up()
            await FaultInjector(cluster, workload, history, seed, longest).inject(
                kinds, faults, progress
            )
            await workload.close()
        finally:
            await workload.clear()
        for node in cluster.nodes:
            await node.stop()
        yield history, cluster
