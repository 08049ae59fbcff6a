"""The codes that open private games, tournaments and leagues. They stay out of the log."""

import secrets

from infra.bounded_cache import BoundedCache
from infra.database import Connection, Database


class InviteCodes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._codes = BoundedCache[str, str](20_000)

    async def issue(self, stream: str, connection: Connection) -> None:
        """Gives the stream a code, in place of any that it had."""
        code = secrets.token_urlsafe(12)
        query = "INSERT INTO invites VALUES ($1, $2) ON CONFLICT (stream) DO UPDATE SET code = $2"
        await connection.execute(query, stream, code)

    async def code(self, stream: str) -> str | None:
        """Returns the stream's code. Only a game's is cached, since the others can be renewed."""
        if stream in self._codes:
            return self._codes[stream]
        row = await self._database.fetch_one("SELECT code FROM invites WHERE stream = $1", stream)
        code: str | None = row[0] if row else None
        return self._codes.put(stream, code) if code and stream.startswith("g_") else code

    async def opens(self, stream: str, invite: str | None) -> bool:
        """Returns whether `invite` is the stream's code."""
        code = await self.code(stream) if invite else None
        return bool(code and invite and secrets.compare_digest(code.encode(), invite.encode()))
