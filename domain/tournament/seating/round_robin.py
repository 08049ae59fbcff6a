"""Round robin: meet as many different people as possible."""

from collections.abc import Sequence

from domain.shuffle import shuffled
from domain.tournament.seating.costs import NO_CLUBS, Clubs, Field
from domain.tournament.seating.greedy import greedy
from domain.tournament.seating.one_round import best_round
from domain.tournament.seating.replay import LARGEST_PLANNED, current_plan, draw
from domain.tournament.seating.seats import draw_seats
from domain.tournament.seating.sizes import Tables


def round_robin(
    entrants: Sequence[str],
    preferred: int,
    history: Sequence[Tables],
    rounds: int,
    key: bytes,
    clubs: Clubs = NO_CLUBS,
) -> Tables:
    """Seats the next round, of `rounds` in all."""
    names = draw(entrants, key)
    if len(names) <= LARGEST_PLANNED:
        tables = current_plan(names, preferred, history, rounds, key, clubs).rounds[0]
    else:
        field = Field.after(history, names, preferred, clubs)
        order = shuffled(field.players, key, f"order/{len(history) + 1}")
        tables = best_round(field, greedy(field, order))
    return draw_seats(tables, names, len(history), key)
