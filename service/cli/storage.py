"""How an operator's command reaches the database, whether or not the server is running."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from infra.database import Database, open_database
from infra.embedded import default_data_folder, own_servers, running_urls
from infra.errors import SetupError

T = TypeVar("T")

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=default_data_folder,
    show_default=str(default_data_folder()),
    help="The folder for the signing key and the server's own database.",
)


def with_database(data: Path, work: Callable[[Database], Awaitable[T]]) -> T:
    from infra.schema import migrate  # SQLAlchemy takes long to import

    async def run(url: str) -> T:
        await migrate(url)
        async with open_database(url) as database:
            return await work(database)

    with ExitStack() as stack:
        return asyncio.run(run(os.environ.get("FERO_DATABASE_URL") or _own_database(data, stack)))


def _own_database(data: Path, stack: ExitStack) -> str:
    if not (data / "postgres").exists():
        raise SetupError(f"{data} holds no database: give --data, or set FERO_DATABASE_URL.")
    urls = running_urls(data) or stack.enter_context(
        own_servers(data, redis=False, progress=partial(click.echo, err=True))
    )
    return urls.database
