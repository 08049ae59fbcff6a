"""Streams a player's stored notices in order, each message with their situation."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from msgspec import json
from msgspec.structs import asdict

from domain.game.events import Event
from domain.game.state import Game
from domain.instants import as_datetime
from infra.database import Database
from infra.stores import notices
from service.engine.cached_stream import FeedControl, Follower
from service.http.channel import Channel, Feed
from service.lobby import schemas as s
from service.lobby.situation import LiveSituation, Situations, as_notices

MOST_NOTICES = 100
"""Stored notices in one message."""
_MOST_LOOKUPS = 3
"""A player to whom something happens all the time must still be sent their turns."""


@dataclass
class PlayerFeeds:
    database: Database
    situations: Situations

    def __post_init__(self) -> None:
        self._followers: dict[str, set[Follower[Game, Event]]] = {}
        self._lookups = asyncio.Semaphore(3)
        """Caps the look-ups, so that seating hundreds of players leaves connections for moves."""

    def feed(self, player: str, after: int | None) -> Feed:
        """Returns the feed of what follows a position or, with none, of what is to come."""
        return partial(self._feed, player, after)

    async def end_all(self) -> None:
        """Ends every feed, for when another Postgres takes over and may lack what they said."""
        for followers in self._followers.values():
            for follower in followers:
                follower.put(FeedControl.END)

    def reload(self, players: set[str] | None) -> None:
        """Has those players' notices and situations read again, or with None everyone's."""
        for player in self._followers if players is None else players:
            for follower in self._followers.get(player, ()):
                follower.put(FeedControl.RELOAD)

    async def _feed(self, player: str, after: int | None, channel: Channel) -> None:
        follower = Follower[Game, Event]()
        self._followers.setdefault(player, set()).add(follower)
        try:
            async with self._lookups:
                start = (
                    await notices.last_position(self.database, player) if after is None else after
                )
            reader = _Reader(self.database, self.situations, self._lookups, player, channel, start)
            await reader.follow(follower, all_is_new=after is None)
        finally:
            self._followers[player].remove(follower)
            if not self._followers[player]:
                del self._followers[player]


@dataclass
class _Reader:
    """One client's place in a player's feed."""

    database: Database
    situations: Situations
    lookups: asyncio.Semaphore
    player: str
    channel: Channel
    position: int
    unsent: list[s.Notice] = field(default_factory=list)
    missed: notices.Missed | None = None
    sent: s.Situation | None = None
    """The situation in the last message, unless that promised more."""

    async def follow(self, follower: Follower[Game, Event], all_is_new: bool) -> None:
        """Sends a message for each change. Turns come from the games, and need no query."""
        live: LiveSituation | None = None
        told: dict[str, int] = {}
        received: object = FeedControl.RELOAD
        with ExitStack() as following:
            while received is not FeedControl.END:
                if (
                    live is None
                    or received is FeedControl.RELOAD
                    or live.is_outdated(now := live.now())
                ):
                    live = await self._catch_up()
                    following.close()
                    for cached in live.games.values():
                        following.enter_context(cached.follow(follower))
                    now = live.now()
                if all_is_new:
                    stored = set(map(_subject, self.unsent))
                    opening = as_notices(now, self.player)
                    self.unsent[:0] = [x for x in opening if _subject(x) not in stored]
                turns = {game.id: live.turn_since(game.id) for game in now.games if game.your_turn}
                self.unsent += [s.Notice("your_turn", x) for x in turns if turns[x] != told.get(x)]
                if self.unsent or self.missed or now != self.sent:
                    await self._send(now)
                told, all_is_new = turns, False
                received = await follower.get()

    async def _catch_up(self) -> LiveSituation:
        """Reads the new notices and the situation that they led to, and sends all full messages.

        Those are separate queries, so it looks again if anything has happened between them.
        """
        await self._read()
        for _ in range(_MOST_LOOKUPS):
            position = self.position
            async with self.lookups:
                live = await self.situations.of(self.player)
            await self._read()
            while len(self.unsent) == MOST_NOTICES:
                await self._send(live.read, more=True)
                await self._read()
            if self.position == position and not live.is_outdated(live.now()):
                break
        return live

    async def _read(self) -> None:
        if room := MOST_NOTICES - len(self.unsent):
            async with self.lookups:
                page = await notices.after(self.database, self.player, self.position, room)
            self.unsent += [s.Notice(**asdict(x), at=as_datetime(at)) for x, at in page.notices]
            self.position, self.missed = page.position, self.missed or page.missed

    async def _send(self, situation: s.Situation, more: bool = False) -> None:
        news = s.News(self.unsent, situation, self.position, more, self.missed)
        await self.channel.write_paced(self.position, json.encode(news))
        self.unsent, self.missed, self.sent = [], None, None if more else situation


def _subject(notice: s.Notice) -> tuple[str | None, ...]:
    return notice.type, notice.game, notice.tournament, notice.dispute
