"""The expert bot: it forecasts the table after each legal move, and takes the best forecast.

A forecast's score is the sum of its features, each times its weight. A name such as `a_x_b` is
the product of two. docs/bots.md says how the weights were fitted.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from domain.bots import strong
from domain.bots.forecast import OBERS, OF_RANK, Forecast, Forecaster, fitting
from domain.bots.memory import Memory
from domain.bots.moves import act, legal_plays, points, turns_to_shed
from domain.bots.odds import PACK, CardSet
from domain.bots.stakes import Stakes, weigh_stakes
from domain.game.cards import FERO, GREEN_KING, RANK, RANKS, RED_OBER, SUIT, SUITS, Cards
from domain.game.commands import Action, Play
from domain.game.legality import closes
from domain.game.pile import demand_of, stops
from domain.game.view import RoundView, View, You

PATIENCE = 200
"""After this many plays and draws in a round it plays as the regular, or experts would stall."""
MOST_PLAYS_WEIGHED = 40
"""Bounds the time that a very large hand takes."""

WEIGHTS = {
    # Closing now.
    "close": 120,
    "close_x_rival_loses": 460,
    "close_x_desperation": -130,
    "close_x_lead": 52,
    "close_with_red_ober": 19,
    # Being caught by someone else's close.
    "danger": 80,
    "danger_x_rival_loses": 330,
    "danger_x_loses": -320,
    "danger_x_points": -2.1,
    "danger_x_points_x_next_sheds": -0.1,
    "danger_x_ober": -55,
    "danger_x_near_close": 56,
    "pace": -4.6,
    "pace_x_loses": -65,
    "desperation_x_loses": 15,
    "points": -0.24,
    "rivals_points": 0.66,
    # Getting ready to close.
    "turns_to_shed": -6.0,
    "near_empty": 15,
    "near_close": 56,
    "cover": 9.3,
    "last_shed_fits": 8.6,
    "seven_fits_x_near_close": 11,
    "own_ober_barred": -20,
    # Cards in reserve.
    "fero": 24,
    "red_ober": 8.1,
    "spare_obers": 11,
    "any_unter": 11,
    "unters": 7.3,
    "aces": 2.2,
    "sevens": 9.6,
    "sevens_x_next_is_rival": 11,
    "open_to_sevens": -25,
    # Hindering the next player.
    "next_draws": 6.6,
    "empty_hand_stopped": 7.0,
    "next_stuck": 9.3,
    "next_stuck_x_own_card_fits": 2.8,
    "next_stuck_x_next_sheds": -1.0,
    "next_free_x_threat": -52,
}

PLAIN = PACK - OBERS - OF_RANK["unter"] - {FERO}
"""The cards that need a match (P2)."""
SEVENS = OF_RANK["7"]
ANSWERS_TO_SEVENS = SEVENS | {GREEN_KING}
ALIKE = {
    card: frozenset(o for o in PACK if SUIT[o] == SUIT[card] or RANK[o] == RANK[card])
    for card in PLAIN
}

Features = dict[str, float]


def choose(view: View, memory: Memory) -> Action | None:
    """Returns what to do now, if anything."""
    if memory.plays_and_draws >= PATIENCE:
        return strong.choose(view)
    return act(view, partial(_best_play, memory))


def _best_play(memory: Memory, view: View, you: You, round_: RoundView) -> Play | None:
    forecaster = Forecaster(view, you, round_, memory)
    stakes = weigh_stakes(view, you, round_, memory)

    def score(play: Play | None) -> float:
        forecast = forecaster.after(play)
        if play and forecast.closes:
            features = _of_closing(forecast, stakes, play.cards)
        else:
            features = _of_position(forecast, stakes, you)
        return sum([WEIGHTS[name] * value for name, value in features.items()])

    return max([*islice(_distinct_plays(you), MOST_PLAYS_WEIGHED), None], key=score)


def _distinct_plays(you: You) -> Iterator[Play]:
    """Yields the legal plays that differ in their cards or their demand, the dearest first."""
    seen = set()
    for cards in sorted(legal_plays(you), key=lambda cards: (-points(cards), -len(cards))):
        for play in _namings(you.hand, cards):
            outcome = frozenset(cards), demand_of(cards[-1], play.suit, play.rank)
            if outcome not in seen:
                seen.add(outcome)
                yield play


def _namings(hand: Cards, cards: Cards) -> list[Play]:
    if RANK[cards[-1]] == "unter":
        return [Play(cards, rank=rank) for rank in RANKS]
    if RANK[cards[-1]] == "ober" and not closes(hand, cards):
        return [Play(cards, suit=suit) for suit in SUITS]
    return [Play(cards)]


def _of_closing(forecast: Forecast, stakes: Stakes, cards: Cards) -> Features:
    return {
        "close": 1,
        "close_x_rival_loses": _by_rivalry(forecast.loses, stakes),
        "close_x_desperation": stakes.desperation,
        "close_x_lead": stakes.lead,
        "close_with_red_ober": cards[-1] == RED_OBER,
    }


def _of_position(forecast: Forecast, stakes: Stakes, you: You) -> Features:
    hand, next_hand = forecast.hands[you.seat], forecast.hands[forecast.next]
    held, own_points, loses = hand.known, forecast.points[you.seat], forecast.loses[you.seat]
    danger, ober, sevens = forecast.danger, hand.holds_any(OBERS), len(held & SEVENS)

    turns = turns_to_shed(held, you.rychlik)
    # Where no ober is known, one of the unseen cards has to be it, and is not shed.
    to_go = turns + (hand.unseen if held & OBERS else max(0, hand.unseen - 1))
    near_close = ober / (1 + to_go)
    fits = held & fitting(forecast.demand)

    unpenalised = forecast.penalty is None
    next_free = unpenalised * next_hand.holds_any(forecast.next_may_lay - OBERS)
    next_stuck = unpenalised - next_free
    next_sheds = unpenalised * next_hand.points(forecast.next_may_lay & PLAIN)
    seven_comes = forecast.hands[forecast.previous].holds_any(SEVENS)

    return {
        "danger": danger,
        "danger_x_rival_loses": danger * _by_rivalry(forecast.loses, stakes),
        "danger_x_loses": danger * loses,
        "danger_x_points": danger * own_points,
        "danger_x_points_x_next_sheds": danger * own_points * next_sheds,
        "danger_x_ober": danger * ober,
        "danger_x_near_close": danger * near_close,
        "pace": forecast.pace,
        "pace_x_loses": forecast.pace * loses,
        "desperation_x_loses": stakes.desperation * loses,
        "points": own_points,
        "rivals_points": _by_rivalry(forecast.points, stakes),
        "turns_to_shed": turns,
        "near_empty": 1 / (1 + turns + hand.unseen),
        "near_close": near_close,
        "cover": forecast.opposing.chance(_matching(held & PLAIN)),
        "last_shed_fits": bool(held & OBERS and to_go == 1 and fits & PLAIN),
        "seven_fits_x_near_close": bool(fits & SEVENS) * near_close,
        "own_ober_barred": bool(held & OBERS and to_go == 0 and not fits & OBERS),
        "fero": FERO in held,
        "red_ober": RED_OBER in held,
        "spare_obers": you.rychlik * max(0, len(held & OBERS) - 1),
        "any_unter": bool(held & OF_RANK["unter"]),
        "unters": len(held & OF_RANK["unter"]),
        "aces": len(held & OF_RANK["ace"]),
        "sevens": sevens,
        "sevens_x_next_is_rival": sevens * stakes.rivalry[forecast.next],
        "open_to_sevens": 0 if held & ANSWERS_TO_SEVENS else seven_comes,
        "next_draws": forecast.next_draws,
        "empty_hand_stopped": stops(forecast.penalty) and not next_hand.size,
        "next_stuck": next_stuck,
        "next_stuck_x_own_card_fits": next_stuck * bool(fits & PLAIN),
        "next_stuck_x_next_sheds": next_stuck * next_sheds,
        "next_free_x_threat": next_free * forecast.threats[forecast.next],
    }


def _by_rivalry(per_seat: dict[int, float], stakes: Stakes) -> float:
    """Returns a sum over the opponents that is high when the leader has most."""
    return sum([rivalry * per_seat[seat] for seat, rivalry in stakes.rivalry.items()])


def _matching(cards: CardSet) -> CardSet:
    """Returns the cards that share a suit or a rank with one of these."""
    return frozenset().union(*[ALIKE[card] for card in cards])
