"""Keeps a process told whose account or news has changed, on whichever node."""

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
"""Is given the players, or None if anyone's may have changed."""


class ChangePoller:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._snapshot: str | None = None
        self._server = ""
        self._asked = 0.0
        self._failed = False
        self._answered = asyncio.Event()
        self._room = WaitLimit(MOST_WAITING)
        self.wanted = asyncio.Event()
        self.on_accounts: list[Listener] = []
        self.on_feeds: list[Listener] = []

    @property
    def is_current(self) -> bool:
        return time.monotonic() - self._asked < TRUST_SECONDS

    async def wait_until_current(self) -> None:
        """One poll serves all who wait. In turn, they would hold up a busy process for seconds."""
        recently = time.monotonic() - TRUST_SECONDS
        with self._room:
            while self._asked <= recently:
                self.wanted.set()
                await self._answered.wait()
                if self._failed:
                    raise DatabaseAway("Changes to accounts are unknown.")

    async def poll(self) -> None:
        asked, failed = time.monotonic(), True
        try:
            self._tell(await player_changes.since(self._database, self._snapshot), asked)
            failed = False
        finally:
            self._failed = failed
            self._answered.set()
            self._answered.clear()

    def _tell(self, changed: player_changes.Changed, asked: float) -> None:
        """After a failover any change may have been undone, so everything is forgotten."""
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
    """After this, no node acts on an account as it was before a change just committed."""
    await asyncio.sleep(TRUST_SECONDS)
