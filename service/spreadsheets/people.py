"""Tells a person's name from the other things that get written in a list of names."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from service.spreadsheets.formulas import restored
from service.spreadsheets.headers import heading, vocabulary
from service.spreadsheets.names import UNSEEN, plain_words
from service.spreadsheets.sheet import Row

# Not tabs or line breaks: a cell with those may hold two people.
_SPACES = re.compile("[ \u00a0\u2000-\u200a\u202f\u3000]+")
_LIST_MARK = re.compile(r"#?\d{1,5}(?: ?[.):]+| [-\u2013] | (?=\D+ \D)) ?|[-*•\u2013] ")
_LETTER = re.compile(r"[^\W\d_]")
_ADDRESS = re.compile(r"\w@\w|://|www\.")
_TIMESTAMP = re.compile(r"^[\d/.: -]+[T ]\d\d?:\d\d.*")
# What a wrong charset makes of an accent.
_GARBLED = re.compile("[\x80-\x9f\ufffd¡-©¬®-³¶¹¼-¿ˇ˘˝]|\\w[«»?]\\w|[ĂĹÄÃÅ][\u2018-\u203a™]")
# A label, a formula's error, a remark, a telephone number, or two people.
_NOT_IN_NAMES = re.compile(
    r"[:;/|\\+=?!<>#*&{}]|^[-(]|^\d+ | [-\u2013] |(\d ?){7}| \S+(,| a| and) \w+ \w"
)
_YEAR_OR_DAY = re.compile(r"(?<![\w(])((19|20)\d\d\b|\d\d?\. ?\d\d?\.)")


def tidied(text: str) -> str:
    return unicodedata.normalize("NFC", restored(_SPACES.sub(" ", UNSEEN.sub("", text)).strip()))


def unnumbered(text: str) -> str:
    """Returns the text without the number or bullet of a list."""
    mark = _LIST_MARK.match(text)
    return text[mark.end() :] if mark else text


def has_words(cell: str) -> bool:
    """Whether a cell holds text other than a number, a date or an address."""
    return bool(_LETTER.search(_TIMESTAMP.sub("", cell[:100]))) and not _ADDRESS.search(cell)


def is_full_name(text: str) -> bool:
    return sum(word[0].isupper() for word in text.split()) > 1


def mostly(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)


def doubts(rows: Sequence[Row], texts: Sequence[str], headed: bool) -> list[str | None]:
    """Returns for each row the reason why its text may be no person's name, if there is one.

    A title has no shape of its own, so it is told by how it stands out from the rest of the list.
    """
    names = [unnumbered(text)[:100] for text in texts]
    numbered = [
        text != unnumbered(text) or row.cells[0].rstrip(".)").isdigit()
        for row, text in zip(rows, texts, strict=True)
    ]
    full = list(map(is_full_name, names))
    sentences = list(map(_is_sentence, names))
    filled = [sum(map(bool, row.cells)) for row in rows]
    gaps = [False, *(b.number > a.number + 1 for a, b in pairwise(rows)), False]
    many = len(rows) > 2
    all_numbered, all_full, all_spaced = mostly(numbered), mostly(full), mostly(gaps[1:-1])
    all_sentences = many and mostly(sentences)
    all_wide = mostly([count > 2 for count in filled])
    all_digits = mostly([name[-1:].isdigit() for name in names])

    def stands_out(at: int) -> bool:
        if at == 0 and not headed and many:
            set_apart = gaps[1] and not gaps[2]
            if set_apart or (all_numbered and not numbered[0]) or (not full[0] and all(full[1:])):
                return True
        if filled[at] > 1 or numbered[at]:
            return False
        opens_group = gaps[at] and not all_spaced and all_full and at + 1 < len(rows)
        return (
            (sentences[at] and not all_sentences)
            or (not all_digits and bool(_YEAR_OR_DAY.search(names[at])))
            or (not full[at] and (all_numbered or all_wide or opens_group))
        )

    return [doubt(name) or ("title" if stands_out(at) else None) for at, name in enumerate(names)]


def doubt(name: str) -> str | None:
    """Returns the reason why a text is no name, whatever stands around it."""
    if not name:
        return "no_name"
    if _GARBLED.search(name):
        return "garbled"
    words = [word for word in plain_words(name) if word.isalpha()]
    titles = vocabulary("roster-titles")
    if name.endswith(":") or titles.intersection(words) or (" " not in name and heading(name)):
        return "title"
    if not has_words(name) or _NOT_IN_NAMES.search(name) or len(name.split()) > 7:
        return "not_a_name"
    return None


def _is_sentence(text: str) -> bool:
    """Whether a text reads as "Zimní pohár" does, and not as "Novák ml." or "Vincent van Gogh"."""
    first, *rest = text.split() or [""]
    words = [word for word in rest if len(word) > 3 and word.isalpha() and word.islower()]
    words = [word for word in words if plain_words(word)[0] not in vocabulary("roster-in_names")]
    return bool(words) and (first[0].isupper() or len(rest) > 2)
