"""Rounds with no repeat, by the method of differences: find a few, and rotate them for the rest.

Players stand on rings of equal length, and any left over stand still. Turning all rings by a step
turns a round into another. Pairs that turn into each other are of one kind, so there is no repeat
if the base rounds use no kind twice, and that is a far smaller thing to search for.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

from domain.tournament.seating.rng import Rng
from domain.tournament.seating.sizes import Round

_LAYOUTS = 4
_STEPS_PER_LAYOUT = 12_000
_STEPS_PER_TRY = 1_500
_MOST_BASES = 2


class _Rings(NamedTuple):
    length: int
    rings: int
    still: int
    bases: int

    @property
    def players(self) -> int:
        return self.length * self.rings + self.still

    def turn(self, player: int, steps: int) -> int:
        ring, place = divmod(player, self.length)
        return player if ring >= self.rings else ring * self.length + (place + steps) % self.length

    def can_seat(self, sizes: Sequence[int]) -> bool:
        """Whether there are kinds enough. A player who stands still meets one from each ring."""
        within = self.rings * ((self.length - 1) // 2)
        between = comb(self.rings, 2) * self.length
        with_still = self.still * self.bases * (min(sizes) - 1)
        needed = self.bases * sum(comb(size, 2) for size in sizes)
        return (
            self.still <= len(sizes)
            and with_still <= self.still * self.rings
            and needed <= within + between + self.still * self.rings
        )

    def kinds(self) -> list[list[int]]:
        """Returns a bit for each pair's kind, or 0 if turning alone would repeat the pair."""
        kind = [[0] * self.players for _ in range(self.players)]
        bit = 1
        for a, b in combinations(range(self.players), 2):
            if not kind[a][b]:
                turns = ((self.turn(a, by), self.turn(b, by)) for by in range(self.length))
                pairs = set(map(frozenset, turns))
                if len(pairs) == self.length:
                    for c, d in pairs:
                        kind[c][d] = kind[d][c] = bit
                    bit <<= 1
        return kind


def cyclic(sizes: Sequence[int], wanted: int, to_beat: int) -> list[Round]:
    """Returns the `wanted` rounds, or else fewer but more than `to_beat`, or else none."""
    rng = Rng()
    for rings in islice(_layouts(sizes, wanted, to_beat), _LAYOUTS):
        kind = rings.kinds()
        for _ in range(_STEPS_PER_LAYOUT // _STEPS_PER_TRY):
            if bases := _Attempt(kind, sizes, rings.bases, rng).run():
                return [
                    [[rings.turn(player, steps) for player in table] for table in base]
                    for base in bases
                    for steps in range(rings.length)
                ]
    return []


def _layouts(sizes: Sequence[int], wanted: int, to_beat: int) -> Iterator[_Rings]:
    for rounds in wanted, wanted + 1, *range(wanted - 1, 0, -1):
        for bases in range(1, _MOST_BASES + 1):
            length, uneven = divmod(rounds, bases)
            if min(rounds, wanted) > to_beat and length > 2 and not uneven:
                rings = _Rings(length, *divmod(sum(sizes), length), bases)
                if rings.can_seat(sizes):
                    yield rings


class _Attempt:
    """Backtracking that gives up early: many short tries in fresh orders beat a long one."""

    def __init__(self, kind: list[list[int]], sizes: Sequence[int], bases: int, rng: Rng) -> None:
        self._kind = kind
        self._per_round = len(sizes)
        self._sizes = [size for _ in range(bases) for size in rng.shuffled(sizes)]
        # Those with fewest kinds open to them are the hardest to seat, so they go first.
        self._order = sorted(rng.shuffled(range(len(kind))), key=lambda p: len(set(kind[p])))
        self._tables: Round = []
        self._steps = _STEPS_PER_TRY

    def run(self) -> list[Round]:
        if not self._open_table([], used=0):
            return []
        starts = range(0, len(self._tables), self._per_round)
        return [self._tables[start : start + self._per_round] for start in starts]

    def _open_table(self, unseated: list[int], used: int) -> bool:
        if len(self._tables) == len(self._sizes):
            return True
        unseated = unseated or self._order
        anyone = [(player, 0) for player in unseated[1:]]
        for table, now_used in self._fill([unseated[0]], anyone, used):
            self._tables.append(table)
            if self._open_table([p for p in unseated if p not in table], now_used):
                return True
            self._tables.pop()
        return False

    def _fill(
        self, table: list[int], candidates: list[tuple[int, int]], used: int
    ) -> Iterator[tuple[list[int], int]]:
        """Yields each way to complete the table, with the kinds that are then used.

        Each candidate comes with the kinds that they would use with all but the table's last
        player.
        """
        self._steps -= 1
        free = self._sizes[len(self._tables)] - len(table)
        kind = self._kind[table[-1]]
        candidates = [
            (candidate, kinds | new)
            for candidate, kinds in candidates
            if (new := kind[candidate]) and not new & kinds and not (new | kinds) & used
        ]
        for index in range(len(candidates) - free + 1):
            candidate, kinds = candidates[index]
            if self._steps <= 0:
                return
            if free == 1:
                yield [*table, candidate], used | kinds
            else:
                yield from self._fill([*table, candidate], candidates[index + 1 :], used | kinds)
