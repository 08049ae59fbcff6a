"""Limits how fast the tables that have only house bots play. They need nobody to keep going."""

from dataclasses import dataclass

from infra.bounded_cache import BoundedCache
from service.engine import clock
from service.stream_types import GameStreams, TournamentStreams

BETWEEN_MOVES = 10
"""Milliseconds from one move to the next, over all such tables of one organiser in this process."""


@dataclass
class BotPace:
    games: GameStreams
    tournaments: TournamentStreams

    def __post_init__(self) -> None:
        self._last_turn = BoundedCache[str, int](10_000)

    async def wake(self, id_: str) -> tuple[int, int | None]:
        """Wakes a game, and puts its next alarm behind those of its organiser's other bots."""
        seq, due = await self.games.wake(id_)
        game = self.games.cache.get(id_).state
        if due is None or game is None or game.tournament is None or game.people():
            return seq, due
        tournament = self.tournaments.cache.get(game.tournament).state
        organiser = (tournament or await self.tournaments.get(game.tournament)).created.organiser
        turn = max(self._last_turn.pop(organiser, 0), clock.now()) + BETWEEN_MOVES
        return seq, max(due, self._last_turn.put(organiser, turn))
