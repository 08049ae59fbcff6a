"""What a language must supply to tell a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from domain.game.cards import Card, Rank, Suit
from domain.game.faults import Fault
from domain.instants import SECOND


@dataclass(frozen=True)
class Language:
    """`card_objects`, `suits`, `ranks` and `count_cards` are in the case that follows a verb."""

    code: str
    cards: Mapping[Card, str]
    card_objects: Mapping[Card, str]
    suits: Mapping[Suit, str]
    ranks: Mapping[Rank, str]
    faults: Mapping[Fault, str]
    phrases: Mapping[str, str]
    count_cards: Callable[[int], str]
    decimal_mark: str

    def say(self, phrase: str, **words: object) -> str:
        return self.phrases[phrase].format(**words)

    def series(self, items: Sequence[str], last_joint: str = "and") -> str:
        head = ", ".join(items[:-1])
        return f"{head} {self.phrases[last_joint]} {items[-1]}" if head else "".join(items)

    def list_cards(self, cards: Iterable[Card], last_joint: str = "and") -> str:
        return self.series([self.card_objects[card] for card in cards], last_joint)

    def duration(self, milliseconds: int) -> str:
        return f"{milliseconds / SECOND:.3f} s".replace(".", self.decimal_mark)
