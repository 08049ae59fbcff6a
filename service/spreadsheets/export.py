"""CSV for a spreadsheet to open with a double click."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain

from service.locales.catalogues import Language
from service.spreadsheets.formulas import defused

Cell = str | int | float | None


def sheet(columns: Iterable[str], rows: Iterable[Sequence[Cell]], language: Language) -> bytes:
    """Returns the rows under a header, which has the language's word for each of the columns."""
    return as_csv([word(column, language) for column in columns], rows, language)


def word(key: str, language: Language) -> str:
    return language.say(f"export-{key}")


def as_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]], language: Language) -> bytes:
    separator, decimal_mark = language.say("csv-separator"), language.say("csv-decimal_mark")
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_written(cell, decimal_mark) for cell in row] for row in chain([header], rows)
    )
    # Excel takes a file for UTF-8 only by its byte-order mark, and ignores the mark if a `sep=`
    # line follows. So the separator has to be the one that the reader's language implies.
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell, decimal_mark: str) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str):
        return defused(cell)
    return f"{Decimal(str(cell)):f}".replace(".", decimal_mark)
