"""What the roster tests ask of a file."""

import pytest

from domain.refusal import Refusal
from service.locales.catalogues import DEFAULT
from service.locales.refusals import detail
from service.spreadsheets.roster import Choices, read_roster

SIX = ["Věra Šťastná", "Jiří Dvořák", "Žofie Černá", "Ondřej Kůrka", "Petr Novák", "Eva Němcová"]


def read(file, charset=None, include=(), exclude=(), **choices):
    content = file.encode() if isinstance(file, str) else file
    rows = {"include": frozenset(include), "exclude": frozenset(exclude)}
    return read_roster(content, charset, Choices(**rows, **choices))


def names(file, **options):
    return [entry.name for entry in read(file, **options).entries]


def skipped(file, **options):
    return {each.row: each.reason for each in read(file, **options).skipped}


def refused(file, **options):
    with pytest.raises(Refusal) as caught:
        names(file, **options)
    assert caught.value.code == "bad_roster"
    return caught.value


def refusal(file, **options):
    return detail(refused(file, **options), DEFAULT)
