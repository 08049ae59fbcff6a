import random

import pytest

from service.spreadsheets.delimited import decode
from tests.service.spreadsheets.reading import names, refusal

FIRST = "Jiří Věra Tomáš Šárka Ondřej Lukáš Zdeněk Růžena Jan Petr Eliška Matěj Čeněk Žofie"
LAST = "Novák Dvořák Černý Procházka Kučera Němec Šťastný Růžička Svoboda Beneš Doležal Kříž"


def test_a_short_roster_from_czech_excel_keeps_its_accents():
    """chardet before 7.8 takes some for another charset."""
    chance = random.Random(1)
    for _ in range(100):
        names = (
            f"{chance.choice(FIRST.split())} {chance.choice(LAST.split())}"
            for _ in range(chance.randint(3, 8))
        )
        roster = "\r\n".join(names)
        assert decode(roster.encode("cp1250"), None)[0] == roster


@pytest.mark.parametrize("encoding", ["iso8859-2", "cp1250"])
@pytest.mark.parametrize(
    "roster",
    [
        "Věra Šťastná\nJan Novák\nEva Malá\nPetr Černý",
        "Matěj Růžička\nTomáš Novák\nZdeněk Šťastný\nTomáš Kučera",
        "Tomáš Žák\nJan Beneš",
        "Zdeněk Müller\nJan Kos\nLeoš Holub",
        "Paweł Dąbrowski\nAnna Bąk",
    ],
)
def test_the_two_central_european_charsets_are_told_apart(roster, encoding):
    assert decode(roster.encode(encoding), None)[0] == roster


@pytest.mark.parametrize(
    ("name", "charset"), [("Aleš Kos", "iso8859-2"), ("Søren Holm", "windows-1252")]
)
def test_a_charset_that_few_accents_leave_in_doubt_is_asked_for(name, charset):
    file = f"Petr Svoboda\n{name}".encode(charset)

    assert "encoding, so row 2 could be misread" in refusal(file)
    assert names(file, charset=charset) == ["Petr Svoboda", name]


def test_many_accents_settle_the_charset_of_any_language():
    roster = "\n".join(["Олена Шевченко", "Иван Петров", "Людмила Фролова"])

    assert decode(roster.encode("cp1251"), None)[0] == roster
