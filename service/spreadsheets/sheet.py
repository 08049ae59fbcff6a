"""What any roster file comes down to: numbered rows of text."""

import reprlib

from domain.refusal import Refusal
from domain.value import Value

# Room for the longest roster with a gap after each name.
MOST_ROWS = 50_000
MOST_COLUMNS = 1024
MOST_CELLS = 1_000_000

_brief = reprlib.Repr()
_brief.maxstring = 70


class Row(Value, frozen=True):
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet:
    """Keeps the rows that hold something, under the numbers that a spreadsheet shows."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.next_number = 1
        self._cells = 0

    def add(self, cells: list[str]) -> None:
        if len(cells) > MOST_COLUMNS:
            raise bad_roster(
                f"Row {self.next_number} has over {MOST_COLUMNS:,} columns. "
                "Copy just the names to a new file, one in each row."
            )
        self._cells += len(cells)
        if self.next_number > MOST_ROWS or self._cells > MOST_CELLS:
            raise too_much(self.next_number)
        if any(stripped := tuple(map(str.strip, cells))):
            self.rows.append(Row(self.next_number, stripped))
        self.next_number += 1


def bad_roster(message: str) -> Refusal:
    return Refusal("bad_roster", message)


def too_much(row: int) -> Refusal:
    return bad_roster(
        f"The sheet reaches row {row:,}, and a roster may have {MOST_ROWS:,} rows and "
        f"{MOST_CELLS:,} cells, empty ones included. Copy just the names to a new file."
    )


def quoted(text: str) -> str:
    """Short, and with control characters spelt out: a message may end up in a terminal."""
    return _brief.repr(text)
