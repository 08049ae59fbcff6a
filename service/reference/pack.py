"""The cards as a client needs to know them."""

from typing import Literal

from domain.game.cards import (
    ACORN_NINE,
    DECK,
    FERO,
    GREEN_KING,
    POINTS,
    RANK,
    RANKS,
    RED_OBER,
    SUIT,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
)
from domain.game.legality import closes
from domain.game.pile import demand_of, in_pile_order, penalty_of, stops, top_run, without_fero
from domain.game.rules import Rules
from domain.value import Value
from service.locales.catalogues import Language
from service.reference import pictures

Effect = Literal["draw_two", "stop", "shield", "reverse", "pass_hands", "double"]

_OWN_EFFECTS: dict[Card, Effect] = {
    GREEN_KING: "shield",
    ACORN_NINE: "reverse",
    FERO: "pass_hands",
    RED_OBER: "double",
}


class CardFacts(Value, frozen=True):
    """`names` is the field that a play needs with this card on top (C6).

    One that `closes` ends the round on top of your last cards, and then names nothing (S1).
    One that `goes_under` lies at the bottom of a play, wherever it is listed (P5).
    `goes_with` are the cards that a rychlík may hold beside it (P4, P5).
    `effect` is what else it does: `draw_two` (C1), `stop` (C2), `shield` (C4), `reverse` (C5),
    `pass_hands` (C7), or `double` the count if it closes (S2).
    `label` is its name in your language, `short` suits a chat, and `picture` is the URL of an SVG.
    """

    card: Card
    suit: Suit | None
    rank: Rank | None
    points: int
    names: Literal["suit", "rank"] | None
    closes: bool
    goes_under: bool
    goes_with: Cards
    effect: Effect | None
    label: str
    short: str
    picture: str


class Pack(Value, frozen=True):
    """`suits` and `ranks` are those that can be named, and `labels` has a word for each.

    `back` is the URL of the picture of a card's back. `most_to_draw` caps stacked sevens (C1).
    """

    cards: tuple[CardFacts, ...]
    suits: tuple[Suit, ...]
    ranks: tuple[Rank, ...]
    labels: dict[str, str]
    back: str
    language: str
    most_to_draw: int


def pack(language: Language, site: str) -> Pack:
    """Returns the pack in that language, for a client that reaches this server at `site`."""
    labels: dict[str, str] = {suit: language.say(f"cards-suit-{suit}") for suit in SUITS}
    labels |= {rank: language.say(f"cards-rank-{rank}") for rank in RANKS}
    cards = tuple(_facts(card, language, site) for card in DECK)
    back = pictures.url(site, language, "back")
    return Pack(cards, SUITS, RANKS, labels, back, language.code, Rules().most_to_draw)


def _facts(card: Card, language: Language, site: str) -> CardFacts:
    """Derives a card's facts from the rules, so that they are not written twice."""
    others = [other for other in DECK if other != card]
    index = RANK[card] and language.say(f"cards-index-{RANK[card]}")
    return CardFacts(
        card=card,
        suit=SUIT[card],
        rank=RANK[card],
        points=POINTS[card],
        names=_named_by(card),
        closes=closes(hand=(card,), cards=(card,)),
        goes_under=in_pile_order((others[0], card))[0] == card,
        goes_with=tuple(other for other in others if _one_run((card, other))),
        effect=_effect_of(card),
        label=language.say("card-name", card=card),
        short=language.say("card-short", suit=SUIT[card], index=index),
        picture=pictures.url(site, language, card),
    )


def _effect_of(card: Card) -> Effect | None:
    if penalty := penalty_of((card,), Rules()):
        return "stop" if stops(penalty) else "draw_two"
    return _OWN_EFFECTS.get(card)


def _one_run(cards: Cards) -> bool:
    return top_run(without_fero(cards)) == without_fero(cards)


def _named_by(card: Card) -> Literal["suit", "rank"] | None:
    if len({demand_of(card, suit=suit) for suit in SUITS}) > 1:
        return "suit"
    if len({demand_of(card, rank=rank) for rank in RANKS}) > 1:
        return "rank"
    return None
