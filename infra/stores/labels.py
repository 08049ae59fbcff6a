"""The names and clubs that organisers give to people. Events hold only a label's id."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from infra.database import Connection, Database
from infra.stores import player_changes


class Label(NamedTuple):
    id: str
    player: str
    """Whose personal data it is. Erasing them is the only thing that changes a name here."""
    name: str
    club: str | None = None


async def add(labels: Sequence[Label], connection: Connection) -> None:
    await connection.execute(
        "INSERT INTO labels SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[])",
        *zip(*labels, strict=True),
    )


async def add_later(labels: Sequence[Label], connection: Connection) -> None:
    """Adds labels that replace others. A guest's own name, which games show, changes with them."""
    await add(labels, connection)
    await name_guests(labels, connection)


async def name_guests(labels: Sequence[Label], connection: Connection) -> None:
    """Gives each label's name to its player, if that is a guest with no token."""
    players = [label.player for label in labels]
    await connection.execute(
        """UPDATE players SET name = new.name FROM unnest($1::text[], $2::text[]) AS new (id, name)
        JOIN claims ON guest = new.id AND claimed_by IS NULL WHERE players.id = new.id""",
        *(players, [label.name for label in labels]),
    )
    await player_changes.note_accounts(players, connection)


async def read(database: Database, ids: Iterable[str]) -> dict[str, Label]:
    rows = await database.fetch("SELECT * FROM labels WHERE id = ANY($1)", list(ids))
    return {row["id"]: Label(*row) for row in rows}


async def set_players(players: Mapping[str, str], connection: Connection) -> None:
    """Records whose each label now is, after a link or a merge."""
    await connection.execute(
        """UPDATE labels SET player = new.player
        FROM unnest($1::text[], $2::text[]) AS new (id, player) WHERE labels.id = new.id""",
        *(list(players), list(players.values())),
    )
