"""Tabu search: swap two players in a round, for the worse if need be, and don't swap them back."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from domain.tournament.seating.board import Board
from domain.tournament.seating.costs import AGAIN, ODD, REPEAT, Costs
from domain.tournament.seating.dice import Dice
from domain.tournament.seating.sizes import Round

_SEATS_PER_STEP = 24
_TENURE = 5
# Effort is counted in swaps weighed. Making one takes about this much for each round on the board.
_EFFORT_PER_ROUND = 25


class Found(NamedTuple):
    excess: int  # over the floor, so 0 is known to be the best
    rounds: list[Round]


def improve(costs: Costs, start: Sequence[Round], effort: int) -> Found:
    """Never worse than `start`."""
    floor = costs.floor([len(table) for table in start[0]], len(start))
    board = Board(costs, start)
    if len(start[0]) > 1:
        effort -= _descend(board, floor, effort // 2)
        board = Board(costs, _wander(board, floor, effort)) if board.cost > floor else board
        # The wandering attends to the weightiest aim alone.
        _descend(board, floor, effort // 4)
    return Found(board.cost - floor, board.rounds)


def _descend(board: Board, floor: int, effort: int) -> int:
    """Makes every swap that helps, and returns the effort spent."""
    spent, before = 0, None
    while board.cost != before:
        before = board.cost
        for number in reversed(range(len(board.rounds))):
            burdens = board.burdens(number)
            for a in board.players:
                if board.cost == floor or spent >= effort:
                    return spent
                if not burdens[a]:
                    continue
                change, b = min(board.swaps(number, a, burdens))
                spent += len(board.players)
                if change < 0:
                    board.swap(number, a, b, change)
                    burdens = board.burdens(number)
                    spent += _effort_of_swap(board)
    return spent


def _wander(board: Board, floor: int, effort: int) -> list[Round]:
    dice = Dice()
    best, lowest = board.snapshot(), board.cost
    barred_until: dict[tuple[int, int, int], int] = {}
    step = 0
    while effort > 0 and lowest > floor:
        step += 1
        moves: list[tuple[int, int, int, int]] = []  # equally good
        for number, a, burdens in islice(_troubled(board, floor, dice), _SEATS_PER_STEP):
            effort -= len(board.players)
            for change, b in sorted(board.swaps(number, a, burdens)):
                if moves and change > moves[0][0]:
                    break
                if barred_until.get((number, a, b), 0) < step or board.cost + change < lowest:
                    if moves and change < moves[0][0]:
                        moves.clear()
                    moves.append((change, number, a, b))
        effort -= _effort_of_swap(board)
        if not moves:
            continue
        change, number, a, b = moves[dice.below(len(moves))]
        board.swap(number, a, b, change)
        until = step + _TENURE + dice.below(_TENURE)
        barred_until[number, a, b] = barred_until[number, b, a] = until
        if board.cost < lowest:
            best, lowest = board.snapshot(), board.cost
    return best


def _troubled(board: Board, floor: int, dice: Dice) -> Iterator[tuple[int, int, list[int]]]:
    """The seats that offend against the weightiest aim not yet met, from a random one on."""
    aim = next(weight for weight in (REPEAT, ODD, AGAIN, 0) if weight <= board.cost - floor)
    first = dice.below(len(board.rounds))
    for number in *range(first, len(board.rounds)), *range(first):
        burdens = board.burdens(number)
        if troubled := [player for player, burden in enumerate(burdens) if burden >= aim]:
            start = dice.below(len(troubled))
            for player in troubled[start:] + troubled[:start]:
                yield number, player, burdens


def _effort_of_swap(board: Board) -> int:
    return 2 * len(board.players) + _EFFORT_PER_ROUND * len(board.rounds)
