"""What calamine does not tell of a sheet: its hidden rows, and the merged cells of an .ods.

Rows and columns are counted from 0.
"""

import io
from collections.abc import Iterator
from xml.parsers import expat
from zipfile import ZipFile

from service.spreadsheets.sheet import MOST_ROWS

Merge = tuple[tuple[int, int], tuple[int, int]]


def hidden_in_xlsx(archive: ZipFile, title: str) -> set[int]:
    def read(ending: str) -> bytes:
        paths = (path for path in archive.namelist() if path.lower().endswith(ending.lower()))
        return archive.read(min(paths, key=len))

    sheets = {tag["name"]: tag["id"] for _, tag in _tags(read("workbook.xml"), "sheet")}
    relations = _tags(read("workbook.xml.rels"), "Relationship")
    xml = read(next(tag["Target"] for _, tag in relations if tag["Id"] == sheets[title]).strip("/"))
    hidden, number = set(), 0
    for _, row in _tags(xml, "row") if b"hidden" in xml else ():
        number = int(row.get("r", number + 1))
        if row.get("hidden") in ("1", "true"):
            hidden.add(number - 1)
    return hidden


def hidden_in_xls(content: bytes, title: str) -> set[int]:
    import xlrd  # late, since few files need it

    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, on_demand=True, logfile=io.StringIO()
    )
    return {index for index, row in book.sheet_by_name(title).rowinfo_map.items() if row.hidden}


def hidden_and_merged_in_ods(archive: ZipFile, title: str) -> tuple[set[int], list[Merge]]:
    hidden, merges = set[int](), list[Merge]()
    table, row, next_row, column = None, 0, 0, 0
    kinds = "table", "table-row", "table-cell", "covered-table-cell"
    for kind, tag in _tags(archive.read("content.xml"), *kinds):
        if kind == "table":
            table = tag.get("name")
        elif table == title and kind == "table-row":
            row, next_row, column = next_row, next_row + int(tag.get("number-rows-repeated", 1)), 0
            if tag.get("visibility", "visible") != "visible":
                hidden.update(range(row, min(next_row, MOST_ROWS)))
        elif table == title:
            down, across = (int(tag.get(f"number-{x}-spanned", 1)) - 1 for x in ("rows", "columns"))
            if down or across:
                merges.append(((row, column), (row + down, column + across)))
            column += int(tag.get("number-columns-repeated", 1))
    return hidden, merges


def _tags(xml: bytes, *wanted: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Yields the name and attributes of each `wanted` element, without their prefixes."""
    found = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if (name := name.rpartition(":")[2]) in wanted:
            found.append((name, {key.rpartition(":")[2]: v for key, v in attributes.items()}))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    for at in range(0, len(xml), 1 << 20):
        parser.Parse(xml[at : at + (1 << 20)])
        yield from found
        found.clear()
    parser.Parse(b"", True)
