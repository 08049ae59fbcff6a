"""The read model behind the lists of games."""

from msgspec import json
from msgspec.structs import replace

from domain.game.events import Result
from domain.game.settings import Mode
from domain.game.state import HOUSE_BOTS, Game, Status
from domain.game.view import Outcome, SettingsView, settings_view
from domain.value import Value
from infra.database import Connection, Database
from infra.docket import decode_outcome

PUBLIC = "public"
TABLES = {"games": "id", "game_lists": "game"}


class Listing(Value, frozen=True):
    id: str
    created: int
    status: Status
    mode: Mode
    practice: bool
    settings: SettingsView
    players: tuple[str, ...]
    result: Result | None
    ruling: Outcome | None = None

    @classmethod
    def of(cls, game: Game) -> "Listing":
        return cls(
            id=game.id,
            created=game.created.at,
            status=game.status,
            mode=game.settings.mode,
            practice=game.settings.practice is not None,
            settings=settings_view(game.settings),
            players=tuple(seat.player for seat in game.seats),
            result=game.result,
        )


_decode = json.Decoder(Listing).decode


async def save(listing: Listing, connection: Connection) -> None:
    lists = [player for player in listing.players if player not in HOUSE_BOTS]
    await connection.execute(
        """WITH game AS (
            INSERT INTO games VALUES ($1, $2, $3, $4) ON CONFLICT (id)
            DO UPDATE SET status = excluded.status, listing = excluded.listing
        ), dropped AS (
            DELETE FROM game_lists WHERE game = $1 AND list <> ALL($5::text[])
        )
        INSERT INTO game_lists SELECT $1, unnest($5::text[]), $2, $3
        ON CONFLICT (game, list) DO UPDATE SET status = excluded.status""",
        listing.id,
        listing.created,
        listing.status,
        json.encode(listing).decode(),
        [*lists, PUBLIC] if listing.settings.public else lists,
    )


async def page(
    database: Database, list_: str, status: Status | None, before: tuple[int, str] | None, size: int
) -> list[Listing]:
    """Newest first. `list_` is PUBLIC or a player."""
    rows = await database.fetch(
        f"""SELECT (SELECT listing FROM games WHERE id = l.game),
            (SELECT outcome FROM outcomes WHERE game = l.game) FROM game_lists l
        WHERE list = $1 AND (created, game) < ($2, $3) {"AND status = $5" if status else ""}
        ORDER BY created DESC, game DESC LIMIT $4""",
        list_,
        *(before or (2**62, "")),
        size,
        *([status] if status else []),
    )
    return [
        replace(_decode(listing), ruling=ruled and decode_outcome(ruled)) for listing, ruled in rows
    ]


async def statuses(database: Database, games: list[str]) -> dict[str, Status]:
    rows = await database.fetch("SELECT id, status FROM games WHERE id = ANY($1)", games)
    return {row["id"]: row["status"] for row in rows}
