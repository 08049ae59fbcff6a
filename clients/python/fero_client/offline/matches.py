"""Whole matches between bots, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice, permutations
from math import sqrt
from statistics import fmean

from domain.game.events import Event
from domain.game.settings import Mode
from fero_client.offline.lineup import Lineup, Player, Rules, table_settings
from fero_client.offline.table import Table


@dataclass(frozen=True)
class Match:
    """A finished match. `places`, `points` and `faults` go by seat. `events` hide nothing."""

    places: tuple[int, ...]
    points: tuple[int, ...]
    faults: tuple[int, ...]
    rounds: int
    events: list[Event] = field(repr=False)


@dataclass
class Score:
    """How one player did. `wins` are first places that were not shared."""

    wins: int = 0
    faults: int = 0
    places: list[int] = field(default_factory=list, repr=False)

    def add(self, match: Match, seat: int) -> None:
        self.wins += match.places[seat] == 1 and match.places.count(1) == 1
        self.faults += match.faults[seat]
        self.places.append(match.places[seat])

    @property
    def win_rate(self) -> float:
        return self.wins / len(self.places)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `win_rate`."""
        z, wins, matches = 1.96, self.wins, len(self.places)
        centre = wins + z**2 / 2
        spread = z * sqrt(wins * (matches - wins) / matches + z**2 / 4)
        return max(0, centre - spread) / (matches + z**2), (centre + spread) / (matches + z**2)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"first in {self.win_rate:.1%} ({low:.1%} to {high:.1%}), "
            f"mean place {fmean(self.places):.2f}, faults {self.faults}"
        )


def play(
    players: Sequence[Player], *, seed: int = 0, rules: Rules = None, mode: Mode = "pub"
) -> Match:
    """Plays one match, with the players seated in this order."""
    _check_listed(players)
    table = Table(Lineup(players, table_settings(len(players), rules, mode)), seed)
    table.run()
    game = table.game
    assert game.result is not None
    return Match(
        places=game.result.places,
        points=tuple(seat.points for seat in game.seats),
        faults=tuple(seat.faults_made for seat in game.seats),
        rounds=game.rounds_completed,
        events=table.events,
    )


def compare(
    players: Sequence[Player],
    *,
    matches: int = 1000,
    seed: int = 0,
    rules: Rules = None,
    mode: Mode = "pub",
) -> list[Score]:
    """Returns each player's score over matches whose seeds count up from `seed`.

    The players are seated in each possible order in turn, so that none always follows the same one.
    """
    if matches < 1:
        raise ValueError(f"It takes at least one match to compare players, not {matches}.")
    _check_listed(players)
    scores = [Score() for _ in players]
    orders = islice(cycle(permutations(range(len(players)))), matches)
    for its_seed, order in enumerate(orders, seed):
        match = play([players[n] for n in order], seed=its_seed, rules=rules, mode=mode)
        for seat, player in enumerate(order):
            scores[player].add(match, seat)
    return scores


def _check_listed(players: Sequence[Player]) -> None:
    if isinstance(players, str) or callable(players) or None in players:
        raise ValueError("List a bot or a level for each seat, as in [bot, 'regular', 'expert'].")
