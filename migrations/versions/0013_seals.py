"""Seals for disputes, tournaments, leagues and payments, those that are stored already too."""

import logging
from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import Any

from alembic import context, op
from sqlalchemy import Connection, Row, text

from domain.chain import GENESIS, link
from infra.keys.signing import KeyNeeded, Signer
from infra.log import command_seals

logger = logging.getLogger(__name__)

revision = "0013"
down_revision = "0012"

STATEMENTS = [
    # With the signature in the key, a seal whose events were removed stays beside a later one.
    """CREATE TABLE command_seals (
        stream text COLLATE "C",
        first_seq integer,
        last_seq integer NOT NULL,
        marker_hash bytea NOT NULL,
        key_id text COLLATE "C" NOT NULL REFERENCES signing_keys,
        signature bytea,
        PRIMARY KEY (stream, first_seq, signature)
    )""",
    """CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON command_seals
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()""",
    'CREATE TABLE end_markers (stream text COLLATE "C" PRIMARY KEY, marker bytea NOT NULL)',
]

_CHAIN_KEYS = {
    "b": b"fero/payment",
    "d": b"fero/disputes",
    "l": b"fero/league",
    "t": b"fero/tournament",
}
_AT_ONCE = 1000
_PAGE = text(
    """SELECT stream, seq, hash, convert_to(body::text, 'UTF8') AS body FROM events
    WHERE (stream, seq) > (:stream, :seq) AND stream < :end ORDER BY stream, seq LIMIT :most"""
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
    connection, sealed = op.get_bind(), 0
    heads = (head for kind in _CHAIN_KEYS for head in _unbroken_heads(connection, kind))
    while some := list(islice(heads, _AT_ONCE)):
        _seal(connection, context.config.attributes["signer"], some)
        sealed += len(some)
    if sealed:
        logger.warning("Streams of an earlier version, sealed as they stand now: %d", sealed)


def _events(connection: Connection, kind: str) -> Iterator[Row[Any]]:
    page = {"stream": f"{kind}_", "seq": 0, "end": f"{kind}`", "most": _AT_ONCE}  # ` follows _
    while rows := connection.execute(_PAGE, page).all():
        yield from rows
        page |= {"stream": rows[-1].stream, "seq": rows[-1].seq}


def _unbroken_heads(connection: Connection, kind: str) -> Iterator[tuple[str, int, bytes]]:
    """The last event of each stream whose chain holds. An audit names the others."""
    for stream, rows in groupby(_events(connection, kind), attrgetter("stream")):
        seq, hash_ = 0, GENESIS
        for row in rows:
            seq, hash_ = seq + 1, link(_CHAIN_KEYS[kind], hash_, row.body)
            if (row.seq, row.hash) != (seq, hash_):
                break
        else:
            yield stream, seq, hash_


def _seal(
    connection: Connection, signer: Signer | None, heads: list[tuple[str, int, bytes]]
) -> None:
    if signer is None:
        raise KeyNeeded("Sealing the stored history needs the signing key: run `fero migrate`.")
    markers = {stream: command_seals.new_marker() for stream, _, _ in heads}
    connection.exec_driver_sql(
        "INSERT INTO signing_keys VALUES ($1, $2) ON CONFLICT DO NOTHING",
        (signer.id, signer.public_key),
    )
    connection.exec_driver_sql("INSERT INTO end_markers VALUES ($1, $2)", list(markers.items()))
    connection.exec_driver_sql(
        "INSERT INTO command_seals VALUES ($1, $2, $3, $4, $5, $6)",
        [command_seals.whole_stream(*head, markers[head[0]]).row(signer) for head in heads],
    )
