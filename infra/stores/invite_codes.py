"""The codes that open private games, tournaments and leagues. They stay out of the log."""

import secrets

from infra.bounded_cache import BoundedCache
from infra.database import Connection, Database


class InviteCodes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._codes = BoundedCache[str, str](20_000)

    async def issue(self, stream: str, connection: Connection) -> None:
        code = secrets.token_urlsafe(12)
        await connection.execute("INSERT INTO invites VALUES ($1, $2)", stream, code)

    async def code(self, stream: str) -> str | None:
        if stream not in self._codes:
            row = await self._database.fetch_one(
                "SELECT code FROM invites WHERE stream = $1", stream
            )
            if row is None:
                return None
            self._codes.put(stream, row[0])
        return self._codes[stream]

    async def opens(self, stream: str, invite: str | None) -> bool:
        """Returns whether `invite` is the stream's code."""
        code = await self.code(stream) if invite else None
        return bool(code and invite and secrets.compare_digest(code.encode(), invite.encode()))
