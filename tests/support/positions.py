"""A position at the table, as the `practice` of a game."""

from itertools import chain, zip_longest

from domain.game.cards import DECK


def position(*hands, top, stock=""):
    """Seat 0 leads, and a seat's starting cards are as many as its hand.

    Cards are separated by spaces. Those not named lie under `stock`, in the order of `DECK`.
    """
    hands = [hand.split() for hand in hands]
    named = [*filter(None, chain(*zip_longest(*hands))), top, *stock.split()]
    return {
        "dealer": len(hands) - 1,
        "starting_cards": [len(hand) for hand in hands],
        "decks": [named + [card for card in DECK if card not in named]],
    }
