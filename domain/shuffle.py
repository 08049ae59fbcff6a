"""A shuffle that anyone can redo from its key, in any language: see docs/proof.md."""

import hmac
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_WORD_BYTES = 4
_WORDS = 256**_WORD_BYTES


def shuffled(items: Iterable[T], key: bytes, label: str) -> tuple[T, ...]:
    """Shuffles by Fisher-Yates. Each label gives an independent order."""
    result = list(items)
    words = _words(key, label)
    for last in range(len(result) - 1, 0, -1):
        chosen = _below(last + 1, words)
        result[last], result[chosen] = result[chosen], result[last]
    return tuple(result)


def _words(key: bytes, label: str) -> Iterator[int]:
    for number in count():
        block = hmac.digest(key, f"{label}/{number}".encode(), "sha256")
        for start in range(0, len(block), _WORD_BYTES):
            yield int.from_bytes(block[start : start + _WORD_BYTES], "big")


def _below(bound: int, words: Iterator[int]) -> int:
    """Words past the last whole multiple of `bound` are skipped: they favour low indices."""
    limit = _WORDS - _WORDS % bound
    return next(word for word in words if word < limit) % bound
