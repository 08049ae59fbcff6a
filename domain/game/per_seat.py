"""Changing one item of a tuple that has an item for each seat."""

from typing import TypeVar

from msgspec.structs import replace

from domain.game.state import Seat

T = TypeVar("T")


def change(seats: tuple[Seat, ...], seat: int, **fields: object) -> tuple[Seat, ...]:
    return put(seats, seat, replace(seats[seat], **fields))


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def put(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    values = list(per_seat)
    values[seat] = value
    return tuple(values)
