"""A roster file of any format, as numbered rows of text."""

from domain.refusal import Refusal
from domain.value import Value

# Room for the longest roster with a gap after each name.
MOST_ROWS = 50_000
MOST_COLUMNS = 1024
MOST_CELLS = 1_000_000


class Row(Value, frozen=True):
    number: int
    cells: tuple[str, ...]
    hidden: bool = False
    merged: tuple[int, ...] = ()
    """The columns whose cell is merged with the next."""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Workbook(Value, frozen=True):
    format: str
    """`xlsx`, `xls` or `ods`, or the charset of a text, which is one sheet with no title."""
    titles: list[str]
    """Of the sheets that are not hidden."""
    sheets: dict[str, list[Row]]
    """The sheet that was asked for, if it is there. All of them, if none was asked for."""


class Sheet:
    """Keeps the rows that hold something, under the numbers that a spreadsheet shows."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.next_number = 1
        self._cells = 0

    def add(self, cells: list[str], hidden: bool = False, merged: tuple[int, ...] = ()) -> None:
        if len(cells) > MOST_COLUMNS:
            raise Refusal("bad_roster", "too_many_columns", row=self.next_number, most=MOST_COLUMNS)
        self._cells += len(cells)
        if self.next_number > MOST_ROWS or self._cells > MOST_CELLS:
            raise too_much(self.next_number)
        if any(stripped := tuple(map(str.strip, cells))):
            self.rows.append(Row(self.next_number, stripped, hidden, merged))
        self.next_number += 1


def too_much(row: int) -> Refusal:
    return Refusal("bad_roster", "too_many_rows", row=row, rows=MOST_ROWS, cells=MOST_CELLS)


def excerpt(text: str) -> str:
    """Returns a cell's text as a refusal's parameter: short, and with nothing that JSON lacks."""
    short = text if len(text) <= 70 else f"{text[:35]}...{text[-35:]}"
    return short.encode(errors="replace").decode()
