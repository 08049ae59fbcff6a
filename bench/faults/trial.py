"""One run, from empty servers to the end of play."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bench.faults.cluster import Cluster, Rigs, running_cluster
from bench.faults.history import History
from bench.faults.league import LeagueHost
from bench.faults.pub import Pub
from bench.faults.saboteur import FAULTS, Saboteur, left_out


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
        pub = Pub(cluster.nodes, history, seed)
        for _ in range(tables):
            pub.open_table()
        pub.run_until_closed(LeagueHost(pub, history, seed).run())
        try:
            await pub.warm_up()
            await Saboteur(cluster, pub, history, seed, longest).strike(kinds, faults, progress)
            await pub.close()
        finally:
            await pub.clear()
        for node in cluster.nodes:
            await node.stop()
        yield history, cluster
