"""`fero backup` and `fero restore`."""

import asyncio
import os
import signal
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from pathlib import Path

import click
from tqdm import tqdm

from infra import backups, schema
from infra.backups import Backup, Manifest
from infra.database import open_database
from infra.embedded import dumps, installed_programs, new_database
from infra.errors import SetupError
from infra.keys import known_keys, sealed_flag, signing
from infra.keys.signing import Signer
from infra.projections import game_listings
from service.cli.storage import data_option, database_url, progress
from service.cli.terminal import say

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file
@data_option
def backup(file: Path, data: Path) -> None:
    """Write the database and the keys to FILE. It is safe while the server runs.

    FILE holds the private signing key and every hidden card: keep it private.
    """
    _clean_up_when_terminated()
    with database_url(data) as url:
        manifest = asyncio.run(_manifest(url, data))
        with closing(_with_progress("Backing up", _dump(url, data, manifest))) as dump:
            backups.write(file, manifest, dump)
    size, key = tqdm.format_sizeof(file.stat().st_size, "B"), Signer(manifest.signing_key).id
    say(f"Backed up to {file} ({size}), with the signing key {key}.")


@click.command()
@_file
@data_option
def restore(file: Path, data: Path) -> None:
    """Restore FILE to a new data folder, or to an empty database at FERO_DATABASE_URL."""
    _clean_up_when_terminated()
    outside = os.environ.get("FERO_DATABASE_URL")
    with closing(Backup(file)) as source:
        manifest = source.manifest
        _require_no_database(outside, data)
        signing.require_no_other(manifest.signing_key, data)
        for _ in _with_progress("Checking", source.dump(), source.size, delay=1):
            pass
        programs = installed_programs(progress)
        with (
            signing.keys_added(manifest.signing_key, manifest.public_keys, data),
            nullcontext(outside) if outside else new_database(data) as url,
            closing(_with_progress("Restoring", source.dump(), source.size)) as dump,
        ):
            dumps.load(programs, url, dump)
    with database_url(data) as url:
        asyncio.run(schema.migrate(url, signer=Signer(manifest.signing_key)))
        playing = asyncio.run(_being_played(url))
    sealed_flag.write(data)
    say(
        f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC. Check it with `fero audit`."
    )
    if playing:
        say(
            "These games were in play, and will go on. If they were finished after the backup, "
            f"their players have seen the cards, and a referee can void them: {', '.join(playing)}"
        )


async def _being_played(url: str) -> list[str]:
    async with open_database(url) as database:
        return await game_listings.being_played(database)


async def _manifest(url: str, data: Path) -> Manifest:
    """Describes the database without migrating it, since a backup precedes an upgrade."""
    revision = await schema.required_revision(url)
    async with schema.single_connection(url) as connection:
        secret = (await known_keys.signer_for_backup(connection, data)).secret
    public_keys = sorted(signing.vouched_keys(data))
    return Manifest(backups.FORMAT, revision, datetime.now(UTC), secret, public_keys)


def _dump(url: str, data: Path, before: Manifest) -> Iterator[bytes]:
    yield from dumps.dump(installed_programs(progress), url)
    after = asyncio.run(_manifest(url, data))
    if (after.revision, after.signing_key) != (before.revision, before.signing_key):
        raise SetupError("The schema or the signing key changed during the backup: run it again.")


def _require_no_database(outside: str | None, data: Path) -> None:
    if not outside:
        if os.path.lexists(data / "postgres"):
            raise SetupError(f"{data} already holds a database: restore to a new data folder.")
    elif asyncio.run(schema.has_tables(outside)):
        raise SetupError("The database at FERO_DATABASE_URL has tables: restore to an empty one.")


def _with_progress(
    label: str, chunks: Iterable[bytes], size: int | None = None, delay: float = 0
) -> Generator[bytes, None, None]:
    """Yields the chunks under a progress bar. Closing it ends the bar's line, before any error."""
    with tqdm(
        desc=label, total=size, unit="B", unit_scale=True, mininterval=0.5, delay=delay
    ) as bar:
        for chunk in chunks:
            yield chunk
            bar.update(len(chunk))


def _clean_up_when_terminated() -> None:
    """Makes SIGTERM and SIGHUP act as Ctrl-C does, so that temporary files are removed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # not nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)
