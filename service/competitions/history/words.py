"""A history's sentences, before the names and texts in them have been looked up.

So nothing that was erased can be in one: it is worded from what is stored when it is read.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.locales.catalogues import Language

MOST_LISTED = 20


class Ref(NamedTuple):
    """Something to look up.

    A `person` is named as the competition knows them now, and a `record` by its own name even if it
    has been merged. A `player` is named as their person, or else as their `account` is. The id
    of a `time` is its milliseconds.
    """

    kind: Literal["person", "record", "player", "account", "label", "text", "time"]
    id: str


class Phrase:
    """A message of history.ftl, by its key without the prefix."""

    def __init__(self, key: str, /, **params: "Word") -> None:
        self.key, self.params = key, params


@dataclass
class Series:
    """A list. Only the first few of a long one are named."""

    items: Sequence["Word"]
    separator: str = ", "


Word = str | int | float | Ref | Phrase | Series


def refs_in(word: Word) -> Iterator[Ref]:
    match word:
        case Ref():
            yield word
        case Phrase():
            yield from (ref for param in word.params.values() for ref in refs_in(param))
        case Series():
            yield from (ref for item in word.items[:MOST_LISTED] for ref in refs_in(item))


def said(word: Word, found: Mapping[Ref, str], language: Language) -> str | int | float:
    match word:
        case Ref():
            return found.get(word) or language.say("history-erased")
        case Phrase():
            params = {name: said(x, found, language) for name, x in word.params.items()}
            return language.say(f"history-{word.key}", **params)
        case Series():
            items = [str(said(x, found, language)) for x in word.items[:MOST_LISTED]]
            listed, more = word.separator.join(items), len(word.items) - len(items)
            return language.say("history-and_more", items=listed, count=more) if more else listed
    return word


def change(before: Word, after: Word) -> Phrase:
    return Phrase("change", before=before, after=after)
