"""`fero rebuild`, which is safe while the server runs."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import asyncpg
import click

from infra import stored_streams
from infra.database import Database
from infra.errors import SetupError
from infra.keys.signing import vouched_keys
from infra.log.event_log import UNREADABLE
from infra.projections import foreign_rows, rebuilding
from infra.projections.dispute_projection import stream_of
from infra.stores import snapshots
from service.aggregates import AGGREGATES
from service.audit.finding import Finding
from service.audit.run import READ_MODELS, Findings, audited_as
from service.cli.audit import ADVICE, audit_all, in_batches
from service.cli.storage import data_option, progress, with_database
from service.cli.terminal import say
from service.engine.rebuild import rebuild as rebuild_streams


@click.command()
@data_option
@click.option(
    "--discard-evidence",
    is_flag=True,
    help="Skip the audit: remake altered streams' rows too, and drop those of missing streams.",
)
def rebuild(data: Path, discard_evidence: bool) -> None:
    """Remake the read models and alarms from the log, and drop the leagues' snapshots.

    It audits first. A stream that was altered, or sealed by an unknown key, is named and left as it
    is, since its read models are evidence. The exit code is then 1.
    """
    work = _rebuild_all if discard_evidence else partial(_rebuild_sound, vouched_keys(data))
    rebuilt, failed = with_database(data, work)
    if any(finding.kind == "unvouched" for finding in failed.values()):
        progress(ADVICE["unvouched"])
    say(f"Streams rebuilt: {rebuilt}. Failed: {len(failed)}.")
    if failed:
        raise SystemExit(1)


async def _rebuild_sound(keys: frozenset[str], database: Database) -> tuple[int, Findings]:
    """Audits, and rebuilds all but the streams that were altered or sealed by unknown keys."""
    if not keys and await stored_streams.has_seals(database):
        raise SetupError(
            "This data folder knows no signing key to check the seals with: give the server's "
            "--data or FERO_SIGNING_KEY, or rebuild unchecked with --discard-evidence."
        )
    checked, found = await audit_all(keys, database)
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
    for aggregate in AGGREGATES.values():  # first, as a stray may hold a true row's key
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

    await snapshots.delete_all(database)
    streams = [s for kind in AGGREGATES for s in await rebuilding.streams(database, kind)]
    streams = [*filter(wanted, streams)]
    failed = await in_batches(streams, remake, "Rebuilding")
    return len(streams) - len(failed), failed
