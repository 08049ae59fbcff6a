"""Repeat meetings against a lower bound, and the slowest round, for each format of tournament."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, combinations
from math import comb
from random import Random

import click

from domain.tournament.seating import Tables, knockout, round_robin, swiss, table_sizes

KEY = b"bench"

# Players, preferred size, rounds.
BEST_KNOWN = [(9, 3, 4), (15, 3, 7), (16, 4, 5), (20, 4, 5), (25, 5, 6)]
OTHERS = [
    (12, 3, 4), (14, 4, 4), (17, 4, 5), (18, 3, 8), (18, 5, 3), (19, 3, 7), (21, 3, 10),
    (22, 4, 6), (23, 5, 5), (24, 4, 7), (28, 4, 9), (30, 5, 6), (32, 4, 8), (36, 4, 10),
    (40, 4, 13),
]  # fmt: skip
SWISS = [(14, 4, 4), (16, 4, 5), (23, 4, 5), (40, 4, 8), (201, 4, 10)]
LARGE = [(1_000, 4, 30), (10_000, 4, 30)]

Seat = Callable[[Sequence[str], int, Sequence[Tables], bytes], Tables]


def lower_bound(players: int, preferred: int, rounds: int) -> int:
    """There are only so many pairs, and a table with more seats than there are tables must
    take two players from one table of the first round. Not always attainable."""
    sizes = table_sizes(players, preferred)
    by_pairs = rounds * sum(comb(size, 2) for size in sizes) - comb(players, 2)
    by_tables = (rounds - 1) * sum(max(0, size - len(sizes)) for size in sizes)
    return max(by_pairs, by_tables)


def repeats(history: Sequence[Tables]) -> int:
    pairs = [pair for table in chain(*history) for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


def play(seat: Seat, players: int, preferred: int, rounds: int) -> tuple[list[Tables], float]:
    """The rounds, and the processor time of the slowest. Stronger players tend to win."""
    luck = Random(1)
    strength = {f"p{number}": luck.random() for number in range(players)}
    points = dict.fromkeys(strength, 0.0)
    history: list[Tables] = []
    slowest = 0.0
    for _ in range(rounds):
        ranked = sorted(points, key=lambda name: -points[name])
        began = time.process_time()
        history.append(seat(ranked, preferred, history, KEY))
        slowest = max(slowest, time.process_time() - began)
        for table in history[-1]:
            worst_first = sorted(table, key=lambda name: strength[name] + luck.random())
            for beaten, name in enumerate(worst_first):
                points[name] += beaten / (len(table) - 1)
    return history, slowest


def round_robin_of(rounds: int) -> Seat:
    return lambda names, size, history, key: round_robin(names, size, history, rounds, key)


def report(name: str, seat: Seat, players: int, preferred: int, rounds: int) -> None:
    history, slowest = play(seat, players, preferred, rounds)
    odd = Counter(name for table in chain(*history) if len(table) != preferred for name in table)
    fewest = min(odd.values()) if len(odd) == players else 0
    click.echo(
        f"| {name} | {players}/{preferred}/{rounds} | {repeats(history)}"
        f" | {lower_bound(players, preferred, rounds)}"
        f" | {fewest} to {max(odd.values(), default=0)} | {slowest:.2f} s |"
    )


@click.command()
@click.option("--large", is_flag=True, help="Only 1,000 and 10,000 players. Takes a minute.")
def main(large: bool) -> None:
    click.echo("| Format | Players/size/rounds | Repeats | Bound | Odd tables each | Slowest |")
    click.echo("|---|---|---|---|---|---|")
    for players, preferred, rounds in LARGE if large else BEST_KNOWN + OTHERS:
        report("round robin", round_robin_of(rounds), players, preferred, rounds)
    for case in LARGE if large else SWISS:
        report("Swiss", swiss, *case)
    for players, preferred, _ in LARGE if large else SWISS[-2:]:
        # Nobody goes out, which is harder than any real knockout.
        report("knockout", knockout, players, preferred, 3)


if __name__ == "__main__":
    main()
