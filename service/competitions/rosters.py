"""Reads a roster for a league or a tournament, and says what became of each row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from domain.league.state import League
from domain.people.state import Person
from domain.refusal import Refusal
from service.competitions import roster_schemas as s
from service.competitions.directory import Competition, Directories, Directory
from service.competitions.matching import Match, Matcher, settled
from service.competitions.queries import PeopleQueries
from service.competitions.reader import Reader
from service.competitions.schemas import NamedId
from service.engine.process_pool import ProcessPool
from service.locales.catalogues import Language
from service.spreadsheets.roster import Roster, read_roster


class RosterFile(NamedTuple):
    content: bytes
    charset: str | None
    query: s.RosterQuery


class Imported(NamedTuple):
    roster: Roster
    matches: Sequence[Match]
    competition: Competition
    added: Sequence[str] | None = None
    """The members or entrants who came in, in the order of their rows. None for a preview."""


@dataclass
class Rosters:
    process_pool: ProcessPool
    matcher: Matcher
    directories: Directories
    people: PeopleQueries

    async def read(self, file: RosterFile, directory: Directory) -> tuple[Roster, list[Match]]:
        read = partial(read_roster, charset=file.charset, choices=file.query.choices())
        roster, same = await self.process_pool.run(read, file.content), file.query.same_as()
        if not roster.entries and not file.query.preview:
            raise Refusal("bad_roster", "no_names")
        for row, id_ in same.items():
            if id_ not in directory.people.records:
                raise Refusal("bad_roster", "no_such_person", row=row)
            same[row] = directory.people.survivor(id_).id
        new = frozenset(file.query.new or ())
        matches = await self.matcher.match_roster(directory, roster.entries, same, new)
        return roster, settled(matches, file.query.likely)

    async def reply(
        self, imported: Imported, reader: Reader, language: Language
    ) -> s.ImportedRoster:
        roster, competition = imported.roster, imported.competition
        directory = await self.directories.of(await self.directories.owner(competition))
        present = [
            x.person and _present(competition, directory, x.person) for x in imported.matches
        ]
        if imported.added is None:
            rows = [
                _previewed(directory, x, bool(y))
                for x, y in zip(imported.matches, present, strict=True)
            ]
        else:
            rows = await self._imported(imported, [x or None for x in present], reader)
        headers = {column.number: column.header for column in roster.columns}
        return s.ImportedRoster(
            items=rows,
            next=None,
            skipped=[
                s.SkippedRow(x.row, x.text, x.reason, x.detail(language), x.can_be_included)
                for x in roster.skipped
            ],
            columns=list(filter(None, map(headers.get, roster.name_columns))),
            encoding=roster.encoding,
            sheets=roster.sheets,
            sheet=roster.sheet,
            all_columns=roster.columns,
            name_columns=roster.name_columns,
            club_column=roster.club_column,
        )

    async def _imported(
        self, imported: Imported, present: Sequence[Person | None], reader: Reader
    ) -> list[s.RosterRow]:
        records, added = imported.competition.people.records, dict.fromkeys(imported.added or ())
        known = {person.id for person in present if person}
        new = (records[id_] for id_ in added if id_ not in known)
        pairs = [
            (x.entry, y)
            for x, known in zip(imported.matches, present, strict=True)
            if (y := known or next(new, None))
        ]
        views = await self.people.views(imported.competition, [x for _, x in pairs], reader)
        return [
            s.RosterRow(
                x["id"],
                x["name"],
                entry.row,
                x["claim"],
                x["club"],
                "added" if x["id"] in added else "entered",
            )
            for (entry, _), x in zip(pairs, views, strict=True)
        ]


def _present(competition: Competition, directory: Directory, id_: str) -> Person | None:
    """Returns the member or the entrant that this record is, if they are in."""
    record = directory.people.survivor(id_)
    if isinstance(competition, League):
        return record if record.id in competition.members else None
    return competition.entrant_for(record.player)


def _previewed(directory: Directory, match: Match, is_in: bool) -> s.RosterRow:
    entry, person, candidates = match
    row = partial(s.RosterRow, None, entry.name, entry.row, None, entry.club)
    if person:
        return row("entered" if is_in else "known", NamedId(person, directory.whole(person).shown))
    offered = tuple(NamedId(id_, directory.whole(id_).shown) for id_ in candidates)
    return row("likely" if offered else "new", None, offered)
