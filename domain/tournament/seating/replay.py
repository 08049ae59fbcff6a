"""Finds the plan that a tournament is following.

Nothing is stored between rounds. The plan is made again each time, and taken through the rounds
that were played, so it comes out the same. It never depends on the standings.
"""

from collections.abc import Sequence
from itertools import chain, takewhile

from domain.game.settings import FEWEST_PLAYERS
from domain.shuffle import shuffled
from domain.tournament.seating.costs import Clubs, Field
from domain.tournament.seating.plan import Plan, opening_plan, plan, renumbered, with_clubs_apart
from domain.tournament.seating.sizes import Round, Tables, table_sizes

# Planning is quadratic, and a larger field has strangers enough without it.
LARGEST_PLANNED = 200


def draw(entrants: Sequence[str], key: bytes) -> tuple[str, ...]:
    """Shuffles the entrants, sorted first so that the draw can be redone from the first round."""
    return shuffled(sorted(entrants), key, "draw")


def current_plan(
    names: Sequence[str],
    preferred: int,
    history: Sequence[Tables],
    rounds: int,
    key: bytes,
    clubs: Clubs,
) -> Plan:
    """Returns the plan for the rest of the `rounds`, or for one more. `names` are as drawn."""
    rounds = max(rounds, len(history) + 1)
    # The plan dates from the last change to the field.
    since = len(history) - _unchanged(history[::-1], names, preferred)
    field = Field.after(history[:since], names, preferred, clubs)
    if since:
        hint = _left_of_opening(names, preferred, history[:since], rounds, key, clubs)
        schedule = plan(field, rounds - since, [hint])
    else:
        schedule = opening_plan(len(names), preferred, rounds)
    result = with_clubs_apart(field, schedule)
    number = {name: player for player, name in enumerate(names)}
    for tables in history[since:]:
        _, result = result.after([[number[name] for name in table] for table in tables])
    return result


def _unchanged(history: Sequence[Tables], names: Sequence[str], preferred: int) -> int:
    """Counts the leading rounds that seated just these players, at tables of the planned sizes."""
    planned = set(names), sorted(table_sizes(len(names), preferred))
    seated = ((set(chain(*tables)), sorted(map(len, tables))) for tables in history)
    return len(list(takewhile(planned.__eq__, seated)))


def _left_of_opening(
    names: Sequence[str],
    preferred: int,
    history: Sequence[Tables],
    rounds: int,
    key: bytes,
    clubs: Clubs,
) -> list[Round]:
    """Returns the rest of the opening field's plan, renumbered for the present field.

    It is still free of repeats when someone has gone. A latecomer takes over a leaver's seats.
    """
    opening = draw(list(chain(*history[0])), key)
    if not FEWEST_PLAYERS <= len(opening) <= LARGEST_PLANNED:
        return []
    until = _unchanged(history, opening, preferred)
    first = current_plan(opening, preferred, history[:until], rounds, key, clubs)
    late = [player for player, name in enumerate(names) if name not in opening]
    number = {opening.index(name): player for player, name in enumerate(names) if name in opening}
    vacant = [seat for seat in range(len(opening)) if seat not in number]
    number |= dict(zip(vacant, late, strict=False))
    return renumbered(first.rounds[len(history) - until :], number)
