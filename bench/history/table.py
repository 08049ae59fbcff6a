"""The comparison, in Markdown."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from bench.history.meter import Label, Meter, Reading

_GROWTH = 2
"""A deeper index costs up to half as many buffers again, and times differ by as much."""
_NOISE = Reading(ms=3, buffers=50)


def compared(short: Meter, long: Meter, everything: bool) -> Iterator[str]:
    pairs = {label: (_typical(short, label), _typical(long, label)) for label in long.readings}
    groups = defaultdict[str, list[Label]](list)
    for label in pairs:
        groups[label.group].append(label)

    yield "| Group | Cases | Median ms, short | long | Slowest | ms, short | long |"
    yield "|---|---|---|---|---|---|---|"
    for group, labels in groups.items():
        medians = (median(pairs[label][side].ms for label in labels) for side in (0, 1))
        slowest = max(labels, key=lambda label: pairs[label][1].ms)
        times = (reading.ms for reading in pairs[slowest])
        yield _row(group, len(labels), *medians, slowest.name, *times)

    yield f"\n| {'Case' if everything else 'Grew'} | ms, short | long | Buffers, short | long |"
    yield "|---|---|---|---|---|"
    for label, (before, after) in pairs.items():
        if everything or any(map(_grew, before, after, _NOISE)):
            yield _row(label.name, before.ms, after.ms, before.buffers, after.buffers)


def _typical(meter: Meter, label: Label) -> Reading:
    """The fewest buffers, because the server's chores can only add to them."""
    readings = meter.readings[label]
    return Reading(median(r.ms for r in readings), min(r.buffers for r in readings))


def _grew(before: float, after: float, noise: float) -> bool:
    return after > _GROWTH * before + noise


def _row(*cells: str | float) -> str:
    return "| " + " | ".join(map(_cell, cells)) + " |"


def _cell(value: str | float) -> str:
    if isinstance(value, str):
        return value
    return f"{value:.1f}" if isinstance(value, float) and value < 100 else f"{value:,.0f}"
