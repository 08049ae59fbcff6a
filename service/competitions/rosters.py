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
from service.engine.long_work import by_size
from service.engine.process_pool import ProcessPool
from service.http.prepared import encoded_list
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
        return roster, await by_size(len(matches), settled, matches, file.query.likely)

    async def reply(
        self, imported: Imported, reader: Reader, language: Language
    ) -> s.ImportedRoster:
        roster, competition = imported.roster, imported.competition
        directory = await self.directories.of(await self.directories.owner(competition))
        if imported.added is None:
            rows = await by_size(len(imported.matches), _preview, imported, directory)
        else:
            rows = await self._imported(imported, directory, reader)
        skipped = await by_size(10 * len(roster.skipped), _skipped, roster, language)
        headers = {column.number: column.header for column in roster.columns}
        return s.ImportedRoster(
            items=await by_size(len(rows), encoded_list, rows),
            next=None,
            skipped=skipped,
            columns=list(filter(None, map(headers.get, roster.name_columns))),
            encoding=roster.encoding,
            sheets=roster.sheets,
            sheet=roster.sheet,
            all_columns=roster.columns,
            name_columns=roster.name_columns,
            club_column=roster.club_column,
        )

    async def _imported(
        self, imported: Imported, directory: Directory, reader: Reader
    ) -> list[s.RosterRow]:
        size, added = len(imported.matches), set(imported.added or ())
        people = await by_size(size, _people_by_row, imported, directory)
        views = await self.people.views(imported.competition, [*people.values()], reader)
        rows = (
            s.RosterRow(
                x["id"],
                x["name"],
                row,
                x["claim"],
                x["club"],
                "added" if x["id"] in added else "entered",
            )
            for row, x in zip(people, views, strict=True)
        )
        return await by_size(size, lambda: list(rows))


def _present(competition: Competition, directory: Directory, match: Match) -> Person | None:
    """Returns the member or the entrant that the row means, if they are in."""
    if match.person is None:
        return None
    record = directory.people.survivor(match.person)
    if isinstance(competition, League):
        return record if record.id in competition.members else None
    return competition.entrant_for(record.player)


def _people_by_row(imported: Imported, directory: Directory) -> dict[int, Person]:
    present = [_present(imported.competition, directory, x) for x in imported.matches]
    known, records = {x.id for x in present if x}, imported.competition.people.records
    new = (records[id_] for id_ in dict.fromkeys(imported.added or ()) if id_ not in known)
    return {
        match.entry.row: person
        for match, found in zip(imported.matches, present, strict=True)
        if (person := found or next(new, None))
    }


def _preview(imported: Imported, directory: Directory) -> list[s.RosterRow]:
    def named(id_: str) -> NamedId:
        return NamedId(id_, directory.whole(id_).shown)

    def previewed(x: Match) -> s.RosterRow:
        row = partial(s.RosterRow, None, x.entry.name, x.entry.row, None, x.entry.club)
        if x.person:
            is_in = _present(imported.competition, directory, x)
            return row("entered" if is_in else "known", named(x.person))
        return row("likely" if x.candidates else "new", None, tuple(map(named, x.candidates)))

    return [previewed(match) for match in imported.matches]


def _skipped(roster: Roster, language: Language) -> list[s.SkippedRow]:
    return [
        s.SkippedRow(x.row, x.text, x.reason, x.detail(language), x.can_be_included)
        for x in roster.skipped
    ]
