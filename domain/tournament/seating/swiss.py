"""Swiss: tables by standing, as far as that spoils no later round."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from domain.tournament.seating import exact
from domain.tournament.seating.costs import NO_CLUBS, Clubs, Field
from domain.tournament.seating.greedy import greedy
from domain.tournament.seating.one_round import best_round
from domain.tournament.seating.plan import renumbered
from domain.tournament.seating.replay import current_plan, draw
from domain.tournament.seating.seats import draw_seats
from domain.tournament.seating.sizes import Round, Tables

# Each round that follows the standings needs a new plan, so this is less than for a round robin.
_LARGEST_PLANNED = 100


def swiss(
    ranked: Sequence[str],
    preferred: int,
    history: Sequence[Tables],
    rounds: int,
    key: bytes,
    clubs: Clubs = NO_CLUBS,
) -> Tables:
    """Seats the next round, of `rounds` in all. `ranked` is best first, and so are the tables."""
    field = Field.after(history, ranked, preferred, clubs)
    tables = best_round(field, sorted(greedy(field, field.players), key=min), _gap)
    known_best = len(history) + 1 >= rounds and len(ranked) <= exact.LARGEST_FIELD
    if len(ranked) <= _LARGEST_PLANNED and not known_best:
        names = draw(ranked, key)
        plan = current_plan(names, preferred, history, rounds, key, clubs)
        rank = {player: ranked.index(name) for player, name in enumerate(names)}
        drawn = {place: player for player, place in rank.items()}
        tables = next(
            choice
            for choice in _choices(tables, field, renumbered(plan.rounds, rank))
            if plan.after(*renumbered([choice], drawn))[0] <= 0
        )
    return draw_seats(tables, ranked, len(history), key)


def _choices(by_standing: Round, field: Field, planned: list[Round]) -> Iterator[Round]:
    """Yields rounds that leave room for ever more of the planned ones, and last one of those."""
    yield by_standing
    nearest, *later = sorted(planned, key=lambda one: (field.copy().record(one), _gaps(one)))
    for kept in sorted({len(later) // 2, len(later)}):
        booked = field.copy()
        for tables in later[len(later) - kept :]:
            booked.record(tables)
        yield best_round(booked, nearest, _gap)
    yield nearest


def _gaps(tables: Round) -> int:
    return sum(_gap(a, b) for table in tables for a, b in combinations(table, 2))


def _gap(a: int, b: int) -> int:
    """Squares the gap in rank, so that several players move a little, and not one a long way."""
    return (a - b) ** 2
