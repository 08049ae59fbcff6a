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

from infra.children import end_with_parent, run_in
from infra.database import Database
from infra.proof import archive
from infra.proof.signing import vouched_keys
from infra.streams import alarms
from infra.tables import rebuilding
from service.aggregates import AGGREGATES
from service.cli.storage import data_option, with_database
from service.cli.terminal import printable, say
from service.engine.rebuild import rebuild as rebuild_streams
from service.replay.audit import finding

_AT_ONCE = 6
_GAMES_TOGETHER = 20
"""They share their round trips and one commit. A game that ends meanwhile waits for them all."""

_Findings = dict[str, str]
"""What is wrong, by stream."""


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
    with ProcessPoolExecutor(min(_AT_ONCE, os.cpu_count() or 1), spawn, end_with_parent) as pool:

        async def check(batch: Sequence[str]) -> _Findings:
            stored = await archive.load_many(database, batch)
            return await run_in(pool, partial(_findings, stored, keys))

        return len(games), await _each(_batches(games, _GAMES_TOGETHER), check, "Auditing", "games")


def _findings(games: Sequence[archive.StoredGame], keys: frozenset[str]) -> _Findings:
    found = {g.id: finding(g, keys) if g.rows else "All its events are missing." for g in games}
    return {game: wrong for game, wrong in found.items() if wrong}


async def _rebuild(database: Database) -> tuple[int, int]:
    async def remake(batch: Sequence[str]) -> _Findings:
        try:
            await rebuild_streams(database, AGGREGATES[batch[0][0]], *batch)
        except (AssertionError, AttributeError, LookupError, ValueError) as error:
            if len(batch) == 1:
                return {batch[0]: f"Its events do not fold ({error!r}). See `fero audit`."}
            return {s: wrong for one in batch for s, wrong in (await remake([one])).items()}
        return {}

    await alarms.drop_strays(database)  # strays go first: one may hold a true row's key
    for aggregate in AGGREGATES.values():
        await rebuilding.drop_strays(database, aggregate.tables)
    batches: list[Sequence[str]] = []
    for kind in AGGREGATES:
        size = _GAMES_TOGETHER if kind == "g" else 1  # a dispute locks its game too
        batches += _batches(await rebuilding.streams(database, kind), size)
    return sum(map(len, batches)), await _each(batches, remake, "Rebuilding", "streams")


def _batches(streams: Sequence[str], size: int) -> list[Sequence[str]]:
    return [streams[first : first + size] for first in range(0, len(streams), size)]


async def _each(
    batches: Sequence[Sequence[str]],
    work: Callable[[Sequence[str]], Awaitable[_Findings]],
    label: str,
    unit: str,
) -> int:
    """Prints what `work` finds wrong, and counts it."""
    remaining, total = iter(batches), sum(map(len, batches))

    async def take_turns() -> int:
        wrong = 0
        for batch in remaining:
            for stream, found in (await work(batch)).items():
                progress.write(printable(f"{stream}: {found}"))
                wrong += 1
            progress.update(len(batch))
        return wrong

    with tqdm(total=total, desc=label, unit=f" {unit}", mininterval=0.5) as progress:
        return sum(await asyncio.gather(*(take_turns() for _ in range(_AT_ONCE))))
