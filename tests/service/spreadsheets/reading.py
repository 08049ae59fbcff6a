"""What the roster tests ask of a file."""

import pytest

from domain.refusal import Refusal
from service.locales.catalogues import DEFAULT
from service.locales.refusals import detail
from service.spreadsheets.roster import read_roster

SIX = ["Věra Šťastná", "Jiří Dvořák", "Žofie Černá", "Ondřej Kůrka", "Petr Novák", "Eva Němcová"]


def names(file, **options):
    content = file.encode() if isinstance(file, str) else file
    return [entry.name for entry in read_roster(content, **options).entries]


def refusal(file, **options):
    with pytest.raises(Refusal) as caught:
        names(file, **options)
    assert caught.value.code == "bad_roster"
    return detail(caught.value, DEFAULT)
