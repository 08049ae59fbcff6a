"""The regular bot: of its legal moves, the one that leaves it the cheapest hand.

Places go by starting cards and then by points (M2), and a hand with many points loses both. So
every weight below is in points. The bot is given a client's view and nothing else.
"""

from domain.bots.moves import act, cards_to_draw, legal_plays, points, turns_to_shed
from domain.game import commands as c
from domain.game.cards import (
    FERO,
    GREEN_KING,
    RANK,
    RANKS,
    RED_OBER,
    SUIT,
    SUITS,
    Cards,
    Rank,
    Suit,
)
from domain.game.legality import closes
from domain.game.view import RoundView, View, You

POINTS_IN_DANGER = 3
"""How many times each point counts while an opponent's last card may be the closing ober (S1)."""
TURN_TO_SHED = 8
"""The cost of each turn that it would take to get down to the obers."""
CARD_DRAWN = 18
"""The cost of a drawn card: its likely points, and a turn to be rid of it."""
CARD_PASSED = 28
"""The cost of each card that Fero would bring. Over a draw's, so Fero waits for a bad hand (C7)."""

OBER_TO_CLOSE = 20
"""The worth of holding any ober: only an ober closes, and the closer never loses (S1, S3)."""
READY_TO_CLOSE = 45
"""The worth of holding an ober with nothing else left to shed."""
FERO_IN_RESERVE = 24
"""The worth of keeping Fero, which always fits, and passes a bad hand on (P2, C7)."""
GREEN_KING_IN_RESERVE = 24
"""The worth of keeping the green king, which answers any penalty (C4)."""
SEVEN_IN_RESERVE = 8
"""The worth of keeping a seven, which passes another seven's penalty on (C3)."""


def choose(view: View) -> c.Action | None:
    """Returns what to do now, if anything."""
    return act(view, _best_play)


def _best_play(view: View, you: You, round_: RoundView) -> c.Play | None:
    if not (cards := _best_cards(view, you, round_)):
        return None
    rest = _without(you.hand, cards)
    suit = _suit_to_name(rest) if RANK[cards[-1]] == "ober" else None
    rank = _rank_to_name(rest) if RANK[cards[-1]] == "unter" else None
    return c.Play(cards, suit, rank)


def _best_cards(view: View, you: You, round_: RoundView) -> Cards:
    """Returns the cards to lay, or none if drawing or standing is cheaper."""
    plays = list(legal_plays(you))
    if closing := [cards for cards in plays if closes(you.hand, cards)]:
        return max(closing, key=lambda cards: cards[-1] == RED_OBER)  # S2
    in_danger = any(seat.cards == 1 for seat in view.seats if seat.seat != you.seat)

    def cost_after(cards: Cards) -> int:
        if cards == (FERO,):
            return CARD_PASSED * _cards_passed_to(view, you, round_)
        drawn = 0 if cards else cards_to_draw(you, round_)
        return _hand_cost(_without(you.hand, cards), you.rychlik, in_danger) + CARD_DRAWN * drawn

    return min([*plays, ()], key=cost_after)


def _hand_cost(hand: Cards, rychlik: bool, in_danger: bool) -> int:
    ranks = [RANK[card] for card in hand]
    turns = turns_to_shed(hand, rychlik)
    has_ober = "ober" in ranks
    return (
        points(hand) * (POINTS_IN_DANGER if in_danger else 1)
        + TURN_TO_SHED * turns
        - OBER_TO_CLOSE * has_ober
        - READY_TO_CLOSE * (has_ober and not turns)
        - FERO_IN_RESERVE * (FERO in hand)
        - GREEN_KING_IN_RESERVE * (GREEN_KING in hand)
        - SEVEN_IN_RESERVE * ranks.count("7")
    )


def _cards_passed_to(view: View, you: You, round_: RoundView) -> int:
    """Returns how many cards the bot would be passed if it laid Fero (C7)."""
    seats = [seat for seat in view.seats if not seat.left]
    mine = [seat.seat for seat in seats].index(you.seat)
    return seats[(mine + (-1 if round_.clockwise else 1)) % len(seats)].cards


def _suit_to_name(hand: Cards) -> Suit:
    stuck = _needing_a_match(hand)
    return max(SUITS, key=lambda suit: points(card for card in stuck if SUIT[card] == suit))


def _rank_to_name(hand: Cards) -> Rank:
    """Returns the rank to name for an unter. Any but the ober also stops others closing (P2)."""
    if stuck := _needing_a_match(hand):
        return max(RANKS, key=lambda rank: points(card for card in stuck if RANK[card] == rank))
    return "ober" if any(RANK[card] == "ober" for card in hand) else "unter"


def _needing_a_match(hand: Cards) -> Cards:
    return tuple(card for card in hand if RANK[card] not in ("ober", "unter", None))


def _without(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in hand if card not in cards)
