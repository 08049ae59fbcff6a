"""Swiss: tables by standing, avoiding repeats."""

from collections.abc import Sequence

from domain.tournament.seating.costs import Field
from domain.tournament.seating.greedy import greedy
from domain.tournament.seating.one_round import best_round
from domain.tournament.seating.seats import draw_seats
from domain.tournament.seating.sizes import Tables


def swiss(ranked: Sequence[str], preferred: int, history: Sequence[Tables], key: bytes) -> Tables:
    """Seats the next round. `ranked` is best first, and so are the tables."""
    field = Field.after(history, ranked, preferred)
    start = sorted(greedy(field, field.players), key=min)
    return draw_seats(best_round(field, start, _gap), ranked, len(history), key)


def _gap(a: int, b: int) -> int:
    """Squares the gap in rank, so that several players move a little, and not one a long way."""
    return (a - b) ** 2
