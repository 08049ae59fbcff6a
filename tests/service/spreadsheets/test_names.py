import unicodedata

import pytest

from service.spreadsheets.names import MOST_MATCHES, is_spelling_of, likely_matches, name_key


def test_names_are_the_same_whatever_their_case_spacing_and_form():
    assert name_key(unicodedata.normalize("NFD", " VĚRA\u00a0 Malá")) == name_key("Věra Malá")
    assert name_key("Vera Mala") != name_key("Věra Malá")


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("jan  novak", "Jan Novák", True),
        ("Jiri Dvořak", "Jiří Dvořák", True),
        ("Lukasz", "Łukasz", True),
        ("Jiří Dvorak", "Jiri Dvořák", False),
        ("Petr Krůpa", "Petr Krúpa", False),
        ("Novák Jan", "Jan Novák", False),
        ("Jan Nová", "Jan Novák", False),
    ],
)
def test_a_spelling_only_leaves_accents_off(a, b, same):
    assert is_spelling_of(a, b) == is_spelling_of(b, a) == same


@pytest.mark.parametrize(
    "name",
    [
        "Jan Novak",
        "Ján Nóvak",
        "Novák, Jan",
        "Jan Nvoák",
        "Jan Nocák",
        "Jan Novk",
        "Novakk Jan",
        "JanNovák",
    ],
)
def test_a_misspelling_finds_its_name(name):
    assert likely_matches([name], ["Petr Novák", "Jan Novák", "Jana Nováková"]) == [[1]]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Player 12", "Player 13"),
        ("Player 12", "Player 1"),
        ("J. Novák", "P. Novák"),
        ("Jan Novák ml.", "Jan Novák st."),
        ("Jan Novák", "Jan Onvák2"),
        ("Jan Novák", "An Nováka"),
        ("Eva", "Iva"),
        ("🍺", "🍷"),
    ],
)
def test_different_people_are_not_paired(a, b):
    assert likely_matches([a], [b]) == likely_matches([b], [a]) == [[]]


def test_the_best_few_come_first():
    known = ["Jan Nosák"] * 50 + ["Novák Jan", "Jan Novak", "Jan Novák"]

    best, others = likely_matches(["Jan Novák", "Jan Nosak"], known)

    assert best == [52, 51, 50]
    assert len(others) == MOST_MATCHES
