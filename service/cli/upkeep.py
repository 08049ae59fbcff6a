"""`fero audit` and `fero rebuild`. Both are safe while the server runs."""

import asyncio
import multiprocessing
import os
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
from tqdm import tqdm

from infra import alarms, archive, rebuilding
from infra.database import Database
from infra.signing import vouched_keys
from service.aggregates import AGGREGATES
from service.cli.storage import data_option, with_database
from service.cli.terminal import printable, say
from service.engine.rebuild import rebuild as rebuild_stream
from service.replay.audit import finding

_AT_ONCE = 6


@click.command()
@data_option
def audit(data: Path) -> None:
    """Verify every stored game. Exits with 1 if any was altered in the database.

    Seals are trusted only from keys known outside the database: those that this data folder has
    signed with, FERO_SIGNING_KEY and FERO_OLD_PUBLIC_KEYS.
    """
    checked, altered = with_database(data, partial(_audit, vouched_keys(data)))
    say(f"Games checked: {checked}. Altered: {altered}.")
    if altered:
        raise SystemExit(1)


@click.command()
@data_option
def rebuild(data: Path) -> None:
    """Remake the read models and alarms from the log."""
    rebuilt, failed = with_database(data, _rebuild)
    say(f"Streams rebuilt: {rebuilt - failed}. Failed: {failed}.")
    if failed:
        raise SystemExit(1)


async def _audit(keys: frozenset[str], database: Database) -> tuple[int, int]:
    games = await rebuilding.streams(database, "g") + await archive.games_without_events(database)
    spawn = multiprocessing.get_context("spawn")  # a fork would keep our own Postgres alive
    with ProcessPoolExecutor(min(_AT_ONCE, os.cpu_count() or 1), spawn) as pool:

        async def check(game: str) -> str | None:
            stored = await archive.load(database, game)
            if not stored.rows:
                return "All its events are missing."
            return await asyncio.wrap_future(pool.submit(finding, stored, keys))

        return len(games), await _each(games, check, "Auditing", "games")


async def _rebuild(database: Database) -> tuple[int, int]:
    async def remake(stream: str) -> str | None:
        try:
            await rebuild_stream(database, AGGREGATES[stream[0]], stream)
        except (AssertionError, AttributeError, LookupError, ValueError) as error:
            return f"Its events do not fold ({error!r}). See `fero audit`."
        return None

    await alarms.drop_strays(database)  # strays go first: one may hold a true row's key
    for aggregate in AGGREGATES.values():
        await rebuilding.drop_strays(database, aggregate.tables)
    streams = [stream for kind in AGGREGATES for stream in await rebuilding.streams(database, kind)]
    return len(streams), await _each(streams, remake, "Rebuilding", "streams")


async def _each(
    streams: Sequence[str], work: Callable[[str], Awaitable[str | None]], label: str, unit: str
) -> int:
    """Prints what `work` finds wrong, and counts it."""
    remaining = iter(streams)

    async def take_turns() -> int:
        wrong = 0
        for stream in remaining:
            if found := await work(stream):
                progress.write(printable(f"{stream}: {found}"))
                wrong += 1
            progress.update()
        return wrong

    with tqdm(total=len(streams), desc=label, unit=f" {unit}", mininterval=0.5) as progress:
        return sum(await asyncio.gather(*(take_turns() for _ in range(_AT_ONCE))))
