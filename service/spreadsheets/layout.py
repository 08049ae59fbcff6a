"""Works out where in a sheet the names are, or says why that is unclear."""

import re
from collections import defaultdict

from domain.refusal import Refusal
from domain.value import Value
from service.spreadsheets.headers import TOP_ROWS, Heading, find_header, heading, normalised, words
from service.spreadsheets.sheet import Row, excerpt

_LETTER = re.compile(r"[^\W\d_]")


class Layout(Value, frozen=True):
    header: Row | None
    columns: tuple[int, ...]
    """Counted from 0, in the order in which their cells make a name."""


def find_layout(rows: list[Row], column: str | None) -> Layout:
    if column and not re.fullmatch(r"[0-9]{1,5}", column):
        return _by_header(rows, column)

    header = find_header(rows)
    if column:
        columns = _by_number(rows, int(column))
    else:
        columns = _by_headings(header) if header else _by_content(rows[:TOP_ROWS])

    if header:
        _refuse_names_above(rows, header, columns[0])
    else:
        _refuse_title(rows[:TOP_ROWS], columns[0])
    return Layout(header, columns)


def has_words(cell: str) -> bool:
    """Whether a cell holds text other than a number, a date or an e-mail address."""
    return bool(_LETTER.search(cell)) and "@" not in cell


def _by_header(rows: list[Row], wanted: str) -> Layout:
    key = normalised(wanted)
    # The header that we know goes first, since a title may repeat one of its words.
    likeliest = find_header(rows) or rows[0]
    for row in (likeliest, *rows[:TOP_ROWS]):
        found = [index for index, cell in enumerate(row.cells) if cell and normalised(cell) == key]
        if found:
            return Layout(row, (_only(row, found),))
    raise Refusal(
        "bad_roster",
        "no_such_header",
        wanted=excerpt(wanted),
        row=likeliest.number,
        cells=_listed(likeliest),
    )


def _by_number(rows: list[Row], number: int) -> tuple[int, ...]:
    if number < 1 or not any(row.cell(number - 1) for row in rows):
        raise Refusal(
            "bad_roster", "empty_column", column=number, row=rows[0].number, cells=_listed(rows[0])
        )
    return (number - 1,)


def _by_headings(header: Row) -> tuple[int, ...]:
    under = defaultdict(list)
    for index, cell in enumerate(header.cells):
        under[heading(cell)].append(index)

    whole = under[Heading.FULL_NAME] + under[Heading.PEOPLE]
    first = under[Heading.FIRST_NAME] or under[Heading.NAME]
    if first and under[Heading.SURNAME]:
        return _only(header, first), _only(header, under[Heading.SURNAME])
    # Beside "First name", a "Name" may well be the surname.
    if whole := whole + under[Heading.NAME]:
        return (_only(header, whole + (under[Heading.FIRST_NAME] if under[Heading.NAME] else [])),)
    if under[Heading.NICKNAME]:
        return (_only(header, under[Heading.NICKNAME]),)
    if len(header.cells) == 1 and not under[Heading.OTHER]:
        return (0,)
    raise _unclear(header)


def _by_content(rows: list[Row]) -> tuple[int, ...]:
    """Picks the column of a sheet with no header, if only one could hold names."""
    cells = defaultdict(list)
    for row in rows:
        for index, cell in enumerate(row.cells):
            if has_words(cell):
                cells[index].append(cell)

    if len(cells) == 1:
        return tuple(cells)
    # Clubs and towns repeat, and people do not. So do first names, hence the look for full ones.
    varied = [index for index, texts in cells.items() if len(set(texts)) * 2 > len(rows)]
    if len(varied) == 1 and all(len(text.split()) > 1 for text in cells[varied[0]]):
        return tuple(varied)
    raise _unclear(max(rows, key=lambda row: sum(map(bool, row.cells))))


def _refuse_names_above(rows: list[Row], header: Row, column: int) -> None:
    """Refuses a header with three full rows right above it.

    A title is a line or two, so those are probably people, who would be left out.
    """
    width = sum(map(bool, header.cells))
    above = [row for row in rows[:TOP_ROWS] if header.number - 3 <= row.number < header.number]
    if sum(bool(row.cell(column)) and sum(map(bool, row.cells)) >= width for row in above) == 3:
        raise Refusal("bad_roster", "names_above_header", row=header.number)


def _refuse_title(rows: list[Row], column: int) -> None:
    """Refuses a sheet with no header whose first row may be a title and not a person."""
    first, *rest = rows
    if len(rest) < 2:
        return
    name = first.cell(column)
    set_apart = rest[0].number > first.number + 1 and rest[1].number == rest[0].number + 1
    title_words = "|".join(map(re.escape, words("roster-titles")))
    title = re.compile(rf"\b(19|20)\d\d\b|^#|:$|\b({title_words})", re.IGNORECASE)
    worded_as_title = title.search(name) and not any(title.search(r.cell(column)) for r in rest)
    heads_data = any(
        has_words(cell) and all(row.cell(index) and not has_words(row.cell(index)) for row in rest)
        for index, cell in enumerate(first.cells)
    )
    if set_apart or worded_as_title or heads_data:
        raise Refusal("bad_roster", "maybe_title", row=first.number, cells=_listed(first))


def _only(header: Row, columns: list[int]) -> int:
    if len(columns) > 1:
        first, second, *_ = sorted(columns)
        raise Refusal(
            "bad_roster",
            "several_columns",
            row=header.number,
            first=first + 1,
            first_header=excerpt(header.cells[first]),
            second=second + 1,
            second_header=excerpt(header.cells[second]),
        )
    return columns[0]


def _unclear(row: Row) -> Refusal:
    return Refusal("bad_roster", "unclear_column", row=row.number, cells=_listed(row))


def _listed(row: Row) -> list[str]:
    filled = [cell for cell in row.cells if cell]
    return [*map(excerpt, filled[:8]), *(["…"] if len(filled) > 8 else [])]
