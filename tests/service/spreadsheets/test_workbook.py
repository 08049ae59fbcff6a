import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from service.spreadsheets.roster import Entry, Roster, read_roster
from service.spreadsheets.workbook import LARGEST_UNPACKED
from tests.service.spreadsheets.reading import SIX, names, refusal

ROSTER = [["Jméno"], *([name] for name in SIX)]


def workbook(hidden=None, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def altered(old, new, compression=ZIP_DEFLATED):
    file = io.BytesIO()
    with (
        ZipFile(io.BytesIO(workbook(Players=ROSTER))) as original,
        ZipFile(file, "w", compression) as copy,
    ):
        parts = {name: original.read(name) for name in original.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            copy.writestr(name, part.replace(old, new))
    return file.getvalue()


def test_rows_are_numbered_as_in_the_spreadsheet():
    rows = [[], ["Zimní turnaj"], [None, "Příjmení", "Jméno"], [], [1, "Novák", "Jan"]]

    assert read_roster(workbook(Players=rows)) == Roster(
        [Entry(5, "Jan Novák")], ["Jméno", "Příjmení"], "xlsx"
    )


def test_the_roster_is_the_visible_sheet_with_a_header():
    assert names(workbook(Notes=[["Bring cards"]], Old=ROSTER[:2], New=ROSTER, hidden="Old")) == SIX


def test_two_rosters_in_one_workbook_are_refused():
    assert "'Old' and 'New'" in refusal(workbook(Old=ROSTER, New=ROSTER))


def test_an_empty_workbook_is_refused():
    assert "is empty" in refusal(workbook())


def test_a_sheet_that_understates_its_size_is_read_whole():
    assert names(altered(b'ref="A1:A7"', b'ref="A1:A2"')) == SIX


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'ref="A1:A7"', b'ref="A1:A1048576"', "reaches row 1,048,576"),
        (b'<row r="7"', b'<row r="999999999"', "reaches row 50,001"),
        (b"</sheetData>", b'<row><c r="XFD8"/></row></sheetData>', "over 1,024 columns"),
        (b"</sheetData>", b'<row><c r="ZZ8"/></row>' * 2000 + b"</sheetData>", "1,000,000 cells"),
        (b'<row r="7">', b'<row r="7">' + b"<c/>" * 600_000, "unpacks to more"),
        (b"</sheetData>", b"", "damaged"),
        (b"<worksheet ", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet ', "damaged"),
        (b'r:id="rId1"', b'r:id="rId2"', "damaged"),
    ],
    ids=[
        "claimed rows",
        "far row",
        "far column",
        "many cells",
        "many tags",
        "broken XML",
        "entities",
        "shared part",
    ],
)
def test_a_workbook_is_not_taken_at_its_word(old, new, message):
    assert message in refusal(altered(old, new))


def test_a_workbook_that_unpacks_huge_is_refused():
    assert "unpacks to more" in refusal(altered(b"<sheetData>", b" " * LARGEST_UNPACKED))


def test_only_the_compression_of_spreadsheets_is_unpacked():
    assert "not an .xlsx" in refusal(altered(b"sheetData", b"sheetData", ZIP_BZIP2))


def test_half_a_workbook_is_refused():
    assert "damaged" in refusal(workbook(Players=ROSTER)[:2000])
