"""Made-up events for the log, which does not look inside them."""

import asyncio
import hashlib
import json

from domain.chain import GENESIS
from infra.log.event_log import Append, EventLog, Row


def command(stream, after=None, events=1, by="a", **more):
    """It follows the command `after`, or opens the stream."""
    seq, previous = after.rows[-1][:2] if after else (0, GENESIS)
    bodies = {n: json.dumps([stream, n, by]).encode() for n in range(seq + 1, seq + events + 1)}
    rows = [Row(n, hashlib.sha256(body).digest(), body) for n, body in bodies.items()]
    return Append(stream, previous, rows, **more)


async def commit(database, *appends):
    """As one batch of a log of its own, since all are queued before the log runs."""
    log = EventLog(database)
    outcomes = asyncio.gather(*map(log.append, appends))
    running = asyncio.create_task(log.run())
    try:
        return await outcomes
    finally:
        running.cancel()


async def waiting_for_locks(database):
    query = """SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    return len(await database.fetch(query))
