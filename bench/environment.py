"""Steps a second of the PettingZoo environment, beside RLCard's Uno. Needs no server.

RLCard is no dependency of Fero: ./run uv run --with rlcard==1.2.0 python -m bench.environment
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import median

import click
import rlcard

from domain.game.house_bots import Level
from fero_client.env import env

Steps = Iterator[bool]
"""Takes a random legal action for each item, which is whether it began a move."""


def fero(seed: int, opponents: Level | None = None) -> Steps:
    table, dice = env(seats=4, opponents=opponents), Random(seed)
    table.reset(seed=seed)
    while True:
        seq = 0
        for agent in table.agent_iter():
            observation, _, terminated, _, _ = table.last()
            if terminated or observation is None:
                break
            before, seq = seq, table.view(agent).seq
            table.step(dice.choice(observation["action_mask"].nonzero()[0].tolist()))
            yield seq != before
        table.reset()


def uno(seed: int, players: int) -> Steps:
    table, dice = rlcard.make("uno", config={"seed": seed}), Random(seed)
    table.game.configure({"game_num_players": players})  # `make` ignores this setting for Uno
    while True:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(dice.choice(list(state["legal_actions"])))
            yield True


CONTENDERS: dict[str, Callable[[int], Steps]] = {
    "RLCard's Uno, 4 players": partial(uno, players=4),
    "RLCard's Uno, 2 players": partial(uno, players=2),
    "Fero, 4 agents": fero,
    "Fero, 1 agent and 3 regulars": partial(fero, opponents="regular"),
    "Fero, 1 agent and 3 experts": partial(fero, opponents="expert"),
}


def rates(steps: Steps, seconds: float) -> tuple[float, float]:
    """Returns the steps and the moves made in a second of processor time."""
    taken, moves, started = 0, 0, time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        moves += sum(islice(steps, 100))
        taken += 100
    return taken / elapsed, moves / elapsed


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seconds", default=1.0, help="For each contender in each run.")
@click.option("--runs", default=7, type=click.IntRange(min=1))
def main(seconds: float, runs: int) -> None:
    results = [
        [rates(contender(seed), seconds) for contender in CONTENDERS.values()]
        for seed in range(runs)
    ]
    click.echo(f"{'':30}{'Steps/s':>9}{'Ratio':>7}{'Moves/s':>9}{'Ratio':>7}")
    for row, name in enumerate(CONTENDERS):
        line = f"{name:30}"
        for column in range(2):
            rate = median(run[row][column] for run in results)
            ratio = median(run[row][column] / run[0][column] for run in results)
            line += f"{rate:9,.0f}{ratio:7.2f}"
        click.echo(line)


if __name__ == "__main__":
    main()
