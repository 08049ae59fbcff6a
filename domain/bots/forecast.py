"""The table as a seat expects it to be after one of its moves."""

from functools import cache
from math import prod

from domain.bots.memory import Memory
from domain.bots.moves import cards_to_draw
from domain.bots.odds import CardSet, Hand, Odds, count_cards
from domain.game.cards import DECK, FERO, RANK, RANKS
from domain.game.commands import Play
from domain.game.legality import answers, closes, fits
from domain.game.pile import (
    Demand,
    Penalty,
    after_serving,
    demand_of,
    penalty_of,
    reverses,
    top_run,
)
from domain.game.view import RoundView, View, You
from domain.value import Value

OF_RANK = {rank: frozenset(card for card in DECK if RANK[card] == rank) for rank in RANKS}
OBERS = OF_RANK["ober"]

RANK_HOLDS = 0.5
"""The chance that a named rank, which keeps obers out (P2), still stands after the next player."""


class Forecast(Value, frozen=True):
    """`next` and `previous` are seats, in the direction of play after the move."""

    closes: bool
    demand: Demand
    penalty: Penalty | None
    next: int
    previous: int
    hands: dict[int, Hand]
    opposing: Odds
    next_may_lay: CardSet
    next_draws: float
    """How many cards the next player is expected to draw for sevens."""
    threats: dict[int, float]
    """Each opponent's chance of closing on their coming turn."""
    pace: float
    """How near the opponents are to closing in the turns after that."""
    points: dict[int, float]
    """Each seat's expected points."""
    loses: dict[int, float]
    """Each seat's chance of losing, were the hands counted (S3)."""

    @property
    def danger(self) -> float:
        """The chance that an opponent closes before the seat's next turn."""
        return 1 - prod(1 - threat for threat in self.threats.values())


class Forecaster:
    """Forecasts the moves of one turn."""

    def __init__(self, view: View, you: You, round_: RoundView, memory: Memory) -> None:
        self._you, self._round, self._memory = you, round_, memory
        self._stock, self._opposing = count_cards(you, round_, memory)
        self._draws_ober, self._drawn_points = self._stock.chance(OBERS), self._stock.points()
        self._opponents = {
            seat.seat: Hand(frozenset(), seat.cards, self._opposing)
            for seat in view.seats[you.seat + 1 :] + view.seats[: you.seat]
            if not seat.left
        }
        """Clockwise from the seat."""
        self._points = {seat: hand.points() for seat, hand in self._opponents.items()}

    def after(self, play: Play | None) -> Forecast:
        """Returns the forecast for a play, or with None for laying nothing."""
        me, cards = self._you.seat, play.cards if play else ()
        demand, penalty = self._demand_and_penalty(play)
        order = list(self._opponents)[:: 1 if self._round.clockwise != reverses(cards) else -1]
        next_ = order[0]

        drawn = 0 if play else cards_to_draw(self._you, self._round)
        mine = Hand(frozenset(self._you.hand).difference(cards), drawn, self._stock)
        hands, points = {me: mine, **self._opponents}, {me: mine.points(), **self._points}
        if cards == (FERO,):  # C7
            givers = dict(zip([*order, me], [me, *order], strict=True))
            hands = {seat: hands[giver] for seat, giver in givers.items()}
            points = {seat: points[giver] for seat, giver in givers.items()}

        may_lay = self._answering(penalty) if penalty else fitting(demand)
        draws = penalty.cards * (1 - hands[next_].holds_any(may_lay)) if penalty else 0
        points[next_] += draws * self._drawn_points

        threats = {seat: self._threat(seat, hands[seat]) for seat in order}
        if not may_lay & OBERS:
            threats[next_] = 0
        if not fitting(demand) & OBERS:
            threats = {seat: threat * (1 - RANK_HOLDS) for seat, threat in threats.items()}

        closing = bool(cards) and closes(self._you.hand, cards)
        return Forecast(
            closes=closing,
            demand=demand,
            penalty=penalty,
            next=next_,
            previous=order[-1],
            hands=hands,
            opposing=self._opposing,
            next_may_lay=may_lay,
            next_draws=draws,
            threats=threats,
            pace=sum(self._pace(hands[seat]) for seat in order),
            points=points,
            loses=_chances_of_losing(points, closer=me if closing else None),
        )

    def _demand_and_penalty(self, play: Play | None) -> tuple[Demand, Penalty | None]:
        round_ = self._round
        if play is None:
            return round_.demand, after_serving(round_.penalty)
        top = play.cards[-1]
        demand = round_.demand if top == FERO else demand_of(top, play.suit, play.rank)
        return demand, penalty_of(top_run(play.cards), self._memory.rules, round_.penalty)

    def _answering(self, penalty: Penalty) -> CardSet:
        return frozenset(card for card in DECK if answers(card, penalty, self._memory.rules))

    def _threat(self, seat: int, hand: Hand) -> float:
        """Returns the chance that the hand can close. An empty one may draw its ober (P6)."""
        if not hand.size:
            return self._draws_ober
        return hand.holds_only(OBERS) if hand.size == 1 or self._memory.rychlik[seat] else 0

    def _pace(self, hand: Hand) -> float:
        return hand.holds_any(OBERS) / hand.size if hand.size else self._draws_ober


@cache
def fitting(demand: Demand) -> CardSet:
    return frozenset(card for card in DECK if fits(card, demand))


def _chances_of_losing(points: dict[int, float], closer: int | None) -> dict[int, float]:
    """Shares the loss out by expected points. The cube makes the dearest hand the favourite."""
    burdens = {seat: 0 if seat == closer else (total + 5) ** 3 for seat, total in points.items()}
    whole = sum(burdens.values())
    return {seat: burden / whole for seat, burden in burdens.items()}
