"""Round robin: meet as many different people as possible.

Nothing is stored between rounds. The plan is made again each time, and comes out the same.
"""

from collections.abc import Sequence
from itertools import chain

from domain.game.settings import FEWEST_PLAYERS
from domain.shuffle import shuffled
from domain.tournament.seating.costs import Field
from domain.tournament.seating.greedy import greedy
from domain.tournament.seating.one_round import best_round
from domain.tournament.seating.plan import EFFORT, outlines, plan, renumbered
from domain.tournament.seating.seats import draw_seats
from domain.tournament.seating.sizes import Round, Tables, table_sizes

# Planning is quadratic, and a larger field has strangers enough without it.
_LARGEST_PLANNED = 200


def round_robin(
    entrants: Sequence[str], preferred: int, history: Sequence[Tables], rounds: int, key: bytes
) -> Tables:
    """Seats the next round, of `rounds` in all."""
    names = _draw(entrants, key)
    if len(names) <= _LARGEST_PLANNED:
        tables = _planned(names, preferred, history, max(rounds, len(history) + 1), key)
    else:
        field = Field.after(history, names, preferred)
        order = shuffled(field.players, key, f"order/{len(history) + 1}")
        tables = best_round(field, greedy(field, order))
    return draw_seats(tables, names, len(history), key)


def _planned(
    names: Sequence[str], preferred: int, history: Sequence[Tables], rounds: int, key: bytes
) -> Round:
    played = len(history)
    since = played
    while since and set(chain(*history[since - 1])) == set(names):
        since -= 1
    # The plan dates from the last change to the field.
    field = Field.after(history[:since], names, preferred)
    opening = _draw(list(chain(*history[0])), key) if since else names
    hints = [outline[since:] for outline in _outlines(opening, names, preferred, rounds)]
    schedule = plan(field, rounds - since, hints, EFFORT)
    ahead = schedule[played - since :]
    if all(_same(*pair, names) for pair in zip(schedule, history[since:], strict=False)):
        return ahead[0]
    return plan(Field.after(history, names, preferred), len(ahead), [ahead], EFFORT // 2)[0]


def _draw(entrants: Sequence[str], key: bytes) -> tuple[str, ...]:
    """Shuffles the entrants, sorted first so that the draw can be redone from the first round."""
    return shuffled(sorted(entrants), key, "draw")


def _outlines(
    opening: Sequence[str], names: Sequence[str], preferred: int, rounds: int
) -> list[list[Round]]:
    """Returns the opening field's schedules, renumbered for the present field.

    What is left of such a schedule is still free of repeats when someone has gone.
    """
    if not FEWEST_PLAYERS <= len(opening) <= _LARGEST_PLANNED:
        return []
    # A latecomer takes over the seats of a leaver, or else those that a design had to spare.
    late = [player for player, name in enumerate(names) if name not in opening]
    number = {opening.index(name): player for player, name in enumerate(names) if name in opening}
    vacant = (seat for seat in range(len(opening) + len(late)) if seat not in number)
    number |= dict(zip(vacant, late, strict=False))
    sizes = table_sizes(len(opening), preferred)
    return [renumbered(outline, number) for outline in outlines(sizes, rounds)]


def _same(planned: Round, played: Tables, names: Sequence[str]) -> bool:
    return {frozenset(names[p] for p in table) for table in planned} == set(map(frozenset, played))
