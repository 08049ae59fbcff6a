"""Reads a page of the history of a tournament or a league."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, get_args

from domain.instants import as_datetime
from domain.league import events as league_events
from domain.league.state import League
from domain.people.events import Event as PersonEvent
from domain.refusal import Refusal
from domain.staff import StaffChanged
from domain.tournament import events as tournament_events
from infra.database import Database
from infra.log import reading
from infra.stores import labels, texts
from infra.stores.players import Players
from service.competitions.directory import Competition, Directories
from service.competitions.history import memory
from service.competitions.history.lines import LeftOut, Line, line_of, once_each
from service.competitions.history.memory import Event, Subject, tag_of
from service.competitions.history.schemas import History, HistoryEntry, HistoryQuery
from service.competitions.history.words import Phrase, Ref, Series, refs_in, said
from service.competitions.queries import owners_record
from service.competitions.schemas import NamedId
from service.engine.long_work import by_size
from service.engine.shared_work import SharedWork
from service.locales.catalogues import Language
from service.stream_types import LeagueStreams, TournamentStreams

MOST_EVENTS = 2000
"""How many a page may read. A larger change, such as a very long roster, spills into the next."""

_LEFT_OUT = [tag_of(type_) for type_ in get_args(LeftOut)]

_Numbered = tuple[int, Event]


class _Entry(NamedTuple):
    seq: int
    event: Event
    lines: list[Line]
    sentence: Phrase


@dataclass
class HistoryQueries:
    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams
    directories: Directories
    players: Players

    def __post_init__(self) -> None:
        self._pages = SharedWork[Hashable, History]()

    async def of_league(
        self, id_: str, reader: str, query: HistoryQuery, language: Language
    ) -> History:
        return await self._page(await self.leagues.get(id_), reader, query, language)

    async def of_tournament(
        self, id_: str, reader: str, query: HistoryQuery, language: Language
    ) -> History:
        return await self._page(await self.tournaments.get(id_), reader, query, language)

    async def _page(
        self, now: Competition, reader: str, query: HistoryQuery, language: Language
    ) -> History:
        if not _takes_part(reader, now):
            raise Refusal("forbidden", "history")
        owner = await self.directories.owner(now)
        key = now.id, now.seq, owner.seq, self.players.names_version, query, language.code
        page = await self._pages.get(key, partial(self._build, now, owner, query, language))
        league = owner.id if owner is not now and _takes_part(reader, owner) else None
        return History(page.items, page.next, league)

    async def _build(
        self, now: Competition, owner: Competition, query: HistoryQuery, language: Language
    ) -> History:
        changes, more = await self._last_changes(now, query)
        events = [event for change in changes for _, event in change]
        first, (types, words) = changes[0][0][0] if changes else 0, memory.to_recall(events)
        earlier = (
            await reading.mentioning(self.database, now.id, first, types, words) if types else []
        )
        size = 10 * len(events)
        entries = await by_size(size + len(earlier), _entries, now, earlier, changes)
        refs = await by_size(size, lambda: {ref for x in entries for ref in refs_in(x.sentence)})
        refs |= {Ref("player", event.by) for event in events if event.by}
        found = await self._look_up(now, owner, refs)
        items = await by_size(
            size, lambda: [_view(entry, found, language, owner is not now) for entry in entries]
        )
        return History(items, str(first) if more else None, None)

    async def _last_changes(
        self, now: Competition, query: HistoryQuery
    ) -> tuple[list[list[_Numbered]], bool]:
        """Returns the page's changes, oldest first, and whether there are earlier ones."""
        before, size, read = min(query.after or now.seq + 1, now.seq + 1), query.limit + 1, []
        while True:
            rows = await reading.backwards(self.database, now.id, before, _LEFT_OUT, size)
            read += [(seq, _decode(now, body)) for seq, body in rows]
            changes = [[*group][::-1] for _, group in groupby(read, lambda x: (x[1].at, x[1].by))]
            if len(changes) > query.limit or len(rows) < size:
                return changes[: query.limit][::-1], len(changes) > query.limit
            if len(read) >= MOST_EVENTS:
                return (changes[:-1] or changes)[::-1], True
            before, size = read[-1][0], min(4 * size, MOST_EVENTS - len(read))

    async def _look_up(
        self, now: Competition, owner: Competition, refs: set[Ref]
    ) -> dict[Ref, str]:
        ids = defaultdict[str, list[str]](list)
        for kind, id_ in refs:
            ids[kind].append(id_)
        directory = await self.directories.of(owner)
        accounts = await self.players.names(ids["player"] + ids["account"] + ids["label"])
        # Someone with no label of their own goes by their account's name.
        found = {Ref(kind, x): accounts[x] for kind, x in refs if x in accounts}
        for id_, label in (await labels.read(self.database, ids["label"])).items():
            found[Ref("label", id_)] = label.name + (f" ({label.club})" if label.club else "")
        for id_, text in (await texts.read(self.database, ids["text"])).items():
            found[Ref("text", id_)] = text
        for id_ in ids["time"]:
            found[Ref("time", id_)] = f"{as_datetime(int(id_)):%Y-%m-%d %H:%M} UTC"
        for id_ in ids["player"]:
            if person := owner.people.held_by(id_):
                found[Ref("player", id_)] = directory.named[person.id].shown
        for id_ in ids["person"] + ids["record"]:
            record = now.record(id_) if isinstance(now, League) else owners_record(owner, now, id_)
            if record:
                found[Ref("record", id_)] = directory.named[record.id].shown
                found[Ref("person", id_)] = directory.whole(record.id).shown
            else:  # the first release made a league's record only when its entrant was seated
                name = await self.players.name(now.people.records[id_].player)
                found[Ref("record", id_)] = found[Ref("person", id_)] = name
        return found


