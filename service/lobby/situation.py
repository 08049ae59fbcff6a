"""Reads all that concerns a player now."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from domain.game.house_bots import HOUSE_BOTS
from domain.game.legality import legal
from domain.game.state import Game
from domain.instants import MINUTE, WEEK, as_datetime, optional_datetime
from domain.tournament.results import deadline
from infra.database import Database
from infra.projections import competition_listings, dispute_projection, game_listings
from infra.projections.game_selection import Selection
from service.engine import clock
from service.games.notices import wanting_rematch
from service.lobby import schemas as s
from service.lobby.queries import LobbyQueries
from service.stream_types import CachedGame, GameStreams, TournamentStreams
from service.tournaments.notices import assigned_table
from service.tournaments.rankings import Rankings

MOST_GAMES = 200
IDLE_AFTER = 60 * MINUTE


@dataclass(frozen=True)
class LiveSituation:
    """A player's situation as it was read, with their games as they are in the cache now."""

    player: str
    read: s.Situation
    games: dict[str, CachedGame]

    def now(self) -> s.Situation:
        return replace(self.read, games=list(_open_games(self.games, self.player)))

    def turn_since(self, id_: str) -> int:
        """Returns the event that began a game's turn, which tells two turns in a row apart."""
        game = self.games[id_].state
        return game.round.changed_seq if game and game.round else 0

    def is_outdated(self, now: s.Situation) -> bool:
        """Whether more than the turns of the games has changed since it was read."""
        return _stages(now) != _stages(self.read)


@dataclass
class Situations:
    database: Database
    games: GameStreams
    tournaments: TournamentStreams
    lobby: LobbyQueries
    rankings: Rankings

    async def of(self, player: str) -> LiveSituation:
        listings = await game_listings.page(
            self.database, Selection([player]), game_listings.UNFINISHED, None, MOST_GAMES
        )
        games = {listing.id: await self.games.cache.current(listing.id) for listing in listings}
        rulings = await dispute_projection.rulings_for(self.database, player, clock.now() - WEEK)
        open_games = list(_open_games(games, player))
        seated = {None, *(game.id for game in open_games)}  # None is a table with real cards
        tables, knocked_out = [], []
        for id_ in await competition_listings.running_for(self.database, player):
            tournament = await self.tournaments.get(id_)
            if player in (await self.rankings.overview(tournament)).knocked_out:
                knocked_out.append(id_)
            table = assigned_table(tournament, player)
            if table and table.game in seated:  # else it is being opened, or has been left
                due = deadline(tournament, tournament.round(table.round))
                seat = table.id, table.round, table.number, table.game
                tables.append(s.AssignedTable(id_, *seat, optional_datetime(due)))
        recent = [s.RecentRuling(*ruling[:-1], as_datetime(ruling.at)) for ruling in rulings]
        invitations = await self.lobby.invitations(player)
        situation = s.Situation(invitations, open_games, tables, recent, knocked_out)
        return LiveSituation(player, situation, games)


def as_notices(situation: s.Situation, player: str) -> Iterator[s.Notice]:
    """Yields a notice of each thing in a situation, for a client to which all of it is new."""
    for invitation in situation.invitations:
        yield s.Notice("invited", invitation.game.id, by=invitation.inviter.id)
    for game in situation.games:
        if game.rematch and game.rematch.asked and player not in game.rematch.asked:
            yield s.Notice("rematch_asked", game.id, by=game.rematch.asked[0])
    yield from (s.Notice("game_started", g.id) for g in situation.games if g.status == "playing")
    yield from (s.Notice("table_assigned", x.game, x.tournament) for x in situation.tables)
    yield from (s.Notice("knocked_out", None, id_) for id_ in situation.knocked_out)
    yield from (s.Notice("ruled", r.game, dispute=r.dispute) for r in situation.rulings)


def _open_games(games: dict[str, CachedGame], player: str) -> Iterator[s.OpenGame]:
    for cached in games.values():
        game = cached.state
        seat = game.seat_of(player) if game and not game.over else None
        if game and seat is not None and not game.seats[seat].left:
            allowed = legal(game, seat)
            on_turn = game.round is not None and game.round.turn == seat and not game.paused
            awaited = on_turn or allowed.accept or (game.revealing and seat in game.unrevealed())
            absent = game.tournament and game.seating and not game.seats[seat].ready
            others = [each.player for each in game.seats if each.player != player]
            yield s.OpenGame(
                game.id,
                game.status,
                awaited,
                _rematch(game),
                _idle_since(game),
                check_in_until=optional_datetime(game.deal_by if absent else None),
                only_bots=bool(others) and all(other in HOUSE_BOTS for other in others),
            )


def _idle_since(game: Game) -> datetime | None:
    has_clock = game.deadline is not None or game.tournament is not None
    return None if has_clock or clock.now() - game.at < IDLE_AFTER else as_datetime(game.at)


def _rematch(game: Game) -> s.AskedRematch | None:
    of = game.created.rematch_of
    return s.AskedRematch(of, wanting_rematch(game)) if of and game.seating else None


def _stages(situation: s.Situation) -> list[object]:
    return [(game.id, game.status, game.rematch) for game in situation.games]
