"""Reads an .xlsx workbook, with limits on size that do not trust the sizes it states."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from openpyxl.reader.excel import ExcelReader

from domain.refusal import Refusal
from service.spreadsheets.headers import find_header
from service.spreadsheets.sheet import MOST_ROWS, Row, Sheet, excerpt, too_much

LARGEST_UNPACKED = 10_000_000
_MOST_PARTS = 500
# The time that parsing takes goes by tags, and a tag can be four bytes.
_MOST_TAGS = 600_000


def read_workbook(content: bytes) -> list[Row]:
    try:
        sheets = _visible_sheets(_unpacked(content))
    except Refusal:
        raise
    except Exception as error:
        # openpyxl has no error of its own for damage: it lets through whatever it ran into.
        raise Refusal("bad_roster", "damaged") from error

    filled = {title: rows for title, rows in sheets.items() if rows}
    rosters = {title: rows for title, rows in filled.items() if find_header(rows)} or filled
    if len(rosters) > 1:
        first, second, *_ = rosters
        raise Refusal("bad_roster", "several_sheets", first=excerpt(first), second=excerpt(second))
    return next(iter(rosters.values()), [])


def _unpacked(content: bytes) -> io.BytesIO:
    """Returns an uncompressed copy of the archive, if it is small enough.

    openpyxl reads a part whole, and then `zipfile` inflates it before it minds the stated size.
    """
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as packed, ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise _too_large()
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("Other methods inflate without a bound")
            with packed.open(part) as stream:
                plain.writestr(part.filename, stream.read(part.file_size))
    if copy.getvalue().count(b"<") > _MOST_TAGS:
        raise _too_large()
    return copy


def _too_large() -> Refusal:
    return Refusal("bad_roster", "unpacks_too_large")


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        # Sheets that share one part would multiply the work that its size allows.
        targets = [relation.target for _, relation in self.parser.find_sheets()]
        if len(set(targets)) < len(targets):
            raise BadZipFile("Two sheets share a part")
        super().read_worksheets()


def _visible_sheets(file: io.BytesIO) -> dict[str, list[Row]]:
    reader = _Reader(file, read_only=True, data_only=True, keep_links=False)
    reader.read()
    sheets = {}
    for worksheet in reader.wb.worksheets:
        if worksheet.sheet_state != "visible":
            continue
        if (claimed := worksheet.max_row or 0) > MOST_ROWS:
            raise too_much(claimed)
        # Some programs state too small a size, and openpyxl would stop there.
        worksheet.reset_dimensions()
        sheet = Sheet()
        for values in worksheet.iter_rows(values_only=True):
            sheet.add(["" if value is None else str(value) for value in values])
        sheets[worksheet.title] = sheet.rows
    return sheets
