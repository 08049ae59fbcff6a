"""Stands between the nodes and Postgres, to cut a connection once a commit has gone through it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Literal

Commit = Literal["statement", "transaction"]
"""A group commit is one statement. Commands that write a read model end with COMMIT."""

SOCKET = ".s.PGSQL.5432"


class Conversation:
    """Follows a client's side of the wire protocol, far enough to tell when events commit."""

    def __init__(self) -> None:
        self._appends: set[bytes] = set()
        self._appended = self._in_transaction = False

    def commits(self, kind: bytes, body: bytes) -> Commit | None:
        match kind, body.split(b"\0", 2):
            case b"P", [statement, query, _] if b"INSERT INTO events" in query:  # Parse
                self._appends.add(statement)
            case b"B", [_, statement, _] if statement in self._appends:  # Bind
                self._appended = True
            case b"S", _ if self._appended and not self._in_transaction:  # Sync
                self._appended = False
                return "statement"
            case b"Q", [query, _] if query.startswith(b"BEGIN"):
                self._in_transaction = True
            case b"Q", [b"COMMIT;" | b"ROLLBACK;" as query, _]:
                appended, self._appended, self._in_transaction = self._appended, False, False
                return "transaction" if appended and query == b"COMMIT;" else None
        return None


class Proxy:
    def __init__(self, postgres: Path) -> None:
        self._postgres = postgres
        self._wanted: dict[Commit, asyncio.Event] = {}

    @asynccontextmanager
    async def listening(self, folder: Path) -> AsyncIterator[None]:
        with closing(await asyncio.start_unix_server(self._serve, folder / SOCKET)):
            yield

    def cut_after(self, commit: Commit) -> asyncio.Event:
        """Postgres gets the next such commit, and its node never hears how it went."""
        return self._wanted.setdefault(commit, asyncio.Event())

    async def _serve(self, from_node: asyncio.StreamReader, to_node: asyncio.StreamWriter) -> None:
        with closing(to_node), suppress(OSError, EOFError):
            from_postgres, to_postgres = await asyncio.open_unix_connection(self._postgres)
            replies = asyncio.create_task(_copy(from_postgres, to_node))
            try:
                await self._forward(from_node, to_postgres)
            finally:
                replies.cancel()
                to_postgres.close()

    async def _forward(self, node: asyncio.StreamReader, postgres: asyncio.StreamWriter) -> None:
        conversation = Conversation()
        kind = b""  # the first message has none
        while True:
            length = await node.readexactly(4)
            body = await node.readexactly(int.from_bytes(length) - 4)
            if postgres.is_closing():
                return
            postgres.write(kind + length + body)
            if (commit := conversation.commits(kind, body)) in self._wanted:
                self._wanted.pop(commit).set()
                return
            kind = await node.readexactly(1)


async def _copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with closing(sink), suppress(OSError):
        while (data := await source.read(2**16)) and not sink.is_closing():
            sink.write(data)
