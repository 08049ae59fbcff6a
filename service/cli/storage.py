"""Connects a command to the database, whether or not the server is running."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

import asyncpg
import click

from infra.database import Database, open_database
from infra.embedded import default_data_folder, own_servers, running_urls
from infra.errors import SetupError
from infra.schema import require_current

T = TypeVar("T")

progress = partial(click.echo, err=True)

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="FERO_DATA",
    default=default_data_folder,
    show_default=str(default_data_folder()),
    help="The folder for the signing key and the server's own database.",
)


def with_database(data: Path, work: Callable[[Database], Awaitable[T]]) -> T:
    """Runs `work` on the database, which must be at this version's revision."""

    async def run(url: str) -> T:
        await require_current(url)
        try:
            async with open_database(url) as database:
                return await work(database)
        except asyncpg.InsufficientPrivilegeError as error:
            raise SetupError(f"Check the role in FERO_DATABASE_URL: {error}") from error

    with database_url(data) as url:
        return asyncio.run(run(url))


@contextmanager
def database_url(data: Path) -> Iterator[str]:
    """Yields FERO_DATABASE_URL, or that of the folder's Postgres, started here if need be."""
    if outside := os.environ.get("FERO_DATABASE_URL"):
        yield outside
    elif not os.path.lexists(data / "postgres"):
        raise SetupError(f"{data} holds no database: give --data, or set FERO_DATABASE_URL.")
    elif urls := running_urls(data):
        if not urls.database:
            raise SetupError(
                f"The server on {data} has an outside database: set FERO_DATABASE_URL."
            )
        yield urls.database
    else:
        with own_servers(data, redis=False, progress=progress) as urls:
            yield urls.database
