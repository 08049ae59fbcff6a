"""Finite fields, with elements numbered from 0 by reading their coefficients as digits."""

from itertools import count


def prime_powers(number: int) -> list[int]:
    """Returns the factors of `number` that share no prime: 40 is 8 and 5."""
    factors = []
    while number > 1:
        prime, factor = _least_prime(number), 1
        while number % prime == 0:
            number //= prime
            factor *= prime
        factors.append(factor)
    return factors


class FiniteField:
    def __init__(self, order: int) -> None:
        self.order = order
        self._prime = _least_prime(order)
        # Each candidate is what x^degree might equal. With a primitive one, x generates the field.
        cycles = (self._powers_of_x(last) for last in range(1, order) if last % self._prime)
        self._powers = next(cycle for cycle in cycles if len(set(cycle)) == order - 1)

    def power(self, exponent: int) -> int:
        """Returns that power of the field's generator."""
        return self._powers[exponent % (self.order - 1)]

    def log(self, element: int) -> int:
        return self._powers.index(element)

    def add(self, a: int, b: int) -> int:
        total, unit = 0, 1
        while unit < self.order:
            total += (a // unit + b // unit) % self._prime * unit
            unit *= self._prime
        return total

    def multiply(self, a: int, b: int) -> int:
        return self.power(self.log(a) + self.log(b)) if a and b else 0

    def _powers_of_x(self, overflow: int) -> list[int]:
        powers = [1]
        while len(powers) < self.order - 1:
            carried, element = divmod(powers[-1] * self._prime, self.order)
            for _ in range(carried):
                element = self.add(element, overflow)
            powers.append(element)
        return powers


def _least_prime(number: int) -> int:
    return next(divisor for divisor in count(2) if number % divisor == 0)
