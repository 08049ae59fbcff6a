"""Instants are whole milliseconds since the epoch, because what is hashed holds no floats."""

from datetime import UTC, datetime

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 86_400 * SECOND
WEEK = 7 * DAY
LAST_INSTANT = 250_000_000_000 * SECOND
"""Within the year 9999, where datetime ends."""


def as_datetime(instant: int) -> datetime:
    return datetime.fromtimestamp(instant / SECOND, UTC)


def optional_datetime(instant: int | None) -> datetime | None:
    return None if instant is None else as_datetime(instant)


def milliseconds(seconds: float) -> int:
    return round(seconds * SECOND)
