"""Plans the remaining rounds together: the best next round may spoil a later one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from domain.tournament.seating.costs import NO_CLUBS, REPEAT, Costs, Field
from domain.tournament.seating.cyclic import cyclic
from domain.tournament.seating.designs import design
from domain.tournament.seating.greedy import greedy
from domain.tournament.seating.relabel import relabelled
from domain.tournament.seating.rng import Rng
from domain.tournament.seating.search import Found, improve
from domain.tournament.seating.sizes import Round

_EFFORT = 600_000
_EVENING_TRIES = 12


class Plan(NamedTuple):
    """A field's remaining rounds, which may be played in any order."""

    field: Field
    rounds: list[Round]

    @property
    def cost(self) -> int:
        return sum(map(self.field.copy().record, self.rounds))

    def after(self, tables: Round) -> tuple[int, "Plan"]:
        """Returns how much more than this plan a round and its sequel cost, and that sequel.

        The round takes the place of the one most like it. If that costs more, it plans again.
        """
        table_of = {player: number for number, table in enumerate(tables) for player in table}
        rest = self.rounds.copy()
        replaced = min(rest, key=lambda one: sum(len({table_of[p] for p in t}) for t in one))
        rest.remove(replaced)
        field = self.field.copy()
        allowed = self.cost - field.record(tables)
        following = Plan(field, rest)
        if rest and following.cost > allowed:
            # Any first round fits a plan, if the players exchange their parts in it.
            parts = (chain(*sorted(one, key=len)) for one in (replaced, tables))
            recast = renumbered(rest, dict(zip(*parts, strict=True)))
            found = _search(field, len(rest), [rest, recast], _effort(field, len(rest)) // 2)
            following = Plan(field, found.rounds)
        return following.cost - allowed, following


def plan(field: Field, rounds: int, hints: Sequence[Sequence[Round]]) -> list[Round]:
    """Searches for fewest repeats and even odd tables. It ignores clubs, so they cost neither."""
    field = field._replace(club=list(field.players))
    effort = _effort(field, rounds)
    found = _search(field, rounds, hints, effort)
    return _evened(Costs.among(field.players, field), found, effort).rounds


@lru_cache(maxsize=32)
def opening_plan(players: int, preferred: int, rounds: int) -> list[Round]:
    """Plans for a field in which nobody has met. The result is shared, and must not be changed."""
    field = Field.after([], [str(player) for player in range(players)], preferred, NO_CLUBS)
    return plan(field, rounds, _outlines(field.sizes, rounds))


def with_clubs_apart(field: Field, rounds: list[Round]) -> Plan:
    """Parts the clubmates in a schedule, wherever that costs no weightier aim."""
    if len(set(field.club)) < len(field.club):
        costs, effort = Costs.among(field.players, field), _effort(field, len(rounds))
        rounds = improve(costs, relabelled(costs, rounds, effort), effort).rounds
    return Plan(field, rounds)


def renumbered(rounds: Sequence[Round], number: Mapping[int, int]) -> list[Round]:
    """Returns the rounds with new player numbers, leaving out the players who have none."""
    return [[[number[p] for p in table if p in number] for table in tables] for tables in rounds]


def _effort(field: Field, rounds: int) -> int:
    """A few players have few schedules to try."""
    return min(_EFFORT, 25 * len(field.players) ** 3 * rounds)


def _search(field: Field, rounds: int, hints: Sequence[Sequence[Round]], effort: int) -> Found:
    """Searches from the best of the `hints`, and then from scratch: a hint can be a dead end."""
    costs = Costs.among(field.players, field)
    starts = [_completed(field, rounds, hint) for hint in hints if hint]
    found = []
    if starts:
        effort //= 2
        found.append(improve(costs, relabelled(costs, min(starts)[1], effort), effort))
    if not found or found[0].excess:
        found.append(improve(costs, _completed(field, rounds, [])[1], effort))
    return min(found)


def _evened(costs: Costs, best: Found, effort: int) -> Found:
    """Shares out the odd tables at the cost of some repeats, and then tries to clear those.

    In a tight schedule every swap makes a repeat, so a search that shuns them cannot get there.
    """
    odd_first = costs._replace(odd_price=2 * REPEAT)
    latest = best
    for _ in range(_EVENING_TRIES):
        if _odd_spread(costs, best.rounds) <= 1:
            break
        shared = improve(odd_first, latest.rounds[1:] + latest.rounds[:1], effort // 6)
        latest = improve(costs, shared.rounds, effort // 6)
        best = min(best, latest)
    return best


def _odd_spread(costs: Costs, rounds: Sequence[Round]) -> int:
    """Returns the most odd tables of anyone who gets one in `rounds`, less the fewest of all."""
    given = Counter(chain(*(table for table in chain(*rounds) if len(table) != costs.usual)))
    total = [had + given[player] for player, had in enumerate(costs.odd)]
    return max((total[player] for player in given), default=0) - min(total)


def _outlines(sizes: Sequence[int], rounds: int) -> list[list[Round]]:
    """Returns promising schedules to search from, for a field in which nobody has met.

    Mixed tables borrow the designs for equal ones, which have a few players too many or too few.
    """
    players = sum(sizes)
    found = [_spare_last(design(len(sizes), size)) for size in sorted(set(sizes), reverse=True)]
    wanted = min(rounds, players * (players - 1) // sum(size * (size - 1) for size in sizes))
    found.append(cyclic(sizes, wanted, to_beat=len(found[0])))
    return [outline[:rounds] for outline in found if len(outline) > 1]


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
