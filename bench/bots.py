"""How often a house bot takes first place, and how long it thinks. Needs no server."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, quantiles
from typing import cast, get_args

import click
import msgspec
from msgspec.structs import replace

from domain.bots import simple
from domain.bots.house import next_bot_action
from domain.game import commands as c
from domain.game.cards import RANK, RANKS, SUITS
from domain.game.events import CardsDrawn, CardsPlayed, Event, PlayerStood
from domain.game.evolve import evolve, fold
from domain.game.house_bots import Level
from domain.game.rules import HouseRules
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS
from domain.game.view import You
from fero_client import offline

TIMED_MATCHES = 200
TURNS = CardsPlayed, CardsDrawn, PlayerStood
LEVELS = get_args(Level)

Opponent = Callable[[You, Random], c.Action | None]


def at_random(me: You, rng: Random) -> c.Action | None:
    """Lays any legal card but its only ober, which it keeps to close with."""
    keeps_ober = len(me.hand) > 1 and [RANK[card] for card in me.hand].count("ober") == 1
    if cards := [card for card in me.legal.cards if not (keeps_ober and RANK[card] == "ober")]:
        return c.Play((rng.choice(cards),), rng.choice(SUITS), rng.choice(RANKS))
    return None


def at_random_with_rychlik(me: You, rng: Random) -> c.Action | None:
    """The same, but its card takes along all others of that rank, obers aside."""
    action = at_random(me, rng)
    if not isinstance(action, c.Play) or not me.rychlik or RANK[action.cards[0]] == "ober":
        return action
    [first] = action.cards
    alike = [card for card in me.hand if card != first and RANK[card] == RANK[first]]
    return replace(action, cards=(first, *alike))


def simply(me: You, _: Random) -> c.Action | None:
    return simple.choose(me, after=0)


OPPONENTS: dict[str, Opponent] = {
    "random": at_random,
    "rychlik": at_random_with_rychlik,
    "simple": simply,
}


@dataclass
class Trial(offline.Score):
    """The measured bot's score, and what went on around it."""

    others_faults: int = 0
    rounds: int = 0
    turns: int = 0
    """Of everyone at the table."""
    thinking_ms: list[float] = field(default_factory=list)
    """Processor time, for each of the measured bot's turns in the matches that were timed."""


def play_matches(
    seeds: range,
    seats: int,
    level: Level,
    against: str,
    rules: HouseRules | None = None,
    timed: int = 0,
) -> Trial:
    """Plays one house bot, which moves one seat on with each seed, against others of one kind."""
    trial = Trial()
    for seed in seeds:
        seat, players = seed % seats, [_opponent(against, Random(seed))] * seats
        players[seat] = level
        match = offline.play(players, seed=seed, rules=rules)
        trial.add(match, seat)
        trial.others_faults += sum(match.faults) - match.faults[seat]
        trial.rounds += match.rounds
        trial.turns += sum(isinstance(event, TURNS) for event in match.events)
        if seed in seeds[:timed]:
            trial.thinking_ms += _thinking_ms(match.events, seat)
    return trial


def _opponent(name: str, rng: Random) -> offline.Player:
    if name in LEVELS:
        return cast(Level, name)
    return lambda view: OPPONENTS[name](view.you, rng) if view.you else None


def _thinking_ms(events: list[Event], seat: int) -> Iterator[float]:
    """Has the house bot in that seat choose each of its moves again."""
    game = fold(events[:1])
    for event in events[1:]:
        if isinstance(event, TURNS) and event.seat == seat:
            started = time.thread_time()
            next_bot_action(game)
            yield 1000 * (time.thread_time() - started)
        game = evolve(game, event)


def _house_rules(text: str) -> HouseRules:
    return msgspec.json.decode(text, type=HouseRules)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--matches", default=2000, type=click.IntRange(min=1))
@click.option("--seats", default=4, type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS))
@click.option("--level", default="expert", type=click.Choice(LEVELS))
@click.option("--against", default="regular", type=click.Choice([*LEVELS, *OPPONENTS]))
@click.option("--rules", default="{}", type=_house_rules, metavar="JSON", help="House rules.")
@click.option("--first-seed", default=0)
def main(
    matches: int, seats: int, level: Level, against: str, rules: HouseRules, first_seed: int
) -> None:
    seeds = range(first_seed, first_seed + matches)
    try:
        score = play_matches(seeds, seats, level, against, rules, TIMED_MATCHES)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    low, high = score.interval
    mean, p99 = fmean(score.thinking_ms), quantiles(score.thinking_ms, n=100)[-1]
    click.echo(f"{matches:,} matches, {seats} seats, {level} against {against}")
    click.echo(f"First alone: {score.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})")
    click.echo(f"A move: {mean:.3f} ms on average, {p99:.3f} ms at p99")
    click.echo(f"A round: {score.turns / score.rounds:.0f} turns on average")
    click.echo(f"Faults: {score.faults} by the {level}, {score.others_faults} by the others")


if __name__ == "__main__":
    main()
