"""Keeps a process told whose account or news has changed, on whichever node."""

import asyncio
import time
from collections.abc import Callable

from infra.database import Database
from infra.people import changes

POLL_SECONDS = 0.2
TRUST_SECONDS = 0.5
"""A node trusts what it has cached of accounts for this long after it last asked for changes."""

Listener = Callable[[set[str] | None], None]
"""Is given the players, or None if anyone's may have changed."""


class Changes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._snapshot: str | None = None
        self._asked = 0.0
        self._asking = asyncio.Lock()
        self.on_accounts: list[Listener] = []
        self.on_news: list[Listener] = []

    @property
    def are_known(self) -> bool:
        return time.monotonic() - self._asked < TRUST_SECONDS

    async def poll(self) -> None:
        wanted = time.monotonic()
        async with self._asking:
            if self._asked > wanted:
                return
            asked = time.monotonic()
            changed = await changes.since(self._database, self._snapshot)
            missed_some = self._snapshot and asked - self._asked > changes.KEPT_SECONDS / 2
            for listeners, players in (
                (self.on_accounts, changed.accounts),
                (self.on_news, changed.news),
            ):
                for listener in listeners if players or missed_some else ():
                    listener(None if missed_some else players)
            self._snapshot, self._asked = changed.snapshot, asked


async def until_known_everywhere() -> None:
    """After this, no node acts on an account as it was before a change just committed."""
    await asyncio.sleep(TRUST_SECONDS)
