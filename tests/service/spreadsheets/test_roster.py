import pickle
from pathlib import Path

import pytest

from service.locales.catalogues import LANGUAGES
from service.spreadsheets.roster import LARGEST_FILE, MOST_NAMES, NO_CLUB, Entry, read_roster
from tests.service.spreadsheets.reading import SIX, names, read, refusal, refused, skipped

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
    assert [each.header for each in roster.columns[:1] if each.header] == columns
    assert {entry.club for entry in roster.entries} == {"Sokol" if columns else None}
    assert roster.encoding == encoding


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("Klub;JMENO", "Sokol;{first} {last}"),
        ("Team name,Player name (required)", "Sokol,{first} {last}"),
        ("Příjmení;Klub;Jméno", "{last};Sokol;{first}"),
        ("first_name|last_name", "{first}|{last}"),
        ("Přezdívka\tHráč", "x{n}\t{first} {last}"),
        ("Jméno hráče;Příjmení hráče", "{first};{last}"),
        ("Jméno a příjmení;;Klub", "{first};{last};Sokol"),
        ("Last name,First name,Club name", "{last},{first},Sokol"),
        ("First and last name,Paid", "{first} {last},yes"),
        (
            "Timestamp,Username,Your full name",
            "2027/01/0{n} 8:15:00 PM CET,p{n}@example.org,{first} {last}",
        ),
        ("Časová značka,Vaše jméno a příjmení", "{n}.1.2027 20:15:00,{first} {last}"),
        ("Kdy,Jak se jmenuješ?", "{n}.1.2027,{first} {last}"),
        ("Name,Player id,ID hráče", "{first} {last},p_Abc{first},e_Def{last}"),
        ("Name,Who", "p{n}@example.org,{first} {last}"),
        ("", "{n}. {first} {last}"),
        ("", "{n}) {first} {last}"),
        ("", "{n} {first} {last}"),
        ("Kdo;Klub", "{first} {last};Sokol"),
        ("", "- {first} {last}"),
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
    assert names(file, columns=(column,)) == ["Jan", "Eva"]


@pytest.mark.parametrize(
    ("column", "message"), [("0", "Column 0"), ("3", "Column 3"), ("Who", "headed 'Who'")]
)
def test_the_chosen_column_must_exist(column, message):
    assert message in refusal("name,club\nJan,Sokol", columns=(column,))


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("", "is empty"),
        (";\n \n;\n", "is empty"),
        ("name,club\n", "has no names"),
        ("name\n1\n2", "has no names"),
        ('name,club\nJan,"Sokol\nEva,Orel', "Row 2 has a stray quotation mark"),
        ("name,club\nNovák, Jan,Sokol", "Row 2 has more cells"),
        ("name\nRED|Jan\nRED|Eva", "Row 2 has more cells"),
        ("Jan;Novák\nJan;Malý\nJan;Černý", "unclear which column"),
        ("First name;Family\nJan;Novák", "row 1 has 'First name', 'Family'"),
        ("Klub\nSokol\nOrel", "unclear which column"),
        ("Jméno;\nJan;Brno\nEva;Zlín", "unclear which column"),
        ("Jméno;Jméno rodiče\nJan Malý;Eva Malá", "could each hold the names"),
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


@pytest.mark.parametrize("top", ["", "Jméno\n", "Jméno;Klub\n"])
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Náhradníci:", "title"),
        ("Náhradníci", "title"),
        ("Možná:", "title"),
        ("Hráči", "title"),
        ("Noví hráči", "title"),
        ("Zimní pohár", "title"),
        ("Přijdou později", "title"),
        ("FERO OPEN 2027", "title"),
        ("Skupina B", "title"),
        ("7.", "no_name"),
        ("12", "not_a_name"),
        ("ota@example.org", "not_a_name"),
        ("Ota Malý 777 123 456", "not_a_name"),
        ("Ota Malý + 1", "not_a_name"),
        ("Ota Malý a Iva Malá", "not_a_name"),
        ("#REF!", "not_a_name"),
        ("Iva ©»astná", "garbled"),
        ("Ji?í Malý", "garbled"),
        ("x" * 65, "unusable"),
        ('"Ota\nIva"', "unusable"),
        ("VĚRA  S\u030cŤASTNÁ", "repeat"),
    ],
)
def test_what_is_no_new_person_is_skipped_with_a_reason(top, text, reason):
    club = ";" * top.count(";")
    file = top + "\n".join(line + club for line in [*SIX[:3], text, *SIX[3:]])

    roster = read(file)

    assert [entry.name for entry in roster.entries] == SIX
    assert [(each.row, each.reason) for each in roster.skipped] == [(5 if top else 4, reason)]
    assert len({roster.skipped[0].detail(LANGUAGES[code]) for code in ("en", "cs")}) == 2


