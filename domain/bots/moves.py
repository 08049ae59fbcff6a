"""What the regular and the expert share: the legal plays, and the actions that need no thought."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from msgspec.structs import replace

from domain.game import commands as c
from domain.game.cards import FERO, POINTS, RANK, RED_OBER, SUIT, Card, Cards
from domain.game.view import RoundView, View, You

Strategy = Callable[[View, You, RoundView], c.Play | None]
"""Chooses what to lay on the bot's turn. None is to draw, to stand or to keep a drawn card."""


def act(view: View, strategy: Strategy) -> c.Action | None:
    """Returns what to do now, if anything. `domain.bots.house` decides on challenges."""
    you, round_, after = view.you, view.round, view.seq
    if you is None or round_ is None:
        return None
    if you.legal.accept:
        return c.Accept(after=after)
    if you.legal.call and you.owes_call and not (round_.deciding and round_.turn == you.seat):
        return c.Call(after=after)
    if view.paused or round_.turn != you.seat:
        return None
    if you.legal.cards and (play := strategy(view, you, round_)):
        return replace(play, call=True, after=after)
    if you.legal.stand:
        return c.Stand(after=after)
    return c.Draw(after=after) if you.legal.draw else c.Call(after=after)  # P6


def legal_plays(you: You) -> Iterator[Cards]:
    """Yields every legal play, each starting from a card that the view says may be laid."""
    for first in you.legal.cards:
        if first == FERO or not you.rychlik:
            yield (first,)
            continue
        alike = [card for card in you.hand if card != first and RANK[card] == RANK[first]]
        alike.sort(key=lambda card: _on_top(card, you.hand))
        for count in range(len(alike) + 1):
            for others in combinations(alike, count):
                yield (first, *others)
                if FERO in you.hand:
                    yield (FERO, first, *others)


def _on_top(card: Card, hand: Cards) -> tuple[bool, int]:
    """Returns the sort key that ends a rychlík with the red ober (S2), or a well-held suit."""
    return card == RED_OBER, sum(SUIT[other] == SUIT[card] for other in hand)


def cards_to_draw(you: You, round_: RoundView) -> int:
    if not you.legal.draw:
        return 0
    return round_.penalty.cards if round_.penalty else 1


def turns_to_shed(hand: Iterable[Card], rychlik: bool) -> int:
    """Returns the fewest turns in which all but the obers could be laid (P4, P5)."""
    ranks = [RANK[card] for card in hand if RANK[card] != "ober"]
    return len(set(ranks) - {None}) if rychlik else len(ranks)


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)
