"""Knockout: every table gets one player from each band of the ranking."""

from collections.abc import Sequence

from domain.tournament.seating.costs import NO_CLUBS, RULE, Clubs, Field
from domain.tournament.seating.one_round import best_round
from domain.tournament.seating.seats import draw_seats
from domain.tournament.seating.sizes import Round, Tables

# More than could ever be saved by parting those who have just played each other.
_SAME_BAND = 1024 * RULE


def knockout(
    ranked: Sequence[str],
    preferred: int,
    history: Sequence[Tables],
    key: bytes,
    clubs: Clubs = NO_CLUBS,
) -> Tables:
    """Seats the next round. `ranked` is best first, and the best head the tables in order."""
    field = Field.after(history, ranked, preferred, clubs)
    count = len(field.sizes)
    seeded = [_snake(player, count, len(ranked)) for player in field.players]
    last_round = history[-1] if history else ()
    table_of = {name: number for number, table in enumerate(last_round) for name in table}
    came_from = [table_of.get(name) for name in ranked]

    def bias(a: int, b: int) -> int:
        if a // count == b // count:
            return _SAME_BAND
        just_met = came_from[a] is not None and came_from[a] == came_from[b]
        return RULE * just_met + abs(seeded[a] - seeded[b])

    start: Round = [[] for _ in range(count)]
    for player, table in enumerate(seeded):
        start[table].append(player)
    return draw_seats(best_round(field, start, bias), ranked, len(history), key)


def _snake(player: int, tables: int, field: int) -> int:
    """Returns a player's seeded table. Bands are dealt to and fro, to even out the tables.

    A band that falls short is dealt from the far end: small tables are easier to go on from, so
    like byes they go to the best.
    """
    band, place = divmod(player, tables)
    return tables - 1 - place if band % 2 or band == field // tables else place
