"""Times every route and command on a short history and on a long one, in turn."""

import asyncio
from contextlib import nullcontext
from pathlib import Path

import click

from bench.history.filling import filled
from bench.history.sites import in_turn
from bench.history.table import compared
from bench.servers import data_folder

SHORT = 2000


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--games", default=100_000, type=click.IntRange(min=SHORT + 1))
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the databases here, for reuse.")
@click.option("--runs", default=5, type=click.IntRange(min=1), help="Visits to each route.")
@click.option("--upkeep", is_flag=True, help="Also time audit, rebuild, backup and restore.")
@click.option("--all", "everything", is_flag=True, help="List every case, not only what grew.")
def main(games: int, keep: Path | None, runs: int, upkeep: bool, everything: bool) -> None:
    with nullcontext(keep.absolute()) if keep else data_folder() as root:
        root.mkdir(parents=True, exist_ok=True)
        folders = [(root / str(n), filled(root / str(n), n)) for n in (SHORT, games)]
        short, long = asyncio.run(in_turn(folders, runs, upkeep))
    click.echo(f"Short is {SHORT:,} games, and long {games:,}.\n")
    click.echo("\n".join(compared(short, long, everything)))


if __name__ == "__main__":
    main()
