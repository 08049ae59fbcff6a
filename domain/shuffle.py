"""A shuffle that anyone can redo from its key, in any language: see docs/proof.md."""

import hmac
import struct
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_WORDS = 2**32


def shuffled(items: Iterable[T], key: bytes, label: str) -> tuple[T, ...]:
    """Shuffles by Fisher-Yates. Each label gives an independent order."""
    result = list(items)
    words = _words(key, label)
    for last in range(len(result) - 1, 0, -1):
        chosen = _below(last + 1, words)
        result[last], result[chosen] = result[chosen], result[last]
    return tuple(result)


def _words(key: bytes, label: str) -> Iterator[int]:
    """Yields each block of the key's stream as eight big-endian words of 32 bits."""
    for number in count():
        block = hmac.digest(key, f"{label}/{number}".encode(), "sha256")
        yield from struct.unpack(">8I", block)


def _below(bound: int, words: Iterator[int]) -> int:
    """Words past the last whole multiple of `bound` are skipped: they favour low indices."""
    limit = _WORDS - _WORDS % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound
