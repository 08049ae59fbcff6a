"""What the cards on the pile ask of the next player (P1, C1 to C6)."""

from msgspec.structs import replace

from domain.game.cards import ACORN_NINE, FERO, RANK, SUIT, Card, Cards, Rank, Suit
from domain.game.rules import Rules
from domain.value import Value


class Demand(Value, frozen=True):
    """What a card must match. An ober leaves only the suit, an unter only the rank (P1)."""

    suit: Suit | None
    rank: Rank | None


class Penalty(Value, frozen=True, omit_defaults=True):
    """The rank that hits the player on turn, and the cards to draw: 0 for a stop (C1, C2).

    Where stops stack, `more_stops` is how many of the following players are stopped too (H4).
    """

    rank: Rank
    cards: int
    more_stops: int = 0


def stops(penalty: Penalty | None) -> bool:
    return penalty is not None and penalty.cards == 0


def in_pile_order(cards: Cards) -> Cards:
    """Returns the cards in the order in which they lie on the pile (P5)."""
    return (FERO, *without_fero(cards)) if FERO in cards else cards


def without_fero(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != FERO) if FERO in cards else cards


def top_run(cards: Cards) -> Cards:
    """Returns the cards that act: those of one rank that end with the top card (F2)."""
    start = len(cards) - 1
    while start and RANK[cards[start - 1]] == RANK[cards[-1]]:
        start -= 1
    return cards[start:]


def demand_of(card: Card, suit: Suit | None = None, rank: Rank | None = None) -> Demand:
    """Returns the demand of a card on top. An ober that names no suit demands its own (D6, S1)."""
    match RANK[card]:
        case "ober":
            return Demand(suit or SUIT[card], None)
        case "unter":
            return Demand(None, rank)
    return Demand(SUIT[card], RANK[card])


def penalty_of(run: Cards, rules: Rules, pending: Penalty | None = None) -> Penalty | None:
    """Returns the penalty after these cards. It replaces or clears a pending one (C3, C4, F2).

    Sevens add to pending sevens, and where stops stack, so do aces to aces and eights to eights.
    """
    rank = RANK[run[-1]]
    pending = pending if pending and pending.rank == rank else None
    match rank:
        case "7":
            cards = 2 * len(run) + (pending.cards if pending else 0)
            return Penalty(rank, min(rules.most_to_draw, cards))
        case "8" | "ace":
            stopped = len(run) + (1 + pending.more_stops if pending else 0)
            return Penalty(rank, 0, stopped - 1 if rules.stops_stack else 0)
    return None


def after_serving(penalty: Penalty | None) -> Penalty | None:
    """Returns what the next player faces, once the one on turn has stood or drawn (H4)."""
    if penalty is None or not penalty.more_stops:
        return None
    return replace(penalty, more_stops=penalty.more_stops - 1)


def reverses(run: Cards) -> bool:
    return ACORN_NINE in run
