"""Reads the people from an organiser's roster file, and says which rows it left out and why."""

import re
import unicodedata

from msgspec import to_builtins

from domain.refusal import Invalid, Refusal
from domain.tournament.plan import MOST_ENTRANTS
from domain.value import Value
from service.http.text import checked_name
from service.locales.catalogues import Language
from service.spreadsheets.delimited import decode, read_delimited
from service.spreadsheets.formulas import restored
from service.spreadsheets.layout import Layout, has_names
from service.spreadsheets.names import UNSEEN, name_key
from service.spreadsheets.people import doubt, has_words, odd_rows, unnumbered
from service.spreadsheets.sheet import Row, Workbook, excerpt
from service.spreadsheets.workbook import SIGNATURES, read_workbook

LARGEST_FILE = 2 * 1024 * 1024
MOST_NAMES = MOST_ENTRANTS
NO_CLUB = "0"
_SAMPLES = 3
# Not tabs or line breaks: a cell with those may hold two people.
_SPACES = re.compile("[ \u00a0\u2000-\u200a\u202f\u3000]+")


class Choices(Value, frozen=True):
    """What the organiser has settled. A sheet or a column is its title, or its number from 1."""

    sheet: str | None = None
    columns: tuple[str, ...] = ()
    """Of the names, in the order in which their cells are joined."""
    club: str | None = None
    """A column, or `NO_CLUB`."""
    include: frozenset[int] = frozenset()
    """Rows to enter although they would be skipped."""
    exclude: frozenset[int] = frozenset()


class Entry(Value, frozen=True):
    row: int
    name: str
    club: str | None = None


class Skipped(Value, frozen=True):
    row: int
    text: str
    reason: str
    earlier: int | None = None
    """The row that it repeats."""

    @property
    def can_be_included(self) -> bool:
        return self.reason not in ("no_name", "unusable")

    def detail(self, language: Language) -> str:
        return language.say(f"roster-skipped-{self.reason}", earlier=self.earlier)


class RosterColumn(Value, frozen=True):
    number: int
    header: str | None
    samples: list[str]


class Roster(Value, frozen=True):
    entries: list[Entry]
    skipped: list[Skipped]
    """Every row that holds something, but for the header and the entries."""
    sheets: list[str]
    """Empty for a text, and without hidden sheets."""
    sheet: str | None
    columns: list[RosterColumn]
    name_columns: list[int]
    club_column: int | None
    encoding: str
    """A charset, `xlsx`, `xls` or `ods`."""


def read_roster(
    content: bytes, charset: str | None = None, choices: Choices | None = None
) -> Roster:
    """Reads a text or a workbook.

    Once the file is open, a refusal's parameters also hold what there is to choose from: `sheets`,
    `sheet` and `all_columns`, the last two as soon as the sheet is settled.
    """
    choices = choices or Choices()
    book = _open(content, charset, (choices.sheet or "").strip() or None)
    title, columns = None, []
    try:
        title, rows = _sheet(book, choices.sheet)
        wanted = [each.strip()[:100] for each in choices.columns if each.strip()]
        club = (choices.club or "").strip()
        layout = Layout(rows, wanted)
        columns = [_described(layout, column) for column in sorted(layout.cells)]
        names = tuple(dict.fromkeys(map(layout.chosen, wanted))) or layout.name_columns()
        clubs = None if club == NO_CLUB else layout.chosen(club) if club else layout.club_column()
        clubs = None if clubs in names else clubs
        entries, skipped = _sorted_out(rows, layout, names, clubs, choices)
    except Refusal as refusal:
        refusal.params |= to_builtins(
            {"sheets": book.titles, "sheet": title, "all_columns": columns}
        )
        raise
    numbers, club_number = [x + 1 for x in names], None if clubs is None else clubs + 1
    return Roster(entries, skipped, book.titles, title, columns, numbers, club_number, book.format)


