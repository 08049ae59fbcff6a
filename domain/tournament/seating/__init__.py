"""Who sits with whom in a round."""

from collections.abc import Sequence

from domain.shuffle import shuffled
from domain.tournament.seating.sizes import cut, table_sizes

__all__ = ["Tables", "knockout", "round_robin", "swiss", "table_sizes"]

Tables = tuple[tuple[str, ...], ...]


def round_robin(
    entrants: Sequence[str], preferred: int, history: Sequence[Tables], rounds: int, key: bytes
) -> Tables:
    return swiss(shuffled(entrants, key, f"draw/{len(history)}"), preferred, history, key)


def swiss(ranked: Sequence[str], preferred: int, history: Sequence[Tables], key: bytes) -> Tables:
    tables = cut(ranked, table_sizes(len(ranked), preferred))
    return tuple(shuffled(t, key, f"seats/{len(history)}/{n}") for n, t in enumerate(tables))


def knockout(
    ranked: Sequence[str], preferred: int, history: Sequence[Tables], key: bytes
) -> Tables:
    count = len(table_sizes(len(ranked), preferred))
    return tuple(shuffled(ranked[n::count], key, f"seats/{len(history)}/{n}") for n in range(count))
