"""Tells a person's name from the other things that get written in a list of names."""

import re
from collections.abc import Sequence

from service.spreadsheets.headers import heading, vocabulary
from service.spreadsheets.names import plain_words
from service.spreadsheets.sheet import Row

_LIST_MARK = re.compile(r"^(#?\d{1,5}(?: ?[.):]+| [-\u2013] | (?=\D+ \D)) ?|[-*•\u2013] )")
_ADDRESS_OR_TIME = re.compile(r"\w@\w|://|www\.|^[\d/.: -]+[T ]\d\d?:\d\d")
# What a wrong charset makes of an accent.
_GARBLED = re.compile("[\x80-\x9f\ufffd¡-©¬®-³¶¹¼-¿ˇ˘˝]|\\w[«»?]\\w|[ĂĹÄÃÅ][\u2018-\u203a™]")
# A label, a formula's error, a remark, a telephone number, two people, or a sentence.
_NOT_IN_NAMES = re.compile(
    r"[:;/|\\+=?!<>#*&{}]|^[-(]|^\d+ | [-\u2013] |(\d ?){7}| \S+(,| a| and) \w+ \w|( \S+){7}"
)
_DATE = re.compile(r" ((19|20)\d\d\b|\d\d?\. ?\d\d?\.)")


def unnumbered(text: str) -> str:
    return _LIST_MARK.sub("", text)


def has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell[:100])) and not _ADDRESS_OR_TIME.search(cell[:100])


def mostly(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)


def doubt(name: str) -> str | None:
    """Returns the reason why a text is no name, whatever stands around it."""
    if _GARBLED.search(name):
        return "garbled"
    is_label = name.endswith(":") or (" " not in name and heading(name))
    if is_label or vocabulary("roster-titles").intersection(plain_words(name)):
        return "title"
    return None if has_words(name) and not _NOT_IN_NAMES.search(name) else "not_a_name"


def is_phrase(text: str) -> bool:
    """Whether a text reads as "Zimní pohár" does, and not as "Novák ml." or "Vincent van Gogh"."""
    lower = " ".join(x for x in text.split() if len(x) > 3 and x.isalpha() and x.islower())
    return text[:1].isupper() and not vocabulary("roster-in_names").issuperset(plain_words(lower))


def _is_full_name(text: str) -> bool:
    return sum(word[0].isupper() for word in text.split()) > 1 and not text.isupper()


def odd_rows(texts: dict[Row, str], header: Row | None) -> set[Row]:
    """Returns the rows that are written unlike the rest of the list, as a title or a note is."""
    rows, taken = list(texts), {row.number for row in (header, *texts) if row}
    numbered = {r for r in rows if _LIST_MARK.match(texts[r]) or r.cells[0][:1].isdigit()}
    short = {r for r in rows if not _is_full_name(texts[r])}
    phrases = {r for r in rows if is_phrase(texts[r])}
    odd = set() if mostly([r in phrases for r in rows]) else phrases
    if not mostly([text[-1].isdigit() for text in texts.values()]):  # as Player 2027 does
        odd |= {r for r in rows if _DATE.search(texts[r])}
    # A lone word may be a nickname, unless it lacks what the others have or opens a group.
    is_numbered = mostly([r in numbered for r in rows])
    if is_numbered or mostly([r.filled > 2 for r in rows]):
        odd |= short
    elif len(short) * 3 <= len(rows):
        odd |= {r for r in short if r.number - 1 not in taken and r.number + 1 in taken}
    odd = {r for r in odd - numbered if is_numbered or r.filled == 1}
    # With no header, a list begins where its numbers or addresses do, or else its unbroken run.
    begun = [r in numbered or any(x and not has_words(x) for x in r.cells) for r in rows]
    if not mostly(begun[1:]):
        begun = [r.number + 1 in taken for r in rows[:2]]
    return odd if header or not any(begun) else odd.union(rows[: begun.index(True)])
