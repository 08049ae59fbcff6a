"""Plays games on two nodes while things fail. Exits with 1 if any promise was broken."""

import asyncio
from functools import partial
from pathlib import Path
from statistics import median

import click

from bench import servers
from bench.faults import figures, trial
from bench.faults.checks import CHECKS
from bench.faults.cluster import Rigs
from bench.faults.evidence import Evidence, gather
from bench.faults.history import History
from bench.faults.injector import left_out

_SHOWN_PER_CHECK = 5


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seed", default=1, help="Fixes the faults and the tables, but not the deals.")
@click.option("--faults", default=100)
@click.option("--tables", default=24, type=click.IntRange(1))
@click.option("--longest", default=6.0, help="Seconds that a fault, or the calm before it, lasts.")
def main(seed: int, faults: int, tables: int, longest: float) -> None:
    progress, rigs = partial(click.echo, err=True), Rigs.at_hand()
    for fault, reason in left_out(rigs).items():
        click.echo(f"Leaving out {fault.__name__}: {reason}.")

    async def run(folder: Path) -> tuple[History, Evidence]:
        async with trial.finished_run(
            folder,
            rigs,
            seed=seed,
            faults=faults,
            tables=tables,
            longest=longest,
            progress=progress,
        ) as (history, cluster):
            return history, await gather(cluster)

    with servers.data_folder() as folder:
        history, evidence = asyncio.run(run(folder))

    click.echo(f"| Seed {seed} | |\n|---|---|")
    for name, count in figures.counts(history, evidence).items():
        click.echo(f"| {name} | {count:,} |")
    click.echo("\n| Wait | Samples | Median, ms | Longest, ms |\n|---|---|---|---|")
    for name, waits in figures.waits(history).items():
        if waits:
            click.echo(f"| {name} | {len(waits):,} | {median(waits):,.0f} | {max(waits):,} |")

    click.echo()
    findings = {check.__name__: list(check(history, evidence)) for check in CHECKS}
    for name, found in findings.items():
        click.echo(f"{name}: {f'BROKEN, {len(found)} times' if found else 'holds'}")
        for line in found[:_SHOWN_PER_CHECK]:
            click.echo(f"    {line}")
    if any(findings.values()):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
