"""`fero migrate`."""

import asyncio
from pathlib import Path

import click

from infra.preparing import bring_up_to_date
from infra.schema import REVISIONS
from service.cli.storage import data_option, database_url
from service.cli.terminal import say


@click.command()
@data_option
def migrate(data: Path) -> None:
    """Bring the database up to this version, or set up an empty one.

    Stop every node first. It needs the server's signing key, with which it may seal stored history.
    """
    with database_url(data, create=True) as url:
        migrated = asyncio.run(bring_up_to_date(url, data))
    say(f"The database is {'now' if migrated else 'already'} at revision {REVISIONS[-1]}.")
