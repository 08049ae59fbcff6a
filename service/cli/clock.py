"""`fero reset-clock`."""

import asyncio
from pathlib import Path

import click

from domain.instants import MINUTE, as_datetime
from infra import schema, steady_time
from infra.database import open_database
from infra.errors import SetupError
from infra.log import heartbeat
from infra.log.event_log import read_rows
from infra.projections import game_listings
from service.cli.storage import data_option, database_url
from service.cli.terminal import say
from service.games.aggregate import GAMES


@click.command()
@data_option
def reset_clock(data: Path) -> None:
    """Set Fero's time back to Postgres's clock, after a wrong clock has taken it far ahead.

    Stop every node first, and check that Postgres's clock is now right.
    """
    with database_url(data) as url:
        asyncio.run(_reset(url))


async def _reset(url: str) -> None:
    await schema.require_current(url)
    async with schema.exclusively(url) as connection, open_database(url) as database:
        if await schema.is_served(connection):
            raise SetupError("A node is serving this database: stop every node, and try again.")
        found = await heartbeat.read(database)
        if found.last_beat < found.system_time + MINUTE:
            say("Fero's time is not ahead of Postgres's clock. Nothing was changed.")
            return
        await steady_time.reset(connection)
        was, now = as_datetime(found.last_beat), as_datetime(found.system_time)
        say(f"Fero's time is set back from {was:%Y-%m-%d %H:%M} to {now:%Y-%m-%d %H:%M} UTC.")
        for game in await game_listings.being_played(database):
            if GAMES.decode((await read_rows(database, game))[-1].body).at > found.system_time:
                say(f"{game} moved meanwhile, and stands still until a referee voids it.")
