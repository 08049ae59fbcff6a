"""Times the `fero` commands, and the chores that a server does by itself."""

import asyncio
import secrets
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import click
from msgspec import json

from bench.history.meter import Label, Meter, Reading
from bench.history.routes import PLAYED_OUT
from bench.history.timed_client import TimedClient
from bench.servers import FERO, environment
from infra.database import Database
from infra.log import idempotency, jobs
from infra.stores import invitations, notices, player_changes, rate_counters, tokens, webhooks
from service.aggregates import AGGREGATES
from service.cli import main as fero
from service.engine import clock

UPKEEP = {"audit", "rebuild", "backup", "restore"}


def untimed(meter: Meter, upkeep: bool) -> list[str]:
    due = (name for name in command_names() if upkeep or name not in UPKEEP)
    return [name for name in due if label(name) not in meter.readings]


def label(command: str) -> Label:
    return Label("Whole database" if command in UPKEEP else "Commands", f"`fero {command}`")


async def time_commands(meter: Meter, visit: TimedClient, data: Path) -> None:
    player, at = await visit.newcomer(), f"--data={data}"
    login = {"login": secrets.token_hex(8), "password": secrets.token_hex(8)}
    await visit("set_login", by=player, body=login)
    await _run(meter, "operator create", "Hostinský", at)
    await _run(meter, "operator list", at)
    for command in ("operator add", "operator remove", "player reset-password", "player ban"):
        await _run(meter, command, at, player)
    with tempfile.NamedTemporaryFile() as record:
        record.write(json.encode(await visit("get_record", PLAYED_OUT)))
        record.flush()
        await _run(meter, "verify", record.name)
        await _run(meter, "replay", record.name)
    await _run(meter, "migrate", at)
    await _run(meter, "openapi")
    await _run(meter, "demo", f"--url={visit.url}", "--players=3", "--rounds=1")


async def time_upkeep(meter: Meter, database: Database, data: Path) -> None:
    """The audit must pass, and the rebuild must change nothing."""
    at = f"--data={data}"
    await _run(meter, "audit", at)
    before = await _digests(database)
    await _run(meter, "rebuild", at)
    if changed := dict(before.items() - (await _digests(database)).items()):
        raise SystemExit(f"A rebuild changed these tables: {', '.join(changed)}.")
    async with database.connection() as connection:  # for the next run, as autovacuum would
        await connection.execute("VACUUM", timeout=3600)
    with tempfile.TemporaryDirectory(dir=data.parent) as folder:
        await _run(meter, "backup", f"{folder}/backup", at)
        await _run(meter, "restore", f"{folder}/backup", f"--data={folder}/data")


async def time_chores(meter: Meter, database: Database) -> None:
    for chore in (tokens, invitations, player_changes, idempotency):
        async with meter.measuring("Chores", f"`{chore.__name__}.delete_old`"):
            await chore.delete_old(database)
    for timed in (rate_counters, webhooks, notices):
        async with meter.measuring("Chores", f"`{timed.__name__}.delete_old`"):
            await timed.delete_old(database, clock.now())
    async with meter.measuring("Chores", "`infra.log.jobs.longest_wait`"):
        await jobs.longest_wait(database)


async def time_while_stopped(meter: Meter, data: Path) -> None:
    """The command starts Postgres itself, so its buffers are not counted."""
    started = time.perf_counter()
    await _fero("reset-clock", f"--data={data}")
    meter.readings[label("reset-clock")].append(Reading(1000 * (time.perf_counter() - started), 0))


async def _run(meter: Meter, command: str, *arguments: str) -> None:
    async with meter.measuring(*label(command)):
        await _fero(command, *arguments)


async def _fero(command: str, *arguments: str) -> None:
    process = await asyncio.create_subprocess_exec(
        *(FERO, *command.split(), *arguments),
        env=environment(),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    if process.returncode:
        raise SystemExit(f"`fero {command}` failed: {output.decode()[-2000:]}")


async def _digests(database: Database) -> dict[str, object]:
    tables = {table for aggregate in AGGREGATES.values() for table in aggregate.tables}
    query = "SELECT sum(hashtextextended(t::text, 0)) FROM {} t"
    async with database.connection() as connection:
        return {t: await connection.fetchval(query.format(t), timeout=600) for t in tables}


def command_names(group: click.Group = fero) -> Iterator[str]:
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from (f"{name} {inner}" for inner in command_names(command))
        else:
            yield name
