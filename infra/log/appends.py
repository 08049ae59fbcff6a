"""The one statement that inserts commands' events, with their idempotency keys and alarms."""

from collections.abc import Sequence
from typing import NamedTuple

from infra.database import Connection, Write
from infra.log.idempotency import Key
from infra.log.rows import AT_ONCE, Row, stored


class Append(NamedTuple):
    """One command's events, and all that must be committed with them or not at all."""

    stream: str
    previous_hash: bytes
    rows: Sequence[Row]
    key: Key | None = None
    alarm: int | None = None
    writes: Sequence[Write] = ()


# The primary key is the only lock. A command whose first event is inserted has won the following
# numbers too. The remaining events, keys and alarms are inserted only for the winners, so a command
# that loses stores nothing and fails no other. Nodes insert in the same order, to avoid deadlock.
# The subquery hides the array's length, or Postgres would plan each small group afresh. Its
# `lock_timeout` comes after the tables are locked, and so limits only the wait for a stream.
_APPEND = """
    WITH given AS (
        SELECT * FROM unnest((
            SELECT $1::new_event[] WHERE set_config('lock_timeout', $2, true) IS NOT NULL
        ))
    ), won AS (
        INSERT INTO events
        SELECT stream, seq, hash, convert_from(body, 'UTF8')::json, packed FROM given g
        WHERE previous IS NOT NULL
        AND (SELECT true FROM idempotency_keys WHERE id = g.key) IS NULL
        AND (seq = 1 OR previous = (
            SELECT hash FROM events e WHERE e.stream = g.stream AND e.seq = g.seq - 1
        ))
        ORDER BY stream COLLATE "C"
        ON CONFLICT DO NOTHING
        RETURNING hash
    ), lost AS (
        SELECT ARRAY(
            SELECT command FROM given WHERE previous IS NOT NULL AND hash NOT IN (TABLE won)
        ) AS commands
    ), rest AS (
        INSERT INTO events
        SELECT stream, seq, hash, convert_from(body, 'UTF8')::json, packed FROM lost, given
        WHERE previous IS NULL AND command <> ALL(commands)
    ), keys AS (
        INSERT INTO idempotency_keys
        SELECT key, fingerprint, key_stream, seq, last_seq FROM lost, given
        WHERE key IS NOT NULL AND command <> ALL(commands)
    ), armed AS (
        INSERT INTO alarms
        SELECT stream, last_seq, alarm FROM lost, given
        WHERE alarm IS NOT NULL AND command <> ALL(commands)
        ON CONFLICT (stream) DO UPDATE SET seq = excluded.seq, due = excluded.due
    )
    TABLE lost
"""
_NO_KEY = (None,) * 3
_NOT_FIRST = (None,) * 6


async def insert(connection: Connection, appends: Sequence[Append], patience: str) -> list[int]:
    """Inserts each append's first `AT_ONCE` rows, and returns the index of each that lost.

    If another transaction holds a stream for longer than `patience`, the statement fails.
    """
    given: list[tuple[object, ...]] = []  # the driver encodes one array far sooner than twelve
    for command, (stream, previous, rows, key, alarm, _) in enumerate(appends):
        keyed = key.stored(stream) if key else _NO_KEY
        given.append((*stored(stream, rows[0]), command, previous, rows[-1].seq, alarm, *keyed))
        if len(rows) > 1:
            given += [(*stored(stream, row), command, *_NOT_FIRST) for row in rows[1:AT_ONCE]]
    lost: list[int] = await connection.fetchval(_APPEND, given, patience)
    return lost
