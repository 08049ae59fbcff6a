"""Variety for the searches. Fairness comes from `domain.shuffle`, which is too slow for them."""

from collections.abc import Iterable

_MULTIPLIER = 48271
_MODULUS = 2**31 - 1


class Dice:
    """Lehmer's generator. It always starts alike, so no key gets a worse search than another."""

    def __init__(self) -> None:
        self._state = 1

    def below(self, bound: int) -> int:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state % bound

    def mixed(self, items: Iterable[int]) -> list[int]:
        return sorted(items, key=lambda _: self.below(_MODULUS))
