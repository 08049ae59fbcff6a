"""Instants are whole milliseconds since the epoch, because what is hashed holds no floats."""

from datetime import UTC, datetime

SECOND = 1000
DAY = 86_400 * SECOND
WEEK = 7 * DAY


def as_datetime(instant: int) -> datetime:
    return datetime.fromtimestamp(instant / SECOND, UTC)


def milliseconds(seconds: float) -> int:
    return round(seconds * SECOND)
