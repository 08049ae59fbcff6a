"""Tabu search: swap two players in a round, for the worse if need be, and don't swap them back."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from domain.tournament.seating.costs import AGAIN, CLUB, ODD, REPEAT, Costs
from domain.tournament.seating.rng import Rng
from domain.tournament.seating.search_state import SearchState
from domain.tournament.seating.sizes import Round

_SEATS_PER_STEP = 24
_TENURE = 5
# Effort is counted in swaps weighed. Making one takes about this much for each round searched.
_EFFORT_PER_ROUND = 25


class Found(NamedTuple):
    excess: int  # over the floor, so 0 is known to be the best
    rounds: list[Round]


def improve(costs: Costs, start: Sequence[Round], effort: int) -> Found:
    """Searches from `start` for a cheaper schedule. The result is never worse."""
    floor = costs.floor([len(table) for table in start[0]], len(start))
    state = SearchState(costs, start)
    if len(start[0]) > 1:
        effort -= _descend(state, floor, effort // 2)
        state = (
            SearchState(costs, _tabu_search(state, floor, effort)) if state.cost > floor else state
        )
        # The tabu search works only on the weightiest unmet aim, so finish the others.
        _descend(state, floor, effort // 4)
    return Found(state.cost - floor, state.rounds)


def _descend(state: SearchState, floor: int, effort: int) -> int:
    """Makes every swap that helps, and returns the effort spent."""
    spent, before = 0, None
    while state.cost != before:
        before = state.cost
        for number in reversed(range(len(state.rounds))):
            seat_costs = state.seat_costs(number)
            for a in state.players:
                if state.cost == floor or spent >= effort:
                    return spent
                if not seat_costs[a]:
                    continue
                change, b = min(state.swaps(number, a, seat_costs))
                spent += len(state.players)
                if change < 0:
                    state.swap(number, a, b, change)
                    seat_costs = state.seat_costs(number)
                    spent += _effort_of_swap(state)
    return spent


def _tabu_search(state: SearchState, floor: int, effort: int) -> list[Round]:
    """Makes the best swap that is not tabu, again and again. Returns the best rounds seen."""
    rng = Rng()
    best, lowest = state.snapshot(), state.cost
    tabu_until: dict[tuple[int, int, int], int] = {}
    step = 0
    while effort > 0 and lowest > floor:
        step += 1
        moves: list[tuple[int, int, int, int]] = []  # equally good
        for number, a, seat_costs in islice(_costly_seats(state, floor, rng), _SEATS_PER_STEP):
            effort -= len(state.players)
            for change, b in sorted(state.swaps(number, a, seat_costs)):
                if moves and change > moves[0][0]:
                    break
                if tabu_until.get((number, a, b), 0) < step or state.cost + change < lowest:
                    if moves and change < moves[0][0]:
                        moves.clear()
                    moves.append((change, number, a, b))
        effort -= _effort_of_swap(state)
        if not moves:
            continue
        change, number, a, b = moves[rng.below(len(moves))]
        state.swap(number, a, b, change)
        until = step + _TENURE + rng.below(_TENURE)
        tabu_until[number, a, b] = tabu_until[number, b, a] = until
        if state.cost < lowest:
            best, lowest = state.snapshot(), state.cost
    return best


def _costly_seats(state: SearchState, floor: int, rng: Rng) -> Iterator[tuple[int, int, list[int]]]:
    """Yields the seats that break the weightiest unmet aim, starting from a random one."""
    aim = next(weight for weight in (REPEAT, ODD, AGAIN, CLUB, 0) if weight <= state.cost - floor)
    first = rng.below(len(state.rounds))
    for number in *range(first, len(state.rounds)), *range(first):
        seat_costs = state.seat_costs(number)
        if costly := [player for player, seat_cost in enumerate(seat_costs) if seat_cost >= aim]:
            start = rng.below(len(costly))
            for player in costly[start:] + costly[:start]:
                yield number, player, seat_costs


def _effort_of_swap(state: SearchState) -> int:
    return 2 * len(state.players) + _EFFORT_PER_ROUND * len(state.rounds)
