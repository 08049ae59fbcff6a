"""The read model behind the lists of games."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec import json
from msgspec.structs import replace

from domain.game.events import Result
from domain.game.house_bots import HOUSE_BOTS
from domain.game.rules import HouseRules
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Mode
from domain.game.state import Game, Status
from domain.game.view import Outcome, SettingsView, settings_view
from domain.value import Value
from infra.database import NEWEST, Connection, Database
from infra.projections import endings
from infra.projections.dispute_projection import decode_outcome
from infra.projections.game_selection import SELECTED, Selection, lists_of
from infra.projections.rebuilding import LONG_SECONDS

TABLES = {"games": "id", "game_lists": "game"}


class GameListing(Value, frozen=True):
    id: str
    created: int
    status: Status
    mode: Mode
    practice: bool
    settings: SettingsView
    rules: HouseRules
    players: tuple[str, ...]
    result: Result | None
    ruling: Outcome | None = None

    @classmethod
    def of(cls, game: Game) -> "GameListing":
        return cls(
            id=game.id,
            created=game.created.at,
            status=game.status,
            mode=game.settings.mode,
            practice=game.settings.practice is not None,
            settings=settings_view(game.settings),
            rules=game.settings.rules,
            players=tuple(seat.player for seat in game.seats),
            result=game.result,
        )


class Filter(NamedTuple):
    """The games to list. Here "waiting" can be joined, and "reserved" has no free seat."""

    statuses: Sequence[str] = ("reserved", *get_args(Status))
    seats: Sequence[int] = tuple(range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
    modes: Sequence[Mode] = get_args(Mode)


UNFINISHED = Filter(("reserved", "waiting", "playing"))

_LISTING = """(SELECT listing FROM games WHERE id = l.game COLLATE "C"),
    (SELECT outcome FROM outcomes WHERE game = l.game COLLATE "C")"""
_BY_EXTERNAL_ID = f"""SELECT {_LISTING} FROM (
    SELECT game, created FROM external_ids JOIN game_lists l ON game = id AND list = holder
    WHERE holder = ($1::text[])[1] AND external_id = $11 AND status = ANY($5)
    AND seats = ANY($6::int[]) AND mode = ANY($7) AND (created, game) < ($8, $9) AND {SELECTED}
    ORDER BY created DESC, game DESC LIMIT $10
) AS l ORDER BY created DESC, game DESC"""
# A game that ended on the dates was created before them by no more than the longest has lasted.
_PAGE = f"""SELECT {_LISTING} FROM (
    SELECT found.* FROM unnest($5::text[]) AS s (status), unnest($6::int[]) AS n (seats),
        unnest($7::text[]) AS m (mode), LATERAL (
            SELECT game, created FROM game_lists l WHERE list = ($1::text[])[1]
            AND l.status = s.status AND l.seats = n.seats AND l.mode = m.mode
            AND (created, game) < ($8, $9) AND {SELECTED}
            AND created >= $3 - (SELECT coalesce(max(ended - created), 0) FROM endings)
            ORDER BY created DESC, game DESC LIMIT $10
        ) AS found
    ORDER BY created DESC, game DESC LIMIT $10
) AS l ORDER BY created DESC, game DESC"""
_decode = json.Decoder(GameListing).decode


async def save(game: Game, connection: Connection) -> None:
    """Stores a game's listing and its lists, lapses its invitations, and notifies its players."""
    listing, reserved = GameListing.of(game), bool(game.created.reserved) or game.revealing
    position = await endings.save(game, connection) if game.over else None
    people = [player for player in listing.players if player not in HOUSE_BOTS]
    await connection.execute(
        """WITH game AS (
            INSERT INTO games VALUES ($1, $2, $3, $4) ON CONFLICT (id)
            DO UPDATE SET status = excluded.status, listing = excluded.listing
        ), dropped AS (
            DELETE FROM game_lists WHERE game = $1 AND list <> ALL($5::text[])
        ), lapsed AS (
            UPDATE invitations SET lapsed = true WHERE game = $1 AND NOT lapsed
            AND ($3 <> 'waiting' OR player = ANY($9::text[]))
        ), told AS (
            INSERT INTO changes (account, players)
            SELECT false, $9::text[] || array_agg(player::text) FROM invitations WHERE game = $1
        )
        INSERT INTO game_lists SELECT $1, unnest($5::text[]), $2, $6, $7, $8, $10
        ON CONFLICT (game, list) DO UPDATE
        SET status = excluded.status, seats = excluded.seats, position = excluded.position""",
        listing.id,
        listing.created,
        listing.status,
        json.encode(listing).decode(),
        lists_of(game),
        "reserved" if reserved and listing.status == "waiting" else listing.status,
        listing.settings.seats,
        listing.mode,
        people,
        position,
    )


async def page(
    database: Database,
    selection: Selection,
    wanted: Filter,
    before: tuple[int, str] | None,
    size: int,
    external_id: str | None = None,
) -> list[GameListing]:
    """Returns a page of games, newest first. With `external_id`, the first list is its holder's.

    It reads a page for each wanted combination of status, seats and mode, and merges them. One
    index then serves any filter, and a rare combination is found without reading past the others.
    """
    arguments = *selection, *wanted, *min(before or NEWEST, (selection.until, "")), size
    if external_id:
        rows = await database.fetch(_BY_EXTERNAL_ID, *arguments, external_id)
    else:
        rows = await database.fetch(_PAGE, *arguments)
    return [_listing(*row) for row in rows]


async def by_ids(database: Database, games: list[str]) -> list[GameListing]:
    rows = await database.fetch(f"SELECT {_LISTING} FROM unnest($1::text[]) AS l (game)", games)
    return [_listing(*row) for row in rows]


async def unfinished_games(database: Database, player: str) -> int:
    """Counts a player's unfinished games, without those that others have reserved a seat in."""
    query = "SELECT count(*) FROM game_lists WHERE list = $1 AND status IN ('waiting', 'playing')"
    return int((await database.fetch(query, player))[0][0])


async def open_games(database: Database, player: str) -> list[str]:
    query = "SELECT game FROM game_lists WHERE list = $1 AND status = ANY($2)"
    return [row[0] for row in await database.fetch(query, player, UNFINISHED.statuses)]


async def being_played(database: Database) -> list[str]:
    """Returns all games in play. No index finds them, so it is not for a request."""
    async with database.connection() as connection:
        query = "SELECT id FROM games WHERE status = 'playing' ORDER BY id"
        return [row[0] for row in await connection.fetch(query, timeout=LONG_SECONDS)]


async def statuses(database: Database, games: list[str]) -> dict[str, Status]:
    rows = await database.fetch("SELECT id, status FROM games WHERE id = ANY($1)", games)
    return {row["id"]: row["status"] for row in rows}


def _listing(listing: str, ruling: str | None) -> GameListing:
    return replace(_decode(listing), ruling=decode_outcome(ruling)) if ruling else _decode(listing)
