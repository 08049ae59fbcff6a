"""Processor time to make a move's messages for four players and a crowd, with each extra."""

import time
from collections.abc import Iterator, Sequence

import click

from domain.bots.simple import choose
from domain.cause import Cause
from domain.game.commands import Command, Join
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.seating import new_game
from domain.game.settings import Settings
from domain.game.state import Game
from domain.game.view import spectator_view, you
from infra.log.event_log import Row
from service.engine.cached_stream import Update
from service.games.renderings import Extras, Rendering
from service.locales.catalogues import LANGUAGES
from service.stream_types import GameUpdate

_PLAYERS = "p0", "p1", "p2", "p3"
_SETTINGS = Settings(4, "pub", True, turn_ms=None, closing_ms=5000, pause_ms=0, practice=None)
_ASKED = {
    "Nothing": Extras(),
    "plays": Extras(plays=True),
    "text": Extras(language=LANGUAGES["cs"]),
    "Both": Extras(True, LANGUAGES["cs"]),
}


def match(seed: int) -> Iterator[GameUpdate]:
    """Yields the update of each command in a match of simple bots."""
    game = fold([new_game("g_bench", _SETTINGS, seed.to_bytes(32, "big"), None, now=0)])
    while not game.over:
        seat, command = _next_command(game)
        now = game.at + 1000
        events = decide(game, Cause(command, "player", now, _PLAYERS[seat]), now)
        game = fold(events, game)
        yield Update(game, events, [Row(event.seq, bytes(32), b"") for event in events])


def _next_command(game: Game) -> tuple[int, Command]:
    if game.round is None:
        return len(game.seats), Join()
    seats = game.remaining() if game.round.turn is None else [game.round.turn]
    return next((seat, move) for seat in seats if (move := choose(you(game, seat), game.seq)))


def microseconds(matches: Sequence[list[GameUpdate]], extras: Extras, spectators: int) -> float:
    """Returns the time per move. Each match has new names, so no sentence is known beforehand."""
    viewers, started = [*_PLAYERS, *[None] * spectators], time.thread_time()
    for number, updates in enumerate(matches):
        names = {player: f"{player} {number} {started}" for player in _PLAYERS}
        for update in updates:
            rendering = Rendering.of(update, spectator_view(update.state, names), None, names)
            for viewer in viewers:
                rendering.message(viewer, extras)
    return 1e6 * (time.thread_time() - started) / sum(map(len, matches))


@click.command(help=__doc__)
def main() -> None:
    matches, crowds = [list(match(seed)) for seed in range(4)], (0, 100, 1000)
    click.echo(f"µs a move, with {crowds} spectators. The best of three runs.")
    for name, extras in _ASKED.items():
        best = (min(microseconds(matches, extras, crowd) for _ in range(3)) for crowd in crowds)
        click.echo(f"{name:8}" + "".join(f"{figure:8.0f}" for figure in best))


if __name__ == "__main__":
    main()
