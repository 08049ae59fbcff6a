"""`fero audit` and `fero rebuild`. Both are safe while the server runs."""

import asyncio
import multiprocessing
import os
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

import asyncpg
import click
from tqdm import tqdm

from infra import stored_streams
from infra.child_processes import end_with_parent, run_in
from infra.database import Database
from infra.errors import SetupError
from infra.keys.signing import vouched_keys
from infra.projections import foreign_rows, rebuilding
from infra.projections.dispute_projection import stream_of
from service.aggregates import AGGREGATES
from service.audit.findings import (
    READ_MODELS,
    Findings,
    audited_as,
    every_stream,
    findings,
    misfiled_rows,
)
from service.audit.problems import UNREADABLE, Finding
from service.cli.storage import data_option, progress, with_database
from service.cli.terminal import printable, say
from service.engine.rebuild import rebuild as rebuild_streams

_AT_ONCE = 6
_TOGETHER = {"g": 20, "b": 50}
"""Streams that share their round trips and one commit. A dispute cannot: it locks its game too."""

_ADVICE = {
    "unvouched": (
        "If a key named above is one of your nodes' (see public.keys in its data folder), "
        "add it to FERO_OLD_PUBLIC_KEYS. If it is not, someone else sealed those streams."
    ),
    "stale": "`fero rebuild` repairs what is shown wrongly.",
}


@click.command()
@data_option
def audit(data: Path) -> None:
    """Verify every game, dispute, tournament, league and payment. Exits with 1 if any fails.

    Seals are trusted only from keys known outside the database: those that this data folder has
    signed with, FERO_SIGNING_KEY and FERO_OLD_PUBLIC_KEYS.
    """
    checked, found = with_database(data, partial(_audit, vouched_keys(data)))
    counts = Counter[str](finding.kind for finding in found.values())
    summary = f"Streams checked: {len(checked)}. Altered: {counts['altered']}."
    for kind, label in (("unvouched", "Sealed by unknown keys"), ("stale", "Shown wrongly")):
        if counts[kind]:
            progress(_ADVICE[kind])
            summary += f" {label}: {counts[kind]}."
    say(summary)
    if found:
        raise SystemExit(1)


@click.command()
@data_option
@click.option(
    "--discard-evidence",
    is_flag=True,
    help="Skip the audit: remake altered streams' rows too, and drop those of missing streams.",
)
def rebuild(data: Path, discard_evidence: bool) -> None:
    """Remake the read models and alarms from the log.

    It audits first. A stream that was altered, or sealed by an unknown key, is named and left as it
    is, since its read models are evidence. The exit code is then 1.
    """
    work = _rebuild_all if discard_evidence else partial(_rebuild_sound, vouched_keys(data))
    rebuilt, failed = with_database(data, work)
    if any(finding.kind == "unvouched" for finding in failed.values()):
        progress(_ADVICE["unvouched"])
    say(f"Streams rebuilt: {rebuilt}. Failed: {len(failed)}.")
    if failed:
        raise SystemExit(1)


async def _audit(keys: frozenset[str], database: Database) -> tuple[set[str], Findings]:
    streams = await every_stream(database)
    spawn = multiprocessing.get_context("spawn")  # a fork would keep our own Postgres alive
    with ProcessPoolExecutor(min(_AT_ONCE, os.cpu_count() or 1), spawn, end_with_parent) as pool:
        check = partial(findings, database, trusted_keys=keys, run=partial(run_in, pool))
        found = await _each(streams, check, "Auditing")
    for stream, wrong in (await misfiled_rows(database)).items():
        if stream not in found:
            found[stream] = wrong
            say(f"{stream}: {wrong}")
    return {*streams, *found}, found


async def _rebuild_sound(keys: frozenset[str], database: Database) -> tuple[int, Findings]:
    if not keys and await stored_streams.has_seals(database):
        raise SetupError(
            "This data folder knows no signing key to check the seals with: give the server's "
            "--data or FERO_SIGNING_KEY, or rebuild unchecked with --discard-evidence."
        )
    checked, found = await _audit(keys, database)
    left = {stream: finding for stream, finding in found.items() if finding.kind != "stale"}
    await rebuilding.drop_stray_alarms(database, but=[*left])
    disputes = [stream_of(stream) for stream in left if stream.startswith("g_")]
    await foreign_rows.drop(database, READ_MODELS, but=[*left, *disputes])
    sound = checked.difference(left)
    rebuilt, failed = await _rebuild(database, lambda stream: audited_as(stream) in sound)
    return rebuilt, left | failed


async def _rebuild_all(database: Database) -> tuple[int, Findings]:
    await rebuilding.drop_stray_alarms(database, but=[])
    await foreign_rows.drop(database, READ_MODELS, but=[])
    for aggregate in AGGREGATES.values():  # strays go first: one may hold a true row's key
        await rebuilding.drop_strays(database, aggregate.tables)
    return await _rebuild(database, lambda _: True)


async def _rebuild(database: Database, wanted: Callable[[str], bool]) -> tuple[int, Findings]:
    async def remake(batch: Sequence[str]) -> Findings:
        try:
            await rebuild_streams(database, AGGREGATES[batch[0][0]], *batch)
        except (*UNREADABLE, asyncpg.UniqueViolationError) as error:
            if len(batch) > 1:
                return {s: wrong for one in batch for s, wrong in (await remake([one])).items()}
            text = f"Its events do not fold ({error!r})."
            if isinstance(error, asyncpg.UniqueViolationError):
                text = "A row that is filed under another stream is in the way of its own."
            return {batch[0]: Finding("altered", text)}
        return {}

    streams = [s for kind in AGGREGATES for s in await rebuilding.streams(database, kind)]
    streams = [*filter(wanted, streams)]
    failed = await _each(streams, remake, "Rebuilding")
    return len(streams) - len(failed), failed


def _batches(streams: Iterable[str]) -> Iterable[Sequence[str]]:
    for kind, group in groupby(streams, lambda stream: stream[:1]):
        alike, size = list(group), _TOGETHER.get(kind, 1)
        yield from (alike[first : first + size] for first in range(0, len(alike), size))


async def _each(
    streams: Sequence[str], work: Callable[[Sequence[str]], Awaitable[Findings]], label: str
) -> Findings:
    """Prints what `work` finds wrong, once for each stream, and returns it all."""
    remaining, found = iter(_batches(streams)), Findings()

    async def take_turns() -> None:
        for batch in remaining:
            for stream, wrong in (await work(batch)).items():
                if stream not in found:
                    found[stream] = wrong
                    bar.write(printable(f"{stream}: {wrong}"))
            bar.update(len(batch))

    with tqdm(total=len(streams), desc=label, unit=" streams", mininterval=0.5) as bar:
        await asyncio.gather(*(take_turns() for _ in range(_AT_ONCE)))
    return found
