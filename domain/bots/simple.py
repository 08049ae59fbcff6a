"""A bot that plays its dearest legal card, from its seat's view alone."""

from collections import Counter

from domain.game import commands as c
from domain.game.cards import FERO, POINTS, RANK, RANKS, SUIT, SUITS, Card, Cards
from domain.game.view import You


def choose(you: You, after: int) -> c.Action | None:
    """Returns what to do now, if anything."""
    legal = you.legal
    if you.owes_call and legal.call and not legal.cards:
        return c.Call(after=after)
    if playable := [card for card in legal.cards if not _kept_to_close(card, you.hand)]:
        return _play(max(playable, key=POINTS.__getitem__), you, after)
    if legal.accept:
        return c.Accept(after=after)
    if legal.stand:
        return c.Stand(after=after)
    return c.Draw(after=after) if legal.draw else None


def _kept_to_close(card: Card, hand: Cards) -> bool:
    return len(hand) > 1 and RANK[card] == "ober" and [RANK[c] for c in hand].count("ober") == 1


def _play(card: Card, you: You, after: int) -> c.Play:
    alike = [other for other in you.hand if other != card and RANK[other] == RANK[card]]
    keeps_an_ober = RANK[card] == "ober" and len(alike) + 1 < len(you.hand)
    cards = (card, *alike) if you.rychlik and not keeps_an_ober else (card,)
    rest = [other for other in you.hand if other not in cards and other != FERO]
    suits, ranks = Counter(SUIT[c] for c in rest), Counter(RANK[c] for c in rest)
    return c.Play(
        cards,
        suit=max(SUITS, key=suits.__getitem__),
        rank=max(RANKS, key=ranks.__getitem__),
        call=True,
        after=after,
    )
