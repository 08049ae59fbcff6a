"""Makes a record of what is stored. It changes no event, so a fault in storage shows in it."""

from collections.abc import Sequence

import msgspec

from domain.chain import GENESIS
from domain.game.settings import Settings
from domain.replay.record import RECORD_VERSION, Document, Record
from infra.log.event_log import Row
from infra.stored_streams import StoredRecord

_decode = msgspec.json.Decoder(Document).decode


def record_of(stored: StoredRecord) -> Record:
    """Returns the record, without the players' names."""
    events = documents(stored.rows)
    return Record(
        format="fero-record",
        version=RECORD_VERSION,
        game=stored.id,
        settings=msgspec.convert(events[0]["settings"], Settings),
        seed=events[0]["seed"],
        events=events,
        seal=stored.seals[stored.rows[-1].seq],
        rulings=_rulings(stored),
        players={},
    )


def documents(rows: Sequence[Row]) -> list[Document]:
    return [_decode(row.body) | {"hash": row.hash.hex()} for row in rows]


def _rulings(stored: StoredRecord) -> list[Document]:
    rulings, previous = [], GENESIS
    for row in stored.dispute_rows:
        event = _decode(row.body)
        if event["type"] == "ruling_made":
            seal = msgspec.to_builtins(stored.ruling_seals.get(row.seq))
            reason = stored.texts.get(event["text"])
            rulings.append(event | {"previous": previous.hex(), "reason": reason, "seal": seal})
        previous = row.hash
    return rulings
