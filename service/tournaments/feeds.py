"""Streams a tournament's seating or standings, and sends them again whenever they change."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from msgspec import json

from domain.tournament.state import Tournament
from infra.bounded_cache import BoundedCache
from infra.stores.players import Players
from service.engine.cached_stream import FeedControl
from service.http.channel import Channel, Feed
from service.http.paging import RankQuery
from service.stream_types import TournamentStreams
from service.tournaments.queries import TournamentQueries
from service.tournaments.replies import Seating
from service.tournaments.standings_queries import StandingsQueries

_GAP_SECONDS = 0.3
"""Results that come closer together than this make one message."""
_NAMES_SECONDS = 2
"""How often to look for a changed name, which may be no event of the tournament's."""

_Render = Callable[[Tournament], Awaitable[object]]


class _SharedMessage(NamedTuple):
    """One message, made once for all who follow."""

    seq: int
    basis: tuple[bytes, int]
    """The hash of the last event, and the version of the names."""
    message: asyncio.Task[bytes]


@dataclass
class TournamentFeeds:
    tournaments: TournamentStreams
    queries: TournamentQueries
    ranking: StandingsQueries
    players: Players

    def __post_init__(self) -> None:
        self._latest = BoundedCache[tuple[str, object], _SharedMessage](200)

    async def seating(self, id_: str) -> Feed:
        async def render(tournament: Tournament) -> Seating:
            round_ = (
                await self.queries.round(tournament, len(tournament.rounds))
                if tournament.rounds
                else None
            )
            return Seating(await self.queries.details(tournament, None), round_)

        await self.tournaments.get(id_)
        return partial(self._feed, id_, Seating, render)

    async def standings(self, id_: str, query: RankQuery, viewer: str | None) -> Feed:
        """All but the staff, who are shown external ids, share one message."""
        viewer = viewer if viewer in (await self.tournaments.get(id_)).staff else None
        render = partial(self.ranking.standings, query=query, viewer=viewer)
        return partial(self._feed, id_, (query, viewer), render)

    async def _feed(self, id_: str, variant: object, render: _Render, channel: Channel) -> None:
        cached, sent, seen = await self.tournaments.cache.current(id_), b"", None
        with cached.follow() as updates:
            while True:
                basis = cached.hash, self.players.names_version
                if cached.state and basis != seen:
                    shared = self._shared(cached.state, basis, variant, render)
                    seen, message = basis, await asyncio.shield(shared.message)
                    if message != sent:
                        await channel.write_paced(shared.seq, sent := message)
                    await asyncio.sleep(_GAP_SECONDS)
                with suppress(TimeoutError):
                    if await asyncio.wait_for(updates.get(), _NAMES_SECONDS) is FeedControl.END:
                        return

    def _shared(
        self, tournament: Tournament, basis: tuple[bytes, int], variant: object, render: _Render
    ) -> _SharedMessage:
        async def encode() -> bytes:
            try:
                return json.encode(await render(tournament))
            except Exception:
                self._latest.pop(key, None)
                raise

        key = tournament.id, variant
        latest = self._latest.get(key)
        if latest is None or latest.basis != basis:
            latest = self._latest.put(
                key, _SharedMessage(tournament.seq, basis, asyncio.create_task(encode()))
            )
        return latest
