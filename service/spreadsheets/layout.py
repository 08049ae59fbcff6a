"""Works out in which columns of a sheet the names and clubs are, or says why that is unclear."""

from collections.abc import Sequence

from domain.refusal import Refusal
from service.spreadsheets.headers import TOP_ROWS, find_header, heading
from service.spreadsheets.names import plain_words
from service.spreadsheets.people import doubt, has_words, is_phrase, mostly, unnumbered
from service.spreadsheets.sheet import Row, excerpt


class Layout:
    """A sheet's header, if it has one, and the top cells of each column, counted from 0."""

    def __init__(self, rows: list[Row], chosen: Sequence[str] = ()) -> None:
        top, likely = rows[:TOP_ROWS], find_header(rows)
        named = [each for each in chosen if not each.isdecimal()]
        having = (row for row in (likely, *top) if row and any(_headed(row, x) for x in named))
        self.header = next(having, likely)
        self.first_row = self.header or max(top, key=lambda row: row.filled)
        self.body = rows[rows.index(self.header) + 1 :] if self.header else rows
        self.cells = {x: list[str]() for x, cell in enumerate(self.first_row.cells) if cell}
        for row in self.body:
            for column, cell in enumerate(row.cells):
                if cell and len(cells := self.cells.setdefault(column, [])) < TOP_ROWS:
                    cells.append(cell[:100])

    def title(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def chosen(self, wanted: str) -> int:
        """Returns the column of that header, or of that number from 1."""
        found = [int(wanted) - 1] if wanted.isdecimal() else _headed(self.first_row, wanted)
        if not found or found[0] not in self.cells:
            raise self._question(wanted)
        return self._only(found)

    def name_columns(self) -> tuple[int, ...]:
        """Returns the columns whose cells make a name."""
        if not any(has_words(cell) for cells in self.cells.values() for cell in cells):
            raise Refusal("bad_roster", "no_names")
        names, surnames = self._under("name"), self._under("surname")
        if names and surnames:
            return self._only(names), self._only(surnames)
        if headed := self._under("full_name", "name", "person") or surnames:
            return self._with_other_half(self._only(headed))
        unknown = self._under("nickname") or self._under(None)
        # Clubs and towns repeat, and people do not. Nor may surnames, so it takes whole names.
        varied = [column for column in unknown if self._is_varied(column)]
        if len(unknown) == 1 or (len(varied) == 1 and self._is_whole(varied[0])):
            return ((varied or unknown)[0],)
        raise self._question()

    def club_column(self) -> int | None:
        clubs = self._under("club")
        return clubs[0] if len(clubs) == 1 else None

    def _under(self, *headings: str | None) -> list[int]:
        """Returns the columns with one of these headings that hold words."""
        found = [x for x in sorted(self.cells) if heading(self.title(x)) in headings]
        return [x for x in found if mostly([has_words(c) for c in self.cells[x] if unnumbered(c)])]

    def _with_other_half(self, column: int) -> tuple[int, ...]:
        """Adds the next column if the header spans it, and asks if it might hold surnames."""
        halves = [x for x in self._under(None) if abs(x - column) == 1 and not self._is_whole(x)]
        if self._is_whole(column):
            return (column,)
        spans = column in self.first_row.merged or heading(self.title(column)) == "full_name"
        if spans and column + 1 in halves and not self.title(column + 1):
            return column, column + 1
        if any(self._is_varied(x) and self.cells[x][0][:1].isupper() for x in halves):
            raise self._question()
        return (column,)

    def _is_whole(self, column: int) -> bool:
        return mostly([unnumbered(cell).split()[1:] for cell in self.cells[column]])

    def _is_varied(self, column: int) -> bool:
        return len(set(self.cells[column])) * 2 > min(len(self.body), TOP_ROWS)

    def _only(self, columns: list[int]) -> int:
        if len(columns) > 1:
            cells = [f"{x + 1}. {excerpt(self.title(x))}" for x in columns[:8]]
            raise Refusal("bad_roster", "several_columns", row=self.first_row.number, cells=cells)
        return columns[0]

    def _question(self, wanted: str | None = None) -> Refusal:
        row, cells = self.first_row.number, [excerpt(x) for x in self.first_row.cells if x][:8]
        if wanted is None:
            return Refusal("bad_roster", "unclear_column", row=row, cells=cells)
        if wanted.isdecimal():
            return Refusal("bad_roster", "empty_column", column=wanted, row=row, cells=cells)
        return Refusal("bad_roster", "no_such_header", wanted=excerpt(wanted), row=row, cells=cells)


def _headed(row: Row, header: str) -> list[int]:
    words = plain_words(header) or header
    return [x for x, cell in enumerate(row.cells) if (plain_words(cell[:100]) or cell) == words]


def has_names(rows: list[Row]) -> bool:
    cells = (cell[:100] for row in rows[:TOP_ROWS] for cell in row.cells)
    return any(not doubt(cell) and not is_phrase(cell) for cell in cells)
