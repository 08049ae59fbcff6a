"""Plans a round robin's remaining rounds together: the best next round may spoil a later one."""

from collections.abc import Mapping, Sequence
from itertools import chain

from domain.tournament.seating.costs import Costs, Field
from domain.tournament.seating.cyclic import cyclic
from domain.tournament.seating.designs import design
from domain.tournament.seating.greedy import greedy
from domain.tournament.seating.rng import Rng
from domain.tournament.seating.search import improve
from domain.tournament.seating.sizes import Round

EFFORT = 600_000


def outlines(sizes: Sequence[int], rounds: int) -> list[list[Round]]:
    """Returns promising schedules to search from, for a field in which nobody has met.

    Mixed tables borrow the designs for equal ones, which have a few players too many or too few.
    """
    players = sum(sizes)
    found = [_spare_last(design(len(sizes), size)) for size in sorted(set(sizes), reverse=True)]
    wanted = min(rounds, players * (players - 1) // sum(size * (size - 1) for size in sizes))
    found.append(cyclic(sizes, wanted, to_beat=len(found[0])))
    return [outline[:rounds] for outline in found if len(outline) > 1]


def plan(field: Field, rounds: int, hints: Sequence[Sequence[Round]], effort: int) -> list[Round]:
    """Searches from the best of the `hints`, and then from scratch: a hint can be a dead end."""
    costs = Costs.among(field.players, field)
    starts = [_completed(field, rounds, hint) for hint in hints if hint]
    found = []
    if starts:
        effort //= 2
        found.append(improve(costs, min(starts)[1], effort))
    if not found or found[0].excess:
        found.append(improve(costs, _completed(field, rounds, [])[1], effort))
    return min(found).rounds


def renumbered(rounds: Sequence[Round], number: Mapping[int, int]) -> list[Round]:
    """Returns the rounds with new player numbers, leaving out the players who have none."""
    return [[[number[p] for p in table if p in number] for table in tables] for tables in rounds]


def _spare_last(rounds: list[Round]) -> list[Round]:
    """Renumbers a design so that its last players can be cut without spoiling the sizes.

    That works only in rounds where they do not meet. So the last numbers go to a table of the last
    round, unless their owners never meet anyway.
    """
    last = max(chain(*rounds[0]))
    if not any(last in table and last - 1 in table for table in chain(*rounds)):
        return rounds
    return renumbered(rounds, {player: place for place, player in enumerate(chain(*rounds[-1]))})


def _completed(field: Field, rounds: int, hint: Sequence[Round]) -> tuple[int, list[Round]]:
    """Returns a schedule that follows the hint and goes on greedily, with its cost."""
    field, rng = field.copy(), Rng()
    cost, schedule = 0, []
    for number in range(rounds):
        if number < len(hint):
            tables = _fitted(hint[number], field)
        else:
            tables = greedy(field, rng.shuffled(field.players))
        cost += field.record(tables)
        schedule.append(tables)
    return cost, schedule


def _fitted(hint: Round, field: Field) -> Round:
    """Cuts the hint's tables to the field's sizes, and seats the rest where they know fewest."""
    present = [[player for player in table if player in field.players] for table in hint]
    longest = sorted(present, key=len, reverse=True) + [[]] * len(field.sizes)
    tables = [table[:size] for table, size in zip(longest, field.sizes, strict=False)]
    smaller = min(field.sizes)
    larger_tables = len(field.sizes) - field.sizes.count(smaller)
    for player in sorted(set(field.players).difference(*tables)):
        met = field.met[player]
        room = smaller + (sum(len(table) > smaller for table in tables) < larger_tables)
        with_room = (table for table in tables if len(table) < room)
        min(with_room, key=lambda table: sum(other in met for other in table)).append(player)
    return tables
