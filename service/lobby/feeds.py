"""Streams a player's situation, with notices of what differs from the last one sent."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count

from msgspec import json
from msgspec.structs import replace

from domain.game.events import Event
from domain.game.house_bots import HOUSE_BOTS
from domain.game.legality import legal
from domain.game.state import Game
from domain.instants import WEEK, as_datetime
from domain.tournament.results import deadline
from infra.database import Database
from infra.projections import competition_listings, dispute_projection, game_listings
from service.engine import clock
from service.engine.cached_stream import FeedControl, Follower
from service.http.channel import Channel, Feed
from service.lobby import schemas as s
from service.lobby.queries import LobbyQueries
from service.stream_types import CachedGame, GameStreams, TournamentStreams

MOST_GAMES = 200

_NOTHING = s.Situation([], [], [], [])
_Games = dict[str, CachedGame]


@dataclass
class PlayerFeeds:
    database: Database
    games: GameStreams
    tournaments: TournamentStreams
    lobby: LobbyQueries

    def __post_init__(self) -> None:
        self._readers: dict[str, set[Follower[Game, Event]]] = {}
        self._lookups = asyncio.Semaphore(3)
        """Caps the look-ups, so that seating hundreds of players leaves connections for moves."""

    def feed(self, player: str) -> Feed:
        return partial(self._feed, player)

    async def end_all(self) -> None:
        """Ends every feed, for when another Postgres takes over and may lack what they said."""
        for readers in self._readers.values():
            for reader in readers:
                reader.put(FeedControl.END)

    def reload(self, players: set[str] | None) -> None:
        """Has those players' situations read again, or with None everyone's."""
        for player in self._readers if players is None else players:
            for reader in self._readers.get(player, ()):
                reader.put(FeedControl.RELOAD)

    async def _feed(self, player: str, channel: Channel) -> None:
        reader = Follower[Game, Event]()
        self._readers.setdefault(player, set()).add(reader)
        try:
            await self._send_changes(player, reader, channel)
        finally:
            self._readers[player].remove(reader)
            if not self._readers[player]:
                del self._readers[player]

    async def _send_changes(
        self, player: str, reader: Follower[Game, Event], channel: Channel
    ) -> None:
        sent: s.Situation | None = None
        asked: dict[str, int] = {}
        numbers = count(1)
        received: object = FeedControl.RELOAD
        with ExitStack() as following:
            while received is not FeedControl.END:
                if received is FeedControl.RELOAD:
                    async with self._lookups:
                        situation, games = await self._look_up(player)
                    following.close()
                    for cached in games.values():
                        following.enter_context(cached.follow(reader))
                now = replace(situation, games=list(_open_games(games, player)))
                turns = {g.id: _turn_since(games[g.id]) for g in now.games if g.your_turn}
                ended = await self._ended(sent or _NOTHING, now)
                notices = list(_notices(sent or _NOTHING, now, ended, player))
                notices += [
                    s.Notice("your_turn", id_) for id_ in turns if turns[id_] != asked.get(id_)
                ]
                if notices or now != sent:
                    await channel.write_paced(next(numbers), json.encode(s.News(notices, now)))
                sent, asked = now, turns
                received = await reader.get()

    async def _ended(self, before: s.Situation, now: s.Situation) -> list[str]:
        """Lists the games that have left the situation by ending, and not by the player leaving."""
        still_open = {game.id for game in now.games}
        gone = [
            await self.games.cache.current(g.id) for g in before.games if g.id not in still_open
        ]
        return [cached.id for cached in gone if cached.state and cached.state.over]

    async def _look_up(self, player: str) -> tuple[s.Situation, _Games]:
        """Loads the situation without its games, and those games, whose updates give the turns."""
        listings = await game_listings.page(
            self.database, player, game_listings.UNFINISHED, None, MOST_GAMES
        )
        games = {listing.id: await self.games.cache.current(listing.id) for listing in listings}
        rulings = await dispute_projection.rulings_for(self.database, player, clock.now() - WEEK)
        tables = []
        for id_ in await competition_listings.running_for(self.database, player):
            tournament = await self.tournaments.get(id_)
            entrant = tournament.entrant_for(player)
            if entrant is None or entrant.status != "active":
                continue
            table = tournament.open_table(entrant)
            if table and (table.game is None or table.game in games):  # else it is being opened
                due = deadline(tournament, tournament.round(table.round))
                seat = table.id, table.round, table.number, table.game
                tables.append(s.AssignedTable(id_, *seat, as_datetime(due) if due else None))
        recent = [s.RecentRuling(*ruling[:-1], as_datetime(ruling.at)) for ruling in rulings]
        return s.Situation(await self.lobby.invitations(player), [], tables, recent), games


def _open_games(games: _Games, player: str) -> Iterator[s.OpenGame]:
    for cached in games.values():
        game = cached.state
        if game and not game.over and (seat := game.seat_of(player)) is not None:
            allowed = legal(game, seat)
            on_turn = game.round is not None and game.round.turn == seat and not game.paused
            awaited = on_turn or allowed.accept or (game.revealing and seat in game.unrevealed())
            yield s.OpenGame(game.id, game.status, awaited, _rematch(game))


def _rematch(game: Game) -> s.AskedRematch | None:
    if not game.seating or game.created.rematch_of is None:
        return None
    asked = [seat.player for seat in game.seats if seat.ready and seat.player not in HOUSE_BOTS]
    return s.AskedRematch(game.created.rematch_of, asked)


def _turn_since(cached: CachedGame) -> int:
    """Returns the event that began the turn, which tells two turns in a row apart."""
    assert cached.state is not None
    return cached.state.round.changed_seq if cached.state.round else 0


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
    assigned = {(table.tournament, table.table, table.game) for table in before.tables}
    for table in now.tables:
        if (table.tournament, table.table, table.game) not in assigned:
            yield s.Notice("table_assigned", table.game, table.tournament)
    yield from (s.Notice("ruled", r.game) for r in now.rulings if r not in before.rulings)
