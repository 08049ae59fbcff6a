"""Idempotency keys, and the events that each one's request stored. The log inserts the keys.

There is a key for each move, so its row is narrow: 64 bits of its id, and a check of 32 bits that
mixes more of the id with the fingerprint. Another key with the same 64 bits fails the check, and
is refused as reused. The row leaves out a stream that the request's path names.
"""

import struct
from hashlib import blake2b
from typing import NamedTuple

from domain.refusal import Refusal
from infra.database import Database

SWEEP_SECONDS = 3600
_KEPT_MINUTES = 25 * 60
_PAGES_AT_ONCE = 100

_numbers = struct.Struct(">qi4xi12x").unpack


class Key(NamedTuple):
    """A key, scoped to its player and path, with a fingerprint of the request's body."""

    id: bytes
    fingerprint: bytes
    named: str = ""
    """The path's last part but one, which in `/v1/games/{id}/commands` is the stream."""

    @classmethod
    def of(cls, player: str, path: str, key: str, body: bytes) -> "Key":
        named = path.rpartition("/")[0].rpartition("/")[2]
        return cls(_digest(f"{player} {path} {key}".encode()), _digest(body), named)

    def following(self) -> "Key":
        """Returns a key for the same request's next command."""
        return self._replace(id=_digest(self.id))

    def stored(self, stream: str) -> tuple[int, int, str | None]:
        """Returns the `id`, `fingerprint` and `stream` of its row."""
        id_, fingerprint, named = self
        first, more, body = _numbers(id_ + fingerprint)
        return first, more ^ body, None if stream == named else stream


class UsedKey(NamedTuple):
    stream: str
    first_seq: int
    last_seq: int


async def recall(database: Database, key: Key) -> UsedKey | None:
    """Returns what the key's earlier request stored, if any. Refuses a key with another body."""
    id_, fingerprint, _ = key.stored(key.named)
    row = await database.fetch_one(
        """SELECT fingerprint, coalesce(stream, $2), first_seq, last_seq
        FROM idempotency_keys WHERE id = $1""",
        id_,
        key.named,
    )
    if row and row["fingerprint"] != fingerprint:
        raise Refusal("key_reused")
    return UsedKey(*row[1:]) if row else None


async def remember_no_effect(database: Database, key: Key, stream: str, head: int) -> None:
    """Stores the key of a request that succeeded without adding events."""
    await database.fetch(
        "INSERT INTO idempotency_keys VALUES ($1, $2, $3, $4::int + 1, $4) ON CONFLICT DO NOTHING",
        *key.stored(stream),
        head,
    )


async def delete_old(database: Database) -> None:
    """Deletes the expired keys. It reads the whole table, so that a move writes no index for it."""
    [(pages, expired)] = await database.fetch(
        """SELECT pg_relation_size('idempotency_keys') / current_setting('block_size')::int,
            (date_part('epoch', least(now(), steady_now())) / 60)::int - $1""",
        _KEPT_MINUTES,
    )
    for page in range(0, pages, _PAGES_AT_ONCE):
        await database.fetch(
            "DELETE FROM idempotency_keys WHERE ctid >= $1 AND ctid < $2 AND minute < $3",
            (page, 0),
            (page + _PAGES_AT_ONCE, 0),
            expired,
        )


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).digest()
