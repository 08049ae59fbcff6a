"""What a seating costs: one number, in which each aim outweighs all those below it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from math import comb
from types import MappingProxyType
from typing import NamedTuple

from domain.tournament.seating.sizes import Round, Tables, table_sizes, usual_size

RULE = 1 << 86  # what a format puts before all else
REPEAT = 1 << 74  # two players have met before
ODD = 1 << 62  # for each odd table that a player at one has had already
AGAIN = 1 << 50  # for each repeat that two players have had already
CLUB = 1 << 38  # two players are of one club

Clubs = Mapping[str, str]
NO_CLUBS: Clubs = MappingProxyType({})

# A format's own cost of seating two players together, such as the gap in their standing.
Bias = Callable[[int, int], int]


def meeting_price(times_met: int) -> int:
    return REPEAT + AGAIN * (times_met - 1) if times_met else 0


class Field(NamedTuple):
    """The players to be seated, by number, with what earlier rounds did to them."""

    sizes: tuple[int, ...]
    usual: int
    met: list[Counter[int]]
    odd: list[int]
    club: list[int]  # a player with no club is alone in one

    @classmethod
    def after(
        cls, history: Sequence[Tables], names: Sequence[str], preferred: int, clubs: Clubs
    ) -> "Field":
        """Builds the field from the earlier rounds. Players are numbered by place in `names`."""
        number = {name: player for player, name in enumerate(names)}
        if len(number) < len(names):
            raise ValueError("an entrant is listed twice")
        sizes = table_sizes(len(names), preferred)
        company: list[list[int]] = [[] for _ in names]
        odd = [0] * len(names)
        for tables in history:
            usual = usual_size(map(len, tables), preferred)
            for table in tables:
                present = [number[name] for name in table if name in number]
                for player in present:
                    company[player] += present
                    odd[player] += len(table) != usual
        met = [Counter(others) for others in company]
        for player, others in enumerate(met):
            del others[player]
        member = {clubs[name]: player for name, player in number.items() if name in clubs}
        club = [member[clubs[name]] if name in clubs else number[name] for name in names]
        return cls(sizes, usual_size(sizes, preferred), met, odd, club)

    @property
    def players(self) -> range:
        return range(len(self.met))

    def copy(self) -> "Field":
        return self._replace(met=[others.copy() for others in self.met], odd=self.odd.copy())

    def record(self, tables: Round) -> int:
        """Counts a round as played, and returns what it cost."""
        cost = 0
        for table in tables:
            for a, b in combinations(table, 2):
                times = self.met[a].get(b, 0)
                cost += meeting_price(times) + CLUB * (self.club[a] == self.club[b])
                self.met[a][b] = self.met[b][a] = times + 1
            if len(table) != self.usual:
                for player in table:
                    cost += ODD * self.odd[player]
                    self.odd[player] += 1
        return cost


class Costs(NamedTuple):
    """A field's costs as full matrices: quick to search, but quadratic, so for a few tables."""

    usual: int
    times: list[list[int]]
    odd: list[int]
    bias: list[list[int]]  # the format's, and that against clubmates
    club_sizes: list[int]
    odd_price: int = ODD

    @classmethod
    def among(cls, players: Sequence[int], field: Field, bias: Bias | None = None) -> "Costs":
        """Builds the costs of some players, who are renumbered by their place in `players`."""
        club = field.club
        return cls(
            field.usual,
            [[field.met[a].get(b, 0) for b in players] for a in players],
            [field.odd[player] for player in players],
            [
                [
                    0 if a == b else (bias(a, b) if bias else 0) + CLUB * (club[a] == club[b])
                    for b in players
                ]
                for a in players
            ],
            list(Counter(club[player] for player in players).values()),
        )

    def of_table(self, table: Sequence[int]) -> int:
        cost = self.odd_price * sum(self.odd[p] for p in table) if len(table) != self.usual else 0
        for a, b in combinations(table, 2):
            cost += meeting_price(self.times[a][b]) + self.bias[a][b]
        return cost

    def floor(self, sizes: Sequence[int], rounds: int) -> int:
        """Returns a lower bound: the cost if meetings, odd tables and clubs were evenly spread."""
        meetings = rounds * sum(comb(size, 2) for size in sizes)
        odd_seats = rounds * sum(size for size in sizes if size != self.usual)
        pairs = (times for player, row in enumerate(self.times) for times in row[:player])
        clubmates = sum(seat // len(sizes) for size in self.club_sizes for seat in range(size))
        return (
            _shared_out(meetings, pairs, meeting_price)
            + _shared_out(odd_seats, self.odd, lambda had: self.odd_price * had)
            + CLUB * rounds * clubmates
        )


def _shared_out(amount: int, holdings: Iterable[int], price: Callable[[int], int]) -> int:
    """Returns the cost of giving each unit to whoever has least."""
    holders = Counter(holdings)
    cost = level = takers = 0
    while amount:
        takers += holders[level]
        given = min(amount, takers)
        cost += given * price(level)
        amount -= given
        level += 1
    return cost
