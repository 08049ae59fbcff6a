"""The words that organisers put above a column, in any language that the server has."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from service.locales.catalogues import LANGUAGES
from service.spreadsheets.names import plain_words
from service.spreadsheets.sheet import Row

# How far down a title and its notes may push the header.
TOP_ROWS = 30
_REMARK = re.compile(r"\(.*\)")


class Heading(Enum):
    """What a header's words say. Of several, the first here decides: "Team name" is a club."""

    OTHER = auto()
    CLUB = auto()
    NICKNAME = auto()
    FULL_NAME = auto()
    SURNAME = auto()
    NAME = auto()
    PERSON = auto()


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Returns the words that the message `key` lists, from every language."""
    return frozenset(word for each in LANGUAGES.values() for word in plain_words(each.say(key)))


def heading(cell: str) -> Heading | None:
    words = plain_words(_REMARK.sub("", cell[:100]))
    if len(words) > 8 or any(map(str.isdigit, words)):  # a note, or Player 12
        return None
    # Neighbours are joined, to find "last name" and "name and surname".
    said = {
        *words,
        *map("".join, pairwise(words)),
        *map("".join, zip(words, words[2:], strict=False)),
    }
    kinds = (k for k in Heading if said & vocabulary(f"roster-heading-{k.name.lower()}"))
    kind = next(kinds, None)
    # Jan Hráč is somebody.
    return None if kind == Heading.PERSON and len(words) > 1 and cell.istitle() else kind


def likeness(row: Row) -> tuple[int, bool]:
    """Scores how much a row looks like a header: by the kinds of column that it names."""
    kinds = {cell: kind for cell in row.cells if cell and (kind := heading(cell))}
    # "Fero Club" and "Team Rocket" stand beside a person, not above one.
    if all(k == Heading.OTHER or (k == Heading.CLUB and " " in x) for x, k in kinds.items()):
        return 0, False
    return len({*kinds.values()}), bool({*kinds.values()} & {Heading.NAME, Heading.FULL_NAME})


def find_header(rows: Sequence[Row]) -> Row | None:
    """Returns the first of the rows that look most like a header."""
    top, names_above = [], 0
    for row in (rows[:-1] or rows)[:TOP_ROWS]:
        # Below two people, a lone "New players" is a title among the names.
        if names_above < 2 or likeness(row) > (1, False):
            top.append(row)
        names_above += any(cell.istitle() for cell in row.cells)
    best = max(top, key=likeness, default=None)
    return best if best and likeness(best)[0] else None
