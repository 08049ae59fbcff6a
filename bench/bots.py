"""How often a house bot takes first place, and how long it thinks. Needs no server."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, quantiles
from typing import get_args

import click
import msgspec
from msgspec.structs import replace

from domain.bots import simple
from domain.bots.house import next_bot_action
from domain.cause import Cause
from domain.game import commands as c
from domain.game.cards import RANK, RANKS, SUITS
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.house_bots import HOUSE_BOTS, Level, bots_of
from domain.game.legality import may_accept
from domain.game.rules import HouseRules
from domain.game.seating import new_game
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Settings
from domain.game.state import Game
from domain.game.view import You, you

LEVELS = get_args(Level)

Opponent = Callable[[You, Random], c.Action | None]


def at_random(me: You, rng: Random) -> c.Action | None:
    """Lays any legal card but its only ober, which it keeps to close with."""
    legal = me.legal
    if legal.call and me.owes_call and not legal.cards:
        return c.Call()
    keeps_ober = len(me.hand) > 1 and [RANK[card] for card in me.hand].count("ober") == 1
    if cards := [card for card in legal.cards if not (keeps_ober and RANK[card] == "ober")]:
        return c.Play((rng.choice(cards),), rng.choice(SUITS), rng.choice(RANKS), call=True)
    if legal.accept:
        return c.Accept()
    if legal.stand:
        return c.Stand()
    return c.Draw() if legal.draw else None


def at_random_with_rychlik(me: You, rng: Random) -> c.Action | None:
    """The same, but its card takes along all others of that rank, obers aside."""
    action = at_random(me, rng)
    if not isinstance(action, c.Play) or not me.rychlik or RANK[action.cards[0]] == "ober":
        return action
    [first] = action.cards
    alike = [card for card in me.hand if card != first and RANK[card] == RANK[first]]
    return replace(action, cards=(first, *alike))


def simply(me: You, _: Random) -> c.Action | None:
    action = simple.choose(me, after=0)
    return action and replace(action, after=None)


OPPONENTS: dict[str, Opponent] = {
    "random": at_random,
    "rychlik": at_random_with_rychlik,
    "simple": simply,
}


@dataclass
class Score:
    wins: int = 0
    """First places that were not shared."""
    faults: int = 0
    """By the measured bot."""
    others_faults: int = 0
    rounds: int = 0
    turns: int = 0
    """Of everyone at the table."""
    thinking_ms: list[float] = field(default_factory=list)
    """Processor time, for each of the measured bot's turns."""


def play_matches(
    seeds: range, seats: int, level: Level, against: str, rules: HouseRules | None = None
) -> Score:
    """Plays one house bot, which moves one seat on with each seed, against others of one kind."""
    score = Score()
    for seed in seeds:
        seat, rng = seed % seats, Random(seed)
        game = _dealt(seed, _players(seats, seat, level, against), rules or HouseRules())
        while game.result is None:
            game = _step(game, seat, OPPONENTS.get(against), rng, score)
        places, faults = game.result.places, [s.faults_made for s in game.seats]
        score.wins += places[seat] == 1 and places.count(1) == 1
        score.faults += faults.pop(seat)
        score.others_faults += sum(faults)
        score.rounds += game.rounds_completed
    return score


def _players(seats: int, seat: int, level: Level, against: str) -> list[str]:
    measured = bots_of(level)[0]
    house = [bot for bot, its in HOUSE_BOTS.items() if its == against and bot != measured]
    others = house if against in LEVELS else [f"p{number}" for number in range(MOST_PLAYERS)]
    if len(others) < seats - 1:
        raise click.UsageError(f"The house has too few bots of the level {against}.")
    return [*others[:seat], measured, *others[seat : seats - 1]]


def _dealt(seed: int, players: list[str], rules: HouseRules) -> Game:
    settings = Settings(
        len(players),
        "pub",
        public=False,
        turn_ms=None,
        closing_ms=0,
        pause_ms=0,
        practice=None,
        rules=rules,
    )
    secret = hashlib.sha256(f"bots/{seed}".encode()).digest()
    game = fold([new_game(f"g_{seed}", settings, secret, None, now=0)])
    for player in players:
        game = _after(game, player, c.Join(), now=0)
    return game


def _step(game: Game, measured: int, opponent: Opponent | None, rng: Random, score: Score) -> Game:
    """Lets one player act. Those who owe a call go first, so that none is missed by accident."""
    round_ = game.current_round
    owing = [s for s in game.people() if round_.calls[s] == "owed" and s != round_.turn]
    started = time.thread_time()
    bot = None if owing and round_.turn is not None else next_bot_action(game)
    elapsed_ms = 1000 * (time.thread_time() - started)
    if bot:
        seat, action, now = game.seat_of(bot.player), bot.action, max(game.at, bot.at)
        assert seat is not None
    else:
        accepting = (s for s in game.people() if may_accept(round_, s))
        seat = next(accepting) if round_.turn is None else [*owing, round_.turn][0]
        assert opponent is not None
        chosen = opponent(you(game, seat), rng)
        assert chosen is not None
        action, now = chosen, game.at
    if seat == round_.turn and isinstance(action, c.Play | c.Draw | c.Stand):
        score.turns += 1
        if seat == measured:
            score.thinking_ms.append(elapsed_ms)
    return _after(game, game.seats[seat].player, action, now)


def _after(game: Game, player: str, command: c.Command, now: int) -> Game:
    return fold(decide(game, Cause(command, "player", now, player), now), game)


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """At 95%."""
    z = 1.96
    centre = wins + z**2 / 2
    spread = z * sqrt(wins * (matches - wins) / matches + z**2 / 4)
    return (centre - spread) / (matches + z**2), (centre + spread) / (matches + z**2)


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
    score = play_matches(range(first_seed, first_seed + matches), seats, level, against, rules)
    low, high = wilson_interval(score.wins, matches)
    mean, p99 = fmean(score.thinking_ms), quantiles(score.thinking_ms, n=100)[-1]
    click.echo(f"{matches:,} matches, {seats} seats, {level} against {against}")
    click.echo(f"First alone: {score.wins / matches:.1%} (95% interval {low:.1%} to {high:.1%})")
    click.echo(f"A move: {mean:.3f} ms on average, {p99:.3f} ms at p99")
    click.echo(f"A round: {score.turns / score.rounds:.0f} turns on average")
    click.echo(f"Faults: {score.faults} by the {level}, {score.others_faults} by the others")


if __name__ == "__main__":
    main()
