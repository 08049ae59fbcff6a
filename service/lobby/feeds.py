"""One stream for all that concerns a player. Notices are the differences between situations."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count
from typing import Any

from msgspec import json
from msgspec.structs import replace

from domain.game.events import Event
from domain.game.legality import legal
from domain.game.state import HOUSE_BOTS, Game
from domain.instants import WEEK, as_datetime
from domain.tournament.events import Event as TournamentEvent
from domain.tournament.state import Tournament
from infra.database import Database
from infra.projections import competition_listings, dispute_projection, game_listings
from service.engine import clock
from service.engine.cached_stream import CachedStream, Follower, Signal
from service.engine.change_poller import ChangePoller
from service.engine.streams import Streams
from service.games.aggregate import GameStreams
from service.http.channel import Channel, Feed
from service.lobby import schemas as s
from service.lobby.queries import LobbyQueries

MOST_GAMES = 200

_NOTHING = s.Situation([], [], [], [])
_Games = dict[str, CachedStream[Game, Event]]


class PlayerFeeds:
    def __init__(
        self,
        database: Database,
        stopping: asyncio.Event,
        games: GameStreams,
        tournaments: Streams[Tournament, TournamentEvent, Any],
        lobby: LobbyQueries,
        changes: ChangePoller,
    ) -> None:
        self._games = games.cache
        self._database = database
        self._stopping = stopping
        self._tournaments = tournaments
        self._lobby = lobby
        self._readers: dict[str, set[Follower[Game, Event]]] = {}
        self._looking = asyncio.Semaphore(3)
        """A round seated for hundreds must leave connections for the games."""
        changes.on_feeds.append(self._wake)

    def feed(self, player: str) -> Feed:
        return partial(self._feed, player)

    def followers(self) -> list[Follower[Game, Event]]:
        return [reader for readers in self._readers.values() for reader in readers]

    def _wake(self, players: set[str] | None) -> None:
        for player in self._readers if players is None else players:
            for reader in self._readers.get(player, ()):
                reader.put(Signal.RELOAD)

    async def _feed(self, player: str, channel: Channel) -> None:
        reader = Follower[Game, Event]()
        self._readers.setdefault(player, set()).add(reader)
        try:
            await self._keep_told(player, reader, channel)
        finally:
            self._readers[player].remove(reader)
            if not self._readers[player]:
                del self._readers[player]

    async def _keep_told(
        self, player: str, reader: Follower[Game, Event], channel: Channel
    ) -> None:
        told: s.Situation | None = None
        asked: dict[str, int] = {}
        numbers = count(1)
        news: object = Signal.RELOAD
        with ExitStack() as following:
            while news is not Signal.END and not self._stopping.is_set():
                if news is Signal.RELOAD:
                    async with self._looking:
                        situation, games = await self._look_up(player)
                    following.close()
                    for live in games.values():
                        following.enter_context(live.follow(reader))
                now = replace(situation, games=list(_open_games(games, player)))
                turns = {g.id: _turn_since(games[g.id]) for g in now.games if g.your_turn}
                ended = await self._ended(told or _NOTHING, now)
                notices = list(_notices(told or _NOTHING, now, ended, player))
                notices += [
                    s.Notice("your_turn", id_) for id_ in turns if turns[id_] != asked.get(id_)
                ]
                if notices or now != told:
                    await channel.message(next(numbers), json.encode(s.News(notices, now)))
                elif news is Signal.KEEP_ALIVE:
                    channel.keep_alive()
                told, asked = now, turns
                news = await reader.get()

    async def _ended(self, before: s.Situation, now: s.Situation) -> list[str]:
        """A game is also gone from the situation of a player who gives up their seat."""
        still_open = {game.id for game in now.games}
        gone = [await self._games.current(g.id) for g in before.games if g.id not in still_open]
        return [live.id for live in gone if live.state and live.state.over]

    async def _look_up(self, player: str) -> tuple[s.Situation, _Games]:
        """All but the turns, which come with the games' own updates."""
        listings = await game_listings.page(
            self._database, player, game_listings.UNFINISHED, None, MOST_GAMES
        )
        games = {listing.id: await self._games.current(listing.id) for listing in listings}
        rulings = await dispute_projection.rulings_for(self._database, player, clock.now() - WEEK)
        tables = []
        for id_ in await competition_listings.running_for(self._database, player):
            t = await self._tournaments.get(id_)
            entrant = t.entrants.get(t.entrant_of.get(player, ""))
            table = t.open_table(entrant) if entrant and entrant.status == "active" else None
            if table and (table.game is None or table.game in games):  # else it is being opened
                tables.append(
                    s.AssignedTable(t.id, table.id, table.round, table.number, table.game)
                )
        recent = [s.RecentRuling(*ruling[:-1], as_datetime(ruling.at)) for ruling in rulings]
        return s.Situation(await self._lobby.invitations(player), [], tables, recent), games


def _open_games(games: _Games, player: str) -> Iterator[s.OpenGame]:
    for live in games.values():
        game = live.state
        if game and not game.over and (seat := game.seat_of(player)) is not None:
            allowed = legal(game, seat)
            on_turn = game.round is not None and game.round.turn == seat and not game.paused
            yield s.OpenGame(game.id, game.status, on_turn or allowed.accept, _rematch(game))


def _rematch(game: Game) -> s.AskedRematch | None:
    if game.status != "waiting" or game.created.rematch_of is None:
        return None
    asked = [seat.player for seat in game.seats if seat.ready and seat.player not in HOUSE_BOTS]
    return s.AskedRematch(game.created.rematch_of, asked)


def _turn_since(live: CachedStream[Game, Event]) -> int:
    """Tells one turn from the next, even if they follow each other."""
    assert live.state is not None
    return live.state.current_round.changed_seq


def _notices(
    before: s.Situation, now: s.Situation, ended: list[str], player: str
) -> Iterator[s.Notice]:
    invited = {invitation.game.id for invitation in before.invitations}
    yield from (s.Notice("invited", i.game.id) for i in now.invitations if i.game.id not in invited)
    wanted = {game.id for game in before.games if game.rematch and game.rematch.asked}
    for game in now.games:
        asked = game.rematch.asked if game.rematch else []
        if asked and player not in asked and game.id not in wanted:
            yield s.Notice("rematch_asked", game.id)
    statuses = {game.id: game.status for game in before.games}
    for game in now.games:
        if statuses.get(game.id) != game.status == "playing":
            yield s.Notice("game_started", game.id)
    yield from (s.Notice("game_ended", id_) for id_ in ended)
    for table in now.tables:
        if table not in before.tables:
            yield s.Notice("table_assigned", table.game, table.tournament)
    yield from (s.Notice("ruled", r.game) for r in now.rulings if r not in before.rulings)
