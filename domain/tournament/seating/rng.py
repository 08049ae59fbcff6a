"""A quick pseudo-random generator for the searches. Fair draws use the slower `domain.shuffle`."""

from collections.abc import Iterable

_MULTIPLIER = 48271
_MODULUS = 2**31 - 1


class Rng:
    """Lehmer's generator, with a fixed seed so that no tournament's key gets a worse search."""

    def __init__(self) -> None:
        self._state = 1

    def below(self, bound: int) -> int:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state % bound

    def shuffled(self, items: Iterable[int]) -> list[int]:
        return sorted(items, key=lambda _: self.below(_MODULUS))
