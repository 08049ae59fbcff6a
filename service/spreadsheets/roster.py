"""Reads the names from an organiser's roster file, or refuses the whole file."""

import re
import unicodedata

from openpyxl.cell.cell import ERROR_CODES

from domain.refusal import Invalid, Refusal
from domain.tournament.plan import MOST_ENTRANTS
from domain.value import Value
from service.http.text import checked_name
from service.spreadsheets.delimited import decode, read_delimited
from service.spreadsheets.formulas import restored
from service.spreadsheets.headers import normalised, words
from service.spreadsheets.layout import Layout, find_layout, has_words
from service.spreadsheets.sheet import Row, excerpt
from service.spreadsheets.workbook import read_workbook

LARGEST_FILE = 2_000_000
MOST_NAMES = MOST_ENTRANTS

_ZIP = b"PK\x03\x04"
_PDF = b"%PDF-"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# What comes along unseen when a name is copied from a web page.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# Not tabs or line breaks: a cell with those may hold two people, and is refused.
_SPACES = re.compile("[ \u00a0\u2000-\u200a\u202f\u3000]+")


class Entry(Value, frozen=True):
    row: int
    name: str


class Roster(Value, frozen=True):
    entries: list[Entry]
    columns: list[str]
    """The headers of the columns that were read, if the file has any."""
    encoding: str
    """A charset, or `xlsx`."""


def read_roster(content: bytes, charset: str | None = None, column: str | None = None) -> Roster:
    """Reads a CSV or .xlsx file. `column`, a header or a number from 1, is that of the names."""
    rows, encoding = _read(content, charset)
    if not rows:
        raise Refusal("bad_roster", "empty")
    layout = find_layout(rows, column and column.strip())
    headers = [layout.header.cell(index) for index in layout.columns] if layout.header else []
    return Roster(_entries(_people(rows, layout), layout), headers, encoding)


def name_key(name: str) -> str:
    """Returns a key that is equal for names that differ only in case, spacing or Unicode form."""
    caseless = unicodedata.normalize("NFKD", _UNSEEN.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", caseless).split())


def _read(content: bytes, charset: str | None) -> tuple[list[Row], str]:
    if len(content) > LARGEST_FILE:
        raise Refusal("bad_roster", "too_large", size=LARGEST_FILE // 1000000)
    if content.startswith(_PDF):
        raise Refusal("bad_roster", "pdf")
    if content.startswith(_OLD_OFFICE):
        raise Refusal("bad_roster", "old_office")
    if content.startswith(_ZIP):
        return read_workbook(content), "xlsx"
    text, encoding = decode(content, charset)
    return read_delimited(text), encoding


def _people(rows: list[Row], layout: Layout) -> list[Row]:
    if header := layout.header:
        # Lists that were pasted together repeat their header.
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
    # A sign-up sheet is often numbered in advance, further than it gets filled.
    rows = [
        row
        for row in rows
        if any(map(row.cell, layout.columns)) or any(has_words(c) or "@" in c for c in row.cells)
    ]
    if rows and normalised(next(filter(None, rows[-1].cells))) in map(
        normalised, words("roster-totals")
    ):
        rows.pop()

    if not rows:
        raise Refusal("bad_roster", "no_names")
    if len(rows) > MOST_NAMES:
        raise Refusal("bad_roster", "too_many_names", row=rows[MOST_NAMES].number, most=MOST_NAMES)
    return rows


def _entries(rows: list[Row], layout: Layout) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for row in rows:
        entry = Entry(row.number, _name(row, layout))
        earlier = entries.setdefault(name_key(entry.name), entry)
        if earlier is not entry:
            raise Refusal(
                "bad_roster",
                "repeated_name",
                row=entry.row,
                name=excerpt(earlier.name),
                earlier=earlier.row,
            )
    return list(entries.values())


def _name(row: Row, layout: Layout) -> str:
    parts = [row.cell(index) for index in layout.columns]
    name = _SPACES.sub(" ", _UNSEEN.sub("", " ".join(parts))).strip()
    if not name:
        raise Refusal("bad_roster", "no_name", row=row.number)
    if "\ufffd" in name or any(part in ERROR_CODES for part in parts):
        raise Refusal("bad_roster", "garbled_name", row=row.number, name=excerpt(name))
    try:
        return checked_name(unicodedata.normalize("NFC", restored(name)))
    except Invalid as error:
        raise Refusal(
            "bad_roster", "bad_name", row=row.number, name=excerpt(name), cause=error.as_cause()
        ) from None
