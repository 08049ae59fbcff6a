"""Writes a player's export a few rows at a time, since it grows with every game that they play."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import IO

from msgspec import json

from infra.database import Database
from infra.stores import accounts, tokens
from service.accounts.schemas import Export
from service.engine.long_work import take_turn

_ROWS_AT_A_TIME = 250
_CHUNK = 64 * 1024


@dataclass
class AccountExports:
    database: Database
    _one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def of(self, player: str) -> AsyncIterator[bytes]:
        """Returns an `Export` as JSON. It waits in a file, so a slow reader holds no connection."""
        file = SpooledTemporaryFile(_CHUNK)  # noqa: SIM115, as `_read` closes it
        try:
            async with self._one_at_a_time:
                await self._write(player, file)
        except BaseException:
            file.close()
            raise
        return _read(file)

    async def _write(self, player: str, file: IO[bytes]) -> None:
        profile = await accounts.profile(self.database, player)
        without_data = Export(profile, await tokens.of_player(self.database, player), {})
        file.write(json.encode(without_data).removesuffix(b"}}"))
        async with self.database.transaction() as connection:
            for number, (part, query) in enumerate(accounts.PERSONAL_DATA.items()):
                file.write(b"%b%b:[" % (b"," if number else b"", json.encode(part)))
                cursor, comma = await connection.cursor(query, player), b""
                while rows := await cursor.fetch(_ROWS_AT_A_TIME):
                    file.write(comma + json.encode([dict(row) for row in rows])[1:-1])
                    comma = b","
                file.write(b"]")
        file.write(b"}}")


async def _read(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK):
            yield chunk
            await take_turn()
