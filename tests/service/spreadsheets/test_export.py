import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.locales.catalogues import LANGUAGES
from service.spreadsheets.export import as_csv
from service.spreadsheets.formulas import defused, restored
from tests.service.spreadsheets.reading import SIX, names, skipped

FORMULAS = ["=1+1", "+420", "-Jan-", "@SUM(A1)", "'=1", '"=1', "a;=1+1", "a,=1+1", "\uff1d1"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("cs", "a;b;c;d;e\r\nŠťastná, V.;-1,5;-2;;0,00001\r\n"),
        ("en", 'a,b,c,d,e\r\n"Šťastná, V.",-1.5,-2,,0.00001\r\n'),
    ],
)
def test_separators_and_numbers_follow_the_language(language, text):
    content = as_csv(list("abcde"), [["Šťastná, V.", -1.5, -2, None, 1e-5]], LANGUAGES[language])

    assert content == b"\xef\xbb\xbf" + text.encode()


@pytest.mark.parametrize("language", ["cs", "en"])
@pytest.mark.parametrize("separator", ";,\t")
def test_text_is_no_formula_wherever_a_spreadsheet_splits_it(language, separator):
    rows = [[1, text] for text in [*FORMULAS, " =1", "\t=1", "a\n=1"]]
    text = as_csv(["=rank", "name"], rows, LANGUAGES[language]).decode("utf-8-sig")

    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@\uff1d"))] == []


@given(st.text("a'\" =-,;\t\n"))
def test_defusing_loses_nothing(text):
    assert restored(defused(text)) == text


@pytest.mark.parametrize("language", ["cs", "en"])
@pytest.mark.parametrize("header", [["name"], ["Pořadí", "Jméno", "Body"]])
def test_an_export_imports_again(language, header):
    people = [*SIX, *FORMULAS, "Novák, Jan", 'Jan "Eso" Malý', "'t Hart", "007", "Player", "a|b"]
    rows = [[name] if len(header) == 1 else [1, name, -0.5] for name in people]

    file = as_csv(header, rows, LANGUAGES[language])

    assert names(file, include=skipped(file)) == people
    assert names(file)[:6] == SIX
