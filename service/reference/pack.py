"""The cards as a client needs to know them."""

from typing import Literal

from domain.game.cards import DECK, POINTS, RANK, RANKS, SUIT, SUITS, Card, Cards, Rank, Suit
from domain.game.legality import closes
from domain.game.pile import demand_of, in_pile_order, top_run, without_fero
from domain.value import Value


class CardFacts(Value, frozen=True):
    """`names` is the field that a play needs with this card on top (C6).

    One that `closes` ends the round on top of your last cards, and then names nothing (S1).
    One that `goes_under` lies at the bottom of a play, wherever it is listed (P5).
    `goes_with` are the cards that a rychlík may hold beside it (P4, P5).
    """

    card: Card
    suit: Suit | None
    rank: Rank | None
    points: int
    names: Literal["suit", "rank"] | None
    closes: bool
    goes_under: bool
    goes_with: Cards


class Pack(Value, frozen=True):
    """`suits` and `ranks` are those that can be named."""

    cards: tuple[CardFacts, ...]
    suits: tuple[Suit, ...]
    ranks: tuple[Rank, ...]


def _facts(card: Card) -> CardFacts:
    """Derives a card's facts from the rules, so that they are not written twice."""
    others = [other for other in DECK if other != card]
    return CardFacts(
        card=card,
        suit=SUIT[card],
        rank=RANK[card],
        points=POINTS[card],
        names=_named_by(card),
        closes=closes(hand=(card,), cards=(card,)),
        goes_under=in_pile_order((others[0], card))[0] == card,
        goes_with=tuple(other for other in others if _one_run((card, other))),
    )


def _one_run(cards: Cards) -> bool:
    return top_run(without_fero(cards)) == without_fero(cards)


def _named_by(card: Card) -> Literal["suit", "rank"] | None:
    if len({demand_of(card, suit=suit) for suit in SUITS}) > 1:
        return "suit"
    if len({demand_of(card, rank=rank) for rank in RANKS}) > 1:
        return "rank"
    return None


PACK = Pack(tuple(map(_facts, DECK)), SUITS, RANKS)
