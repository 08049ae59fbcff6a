"""Searches for the best single round for a field of any size, ignoring the rounds after it."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from domain.tournament.seating import exact
from domain.tournament.seating.costs import REPEAT, Bias, Costs, Field
from domain.tournament.seating.search import improve
from domain.tournament.seating.sizes import Round, cut

# A large field is searched a block of tables at a time, which keeps time and memory linear.
_BLOCK = 16
_EFFORT = 400_000
_EFFORT_PER_PLAYER = 150
_REPAIRS = 8


def best_round(field: Field, start: Round, bias: Bias | None = None) -> Round:
    """Improves on `start`. Tables that are near each other in it exchange players first."""
    if len(field.players) <= exact.LARGEST_FIELD:
        return exact.cheapest(Costs.among(field.players, field, bias), field.sizes)
    tables = start.copy()
    blocks = list(_blocks(len(tables), stride=1))
    effort = max(_EFFORT, _EFFORT_PER_PLAYER * len(field.players))
    for block in blocks:
        _reseat(tables, block, field, bias, effort // len(blocks))
    if len(blocks) > 1:
        _repair(tables, field, bias)
    return tables


def _repair(tables: Round, field: Field, bias: Bias | None) -> None:
    """Clears the repeats that neighbouring tables could not, with ever more distant tables."""
    strides = [2**power for power in range(1, (len(tables) // _BLOCK).bit_length() + 1)]
    blocks = (block for stride in strides for block in _blocks(len(tables), stride))
    repairs = _REPAIRS + len(tables) // (4 * _BLOCK)
    for block in blocks:
        if repairs and any(_has_repeat(tables[index], field, bias) for index in block):
            _reseat(tables, block, field, bias, _EFFORT // _REPAIRS)
            repairs -= 1


def _blocks(count: int, stride: int) -> Iterator[Sequence[int]]:
    order = [index for first in range(stride) for index in range(first, count, stride)]
    blocks = -(-count // _BLOCK)
    for block in range(blocks):
        yield order[block * count // blocks : (block + 1) * count // blocks]


def _has_repeat(table: list[int], field: Field, bias: Bias | None) -> bool:
    pairs = combinations(table, 2)
    return any(b in field.met[a] or (bias and bias(a, b) >= REPEAT) for a, b in pairs)


def _reseat(
    tables: Round, block: Sequence[int], field: Field, bias: Bias | None, effort: int
) -> None:
    players = list(chain.from_iterable(tables[index] for index in block))
    start = cut(range(len(players)), [len(tables[index]) for index in block])
    (found,) = improve(Costs.among(players, field, bias), [start], effort).rounds
    for index, table in zip(block, found, strict=True):
        tables[index] = [players[place] for place in table]
