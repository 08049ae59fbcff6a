"""The words of a timeline, looked up by key in a language that the caller supplies."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Protocol

from domain.game.cards import Card
from domain.instants import SECOND


class Language(Protocol):
    """A catalogue of messages. The domain reads no files, so it is given one."""

    @property
    def say(self) -> Callable[..., str]: ...


class Words:
    def __init__(self, language: Language) -> None:
        self._look_up = language.say

    def say(self, key: str, /, **params: object) -> str:
        return self._look_up(f"timeline-{key}", **params)

    def joined(self, key: str, parts: Iterable[str]) -> str:
        """Joins each part to those before it by the message `key`."""
        return reduce(lambda head, last: self.say(key, head=head, last=last), parts)

    def cards(self, cards: Iterable[Card], last_joint: str = "and") -> str:
        """Lists cards as the object of a verb: "a, b and c"."""
        names = [self._look_up("card-object", card=card) for card in cards]
        if len(names) < 2:
            return "".join(names)
        return self.say(last_joint, head=", ".join(names[:-1]), last=names[-1])

    def duration(self, milliseconds: int) -> str:
        return self.say("duration", seconds=milliseconds / SECOND)
