"""Streams a tournament's seating or standings, and sends them again whenever they change."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import Raw, json

from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.stores.players import Players
from service.competitions.directory import Directories
from service.engine.cached_stream import FeedControl, Update
from service.engine.long_work import take_turn
from service.engine.shared_work import SharedWork
from service.http.channel import Channel, Feed
from service.stream_types import TournamentStreams
from service.tournaments import schemas as s
from service.tournaments.queries import TournamentQueries
from service.tournaments.replies import Seating
from service.tournaments.round_queries import RoundQueries
from service.tournaments.standings_queries import StandingsQueries

LARGEST_STANDINGS = 512 * 1024
"""A message of standings ends early once its rows take so many bytes."""

_GAP_SECONDS = 0.3
"""Results that come closer together than this make one message."""
_NAMES_SECONDS = 2
"""How often to look for a changed name, which may be no event of the tournament's."""
_KEPT_BYTES = 8 * 2**20

_Encode = Callable[[Tournament], Awaitable[bytes]]


@dataclass
class TournamentFeeds:
    """Each message is encoded once for all who follow. The staff, shown external ids, are apart."""

    tournaments: TournamentStreams
    queries: TournamentQueries
    rounds: RoundQueries
    ranked: StandingsQueries
    players: Players
    directories: Directories

    def __post_init__(self) -> None:
        self._messages = SharedWork[Hashable, bytes](_KEPT_BYTES, lambda x: len(x) + 4096)

    async def seating(self, id_: str, query: s.SeatingQuery) -> Feed:
        async def encode(tournament: Tournament) -> bytes:
            round_: Any = None
            if latest := len(tournament.rounds):
                round_ = Raw(await self.rounds.round(tournament, latest, query))
            return json.encode(Seating(await self.queries.details(tournament, None), round_))

        await self.tournaments.get(id_)
        return partial(self._feed, id_, query, None, encode)

    async def standings(self, id_: str, query: s.StandingsQuery, viewer: str | None) -> Feed:
        await self.tournaments.get(id_)
        encode = partial(
            self.ranked.standings, query=query, viewer=viewer, most_bytes=LARGEST_STANDINGS
        )
        return partial(self._feed, id_, query, viewer, encode)

    async def _feed(
        self, id_: str, query: Hashable, viewer: str | None, encode: _Encode, channel: Channel
    ) -> None:
        cached, sent, seen = await self.tournaments.cache.current(id_), b"", None
        with cached.listening(changes := _Changes()):
            while not changes.ended:
                await channel.outbox.wait_for_room()
                changes.arrived.clear()
                state, now = cached.state, (cached.hash, self.players.names_version)
                if state and now != seen:
                    key, seen = (id_, query, viewer in state.staff), now
                    version = now, await self.directories.version(state)
                    message = await self._messages.get(key, partial(encode, state), version)
                    await take_turn()
                    if message != sent:
                        await channel.write_paced(state.seq, sent := message)
                    await asyncio.sleep(_GAP_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_NAMES_SECONDS):
                        await changes.arrived.wait()


class _Changes:
    """Notes only that something has changed, so a slow reader holds on to no earlier states."""

    def __init__(self) -> None:
        self.arrived, self.ended = asyncio.Event(), False

    def put(self, item: Update[Tournament, Event] | FeedControl) -> None:
        self.ended |= item is FeedControl.END
        self.arrived.set()
