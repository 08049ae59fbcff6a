"""Stores a long league's state and ratings, so that it opens without folding and rating its years.

A snapshot is a hint. It is used only if this very code made it, with this server's key, and the
log holds its last event. Like the events, it has ids and no names.
"""

import hashlib
import hmac
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import msgpack
from msgspec.structs import replace

import domain
from domain.league.events import ScoresRecorded, TableRecorded
from domain.league.ratings import Rated
from domain.league.state import League
from domain.people.state import Person
from domain.value import Value
from infra.database import Database
from infra.keys.signing import Signer
from infra.stores import snapshots
from service.engine.cached_stream import CachedStream
from service.engine.loading import Position
from service.engine.long_work import off_loop
from service.leagues.ratings_cache import Histories, RatingsCache
from service.stream_types import LeagueStreams

SAVE_SECONDS = 5
EVENTS_BETWEEN = 1000
_GROWTH = 20
"""A very long league waits until it has grown by a twentieth, since each snapshot holds it all."""
_ITEMS_PER_PART = 2000


class _Part(Value, frozen=True):
    """A piece of the large maps. Decoding one holds the GIL, so they are kept small."""

    records: Mapping[str, Person] = {}
    tables: Mapping[str, TableRecorded] = {}
    scores: Mapping[str, ScoresRecorded] = {}
    ratings: Mapping[str, list[Rated]] = {}


def encoded(league: League, histories: Histories) -> list[bytes]:
    rest = replace(league, people=replace(league.people, records={}), tables={}, scores={})
    parts = [
        *(_Part(records=piece) for piece in _pieces(league.people.records)),
        *(_Part(tables=piece) for piece in _pieces(league.tables)),
        *(_Part(scores=piece) for piece in _pieces(league.scores, _ITEMS_PER_PART // 20)),
        *(_Part(ratings=piece) for piece in _pieces(histories, _histories_per_part(histories))),
    ]
    return [msgpack.encode(each) for each in (rest, *parts)]


def decoded(bodies: Sequence[bytes]) -> tuple[League, Histories]:
    records: dict[str, Person] = {}
    tables: dict[str, TableRecorded] = {}
    scores: dict[str, ScoresRecorded] = {}
    histories: Histories = {}
    for body in bodies[1:]:
        part = msgpack.decode(body, type=_Part)
        records.update(part.records)
        tables.update(part.tables)
        scores.update(part.scores)
        histories.update(part.ratings)
    rest = msgpack.decode(bodies[0], type=League)
    people = replace(rest.people, records=records)
    return replace(rest, people=people, tables=tables, scores=scores), histories


class LeagueSnapshots:
    def __init__(
        self, database: Database, signer: Signer, leagues: LeagueStreams, ratings: RatingsCache
    ) -> None:
        self._database, self._signer = database, signer
        self._leagues, self._ratings = leagues, ratings
        self._code = code_version()  # now, since an upgrade may replace the files while this runs
        self._saved = WeakKeyDictionary[CachedStream[League, Any], int]()
        """The `seq` of each cached league's last snapshot, as far as this process knows."""

    async def restore(self, id_: str, before: int) -> Position[League] | None:
        stored = await snapshots.read(self._database, id_, before)
        if stored is None:
            return None
        tag = await off_loop(self._tag, id_, stored.seq, stored.hash, stored.parts)
        if not hmac.compare_digest(tag, stored.tag):
            return None
        league, histories = await off_loop(decoded, stored.parts)
        await self._ratings.start_from(league, stored.hash, histories)
        self._saved[self._leagues.cache.get(id_)] = league.seq
        return Position(league.seq, stored.hash, league)

    async def save_due(self) -> None:
        """Saves each cached league that is far from its last snapshot."""
        for cached in self._leagues.cache.kept():
            league, hash_, saved = cached.state, cached.hash, self._saved.get(cached, 0)
            saved = saved if saved <= cached.seq else 0  # the log has lost that one's events
            if league and league.seq - saved >= max(EVENTS_BETWEEN, saved // _GROWTH):
                self._saved[cached] = league.seq  # one that fails must not hold up the others
                parts = await off_loop(
                    encoded, league, await self._ratings.histories(league, hash_)
                )
                tag = await off_loop(self._tag, league.id, league.seq, hash_, parts)
                stored = snapshots.Snapshot(league.seq, hash_, tag, parts)
                await snapshots.save(self._database, league.id, stored)

    def _tag(self, id_: str, seq: int, hash_: bytes, parts: Sequence[bytes]) -> bytes:
        """Needs the key, or whoever can write to Postgres could change results past the audit."""
        digest = hashlib.sha256(self._code)
        for each in f"{id_} {seq}".encode(), hash_, *parts:
            digest.update(hashlib.sha256(each).digest())
        return hmac.digest(self._signer.secret.encode(), b"snapshot" + digest.digest(), "sha256")


@cache
def code_version() -> bytes:
    """Hashes all the code that gives a snapshot its meaning, so nobody has a number to raise."""
    sources = *sorted(Path(domain.__file__).parent.rglob("*.py")), Path(__file__)
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()


def _pieces(whole: Mapping[str, Any], size: int = _ITEMS_PER_PART) -> Iterator[dict[str, Any]]:
    items = iter(whole.items())
    while piece := dict(islice(items, size)):
        yield piece


def _histories_per_part(histories: Histories) -> int:
    return 1 + _ITEMS_PER_PART // max(map(len, histories.values()), default=1)
