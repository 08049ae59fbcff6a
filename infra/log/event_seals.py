"""Seals a single event, by signing its hash: a game's last event, or a ruling."""

from infra.database import Connection
from infra.keys.signing import Signer
from infra.log.event_log import Row


async def add(signer: Signer, stream: str, row: Row, connection: Connection) -> None:
    query = "INSERT INTO seals VALUES ($1, $2, $3, $4)"
    await connection.execute(query, stream, row.seq, signer.id, signer.sign(row.hash))
