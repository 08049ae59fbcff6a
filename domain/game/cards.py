"""The 33 cards and their points (K1, K2)."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

Suit = Literal["hearts", "leaves", "acorns", "bells"]
Rank = Literal["7", "8", "9", "10", "unter", "ober", "king", "ace"]
Card = Literal[
    "hearts-7", "hearts-8", "hearts-9", "hearts-10",
    "hearts-unter", "hearts-ober", "hearts-king", "hearts-ace",
    "leaves-7", "leaves-8", "leaves-9", "leaves-10",
    "leaves-unter", "leaves-ober", "leaves-king", "leaves-ace",
    "acorns-7", "acorns-8", "acorns-9", "acorns-10",
    "acorns-unter", "acorns-ober", "acorns-king", "acorns-ace",
    "bells-7", "bells-8", "bells-9", "bells-10",
    "bells-unter", "bells-ober", "bells-king", "bells-ace",
    "fero",
]  # fmt: skip
Cards = tuple[Card, ...]

SUITS: tuple[Suit, ...] = get_args(Suit)
RANKS: tuple[Rank, ...] = get_args(Rank)
DECK: Cards = get_args(Card)

FERO: Final = "fero"
RED_OBER: Final = "hearts-ober"
GREEN_KING: Final = "leaves-king"
ACORN_NINE: Final = "acorns-9"

SUIT: dict[Card, Suit | None] = {c: s for c in DECK for s in SUITS if c.startswith(s)}
RANK: dict[Card, Rank | None] = {c: r for c in DECK for r in RANKS if c.endswith(f"-{r}")}
SUIT[FERO] = RANK[FERO] = None

_RANK_POINTS = dict(zip((*RANKS, None), (7, 8, 9, 10, 1, 20, 2, 11, 0), strict=True))
POINTS: dict[Card, int] = {card: _RANK_POINTS[RANK[card]] for card in DECK}
POINTS.update({"hearts-8": 50, RED_OBER: 40})

_POSITION = {card: position for position, card in enumerate(DECK)}


def as_hand(cards: Iterable[Card]) -> Cards:
    """Sorts the cards, so that a hand passed on does not tell in what order it was drawn."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))
