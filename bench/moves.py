"""Moves per second, in turns with boardgame.io in memory. Needs Node.js 20 or newer."""

import json
import subprocess
from pathlib import Path
from statistics import median

import click

from bench import servers

Figures = dict[str, float]


def load(script: Path, server: servers.Running, tables: int, seconds: int) -> Figures:
    options = [f"--port={server.port}", f"--tables={tables}", f"--seconds={seconds}"]
    figures: Figures = json.loads(subprocess.check_output(["node", script, *options]))
    return figures


def measure_fero(tables: int, seconds: int) -> Figures:
    with servers.data_folder() as data, servers.fero(data) as server:
        return load(servers.BENCH / "fero-load.js", server, tables, seconds)


def measure_peer(tables: int, seconds: int) -> Figures:
    with servers.boardgameio() as server:
        return load(servers.PEER / "load.js", server, tables, seconds)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", default=100)
@click.option("--seconds", default=10)
@click.option("--runs", default=5)
def main(tables: int, seconds: int, runs: int) -> None:
    contenders = {"boardgame.io in memory": measure_peer, "Fero": measure_fero}
    results: dict[str, list[Figures]] = {name: [] for name in contenders}
    for run in range(1, runs + 1):
        for name, measure in contenders.items():
            results[name].append(measure(tables, seconds))
            click.echo(f"Run {run}, {name}: {results[name][-1]}", err=True)

    peer = median(run["moves_per_s"] for run in results["boardgame.io in memory"])
    click.echo(f"| {tables} tables | Moves/s | Ratio | p50, ms | p99, ms |\n|---|---|---|---|---|")
    for name, figures in results.items():
        rate, p50, p99 = (
            median(f[k] for f in figures) for k in ("moves_per_s", "p50_ms", "p99_ms")
        )
        click.echo(f"| {name} | {rate:,.0f} | {rate / peer:.2f} | {p50:.1f} | {p99:.1f} |")


if __name__ == "__main__":
    main()
