"""The words that organisers put above a column, in any language that the server has."""

from collections.abc import Sequence
from functools import cache

from service.locales.catalogues import LANGUAGES
from service.spreadsheets.names import plain_words
from service.spreadsheets.sheet import Row

# How far down a title and its notes may push the header.
TOP_ROWS = 30
# What a header's words may say. Of several, the first here decides: "Team name" is a club.
_HEADINGS = "other", "club", "nickname", "full_name", "surname", "name", "person"
_NAMES = "full_name", "name"


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Returns the words that the message `key` lists, from every language."""
    return frozenset(word for each in LANGUAGES.values() for word in plain_words(each.say(key)))


def heading(cell: str) -> str | None:
    words = plain_words(cell[:100].partition("(")[0])
    if len(words) > 8 or any(map(str.isdigit, words)):  # a note, or Player 12
        return None
    # Near words are joined, to find "last name" and "name and surname".
    said = {*words, *(a + b for at, a in enumerate(words) for b in words[at + 1 : at + 3])}
    kind = next((x for x in _HEADINGS if said & vocabulary(f"roster-heading-{x}")), None)
    # Jan Hráč is somebody.
    return None if kind == "person" and len(words) > 1 and cell.istitle() else kind


def likeness(row: Row) -> int:
    """Counts a row's headings. "Fero Club" may as well stand beside a person, so it is none."""
    kinds = [(heading(cell), cell) for cell in row.cells if cell]
    return sum(k not in (None, "other") and (k != "club" or " " not in x) for k, x in kinds)


def find_header(rows: Sequence[Row]) -> Row | None:
    """Returns the first row with the most headings. A lone "Players" counts only at the top."""
    top = rows[:TOP_ROWS]
    sure = [row for row in top if row.filled > 1 or heading("".join(row.cells)) in _NAMES]
    return max(filter(likeness, [*sure, *top[:3]]), key=likeness, default=None)
