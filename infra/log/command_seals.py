"""Seals each command of a stream whose chain key is public, so that any rewrite is detected.

A seal signs the command's range of events and its last hash. It also signs the hashes of two random
end markers: the one that the command found, and the one that it left. Only the latest marker is
stored, so whoever cuts commands off cannot make an earlier seal look like the last.
"""

import hashlib
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from infra.database import Connection
from infra.keys.signing import Signer
from infra.log.event_log import Row

NO_MARKER = b""
"""The end marker of a stream that has no events yet."""


class SealedRange(NamedTuple):
    """What the seal of one command signs."""

    stream: str
    first_seq: int
    last_seq: int
    last_hash: bytes
    found_marker_hash: bytes
    left_marker_hash: bytes

    def message(self) -> bytes:
        """Returns the bytes to sign. The prefix keeps them apart from an event seal's hash."""
        fields = (field.hex() if isinstance(field, bytes) else str(field) for field in self)
        return " ".join(["fero/command", *fields]).encode()

    def row(self, signer: Signer) -> tuple[str, int, int, bytes, str, bytes]:
        """Signs it, and returns the seal as a row of `command_seals`."""
        signature = signer.sign(self.message())
        return (
            self.stream,
            self.first_seq,
            self.last_seq,
            self.left_marker_hash,
            signer.id,
            signature,
        )


def new_marker() -> bytes:
    return secrets.token_bytes(16)


def marker_hash(marker: bytes) -> bytes:
    return hashlib.sha256(marker).digest()


def whole_stream(stream: str, last_seq: int, last_hash: bytes, marker: bytes) -> SealedRange:
    """Returns one range for all of a stream that was stored without seals."""
    return SealedRange(stream, 1, last_seq, last_hash, marker_hash(NO_MARKER), marker_hash(marker))


async def add(signer: Signer, stream: str, rows: Sequence[Row], connection: Connection) -> None:
    """Seals a command's events, in the transaction that appends them."""
    left = new_marker()
    found = await connection.fetchval(
        """WITH replaced AS (
            INSERT INTO end_markers VALUES ($1, $2)
            ON CONFLICT (stream) DO UPDATE SET marker = excluded.marker
        ) SELECT marker FROM end_markers WHERE stream = $1""",
        stream,
        left,
    )
    markers = marker_hash(found or NO_MARKER), marker_hash(left)
    sealed = SealedRange(stream, rows[0].seq, rows[-1].seq, rows[-1].hash, *markers)
    query = "INSERT INTO command_seals VALUES ($1, $2, $3, $4, $5, $6)"
    await connection.execute(query, *sealed.row(signer))
