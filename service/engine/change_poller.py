"""Polls Postgres for the players whose account or feed has changed on any node."""

import asyncio
import time
from collections.abc import Callable

from infra.database import Database
from infra.errors import DatabaseAway
from infra.stores import player_changes
from infra.wait_limit import WaitLimit

POLL_SECONDS = 0.2
TRUST_SECONDS = 0.5
"""A node trusts what it has cached of accounts for this long after it last asked for changes."""
MOST_WAITING = 2000

Listener = Callable[[set[str] | None], None]
"""Is called with the players who have changed, or with None if anyone may have."""


class ChangePoller:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._snapshot: str | None = None
        self._server = ""
        self._asked = 0.0
        self._failed = False
        self._answered = asyncio.Event()
        self._waiting = WaitLimit(MOST_WAITING)
        self.wanted = asyncio.Event()
        self.on_accounts: list[Listener] = []
        self.on_feeds: list[Listener] = []

    @property
    def is_current(self) -> bool:
        return time.monotonic() - self._asked < TRUST_SECONDS

    async def wait_until_current(self) -> None:
        """Waits for a recent poll. All waiters share one, as a query each would take seconds."""
        recently = time.monotonic() - TRUST_SECONDS
        with self._waiting:
            while self._asked <= recently:
                self.wanted.set()
                await self._answered.wait()
                if self._failed:
                    raise DatabaseAway("Changes to accounts are unknown.")

    async def poll(self) -> None:
        asked, failed = time.monotonic(), True
        try:
            self._notify(await player_changes.since(self._database, self._snapshot), asked)
            failed = False
        finally:
            self._failed = failed
            self._answered.set()
            self._answered.clear()

    def _notify(self, changed: player_changes.Changed, asked: float) -> None:
        """Calls the listeners. After a failover or a long gap, anyone may have changed."""
        too_long_ago = asked - self._asked > player_changes.KEPT_SECONDS / 2
        missed_some = self._snapshot and (too_long_ago or changed.server != self._server)
        for listeners, players in (
            (self.on_accounts, changed.accounts),
            (self.on_feeds, changed.feeds),
        ):
            for listener in listeners if players or missed_some else ():
                listener(None if missed_some else players)
        self._server, self._snapshot, self._asked = changed.server, changed.snapshot, asked


async def wait_until_current_everywhere() -> None:
    """Waits until every node has dropped what it cached before a change just committed."""
    await asyncio.sleep(TRUST_SECONDS)
