"""`fero migrate`."""

import asyncio
from pathlib import Path

import click

from infra.schema import REVISIONS
from infra.startup_checks import bring_up_to_date
from service.cli.storage import data_option, database_url
from service.cli.terminal import say


@click.command()
@data_option
@click.option(
    "--seal-again",
    is_flag=True,
    help="Seal the history as it stands, after you have gone back to an older Fero or database.",
)
def migrate(data: Path, seal_again: bool) -> None:
    """Bring the database up to this version, or set up an empty one at FERO_DATABASE_URL.

    Stop every node first. It needs the server's signing key, with which it may seal stored history.
    """
    with database_url(data) as url:
        found = asyncio.run(bring_up_to_date(url, data, seal_again))
    state = {None: "was empty, and has been set up", REVISIONS[-1]: "is already"}
    say(f"The database {state.get(found, 'is now')} at revision {REVISIONS[-1]}.")
