"""A tournament's seating or standings, sent again whenever they change."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import json

from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.recent import Recent
from service.engine.competition import Competitions
from service.engine.live import Signal
from service.http.channel import Channel, Feed
from service.http.paging import RankQuery
from service.tournaments.board import Board
from service.tournaments.views import Seating

_GAP_SECONDS = 0.3
"""Results that come closer together than this make one message."""

_Render = Callable[[Tournament], Awaitable[object]]


class Bulletin:
    def __init__(self, tournaments: Competitions[Tournament, Event], board: Board) -> None:
        self._tournaments = tournaments
        self._board = board
        self._latest = Recent[tuple[str, object], tuple[int, bytes]](200)
        self._rendering = asyncio.Lock()

    async def seating(self, id_: str) -> Feed:
        async def render(t: Tournament) -> Seating:
            round_ = await self._board.round(t, len(t.rounds)) if t.rounds else None
            return Seating(await self._board.details(t, None), round_)

        await self._tournaments.current(id_)
        return partial(self._feed, id_, Seating, render)

    async def standings(self, id_: str, query: RankQuery) -> Feed:
        await self._tournaments.current(id_)
        return partial(self._feed, id_, query, partial(self._board.standings, query=query))

    async def _feed(self, id_: str, variant: object, render: _Render, channel: Channel) -> None:
        streams = self._tournaments.streams
        live, sent, seen = await streams.cache.current(id_), b"", 0
        with live.follow() as news:
            while not streams.engine.stopping.is_set():
                if (t := live.state) and t.seq > seen:
                    seen, message = await self._encoded(t, variant, render, opening=not sent)
                    if message != sent:
                        await channel.message(seen, sent := message)
                    await asyncio.sleep(_GAP_SECONDS)
                heard = await news.get()
                if heard is Signal.END:
                    return
                if heard is Signal.KEEP_ALIVE:
                    channel.keep_alive()

    async def _encoded(
        self, t: Tournament, variant: object, render: _Render, opening: bool
    ) -> tuple[int, bytes]:
        """Once for all who follow. An opening message is made afresh: names may change."""
        async with self._rendering:
            latest = self._latest.get((t.id, variant))
            if opening or latest is None or latest[0] < t.seq:
                latest = self._latest.keep((t.id, variant), (t.seq, json.encode(await render(t))))
            return latest
