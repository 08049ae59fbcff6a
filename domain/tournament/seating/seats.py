"""From numbers back to names, in a drawn order at each table."""

from collections.abc import Sequence

from domain.shuffle import shuffled
from domain.tournament.seating.sizes import Round, Tables


def draw_seats(tables: Round, names: Sequence[str], played: int, key: bytes) -> Tables:
    """The table of the lowest-numbered player comes first."""
    return tuple(
        shuffled((names[player] for player in table), key, f"seats/{played + 1}/{number}")
        for number, table in enumerate(sorted(map(sorted, tables)), start=1)
    )
