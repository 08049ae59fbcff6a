"""Reads an .xlsx, .xls or .ods workbook, in a process of its own with limited memory and time.

Calamine unpacks any archive, and lays out every cell up to the last one that is filled. So a file
of a few kilobytes can ask it for gigabytes, and it aborts the process when it does not get them.
"""

import io
import pickle
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from domain.refusal import Refusal
from service.spreadsheets import formatting
from service.spreadsheets.sheet import MOST_CELLS, MOST_ROWS, Row, Sheet, Workbook, too_much

SIGNATURES = _ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LARGEST_UNPACKED = 60_000_000
_MOST_MEMORY = 400_000_000
_MOST_SECONDS = 5


def read_workbook(content: bytes, sheet: str | None) -> Workbook:
    """Reads the `sheet` of that title, or of that number from 1, or every sheet."""
    child = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps((content, sheet)),
        capture_output=True,
    )
    if child.returncode < 0:  # by a signal, at one of its limits
        raise _too_large()
    if child.returncode:
        raise RuntimeError(child.stderr.decode(errors="replace"))
    outcome: Workbook | Refusal = pickle.loads(child.stdout)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def _answer_parent() -> None:
    if sys.platform != "win32":
        import resource

        limits = {"AS": _MOST_MEMORY, "CPU": _MOST_SECONDS, "CORE": 0}
        for name, most in limits.items():
            with suppress(ValueError):  # the limit is lower already, or the system has none
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))
    try:
        outcome = pickle.dumps(_read(*pickle.load(sys.stdin.buffer)))
    except Refusal as refusal:
        outcome = pickle.dumps(refusal)
    except PasswordError:
        outcome = pickle.dumps(Refusal("bad_roster", "password"))
    except BaseException as error:  # a panic in calamine is no Exception
        over = isinstance(error, CalamineError) and "limit exceeded" in str(error)
        large = over or isinstance(error, MemoryError)
        outcome = pickle.dumps(_too_large() if large else Refusal("bad_roster", "damaged"))
    sys.stdout.buffer.write(outcome)


def _too_large() -> Refusal:
    return Refusal("bad_roster", "unpacks_too_large")


def _read(content: bytes, wanted: str | None) -> Workbook:
    if content.startswith(_OLD_OFFICE):
        kind, archive = "xls", None
    else:
        archive = ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise _too_large()
        kind = "ods" if "content.xml" in archive.namelist() else "xlsx"

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    shown = SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible
    titles = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown]
    known_as = {str(number): title for number, title in enumerate(titles, 1)}
    known_as |= {title.strip().casefold(): title for title in titles}
    chosen = known_as.get(wanted.casefold()) if wanted else None

    sheets = {}
    for title in [chosen] if chosen else [] if wanted else titles:
        sheet = book.get_sheet_by_name(title, load_merged_cells=kind != "ods")
        height, width = (last + 1 for last in sheet.end or (0, 0))
        if height > MOST_ROWS or height * width > MOST_CELLS:
            raise too_much(height)
        if archive is None:
            hidden, merges = formatting.hidden_in_xls(content, title), sheet.merged_cell_ranges
        elif kind == "xlsx":
            hidden, merges = formatting.hidden_in_xlsx(archive, title), sheet.merged_cell_ranges
        else:
            hidden, merges = formatting.hidden_and_merged_in_ods(archive, title)
        sheets[title] = _rows(sheet, hidden, merges)
    return Workbook(kind, titles, sheets)


def _rows(source: CalamineSheet, hidden: set[int], merges: list[formatting.Merge]) -> list[Row]:
    """Returns the rows. A cell that is merged downwards, as a club's may be, is in each of them."""
    values = source.to_python(skip_empty_area=False, preserve_errors=True)
    grid = [list(map(_text, cells)) for cells in values]
    wide = defaultdict(list)
    for (top, left), (bottom, right) in merges:
        if right > left:
            wide[top].append(left)
        elif left < len(grid[0] if grid else ()):
            for cells in grid[top + 1 : bottom + 1]:
                cells[left] = grid[top][left]

    sheet = Sheet()
    for index, cells in enumerate(grid):
        sheet.add(cells, index in hidden, tuple(wide.get(index, ())))
    return sheet.rows


def _text(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:.15g}"
    return value.value if isinstance(value, CellError) else str(value)


if __name__ == "__main__":
    _answer_parent()
