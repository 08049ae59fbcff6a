"""A game's events, read once for all who replay it, with its state at points along the way."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from domain.game.events import Event, decode_event, people_in
from domain.game.evolve import evolve, fold
from domain.game.state import Game
from infra.log.event_log import Row

_BETWEEN_STATES = 100


@dataclass
class History:
    events: list[Event] = field(default_factory=list)
    hashes: list[bytes] = field(default_factory=list)
    people: set[str] = field(default_factory=set)
    _rounds: list[int] = field(default_factory=list)
    """Each event's round. Round 0 precedes the first deal."""
    _states: list[Game | None] = field(default_factory=list)
    """The game before every hundredth event."""
    _last: Game | None = None

    def extend(self, rows: Sequence[Row]) -> None:
        events = [decode_event(row.body) for row in rows]
        self.people |= people_in(events)
        self.hashes += (row.hash for row in rows)
        for event in events:
            if len(self.events) % _BETWEEN_STATES == 0:
                self._states.append(self._last)
            self._last = evolve(self._last, event)
            self._rounds.append(self._last.rounds_dealt)
            self.events.append(event)

    def round(self, number: int) -> range:
        """Returns the `seq` of each of the round's events."""
        first, end = (bisect_left(self._rounds, x) + 1 for x in (number, number + 1))
        return range(first, end)

    def games(self, seqs: range) -> Iterator[Game]:
        """Yields the game just after each of these events."""
        known, since = divmod(seqs.start - 1, _BETWEEN_STATES)
        game = fold(self.events[seqs.start - 1 - since : seqs.start], self._states[known])
        yield game
        for event in islice(self.events, seqs.start, seqs.stop - 1):
            yield (game := evolve(game, event))
