"""Moves per second, in turns with boardgame.io. Needs Node.js 20 or newer, and Linux."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from statistics import median

import click

from bench import loads, servers
from infra.embedded import own_servers

PEER = "boardgame.io in memory"

Contenders = dict[str, Callable[..., loads.Figures]]


def fero(
    workers: int = 1, settings: Mapping[str, str] | None = None, **options: int
) -> loads.Figures:
    with servers.data_folder() as data, servers.fero(data, workers, **settings or {}) as server:
        return loads.run(loads.FERO, server, pid=server.pid, **options)


def peer(settings: Mapping[str, str] | None = None, **options: int) -> loads.Figures:
    with servers.boardgameio(**settings or {}) as server:
        figures = loads.run(loads.PEER, server, **options, **{"app-pid": server.pid})
    return figures | {f"{part}_us": 1000 * figures[f"{of}_cpu_ms"] for part, of in _PEER_PARTS}


def peer_on_postgres(**options: int) -> loads.Figures:
    """It rewrites a match's whole log at each move, so it slows down further as matches grow."""
    with (
        servers.data_folder() as data,
        own_servers(data, redis=False, progress=lambda _: None) as urls,
    ):
        return peer({"DATABASE_URL": urls.database}, **options)


_PEER_PARTS = ("workers", "app"), ("load", "load")
CONTENDERS: Contenders = {
    PEER: peer,
    "REST and SSE": fero,
    "REST and SSE, with opt-ins": partial(fero, lean=1),
    "A WebSocket for each seat": partial(fero, socket=1),
    "A WebSocket for each seat, with opt-ins": partial(fero, socket=1, lean=1),
    "All tables on four sockets, with opt-ins": partial(fero, shared=4, lean=1),
}
MORE: Contenders = {
    "REST and SSE, rate limits on": partial(fero, settings={"FERO_RATE_LIMITS": "on"}, spread=1),
    "boardgame.io on Postgres": peer_on_postgres,
}
WORKERS: Contenders = {
    f"{name}, {workers} workers": partial(CONTENDERS[name], workers=workers)
    for name in ("REST and SSE", "All tables on four sockets, with opt-ins")
    for workers in (2, 4)
}


@contextmanager
def _earlier(commit: str | None) -> Iterator[Contenders]:
    """Yields the contenders of an earlier commit, which runs on this one's libraries."""
    if commit is None:
        yield {}
        return
    archive = subprocess.check_output(["git", "archive", commit], cwd=servers.BENCH.parent)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        then = partial(fero, settings={"PYTHONPATH": folder})
        yield {
            f"{commit}: REST and SSE": then,
            f"{commit}: a WebSocket for each seat": partial(then, socket=1),
        }


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", default=100)
@click.option("--seconds", default=4)
@click.option("--runs", default=3)
@click.option("--against", metavar="COMMIT", help="Also that commit of Fero, in the same turns.")
@click.option("--workers", is_flag=True, help="Also with two workers and with four.")
@click.option("--more", is_flag=True, help="Also with rate limits on, and the peer on Postgres.")
def main(
    tables: int, seconds: int, runs: int, against: str | None, workers: bool, more: bool
) -> None:
    with _earlier(against) as earlier:
        contenders = CONTENDERS | earlier | (MORE if more else {}) | (WORKERS if workers else {})
        results: dict[str, list[loads.Figures]] = {name: [] for name in contenders}
        for run in range(1, runs + 1):
            for name, measure in contenders.items():
                results[name].append(measure(tables=tables, seconds=seconds, warmup=2))
                click.echo(f"Run {run}, {name}: {results[name][-1]}", err=True)

    peers = median(run["moves_per_s"] for run in results[PEER])
    click.echo(f"| {tables} tables | Moves/s | Ratio | p99, ms | Server, µs | Postgres | Load |")
    click.echo("|---|---|---|---|---|---|---|")
    for name, figures in results.items():
        keys = "moves_per_s", "p99_ms", "workers_us", "postgres_us", "load_us"
        rate, *rest = (median(each.get(key, 0) for each in figures) for key in keys)
        cells = " | ".join(f"{figure:,.0f}" if figure else "" for figure in rest)
        click.echo(f"| {name} | {rate:,.0f} | {rate / peers:.2f} | {cells} |")


if __name__ == "__main__":
    main()
