"""Compares people's names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz.distance import OSA

MOST_MATCHES = 3
# What comes along unseen when a name is copied from a web page.
UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")

_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("łøđŁØĐ", "lodLOD")
_WORD = re.compile(r"\d+|[^\W\d_]+")
# Eva is not a slip for Iva, nor Jana for Hana.
_FEWEST_LETTERS = 5
# Bounds the work when thousands of names are alike.
_MOST_ALIKE = 8


def name_key(name: str) -> str:
    """Returns a key that is equal for names that differ only in case, spacing or Unicode form."""
    caseless = unicodedata.normalize("NFKD", UNSEEN.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", caseless).split())


def plain_words(text: str) -> list[str]:
    """Returns the words and numbers of a text, without case or accents."""
    return _WORD.findall(_unaccented(UNSEEN.sub("", text)).casefold())


def is_spelling_of(a: str, b: str) -> bool:
    """Whether two names differ by no more than case, spacing and accents left off one of them."""
    a, b = name_key(a), name_key(b)
    return len(a) == len(b) and any(
        all(x in (y, _unaccented(y)) for x, y in zip(bare, full, strict=True))
        for bare, full in ((a, b), (b, a))
    )


def likely_matches(names: Sequence[str], known: Sequence[str]) -> list[list[int]]:
    """Returns, for each name, the indexes of the few known names that it may stand for, best first.

    Those are the same name, and any that differs by accents, the place of the surname and one slip
    of typing. Numbers and initials must agree, since they are what tells namesakes apart.
    """
    # Two spellings are a slip apart only if dropping a letter from each can make them equal.
    asked = [_spellings(name) for name in names]
    wanted = {key for each in asked for spelling in each for key in _shortened(spelling)}
    letters, same, near = [], defaultdict(list), defaultdict(list)
    for index, name in enumerate(known):
        spelling = _spellings(name)[0]
        letters.append(spelling.partition(" ")[0])
        same[spelling].append(index)
        for key in wanted.intersection(_shortened(spelling)):
            near[key].append(index)

    def best(name: str, spellings: list[str]) -> list[int]:
        ranks: dict[int, tuple[int, int, int, int]] = {}
        for turned, spelling in enumerate(spellings):
            found = [same.get(spelling, []), *(near.get(key, []) for key in _shortened(spelling))]
            for index in {index for each in found for index in each[:_MOST_ALIKE]} - ranks.keys():
                if (slips := OSA.distance(spelling.partition(" ")[0], letters[index])) <= 1:
                    ranks[index] = slips, turned, OSA.distance(name, known[index]), index
        return sorted(ranks, key=ranks.__getitem__)[:MOST_MATCHES]

    return list(map(best, names, asked))


def _unaccented(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_STROKES)


def _spellings(name: str) -> list[str]:
    """Returns a name's letters as written and with the surname moved, each before its numbers."""
    words, marks = list[str](), list[str]()
    for word in plain_words(name) or [name_key(name)]:
        (marks if len(word) == 1 or not word.isalpha() else words).append(word)
    orders = words, words[1:] + words[:1], words[-1:] + words[:-1]
    return list(dict.fromkeys(f"{''.join(order)} {' '.join(marks)}" for order in orders))


def _shortened(spelling: str) -> list[str]:
    """Returns a spelling whole and without each of its letters, unless it is too short to tell."""
    length = spelling.index(" ")
    if length < _FEWEST_LETTERS:
        return []
    return [spelling, *(spelling[:at] + spelling[at + 1 :] for at in range(length))]