def _open(content: bytes, charset: str | None, sheet: str | None) -> Workbook:
    if len(content) > LARGEST_FILE:
        raise Refusal("bad_roster", "too_large", size=LARGEST_FILE // 1000000)
    if content.startswith(b"%PDF-"):
        raise Refusal("bad_roster", "pdf")
    if content.startswith(SIGNATURES):
        return read_workbook(content, sheet)
    text, encoding = decode(content, charset)
    return Workbook(encoding, [], {"": read_delimited(text)})


def _sheet(book: Workbook, wanted: str | None) -> tuple[str | None, list[Row]]:
    if wanted and not book.sheets:
        raise Refusal("bad_roster", "no_such_sheet", wanted=excerpt(wanted), sheets=book.titles)
    filled = [title for title, rows in book.sheets.items() if rows]
    if not filled:
        raise Refusal("bad_roster", "empty")
    first, *others = [title for title in filled if has_names(book.sheets[title])] or filled
    if others:
        second = excerpt(others[0])
        raise Refusal("bad_roster", "several_sheets", first=excerpt(first), second=second)
    return first or None, book.sheets[first]


def _described(layout: Layout, column: int) -> RosterColumn:
    samples = [excerpt(cell) for cell in layout.cells[column][:_SAMPLES]]
    return RosterColumn(column + 1, excerpt(layout.title(column)) or None, samples)


def _sorted_out(
    rows: list[Row], layout: Layout, columns: tuple[int, ...], club: int | None, choices: Choices
) -> tuple[list[Entry], list[Skipped]]:
    if absent := (choices.include | choices.exclude) - {row.number for row in rows}:
        raise Refusal("bad_roster", "no_such_row", row=min(absent))
    texts = {row.number: _tidied(" ".join(map(row.cell, columns))) for row in rows}
    listed = {row: texts[row.number][:100] for row in layout.body if unnumbered(texts[row.number])}
    odd = odd_rows(listed, layout.header)

    entries, skipped = list[Entry](), list[Skipped]()
    seen: dict[tuple[str, str], int] = {}
    for row in rows:
        included = row.number in choices.include and row.number not in choices.exclude
        if row is layout.header and not included:
            continue
        name = unnumbered(texts[row.number])
        club_name = "" if club is None else _tidied(row.cell(club))
        entry = Entry(row.number, name, club_name if any(map(str.isalnum, club_name)) else None)
        key = name_key(name), name_key(entry.club or "")
        if refusal := _unusable(entry):
            if included:
                raise refusal
            reason: str | None = "unusable" if name else "no_name"
        elif row.number in choices.exclude:
            reason = "excluded"
        elif included:
            reason = None
        else:
            reason = _misplaced(row, layout, columns) or doubt(name)
            reason = reason or ("repeat" if key in seen else "title" if row in odd else None)

        if reason:
            text = excerpt(name or " ".join(filter(None, row.cells)))
            skipped.append(
                Skipped(row.number, text, reason, seen[key] if reason == "repeat" else None)
            )
        elif len(entries) == MOST_NAMES:
            raise Refusal("bad_roster", "too_many_names", row=row.number, most=MOST_NAMES)
        else:
            entries.append(entry)
            seen.setdefault(key, row.number)
    return entries, skipped


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", restored(_SPACES.sub(" ", UNSEEN.sub("", text)).strip()))


def _misplaced(row: Row, layout: Layout, columns: tuple[int, ...]) -> str | None:
    if row.hidden:
        return "hidden"
    if layout.header and row.number < layout.header.number:
        return "above_header"
    # Lists that were pasted together repeat their header.
    if all(row.cell(x).casefold() == layout.title(x).casefold() for x in columns):
        return "title"
    return None if all(has_words(row.cell(x)) for x in columns) or len(columns) == 1 else "half"


def _unusable(entry: Entry) -> Refusal | None:
    """Returns the refusal of an entry that cannot be stored."""
    if not entry.name:
        return Refusal("bad_roster", "no_name", row=entry.row)
    for text in filter(None, (entry.name, entry.club)):
        try:
            checked_name(text)
        except Invalid as error:
            cause = error.as_cause()
            return Refusal("bad_roster", "bad_name", row=entry.row, name=excerpt(text), cause=cause)
    return None
