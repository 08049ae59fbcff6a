"""`fero audit`, which is safe while the server runs."""

import asyncio
import multiprocessing
import os
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

import click
from tqdm import tqdm

from infra.child_processes import end_with_parent, run_in
from infra.database import Database
from infra.keys.signing import vouched_keys
from service.audit.run import Findings, every_stream, findings, with_foreign_rows
from service.cli.storage import data_option, progress, with_database
from service.cli.terminal import printable, say

_AT_ONCE = 6
_BATCH_SIZES = {"g": 20, "b": 50}
"""How many streams of a kind go in one batch. Disputes go alone, as they lock their game too."""

_COUNTED_APART = {
    "newer": "Under unknown rules",
    "unvouched": "Sealed by unknown keys",
    "stale": "Shown wrongly",
}
ADVICE = {
    "newer": "Audit again with the newest Fero that has served this database.",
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
    checked, found = with_database(data, partial(audit_all, vouched_keys(data)))
    counts = Counter[str](finding.kind for finding in found.values())
    summary = f"Streams checked: {len(checked)}. Altered: {counts['altered']}."
    for kind, label in _COUNTED_APART.items():
        if counts[kind]:
            progress(ADVICE[kind])
            summary += f" {label}: {counts[kind]}."
    say(summary)
    if found:
        raise SystemExit(1)


async def audit_all(keys: frozenset[str], database: Database) -> tuple[set[str], Findings]:
    streams = await every_stream(database)
    spawn = multiprocessing.get_context("spawn")  # a fork would keep the embedded Postgres alive
    with ProcessPoolExecutor(min(_AT_ONCE, os.cpu_count() or 1), spawn, end_with_parent) as pool:
        check = partial(findings, database, trusted_keys=keys, run=partial(run_in, pool))
        found = await in_batches(streams, check, "Auditing")
    for stream, wrong in (await with_foreign_rows(database)).items():
        if stream not in found:
            found[stream] = wrong
            say(f"{stream}: {wrong}")
    return {*streams, *found}, found


def _batches(streams: Iterable[str]) -> Iterable[Sequence[str]]:
    for kind, group in groupby(streams, lambda stream: stream[:1]):
        alike, size = list(group), _BATCH_SIZES.get(kind, 1)
        yield from (alike[first : first + size] for first in range(0, len(alike), size))


async def in_batches(
    streams: Sequence[str], work: Callable[[Sequence[str]], Awaitable[Findings]], label: str
) -> Findings:
    """Runs `work` on the streams in batches, printing each finding once. Returns them all."""
    remaining, found = iter(_batches(streams)), Findings()

    async def work_through_batches() -> None:
        for batch in remaining:
            for stream, wrong in (await work(batch)).items():
                if stream not in found:
                    found[stream] = wrong
                    bar.write(printable(f"{stream}: {wrong}"))
            bar.update(len(batch))

    with tqdm(total=len(streams), desc=label, unit=" streams", mininterval=0.5) as bar:
        await asyncio.gather(*(work_through_batches() for _ in range(_AT_ONCE)))
    return found
