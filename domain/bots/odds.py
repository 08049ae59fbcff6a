"""Where the cards that a seat cannot see are likely to be."""

from domain.bots.memory import Memory
from domain.bots.moves import points
from domain.game.cards import DECK, Card
from domain.game.view import RoundView, You
from domain.value import Value

CardSet = frozenset[Card]

PACK: CardSet = frozenset(DECK)


class Odds(Value, frozen=True):
    """What an unseen card may be: groups of cards, with the chance of each card in the group."""

    groups: tuple[tuple[CardSet, float], ...]

    def chance(self, cards: CardSet) -> float:
        """Returns the chance that it is one of these."""
        return sum([each * len(group & cards) for group, each in self.groups])

    def points(self, among: CardSet = PACK) -> float:
        """Returns its expected points, counting only these cards."""
        return sum([each * points(group & among) for group, each in self.groups])


class Hand(Value, frozen=True):
    """A hand of known cards and a number of unseen ones, which are taken as independent."""

    known: CardSet
    unseen: int
    odds: Odds

    @property
    def size(self) -> int:
        return len(self.known) + self.unseen

    def holds_any(self, cards: CardSet) -> float:
        return 1 if self.known & cards else 1 - (1 - self.odds.chance(cards)) ** self.unseen

    def holds_only(self, cards: CardSet) -> float:
        return self.odds.chance(cards) ** self.unseen if self.known <= cards else 0

    def points(self, among: CardSet = PACK) -> float:
        return points(self.known & among) + self.unseen * self.odds.points(among)


def count_cards(you: You, round_: RoundView, memory: Memory) -> tuple[Odds, Odds]:
    """Returns the odds for a card from the stock, and for a card in an opponent's hand.

    After a reshuffle, an unseen card that was not shuffled is certainly in somebody's hand.
    """
    unseen = PACK - memory.pile - frozenset(you.hand)
    held, anywhere = unseen - memory.shuffled, unseen & memory.shuffled
    in_hands = max(1, len(unseen) - round_.stock)
    drawn_already = 1 - round_.stock / max(1, len(anywhere))
    stock = anywhere if round_.stock else memory.pile - {round_.top}
    return (
        Odds(((stock, 1 / max(1, len(stock))),)),
        Odds(((held, 1 / in_hands), (anywhere, drawn_already / in_hands))),
    )
