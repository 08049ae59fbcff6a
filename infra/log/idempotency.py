"""Idempotency keys, and the events that each one's request stored. The log inserts the keys."""

import hashlib
from typing import NamedTuple

from domain.refusal import Refusal
from infra.database import Database


class Key(NamedTuple):
    """A key, scoped to its player and path, with a fingerprint of the request's body."""

    id: bytes
    fingerprint: bytes

    @classmethod
    def of(cls, player: str, path: str, key: str, body: bytes) -> "Key":
        return cls(_digest(f"{player} {path} {key}".encode()), _digest(body))

    def following(self) -> "Key":
        """Returns a key for the same request's next command."""
        return self._replace(id=_digest(self.id))


class UsedKey(NamedTuple):
    fingerprint: bytes
    stream: str
    first_seq: int
    last_seq: int


async def recall(database: Database, key: Key) -> UsedKey | None:
    """Returns what the key's earlier request stored, if any. Refuses a key with another body."""
    row = await database.fetch_one(
        "SELECT fingerprint, stream, first_seq, last_seq FROM idempotency_keys WHERE id = $1",
        key.id,
    )
    if row and row["fingerprint"] != key.fingerprint:
        raise Refusal("key_reused")
    return UsedKey(*row) if row else None


async def remember_no_effect(database: Database, key: Key, stream: str, head: int) -> None:
    """Stores the key of a request that succeeded without adding events."""
    await database.fetch(
        "INSERT INTO idempotency_keys VALUES ($1, $2, $3, $4::int + 1, $4) ON CONFLICT DO NOTHING",
        *key,
        stream,
        head,
    )


async def delete_old(database: Database) -> bool:
    """Deletes one batch of expired keys, and returns whether there were any."""
    return bool(
        await database.fetch(
            """DELETE FROM idempotency_keys WHERE id = ANY(ARRAY(
                SELECT id FROM idempotency_keys
                WHERE stored_at < (SELECT least(now(), steady_now())) - interval '25 hours'
                LIMIT 2000 FOR UPDATE SKIP LOCKED
            )) RETURNING true"""
        )
    )


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=16).digest()
