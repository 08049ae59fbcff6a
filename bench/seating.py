"""Repeat meetings against a lower bound, and the slowest round, for each format of tournament."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, combinations, product
from math import comb
from random import Random
from statistics import mean
from typing import NamedTuple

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
SWISS = [(14, 4, 4), (16, 4, 5), (22, 4, 6), (23, 4, 5), (25, 5, 6), (40, 4, 8), (201, 4, 10)]
LARGE = [(2_000, 4, 10), (20_000, 4, 10)]
GRID = list(product(range(6, 61), range(3, 6), range(3, 9)))


class Outcome(NamedTuple):
    repeats: int
    odd: list[int]  # tables for each player who was there throughout
    clubmates: int  # meetings
    gap: float  # in rank, between two at a table
    slowest: float  # round, in seconds of processor time


def lower_bound(players: int, preferred: int, rounds: int) -> int:
    """There are only so many pairs, and a table with more seats than there are tables must
    take two players from one table of the first round. Not always attainable."""
    sizes = table_sizes(players, preferred)
    by_pairs = rounds * sum(comb(size, 2) for size in sizes) - comb(players, 2)
    by_tables = (rounds - 1) * sum(max(0, size - len(sizes)) for size in sizes)
    return max(by_pairs, by_tables)


def seat(
    format_: str,
    ranked: Sequence[str],
    size: int,
    history: Sequence[Tables],
    rounds: int,
    clubs: Mapping[str, str],
) -> Tables:
    if format_ == "knockout":
        return knockout(ranked, size, history, KEY, clubs)
    return (swiss if format_ == "Swiss" else round_robin)(ranked, size, history, rounds, KEY, clubs)


def play(format_: str, players: int, size: int, rounds: int, kind: str = "steady") -> Outcome:
    """Plays a tournament in which stronger players tend to win.

    In a "changing" field, one leaves after a round in three, and one comes after a round in five.
    With "clubs", each player is in one of a fifth as many clubs.
    """
    luck, door = Random(1), Random(f"{players}/{size}/{rounds}")
    strength = {f"p{number}": luck.random() for number in range(players + rounds)}
    clubs = {name: str(door.randrange(-(-players // 5))) for name in strength if kind == "clubs"}
    points = {f"p{number}": 0.0 for number in range(players)}
    history: list[Tables] = []
    slowest, gaps = 0.0, []
    for number in range(rounds):
        ranked = sorted(points, key=lambda name: -points[name])
        began = time.process_time()
        history.append(seat(format_, ranked, size, history, rounds, clubs))
        slowest = max(slowest, time.process_time() - began)
        rank = {name: place for place, name in enumerate(ranked)}
        for table in history[-1]:
            gaps += [abs(rank[a] - rank[b]) for a, b in combinations(table, 2)]
            worst_first = sorted(table, key=lambda name: strength[name] + luck.random())
            for beaten, name in enumerate(worst_first):
                points[name] += beaten / (len(table) - 1)
        if kind == "changing" and door.random() < 1 / 3 and len(points) > 3:
            del points[door.choice(sorted(points))]
        if kind == "changing" and door.random() < 1 / 5:
            points[f"p{players + number}"] = 0.0
    pairs = [pair for table in chain(*history) for pair in combinations(sorted(table), 2)]
    played = Counter(chain(*chain(*history)))
    odd = Counter(chain(*(table for table in chain(*history) if len(table) != size)))
    return Outcome(
        len(pairs) - len(set(pairs)),
        [odd[name] for name in played if played[name] == rounds],
        sum(clubs[a] == clubs[b] for a, b in pairs) if clubs else 0,
        mean(gaps),
        slowest,
    )


def report(format_: str, players: int, size: int, rounds: int, kind: str = "steady") -> None:
    got = play(format_, players, size, rounds, kind)
    click.echo(
        f"| {format_}, {kind} | {players}/{size}/{rounds} | {got.repeats}"
        f" | {lower_bound(players, size, rounds)}"
        f" | {min(got.odd)} to {max(got.odd)} | {got.slowest:.2f} s |"
    )


def report_grid(fields: int) -> None:
    cases = Random(2).sample(GRID, fields)
    click.echo("| Format | Repeats | Fields with any | Uneven | Clubmates met | Gap | Slowest |")
    click.echo("|---|---|---|---|---|---|---|")
    for format_, kind in product(("round robin", "Swiss"), ("steady", "changing", "clubs")):
        got = [play(format_, *case, kind) for case in cases]
        click.echo(
            f"| {format_}, {kind} | {sum(one.repeats for one in got)}"
            f" | {sum(one.repeats > 0 for one in got)}"
            f" | {sum(max(one.odd) - min(one.odd) > 1 for one in got)}"
            f" | {sum(one.clubmates for one in got)} | {mean(one.gap for one in got):.1f}"
            f" | {max(one.slowest for one in got):.2f} s |"
        )


@click.command()
@click.option("--large", is_flag=True, help="Only 2,000 and 20,000 players. Takes two minutes.")
@click.option("--grid", default=0, help="Only totals, over this many small fields drawn at random.")
def main(large: bool, grid: int) -> None:
    if grid:
        report_grid(grid)
        return
    click.echo("| Format | Players/size/rounds | Repeats | Bound | Odd tables each | Slowest |")
    click.echo("|---|---|---|---|---|---|")
    for kind in ("steady", "clubs") if large else ("steady",):
        for case in LARGE if large else BEST_KNOWN + OTHERS:
            report("round robin", *case, kind)
        for case in LARGE if large else SWISS:
            report("Swiss", *case, kind)
        for players, size, _ in LARGE if large else SWISS[-2:]:
            # Nobody goes out, which is harder than any real knockout.
            report("knockout", players, size, 3, kind)


if __name__ == "__main__":
    main()
