"""Working with rate limits' windows and counters."""

import asyncio
from contextlib import suppress

from domain.refusal import Refusal
from infra.database import open_database
from service.engine import clock
from service.http import limits


def in_one_window(limit, attempt):
    """What `attempt` gives, once it has run from start to end within one of the limit's windows."""
    while True:
        window, outcome = clock.now() // limit.window, attempt()
        if clock.now() // limit.window == window:
            return outcome


def use_up(database_url, limit, who, leave=0):
    """Spends an allowance as another node would, without the time that real passwords take."""

    async def spend():
        async with open_database(database_url) as database:
            limiter = limits.Limiter(database, on=True)
            with suppress(Refusal):
                for _ in range(limit.most - leave):
                    await limiter.spend(limit, who)

    asyncio.run(spend())
