"""Whether crowds of readers and long work hold up a move at an unrelated table. Needs Linux.

Runs the named CASES, or all. Exits with 1 unless, in every row, that move's p99 is under 50 ms,
nobody gets a 503, and the worker stays under 400 MB.
"""

import sys
from pathlib import Path

import click
import uvloop

from bench import servers
from bench.stalls import accounts, bots, games, leagues, rosters, tournaments, web
from bench.stalls.stage import HEADING, Case, Stage

CASES: dict[str, Case] = {
    **tournaments.CASES,
    **games.CASES,
    **bots.CASES,
    **web.CASES,
    **accounts.CASES,
    **leagues.CASES,
    **rosters.CASES,
}


async def _run(case: Case, data: Path) -> list[str]:
    """Returns the targets that the case missed."""
    stage = Stage(data)
    try:
        await case(stage)
    finally:
        stage.stop()
    return stage.missed


@click.command(help=__doc__)
@click.argument("cases", nargs=-1, type=click.Choice(list(CASES)))
def main(cases: tuple[str, ...]) -> None:
    click.echo(HEADING)
    missed = []
    for name in cases or CASES:
        with servers.data_folder() as data:
            missed += uvloop.run(_run(CASES[name], data))
    if missed:
        sys.exit("\n".join(["\nMissed:", *missed]))


if __name__ == "__main__":
    main()
