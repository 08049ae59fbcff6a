"""Keeps the caches of all kinds of stream in step with the log."""

import asyncio
from collections.abc import Mapping
from typing import Any

from infra.log.bus import CommittedEvents
from service.engine.cache import Cache
from service.engine.cached_stream import FeedControl
from service.engine.outage_monitor import OutageMonitor

CHECK_SECONDS = 1


class CacheSync:
    def __init__(self, caches: Mapping[str, Cache[Any, Any]], monitor: OutageMonitor) -> None:
        self._caches = caches
        self._monitor = monitor
        self._checked_server = monitor.server
        self.check_wanted = asyncio.Event()
        monitor.on_new_server.append(self._want_check)

    def apply(self, published: CommittedEvents) -> None:
        """Applies what another process has published, and asks for a check if there is a gap."""
        cache = self._caches.get(published.stream[0])  # a newer node may have more kinds
        if cache and not cache.apply_published(published):
            self.check_wanted.set()

    async def check(self) -> None:
        """Compares the followed streams with the log, or all if another Postgres has taken over."""
        await self._monitor.confirm()
        server = self._monitor.server
        for cache in self._caches.values():
            await cache.check(everything=server != self._checked_server)
        self._checked_server = server

    def end_followers(self) -> None:
        for cache in self._caches.values():
            for cached in cache.followed():
                cached.broadcast(FeedControl.END)

    async def _want_check(self) -> None:
        self.check_wanted.set()
