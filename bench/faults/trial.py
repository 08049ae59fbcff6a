"""One run, from empty servers to the evidence."""

from collections.abc import Callable
from pathlib import Path

from bench.faults.cluster import running_cluster
from bench.faults.evidence import Evidence, gather
from bench.faults.history import History
from bench.faults.pub import Pub
from bench.faults.saboteur import Saboteur


async def run(
    folder: Path,
    *,
    seed: int,
    faults: int,
    tables: int,
    longest: float,
    progress: Callable[[str], object],
) -> tuple[History, Evidence]:
    history = History()
    async with running_cluster(folder) as cluster:
        pub = Pub(cluster.nodes, history, seed)
        for _ in range(tables):
            pub.open_table()
        try:
            await pub.warm_up()
            await Saboteur(cluster, pub, history, seed, longest).strike(faults, progress)
            await pub.close()
        finally:
            await pub.clear()
        for node in cluster.nodes:
            await node.stop()
        return history, await gather(cluster)
