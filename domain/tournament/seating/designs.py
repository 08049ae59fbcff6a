"""Rounds with no repeat, from the classical constructions over finite fields."""

from collections.abc import Sequence
from itertools import product

from domain.tournament.seating.galois import FiniteField, prime_powers
from domain.tournament.seating.sizes import Round, cut

# A player as a layer and an element of the field. A layer's elements shift from round to round.
_Point = tuple[int, int]


def design(tables: int, size: int) -> list[Round]:
    """Returns as many repeat-free rounds of equal tables as are known here: at least one."""
    players = tables * size
    if size == 3 and players % 2 and _has_field((players - 1) // 2, 6):
        return _kirkman_on_two_layers(FiniteField((players - 1) // 2))
    if size == 3 and _has_field(tables, 6):
        return _kirkman_on_three_layers(FiniteField(tables))
    if size == 4 and players % 3 == 1 and _has_field(players // 3, 4):
        return _fours_on_three_layers(FiniteField(players // 3))
    if tables == 1 or min(prime_powers(tables)) < size:
        return [cut(range(players), [size] * tables)]
    return _transversal(tables, size) + _within_layers(tables, size)


def _has_field(order: int, roots_of_unity: int) -> bool:
    return len(prime_powers(order)) == 1 and order % roots_of_unity == 1


def _transversal(tables: int, size: int) -> list[Round]:
    """Returns a transversal design, with a line across `size` layers for each table.

    A round is the lines of one slope. Two points fix one line, so no pair meets twice. Where
    `tables` is not a prime power, MacNeish's product of fields serves for a field.
    """
    fields = [FiniteField(order) for order in prime_powers(tables)]
    elements = list(product(*(range(gf.order) for gf in fields)))
    number = {element: index for index, element in enumerate(elements)}

    def point(layer: int, slope: Sequence[int], offset: Sequence[int]) -> int:
        parts = zip(fields, slope, offset, strict=True)
        height = tuple(gf.add(gf.multiply(m, layer), c) for gf, m, c in parts)
        return layer * tables + number[height]

    return [
        [[point(layer, slope, offset) for layer in range(size)] for offset in elements]
        for slope in elements
    ]


def _within_layers(tables: int, size: int) -> list[Round]:
    """Returns more rounds for a transversal design, which seat each layer among itself.

    No line joins two players of one layer. With a table to a layer, this completes an affine plane.
    """
    if tables % size:
        return []
    return [
        [[layer * tables + player for player in table] for layer in range(size) for table in inner]
        for inner in design(tables // size, size)
    ]


def _kirkman_on_two_layers(gf: FiniteField) -> list[Round]:
    """Returns Ray-Chaudhuri and Wilson's triples for 2q + 1 players, where q = 6t + 1."""
    t, x = gf.order // 6, gf.power
    m = gf.log(gf.add(x(t), 1)) - gf.log(gf.add(1, 1))
    base = [[(0, 0), (1, 0), (2, 0)]]
    for i in range(t):
        base += [[(0, x(j)), (0, x(j + t)), (1, x(j + m))] for j in (i, i + 2 * t, i + 4 * t)]
        base.append([(1, x(i + m + odd * t)) for odd in (1, 3, 5)])
    return _shifts(base, gf, layers=2)


def _kirkman_on_three_layers(gf: FiniteField) -> list[Round]:
    """Returns Ray-Chaudhuri and Wilson's triples for 3q players, where q = 6t + 1."""
    t, x = gf.order // 6, gf.power
    across = [[(layer, x(i + 2 * layer * t)) for layer in range(3)] for i in range(6 * t)]
    base = [[(0, 0), (1, 0), (2, 0)]]
    base += [[(layer, x(i + j * t)) for j in (0, 2, 4)] for layer in range(3) for i in range(t)]
    base += [table for i, table in enumerate(across) if i // t % 2]
    # The shifts of one table that crosses all layers are a round by themselves.
    spare = [table for i, table in enumerate(across) if not i // t % 2]
    by_shift = _shifts(spare, gf, layers=3)
    return _shifts(base, gf, layers=3) + [list(tables) for tables in zip(*by_shift, strict=True)]


def _fours_on_three_layers(gf: FiniteField) -> list[Round]:
    """Moore's fours for 3q + 1 players, where q = 4t + 1."""
    t, x = gf.order // 4, gf.power
    base = [[(0, 0), (1, 0), (2, 0), (3, 0)]]
    base += [
        [((layer + j % 2) % 3, x(i + j * t)) for j in range(4)]
        for layer in range(3)
        for i in range(t)
    ]
    return _shifts(base, gf, layers=3)


def _shifts(base: Sequence[Sequence[_Point]], gf: FiniteField, layers: int) -> list[Round]:
    """Returns the base tables shifted by each element. A player beyond the `layers` stays put."""

    def player(layer: int, element: int, shift: int) -> int:
        return layer * gf.order + (gf.add(element, shift) if layer < layers else 0)

    return [
        [[player(layer, element, shift) for layer, element in table] for table in base]
        for shift in range(gf.order)
    ]
