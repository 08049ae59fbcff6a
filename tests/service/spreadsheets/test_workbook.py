import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from service.spreadsheets.roster import MOST_NAMES, Entry
from service.spreadsheets.workbook import LARGEST_UNPACKED
from tests.service.spreadsheets.reading import SIX, names, read, refusal, refused, skipped

ROSTER = [["Jméno"], *([name] for name in SIX)]


def workbook(hidden=None, **sheets):
    book = Workbook()
    if sheets:
        book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def altered(old, new):
    file = io.BytesIO()
    with (
        ZipFile(io.BytesIO(workbook(Players=ROSTER))) as original,
        ZipFile(file, "w", ZIP_DEFLATED) as copy,
    ):
        parts = {name: original.read(name) for name in original.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            copy.writestr(name, part.replace(old, new))
    return file.getvalue()


def test_rows_are_numbered_as_in_the_spreadsheet():
    rows = [[], ["Zimní turnaj"], [None, "Příjmení", "Jméno"], [], [1, "Novák", "Jan"]]

    roster = read(workbook(Players=rows))

    assert roster.entries == [Entry(5, "Jan Novák")]
    assert (roster.sheet, roster.name_columns, roster.encoding) == ("Players", [3, 2], "xlsx")


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_every_format_is_read_as_the_spreadsheet_shows_it(kind):
    """LibreOffice saved these, with a hidden sheet and row, and a merged header and club."""
    file = (Path(__file__).parent / "workbooks" / f"formatted.{kind}").read_bytes()

    roster = read(file)

    assert [entry.name for entry in roster.entries] == SIX
    assert [entry.club for entry in roster.entries] == ["Sokol"] * 2 + ["Orel"] * 4
    assert (roster.sheets, roster.encoding) == (["Hráči"], kind)
    assert skipped(file) == {1: "no_name", 7: "hidden"}
    assert "Ota Skrytý" in names(file, include=[7])


def test_the_roster_is_the_only_visible_sheet_with_names():
    assert (
        names(workbook(Notes=[["Bring cards!"]], Old=ROSTER[:2], New=ROSTER, hidden="Old")) == SIX
    )


def test_the_organiser_chooses_between_two_sheets_of_names():
    file = workbook(Old=ROSTER[:2], New=ROSTER[1:])

    assert "'Old' and 'New' could each be the roster. Set `sheet`" in refusal(file)
    assert refused(file).params["sheets"] == ["Old", "New"]
    assert names(file, sheet="new") == names(file, sheet="2") == SIX
    assert "There is no sheet 'Next'" in refusal(file, sheet="Next")


def test_an_empty_workbook_is_refused():
    assert "is empty" in refusal(workbook())


@pytest.mark.parametrize("stated", [b"A1:A2", b"A1:XFD1048576"])
def test_a_sheet_is_read_whatever_size_it_states(stated):
    assert names(altered(b"A1:A7", stated)) == SIX


def test_the_longest_roster_may_have_eight_columns():
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    rows = (f"<row>{cell.format(f'Hráč {n}') * 8}</row>" for n in range(MOST_NAMES - len(SIX)))

    file = altered(b"</sheetData>", "".join(rows).encode() + b"</sheetData>")

    assert len(names(file)) == MOST_NAMES


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("A60000", "reaches row 60,000"),
        ("XFD8", "over 1,024 columns"),
        ("ZZ2000", "1,000,000 cells"),
        ("ALL50000", "a stray cell"),
        ("XFD1048576", "a stray cell"),
    ],
)
def test_a_cell_far_from_the_list_is_refused(cell, message):
    far = f'<row><c r="{cell}"><v>1</v></c></row></sheetData>'

    assert message in refusal(altered(b"</sheetData>", far.encode()))


def test_a_workbook_that_unpacks_huge_is_refused():
    assert "more than a roster needs" in refusal(altered(b"<sheetData>", b" " * LARGEST_UNPACKED))


def test_a_damaged_workbook_is_refused():
    assert "damaged" in refusal(workbook(Players=ROSTER)[:2000])
    assert "damaged" in refusal(altered(b"</sheetData>", b""))
