"""What a player keeps in order to check a game afterwards: secrets, and the hashes of events."""

import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from domain.game.seed import commitment
from fero_client.messages import Event

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS hashes (game TEXT, seq INT, hash TEXT, UNIQUE (game, seq, hash));
CREATE TABLE IF NOT EXISTS secrets (
    game TEXT, commitment TEXT, secret BLOB, revealed_by TEXT, revealed_after TEXT,
    PRIMARY KEY (game, commitment)
);
"""


class Evidence:
    """An SQLite file, which processes may share. With no path it is a temporary one."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        if path:
            Path(path).touch(mode=0o600)
        self._db = sqlite3.connect(path or "", check_same_thread=False)
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def keep_hashes(self, game: str, events: Iterable[Event]) -> None:
        """Keeps each hash beside any other of the same event, since two prove a rewriting."""
        rows = [(game, event.seq, event.hash) for event in events]
        with self._db:
            self._db.executemany("INSERT OR IGNORE INTO hashes VALUES (?, ?, ?)", rows)

    def hashes(self, game: str) -> list[tuple[int, str]]:
        """Returns the number and the hash of each event that was seen, in order."""
        query = "SELECT seq, hash FROM hashes WHERE game = ? ORDER BY seq"
        return self._db.execute(query, [game]).fetchall()

    def hash_of(self, game: str, seq: int) -> str | None:
        """Returns the first that was seen, so that resuming with it hides no loss from anyone."""
        query = "SELECT hash FROM hashes WHERE game = ? AND seq = ? ORDER BY rowid"
        hash_: str | None = self._first(query, game, seq)
        return hash_

    def keep_secret(self, game: str, secret: bytes) -> None:
        row = game, commitment(secret), secret
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?, ?, NULL, NULL)", row)

    def secret_to_reveal(self, game: str, player: str, hash_: str, awaited: str) -> bytes | None:
        """Returns the secret behind `hash_`, unless it was revealed after another `awaited` hash.

        The host then knew it before these seats were fixed, so it would prove nothing.
        """
        with self._db:
            self._db.execute(
                "UPDATE secrets SET revealed_by = ?, revealed_after = ?"
                " WHERE game = ? AND commitment = ? AND revealed_after IS NULL",
                [player, awaited, game, hash_],
            )
        query = "SELECT secret FROM secrets WHERE (game, commitment, revealed_after) = (?, ?, ?)"
        secret: bytes | None = self._first(query, game, hash_, awaited)
        return secret

    def revealed_secret(self, game: str, player: str) -> bytes | None:
        query = "SELECT secret FROM secrets WHERE game = ? AND revealed_by = ? ORDER BY rowid DESC"
        secret: bytes | None = self._first(query, game, player)
        return secret

    def forget(self, game: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM hashes WHERE game = ?", [game])
            self._db.execute("DELETE FROM secrets WHERE game = ?", [game])

    def _first(self, query: str, *values: object) -> Any:
        return next((value for (value,) in self._db.execute(query, values)), None)
