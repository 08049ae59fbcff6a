"""Makes a record of what is stored. It changes no event, so a fault in storage shows in it."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from domain.chain import GENESIS
from domain.game.events import TYPES_WITH_PEOPLE, decode_event, people_in
from domain.game.settings import Settings
from domain.replay.record import RECORD_VERSION, Document, Record
from domain.replay.verify import check_known
from infra import stored_streams
from infra.database import Database
from infra.log.event_log import UNREADABLE, Row
from infra.stored_streams import StoredRecord
from infra.stores.players import Players

_decode = msgspec.json.Decoder(Document).decode


async def encoded_records(
    database: Database, players: Players, games: Sequence[str]
) -> list[bytes]:
    """Returns each game's record as one line of JSON. Of its events, only a few are parsed.

    Raises `Unknown` for a newer Fero's game, and one of `UNREADABLE` if rows make no record.
    """
    encoded = []
    loaded = await stored_streams.load_records(database, games, TYPES_WITH_PEOPLE)
    records = [(record_of(outline), outline.rows, events) for outline, events in loaded]
    people = [_people(rows) | {r["referee"] for r in record.rulings} for record, rows, _ in records]
    names = await players.names(set[str]().union(*people))
    for (record, _, events), named in zip(records, people, strict=True):
        own_names = {player: names[player] for player in sorted(named) if player in names}
        whole = replace(record, events=msgspec.Raw(events), players=own_names)
        encoded.append(msgspec.json.encode(whole))
    return encoded


def record_of(stored: StoredRecord) -> Record:
    """Returns the record, without the players' names."""
    events = documents(stored.rows)
    check_known(events[0])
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


def _people(rows: Sequence[Row]) -> set[str]:
    """Returns whom the rows name. One that is no event is left for the record's reader to find."""
    people = set[str]()
    for row in rows:
        with suppress(*UNREADABLE):
            people |= people_in([decode_event(row.body)])
    return people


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
