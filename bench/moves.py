"""Moves per second, in turns with boardgame.io. Needs Node.js 20 or newer."""

from collections.abc import Callable
from functools import partial
from statistics import median

import click

from bench import loads, servers
from infra.embedded import own_servers

PEER = "boardgame.io in memory"


def fero(limits: str = "off", **options: int) -> loads.Figures:
    with servers.data_folder() as data, servers.fero(data, FERO_RATE_LIMITS=limits) as server:
        return loads.run(loads.FERO, server, **options)


def peer_in_memory(**options: int) -> loads.Figures:
    with servers.boardgameio() as server:
        return loads.run(loads.PEER, server, **options)


def peer_on_postgres(**options: int) -> loads.Figures:
    """It rewrites a match's whole log at each move, so it slows down further as matches grow."""
    with (
        servers.data_folder() as data,
        own_servers(data, redis=False, progress=lambda _: None) as urls,
        servers.boardgameio(DATABASE_URL=urls.database) as server,
    ):
        return loads.run(loads.PEER, server, **options)


CONTENDERS: dict[str, Callable[..., loads.Figures]] = {
    PEER: peer_in_memory,
    "Fero, REST and SSE": fero,
    "Fero, WebSocket": partial(fero, socket=1),
    "Fero, all tables on four sockets": partial(fero, shared=4),
}
MORE: dict[str, Callable[..., loads.Figures]] = {
    "Fero, REST and SSE, rate limits on": partial(fero, "on", spread=1),
    "boardgame.io on Postgres": peer_on_postgres,
}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", default=100)
@click.option("--seconds", default=6)
@click.option("--runs", default=5)
@click.option("--more", is_flag=True, help="Also with rate limits on, and the peer on Postgres.")
def main(tables: int, seconds: int, runs: int, more: bool) -> None:
    contenders = CONTENDERS | MORE if more else CONTENDERS
    results: dict[str, list[loads.Figures]] = {name: [] for name in contenders}
    for run in range(1, runs + 1):
        for name, measure in contenders.items():
            results[name].append(measure(tables=tables, seconds=seconds))
            click.echo(f"Run {run}, {name}: {results[name][-1]}", err=True)

    peer = median(run["moves_per_s"] for run in results[PEER])
    click.echo(f"| {tables} tables | Moves/s | Ratio | p50, ms | p99, ms |\n|---|---|---|---|---|")
    for name, figures in results.items():
        rate, p50, p99 = (
            median(f[k] for f in figures) for k in ("moves_per_s", "p50_ms", "p99_ms")
        )
        click.echo(f"| {name} | {rate:,.0f} | {rate / peer:.2f} | {p50:.1f} | {p99:.1f} |")


if __name__ == "__main__":
    main()
