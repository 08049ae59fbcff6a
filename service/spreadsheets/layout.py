"""Works out in which columns of a sheet the names and clubs are, or says why that is unclear."""

import re
from collections import defaultdict
from collections.abc import Sequence

from domain.refusal import Refusal
from service.spreadsheets.headers import TOP_ROWS, Heading, find_header, heading
from service.spreadsheets.names import plain_words
from service.spreadsheets.people import doubt, has_words, is_full_name, mostly, tidied, unnumbered
from service.spreadsheets.sheet import Row, excerpt

_NUMBER = re.compile(r"[0-9]{1,5}")


class Layout:
    """A sheet's header, if it has one, and the top cells of each column, counted from 0."""

    def __init__(self, rows: list[Row], chosen: Sequence[str] = ()) -> None:
        top = rows[:TOP_ROWS]
        named = [each for each in chosen if not _NUMBER.fullmatch(each)]
        # The header that we know goes first, since a title may repeat one of its words.
        likely = find_header(rows) or _header_over_data(top)
        having = (row for row in (likely, *top) if row and any(_headed(row, x) for x in named))
        self.header = next(having, likely)
        self.body = [row for row in rows if not self.header or row.number > self.header.number]
        self.first_row = self.header or max(top, key=lambda row: sum(map(bool, row.cells)))
        self.cells: dict[int, list[str]] = defaultdict(list)
        for row in self.body:
            for column, cell in enumerate(row.cells):
                if cell and len(self.cells[column]) < TOP_ROWS:
                    self.cells[column].append(unnumbered(tidied(cell[:100])) or cell)
        titled = (x for x, cell in enumerate(self.header.cells if self.header else ()) if cell)
        self.columns = sorted({*self.cells, *titled})

    def title(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def chosen(self, wanted: str) -> int:
        """Returns the column of that header, or of that number from 1."""
        row, cells = self.first_row.number, self._listed()
        if _NUMBER.fullmatch(wanted):
            if (column := int(wanted) - 1) not in self.columns:
                raise Refusal("bad_roster", "empty_column", column=column + 1, row=row, cells=cells)
            return column
        if not self.header or not (found := _headed(self.header, wanted)):
            wanted = excerpt(wanted)
            raise Refusal("bad_roster", "no_such_header", wanted=wanted, row=row, cells=cells)
        return self._only(found)

    def name_columns(self) -> tuple[int, ...]:
        """Returns the columns whose cells make a name. A header counts only above names."""
        texts = [x for x, cells in sorted(self.cells.items()) if _holds_words(cells)]
        under = defaultdict(list)
        for column in texts:
            under[heading(self.title(column))].append(column)
        names, surnames, unknown = under[Heading.NAME], under[Heading.SURNAME], under[None]
        if names and surnames:
            return self._only(names), self._only(surnames)
        if found := under[Heading.FULL_NAME] + names + under[Heading.PERSON] or surnames:
            return self._with_other_half(self._only(found), unknown)
        # Clubs and towns repeat, and people do not. Nor may first names, so look for full ones.
        varied = [column for column in unknown if self._is_varied(column)]
        if len(varied) == 1 and self._mostly_full(varied[0]) and not under[Heading.NICKNAME]:
            return (varied[0],)
        if found := under[Heading.NICKNAME] or (unknown if len(unknown) == 1 else []):
            return (self._only(found),)
        if not texts:
            raise Refusal("bad_roster", "no_names")
        raise self._unclear()

    def club_column(self) -> int | None:
        """Returns the column that is headed as the club's. Of several, the organiser chooses."""
        clubs = [column for column in self.cells if heading(self.title(column)) == Heading.CLUB]
        return clubs[0] if len(clubs) == 1 else None

    def _with_other_half(self, column: int, unknown: list[int]) -> tuple[int, ...]:
        """Looks beside a column of single words for the rest of the names."""
        assert self.header
        halves = [x for x in (column + 1, column - 1) if x in unknown and not self._mostly_full(x)]
        if self._mostly_full(column) or not halves:
            return (column,)
        spans = column in self.header.merged or heading(self.title(column)) == Heading.FULL_NAME
        if spans and halves[0] == column + 1 and not self.title(column + 1):
            return column, column + 1
        if any(self._is_varied(x) and self.cells[x][0][0].isupper() for x in halves):
            raise self._unclear()
        return (column,)

    def _mostly_full(self, column: int) -> bool:
        return mostly([" " in cell for cell in self.cells[column] if not doubt(cell)])

    def _is_varied(self, column: int) -> bool:
        return len(set(self.cells[column])) * 2 > min(len(self.body), TOP_ROWS)

    def _only(self, columns: list[int]) -> int:
        if len(columns) > 1:
            first, second, *_ = sorted(columns)
            raise Refusal(
                "bad_roster",
                "several_columns",
                row=self.first_row.number,
                first=first + 1,
                first_header=excerpt(self.title(first)),
                second=second + 1,
                second_header=excerpt(self.title(second)),
            )
        return columns[0]

    def _unclear(self) -> Refusal:
        row = self.first_row.number
        return Refusal("bad_roster", "unclear_column", row=row, cells=self._listed())

    def _listed(self) -> list[str]:
        filled = [cell for cell in self.first_row.cells if cell]
        return [*map(excerpt, filled[:8]), *(["…"] if len(filled) > 8 else [])]


def has_names(rows: list[Row]) -> bool:
    """Whether a sheet may be a list of people, and not only a note or two."""
    names = [cell for row in rows[:TOP_ROWS] for cell in row.cells if not doubt(cell[:100])]
    return len(names) > 2 or any(map(is_full_name, names)) or bool(names and find_header(rows))


def _holds_words(cells: list[str]) -> bool:
    # A sign-up sheet is often numbered in advance, further than it gets filled.
    written = [cell for cell in cells if unnumbered(cell)]
    return 0 < len(written) <= 2 * sum(map(has_words, written))


def _headed(row: Row, header: str) -> list[int]:
    key = "".join(plain_words(header)) or header
    return [x for x, c in enumerate(row.cells) if ("".join(plain_words(c[:100])) or c) == key]


def _header_over_data(rows: list[Row]) -> Row | None:
    """Returns the first full row if it has words above a column of numbers, dates or addresses."""
    first = max(rows, key=lambda row: sum(map(bool, row.cells)))
    rest = rows[rows.index(first) + 1 :]
    for column, cell in enumerate(first.cells):
        below = [row.cell(column) for row in rest]
        if has_words(cell) and mostly(below) and not any(map(has_words, below)):
            return first
    return None
