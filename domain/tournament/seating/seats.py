"""Turns a round of player numbers back into names, in a drawn order at each table."""

from collections.abc import Sequence

from domain.shuffle import shuffled
from domain.tournament.seating.sizes import Round, Tables


def draw_seats(tables: Round, names: Sequence[str], played: int, key: bytes) -> Tables:
    """Returns the tables by name, in the order of their lowest-numbered players."""
    return tuple(
        shuffled((names[player] for player in table), key, f"seats/{played + 1}/{number}")
        for number, table in enumerate(sorted(map(sorted, tables)), start=1)
    )
