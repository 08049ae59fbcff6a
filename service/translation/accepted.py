"""Which language a request asks for."""

import re
from collections.abc import Sequence

_RANGE = re.compile(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*(?:\s*;\s*q=([01](?:\.[0-9]*)?))?")


def best_language(accept_language: str | None, offered: Sequence[str]) -> str:
    """The best by that header, or else the first."""
    weights: dict[str, float] = {}
    for code, weight in _RANGE.findall((accept_language or "").lower()):
        if code in offered and float(weight or 1):
            weights[code] = max(weights.get(code, 0), float(weight or 1))
    return max(weights, key=weights.__getitem__, default=offered[0])
