import unicodedata
from pathlib import Path

import pytest

from service.spreadsheets.roster import LARGEST_FILE, MOST_NAMES, name_key, read_roster
from tests.service.spreadsheets.reading import SIX, names, refusal

SAMPLES = Path(__file__).parent / "rosters"


@pytest.mark.parametrize(
    ("sample", "columns", "encoding", "rows"),
    [
        ("clean.csv", ["name"], "utf-8", [2, 3, 4, 5, 6, 7]),
        ("czech-excel.csv", ["Jméno"], "cp1250", [2, 3, 4, 5, 6, 7]),
        ("names-only.txt", [], "utf-8", [1, 2, 3, 4, 5, 6]),
        ("title-and-gaps.csv", ["NAME"], "utf-8-sig", [4, 5, 6, 7, 9, 10]),
        ("unicode-text.txt", ["name"], "utf-16", [2, 3, 4, 5, 6, 7]),
    ],
)
def test_every_sample_gives_the_same_six_people(sample, columns, encoding, rows):
    roster = read_roster((SAMPLES / sample).read_bytes())

    assert [entry.name for entry in roster.entries] == SIX
    assert [entry.row for entry in roster.entries] == rows
    assert (roster.columns, roster.encoding) == (columns, encoding)


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("Klub;JMENO", "Sokol;{first} {last}"),
        ("Team name,Player name (required)", "Sokol,{first} {last}"),
        ("Příjmení;Klub;Jméno", "{last};Sokol;{first}"),
        ("first_name|last_name", "{first}|{last}"),
        ("Přezdívka\tHráč", "x{n}\t{first} {last}"),
        ("Hráči\nJméno", "{first} {last}"),
        ("Turnaj, Praha, leden\n\nč.;Jméno a příjmení", "{n};{first} {last}"),
        ("sep=;\nname;club", "{first} {last};Sokol, Praha"),
        ("name, club", '"{first} {last}", Sokol'),
        ("name", " {first}\u00a0 {last}\u200b"),
        ("", "{n};{first} {last};p{n}@example.org"),
        ("", "Sokol Praha,{first} {last}"),
        ("", "{first} {last}, Sokol"),
        ("", "{first} {last}\n"),
    ],
)
def test_names_are_found_in_any_layout(top, line):
    people = enumerate(map(str.split, SIX), 1)
    lines = [line.format(n=n, first=first, last=last) for n, (first, last) in people]

    assert names("\n".join([top, *lines])) == SIX


@pytest.mark.parametrize(
    "file",
    [
        "Novák, Jan\nMalá, Eva",
        "Jméno\nNovák, Jan\nMalá, Eva",
        '"Novák, Jan"\n"Malá, Eva"',
        "Jméno;Klub\nNovák, Jan;Sokol\nMalá, Eva;Orel",
        'name,club\n"Novák, Jan",Sokol\n"Malá, Eva",Orel',
    ],
)
def test_a_comma_may_be_part_of_a_name(file):
    assert names(file) == ["Novák, Jan", "Malá, Eva"]


def test_spare_numbers_repeated_headers_and_totals_are_not_people():
    assert names("#;Name\n1;Jan\n#;Name\n2;Eva\n3;\nCelkem;2") == ["Jan", "Eva"]


def test_a_list_copied_from_a_chat_loses_its_fence():
    assert names("```csv\r\nJan\r\nEva\r\n```") == ["Jan", "Eva"]


def test_a_cell_of_several_lines_is_one_row():
    roster = read_roster(b'name,note\nJan,"late,\nmaybe"\n\nEva,')

    assert [entry.row for entry in roster.entries] == [2, 4]


@pytest.mark.parametrize(
    ("file", "column"),
    [
        ("Kdo přijde;Odkud\nJan;Brno\nEva;Zlín", "kdo prijde"),
        ("Brno;Jan\nZlín;Eva", "2"),
        ("Name;Player\nx;Jan\ny;Eva", "Player"),
        ("Name;Name\nx;Jan\ny;Eva", "2"),
    ],
)
def test_the_organiser_settles_an_unclear_column(file, column):
    assert "`column`" in refusal(file)
    assert names(file, column=column) == ["Jan", "Eva"]


@pytest.mark.parametrize(
    ("column", "message"), [("0", "Column 0"), ("3", "Column 3"), ("Who", "headed 'Who'")]
)
def test_the_chosen_column_must_exist(column, message):
    assert message in refusal("name,club\nJan,Sokol", column=column)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("", "is empty"),
        (";\n \n;\n", "is empty"),
        ("name,club\n", "has no names"),
        ("name\nJan Malý\n\nJAN  MALY\u0301", "Row 4 repeats 'Jan Malý' from row 2"),
        ("name,club\nJan,Sokol\n,Orel", "Row 3 has no name"),
        ("name\n" + "x" * 65, "Shorten the name"),
        ('name\n"Jan\nEva"', "Row 2 has 'Jan\\nEva'. Remove the control character U+000A"),
        ("name\nJan\n#REF!", "Row 3 has '#REF!'"),
        ('name,club\nJan,"Sokol\nEva,Orel', "Row 2 has a stray quotation mark"),
        ("name,club\nNovák, Jan,Sokol", "Row 2 has more cells"),
        ("name\nRED|Jan\nRED|Eva", "Row 2 has more cells"),
        ("Jan;Novák\nJan;Malý\nJan;Černý", "unclear which column"),
        ("First name;Family\nJan;Novák", "row 1 has 'First name', 'Family'"),
        ("Zima 2027\nJan\nEva", "Row 1 has 'Zima 2027', which may be a title"),
        ("U Lípy\n\nJan\nEva", "Row 1 has 'U Lípy', which may be a title"),
        ("Kdo;Věk\nJan;30\nEva;40", "unclear which column"),
        ("Jan\nEva\nIvo\nPlayer\nOta", "Row 4 looks like the header"),
        ("%PDF-1.7\n", "is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (b"\x89PNG\r\n\x1a\n" + bytes(100), "not text"),
        ('{"name": "Jan"}', "JSON"),
    ],
)
def test_a_refusal_names_the_cause(file, message):
    assert message in refusal(file)


def test_a_stated_charset_is_honoured():
    content = "name\nSøren".encode("cp1252")

    assert names(content, charset="windows-1252") == ["Søren"]
    assert names(content, charset="windows-1250") == ["Sřren"]
    assert "Row 2 is not in utf-8" in refusal(content, charset="utf-8")


@pytest.mark.parametrize("charset", ["klingon", "zlib", "punycode", "utf\0"])
def test_an_unknown_charset_is_refused(charset):
    assert "not a known charset" in refusal("Jan", charset=charset)


def test_names_are_the_same_whatever_their_case_spacing_and_form():
    assert name_key(unicodedata.normalize("NFD", " VĚRA\u00a0 Šťastná")) == name_key(SIX[0])
    assert name_key("Vera Stastna") != name_key(SIX[0])


def test_a_roster_has_limits():
    longest = "".join(f"Player {number}\n" for number in range(MOST_NAMES))

    assert len(names(longest)) == MOST_NAMES
    assert "Row 20001 is past the limit" in refusal(longest + "One more")
    assert "over 2 MB" in refusal(b"x" * (LARGEST_FILE + 1))
    assert "reaches row 50,001" in refusal(b"\n" * 60_000)
