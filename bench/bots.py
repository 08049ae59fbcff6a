"""How often the house bot takes first place, and how long it thinks. Needs no server."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, quantiles

import click
from msgspec.structs import replace

from domain.bots import simple
from domain.bots.house import next_bot_action
from domain.cause import Cause
from domain.game import commands as c
from domain.game.cards import RANK, RANKS, SUITS
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.seating import new_game
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Settings
from domain.game.state import Game
from domain.game.view import You, you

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
    """By anyone at the table."""
    thinking_ms: list[float] = field(default_factory=list)
    """For each of the house bot's turns."""


def play_matches(seeds: range, seats: int, opponent: Opponent) -> Score:
    """The house bot moves one seat on with each seed."""
    score = Score()
    for seed in seeds:
        seat = seed % seats
        game, rng = _dealt(seed, seats, seat), Random(seed)
        while game.result is None:
            game = _step(game, seat, opponent, rng, score)
        places = game.result.places
        score.wins += places[seat] == 1 and places.count(1) == 1
        score.faults += sum(s.faults_made for s in game.seats)
    return score


def _dealt(seed: int, seats: int, house_seat: int) -> Game:
    settings = Settings(
        seats, "pub", public=False, turn_ms=None, closing_ms=0, pause_ms=0, practice=None
    )
    secret = hashlib.sha256(f"bots/{seed}".encode()).digest()
    game = fold([new_game(f"g_{seed}", settings, secret, None, now=0)])
    for seat in range(seats):
        game = _after(game, "house_bot_1" if seat == house_seat else f"p{seat}", c.Join())
    return game


def _step(game: Game, house_seat: int, opponent: Opponent, rng: Random, score: Score) -> Game:
    """Those who owe a call go first, so that nobody misses one."""
    round_ = game.current_round
    if round_.turn is None:
        seat = next(s for s in game.remaining() if s not in (round_.closer, *round_.accepted))
    else:
        waiting = (s for s, call in enumerate(round_.calls) if call == "owed" and s != round_.turn)
        seat = next(waiting, round_.turn)
    if seat != house_seat:
        action = opponent(you(game, seat), rng)
        assert action is not None
        return _after(game, game.seats[seat].player, action)
    started = time.perf_counter()
    bot = next_bot_action(game)
    if seat == round_.turn:
        score.thinking_ms.append(1000 * (time.perf_counter() - started))
    assert bot is not None
    return _after(game, bot.player, bot.action)


def _after(game: Game, player: str, command: c.Command) -> Game:
    return fold(decide(game, Cause(command, "player", 0, player), 0), game)


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """At 95%."""
    z = 1.96
    centre = wins + z**2 / 2
    spread = z * sqrt(wins * (matches - wins) / matches + z**2 / 4)
    return (centre - spread) / (matches + z**2), (centre + spread) / (matches + z**2)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--matches", default=2000, type=click.IntRange(min=1))
@click.option("--seats", default=4, type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS))
@click.option("--against", default="random", type=click.Choice(list(OPPONENTS)))
@click.option("--first-seed", default=0)
def main(matches: int, seats: int, against: str, first_seed: int) -> None:
    score = play_matches(range(first_seed, first_seed + matches), seats, OPPONENTS[against])
    low, high = wilson_interval(score.wins, matches)
    mean, p99 = fmean(score.thinking_ms), quantiles(score.thinking_ms, n=100)[-1]
    click.echo(f"{matches:,} matches, {seats} seats, against {against}")
    click.echo(f"First alone: {score.wins / matches:.1%} (95% interval {low:.1%} to {high:.1%})")
    click.echo(f"A move: {mean:.3f} ms on average, {p99:.3f} ms at p99")
    click.echo(f"Faults: {score.faults}")


if __name__ == "__main__":
    main()
