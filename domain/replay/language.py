"""What a language must supply to tell a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from domain.game.cards import Card, Rank, Suit
from domain.game.faults import Fault
from domain.instants import SECOND


@dataclass(frozen=True)
class Language:
    code: str
    cards: Mapping[Card, str]
    suits: Mapping[Suit, str]
    ranks: Mapping[Rank, str]
    faults: Mapping[Fault, str]
    phrases: Mapping[str, str]
    count_cards: Callable[[int], str]
    decimal_mark: str

    def say(self, phrase: str, **words: object) -> str:
        return self.phrases[phrase].format(**words)

    def list_cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(self.cards[card] for card in cards) or self.phrases["nothing"]

    def duration(self, milliseconds: int) -> str:
        return f"{milliseconds / SECOND:.3f} s".replace(".", self.decimal_mark)
