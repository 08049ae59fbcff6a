"""The words that organisers put above a column, in any language that the server has."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from service.locales.catalogues import LANGUAGES
from service.spreadsheets.sheet import Row

# How far down a title and its notes may push the header.
TOP_ROWS = 30
_LONGEST_HEADER = 100
_REMARK = re.compile(r"\(.*\)")


class Heading(Enum):
    FULL_NAME = auto()
    NAME = auto()  # a first name if there is a surname beside it
    FIRST_NAME = auto()
    SURNAME = auto()
    PEOPLE = auto()  # may also be the title above the header
    NICKNAME = auto()
    OTHER = auto()  # holds no names, but shows that its row is a header


def normalised(header: str) -> str:
    """Returns the text without case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", header[:_LONGEST_HEADER]).casefold()
    return "".join(filter(str.isalnum, letters))


def words(key: str) -> list[str]:
    """Returns the words that the message `key` lists, from every language."""
    return [word.strip() for each in LANGUAGES.values() for word in each.say(key).split(",")]


@cache
def _headings() -> dict[str, Heading]:
    return {
        normalised(word): kind
        for kind in Heading
        for word in words(f"roster-heading-{kind.name.lower()}")
    }


def heading(cell: str) -> Heading | None:
    return _headings().get(normalised(_REMARK.sub("", cell[:_LONGEST_HEADER])))


def find_header(rows: Sequence[Row]) -> Row | None:
    """Returns the first of the rows that look most like a header."""
    best = max(rows[:TOP_ROWS], key=likeness, default=None)
    # A lone "Team" further down is more likely someone's note.
    if best is None or likeness(best) < (1 if best is rows[0] else 2):
        return None
    return best


def likeness(row: Row) -> int:
    """Scores how much a row looks like a header.

    Words for names count once, so that a player called "Player" never outweighs the header above.
    """
    kinds = [heading(cell) for cell in row.cells if cell]
    weights = {None: 0, Heading.OTHER: 0, Heading.PEOPLE: 2}
    return kinds.count(Heading.OTHER) + max((weights.get(kind, 3) for kind in kinds), default=0)
