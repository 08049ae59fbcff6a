"""The codes that open private games. They stay out of the log, which a record publishes."""

import secrets

from infra.database import Connection, Database
from infra.recent import Recent


class Invites:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._codes = Recent[str, str](20_000)

    async def issue(self, game: str, connection: Connection) -> None:
        code = secrets.token_urlsafe(12)
        await connection.execute("INSERT INTO invites VALUES ($1, $2)", game, code)

    async def code(self, game: str) -> str | None:
        if game not in self._codes:
            row = await self._database.fetch_one("SELECT code FROM invites WHERE game = $1", game)
            if row is None:
                return None
            self._codes.keep(game, row[0])
        return self._codes[game]