@pytest.mark.parametrize(
    ("file", "left_out"),
    [
        ("1. Jan Novák\n2. Eva Malá\n3.", {3: "no_name"}),
        ("Fero Open\n1. Jan Novák\nMožná\n2. Eva Malá\n3. Pepa", {1: "title", 3: "title"}),
        ("Zima 2027\nJan\nEva", {1: "title"}),
        ("U Lípy\n\nJan\nEva", {1: "title"}),
        ("Přihlášení\nJan Novák\nEva Malá", {1: "title"}),
        ("Jan Novák\nEva Malá\nIva Malá\n\nMožná\nOta Malý", {5: "title"}),
        ("U Lípy\nJméno\nJan", {1: "above_header"}),
        ("Jméno;Příjmení\nJan;Novák\nEva;", {3: "half"}),
        ("name,club\nJan,Sokol\n,Orel", {3: "no_name"}),
        ("Kdo;Věk\nJan;30\nEva;40", {1: "title"}),
        (
            "Zimní pohár;\nKdo Jde;Věk\nJan Malý;30\nEva Malá;40\nOta Malý;9",
            {1: "title", 2: "title"},
        ),
        ("VELKÁ CENA\nJan Novák\nEva Malá", {1: "title"}),
        ("Pátek\nJan Novák\nEva Malá\n\nSobota\nIva Malá\nOta Malý", {1: "title", 5: "title"}),
        ("#;Jméno;Body\n1;Jan;3\n2;Eva;5\n;Průměr;4", {4: "title"}),
        ("Fero Open\nU Lípy\nHráč\nJan Novák", {1: "above_header", 2: "above_header"}),
        ("Players\nFull Name\nJan Novák", {1: "above_header"}),
        ("Jan Novák\nPepa\nOTA MALÝ\nEva Malá\nIva Malá\nIvo Malý", {}),
        ("Pepa\nJan Novák", {}),
    ],
)
def test_a_row_is_judged_by_the_list_around_it(file, left_out):
    assert skipped(file) == left_out


@pytest.mark.parametrize("top", ["", "Jméno\n"])
def test_people_have_all_sorts_of_names(top):
    people = [
        *("Jan Novák ml.", "Jan Novák st.", "Jan Novák mladší", "Jan Novák 2", "Jan Novák (1985)"),
        *("Pepa", "xXfero_99", "J. K. Novák", "Ing. Eva Malá, Ph.D.", "Pepa z Depa", "jan malý"),
        *("Nguyễn Văn An", "María de la Cruz", "Seán O'Brien", "Jean-Luc van der Berg", "李明"),
        *("Олена Шевченко", "محمد علي", "Jan Hráč", "Eva Turnajová", "Player 12", "Iva 🍺"),
    ]

    assert names(top + "\n".join(people)) == people


def test_namesakes_are_told_apart_by_club():
    file = "Jméno;Klub\nJan Novák;Sokol\nJan Novák;Orel\nJan Novák;\njan novák;SOKOL"

    roster = read(file)

    assert roster.entries == [
        Entry(2, "Jan Novák", "Sokol"),
        Entry(3, "Jan Novák", "Orel"),
        Entry(4, "Jan Novák", None),
    ]
    assert [each.detail(LANGUAGES["en"]) for each in roster.skipped] == ["It repeats row 2."]
    assert len(names(file, include=[5])) == 4
    assert skipped(file, exclude=[2]) == {2: "excluded"}
    assert skipped(file, club=NO_CLUB) == dict.fromkeys([3, 4, 5], "repeat")


def test_the_organiser_has_the_last_word_on_a_row():
    file = "Velký pivař\nJan Novák\nEva Malá\n4.\n" + "x" * 65

    assert names(file, include=[1], exclude=[3]) == ["Velký pivař", "Jan Novák"]
    assert [each.can_be_included for each in read(file).skipped] == [True, False, False]
    assert "Row 4 has no name" in refusal(file, include=[4])
    assert "Shorten the name" in refusal(file, include=[5])
    assert "Row 9 holds nothing" in refusal(file, exclude=[9])


def test_an_unclear_file_offers_its_columns_to_choose_from():
    file = "Novák;Jan;Sokol\nMalá;Eva;Orel"

    offered = pickle.loads(pickle.dumps(refused(file))).params["all_columns"]
    roster = pickle.loads(pickle.dumps(read(file, columns=("2", "1"), club="3")))

    assert offered[1] == {"number": 2, "header": None, "samples": ["Jan", "Eva"]}
    assert roster.entries == [Entry(1, "Jan Novák", "Sokol"), Entry(2, "Eva Malá", "Orel")]
    assert (roster.name_columns, roster.club_column) == ([2, 1], 3)


def test_a_roster_has_limits():
    longest = "".join(f"Player {number}\n" for number in range(MOST_NAMES))

    assert len(names(longest)) == MOST_NAMES
    assert "Row 20001 is past the limit" in refusal(longest + "Ota Malý")
    assert "over 2 MB" in refusal(b"x" * (LARGEST_FILE + 1))
    assert "reaches row 50,001" in refusal(b"\n" * 60_000)