def _takes_part(player: str, competition: Competition) -> bool:
    if isinstance(competition, League):
        return competition.includes(player)
    return player in competition.staff or competition.entrant_for(player) is not None


def _decode(competition: Competition, body: bytes) -> Event:
    events = league_events if isinstance(competition, League) else tournament_events
    decoded: Event = events.decode_event(body)
    return decoded


def _entries(
    now: Competition, earlier: Sequence[bytes], changes: Sequence[Sequence[_Numbered]]
) -> list[_Entry]:
    """Returns the entries of the changes, newest first."""
    was: dict[Subject, Any] = {}
    for body in earlier:
        was.update(memory.values_set(_decode(now, body)))
    entries = []
    for change in changes:
        alike = defaultdict[object, list[tuple[int, Event, Line]]](list)
        for seq, event in change:
            line = line_of(event, seq, was, now)
            alike[line.key, *line.params.values()].append((seq, event, line))
            was.update(memory.values_set(event))
        for group in alike.values():
            (seq, event, line), lines = group[-1], once_each([x for _, _, x in group], now)
            items = [item for each in lines for item in each.items]
            series = Series(items, ", " if all(isinstance(x, Ref) for x in items) else "; ")
            params = {"items": series, "count": len(items), **line.params}
            entries.append(_Entry(seq, event, lines, Phrase(line.key, **params)))
    return sorted(entries, key=lambda entry: -entry.seq)


def _view(
    entry: _Entry, found: Mapping[Ref, str], language: Language, in_league: bool
) -> HistoryEntry:
    event, by = entry.event, entry.event.by
    return HistoryEntry(
        seq=entry.seq,
        at=as_datetime(event.at),
        by=NamedId(by, found[Ref("player", by)]) if by else None,
        type=tag_of(type(event)),
        people=[*dict.fromkeys(id_ for line in entry.lines for id_ in line.people)],
        tables=[line.table for line in entry.lines if line.table],
        from_league=in_league and by is None and isinstance(event, PersonEvent | StaffChanged),
        text=str(said(entry.sentence, found, language)),
        times={
            found[x]: as_datetime(int(x.id)) for x in refs_in(entry.sentence) if x.kind == "time"
        },
    )
