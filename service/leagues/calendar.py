"""A league's dates as a calendar, made from the listings so that no tournament is folded."""

import asyncio
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from msgspec import json

from domain.league.state import League
from infra.database import Database
from infra.projections import competition_listings
from infra.stores import texts
from service.engine.long_work import by_size
from service.engine.process_pool import ProcessPool
from service.engine.shared_work import SharedReads
from service.http.prepared import Prepared, SharedReplies
from service.leagues import ics
from service.locales.catalogues import Language
from service.stream_types import LeagueStreams
from service.tournaments.aggregate import TOURNAMENTS, Listing

MOST_TOURNAMENTS = 2000

_decode_listing = json.Decoder(Listing).decode


@dataclass
class LeagueCalendars:
    database: Database
    leagues: LeagueStreams
    process_pool: ProcessPool
    replies: SharedReplies

    def __post_init__(self) -> None:
        self._writing = asyncio.Lock()
        self._reads = SharedReads[tuple[str, str, str], Prepared]()

    async def file(self, id_: str, site: str, language: Language) -> Prepared:
        """Returns the iCalendar file."""
        read = partial(self._file, id_, site, language)
        return await self._reads.get((id_, site, language.code), read)

    async def _file(self, id_: str, site: str, language: Language) -> Prepared:
        """One is written at a time, so that seatings keep the pool."""
        calendar = await self._calendar(await self.leagues.get(id_), site, language)

        async def write() -> bytes:
            async with self._writing:
                return await self.process_pool.run(ics.write, calendar)

        version = await by_size(len(calendar.entries), _digest, calendar)
        return await self.replies.get((id_, "calendar"), write, version)

    async def _calendar(self, league: League, site: str, language: Language) -> ics.Calendar:
        rows = await competition_listings.page(
            self.database, TOURNAMENTS.kind, league.id, size=MOST_TOURNAMENTS
        )
        listings = {row.id: _decode_listing(row.listing) for row in rows}
        dated = {id_: x for id_, x in listings.items() if x.starts_at or x.deadline}
        about = [text for x in dated.values() for text in (x.place, x.description)]
        ids = league.id, league.settings.description, *dated, *about
        written = await texts.read(self.database, filter(None, ids))
        # Anyone may fetch this, and a tournament's id would be a way into an invited league.
        linked, home = league.is_open_to(None), f"{site}#/league/{league.id}"
        unsorted = (
            entry
            for id_, listing in dated.items()
            for url in [f"{site}#/tournament/{id_}" if linked else home]
            for entry in _entries(id_, listing, written, url, language)
        )
        description = written.get(league.settings.description or "")
        entries = await by_size(len(dated), lambda: sorted(unsorted, key=lambda entry: entry.at))
        return ics.Calendar(written.get(league.id, ""), description, entries)


def _digest(calendar: ics.Calendar) -> bytes:
    return hashlib.blake2b(json.encode(calendar)).digest()


def _entries(
    id_: str, listing: Listing, written: Mapping[str, str], url: str, language: Language
) -> Iterator[ics.Entry]:
    """Yields a tournament's start, and the deadline of the round of fixtures that is in play."""
    assert listing.revised_at is not None
    name, round_ = written.get(id_, ""), max(listing.round, 1)
    dates = [("start", listing.starts_at, name)] if listing.starts_at else []
    if listing.deadline:
        title = language.say("calendar-deadline", name=name, round=round_)
        dates.append((f"round {round_}", listing.deadline, title))
    for part, at, title in dates:
        yield ics.Entry(
            uid=hashlib.blake2b(f"{id_} {part}".encode(), digest_size=16).hexdigest() + "@fero",
            sequence=listing.revision,
            revised_at=listing.revised_at,
            at=at,
            title=title,
            place=written.get(listing.place or ""),
            description=written.get(listing.description or ""),
            url=url,
            cancelled=listing.cancelled or (listing.status == "finished" and not listing.round),
        )
