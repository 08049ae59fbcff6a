"""One match in memory, hosted as a server would host it, by the same rules and house bots."""

import hashlib
import logging
from collections.abc import Iterable

import msgspec

from domain.bots.house import next_bot_action
from domain.cause import Cause
from domain.game.commands import Action, Command, Join
from domain.game.decide import decided
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.legality import owes_call
from domain.game.seating import new_game
from domain.game.view import View, player_view, spectator_view
from domain.instants import SECOND
from domain.refusal import Refusal
from fero_client.bot import default_move, next_move
from fero_client.offline.lineup import Lineup

_log = logging.getLogger(__name__)


class Table:
    """A match, dealt. The seed fixes every shuffle, and all that the house bots do."""

    def __init__(self, lineup: Lineup, seed: int) -> None:
        self._lineup = lineup
        self._seed = seed
        secret = hashlib.sha256(f"bots/{seed}".encode()).digest()
        self.events: list[Event] = [new_game(f"offline_{seed}", lineup.settings, secret, None, 0)]
        self.game = fold(self.events)
        for seat in range(lineup.settings.seats):
            self.act(seat, Join())

    @property
    def turn(self) -> int:
        seat = self.game.current_round.turn
        assert seat is not None, "`run` does not stop while a round is closing"
        return seat

    def view(self, seat: int) -> View:
        public = spectator_view(self.game, self._lineup.names)
        return player_view(public, self.game, seat, plays=True)

    def act(self, seat: int, command: Command) -> bool:
        """Gives a seat's command, and returns whether it changed anything."""
        now = self.game.at + SECOND  # longer than a move ever waits at a table with no pause (T7)
        decision = decided(self.game, Cause(command, "player", now, self._lineup.ids[seat]), now)
        self.game = decision.game
        self.events += decision.events
        return bool(decision.events)

    def run(self) -> None:
        """Plays on until an agent has to move, or the match is over.

        Whoever is on turn goes last, so that the others can call and challenge as in a pause (T4).
        """
        lineup = self._lineup
        while round_ := self.game.round:
            agents_owe = round_.closer is not None or "owed" in round_.calls
            if not (
                (agents_owe and self._an_agent_calls_or_accepts())
                or (lineup.bots and self._a_bot_acts(s for s in lineup.bots if s != round_.turn))
                or (lineup.has_house_bots and self._the_house_acts())
                or (round_.turn in lineup.bots and self._a_bot_acts([self.turn]))
            ):
                return

    def _an_agent_calls_or_accepts(self) -> bool:
        """Makes the default move of an agent who is not on turn."""
        round_ = self.game.current_round
        for seat in self._lineup.agents:
            awaited = round_.closer is not None or (seat != round_.turn and owes_call(round_, seat))
            if awaited and (move := default_move(self.view(seat))):
                return self.act(seat, move)
        return False

    def _the_house_acts(self) -> bool:
        bot = next_bot_action(self.game)
        return bot is not None and self.act(self._lineup.ids.index(bot.player), bot.action)

    def _a_bot_acts(self, seats: Iterable[int]) -> bool:
        """Makes the first of these bots' moves. As online, a refused one becomes the default."""
        for seat in seats:
            view = self.view(seat)
            if move := next_move(self._lineup.bots[seat], view):
                try:
                    if self.act(seat, _checked(move)):
                        return True
                except Refusal as refusal:
                    _log.warning(
                        "Seed %s, seat %s: %r was refused: %s", self._seed, seat, move, refusal
                    )
                if default := default_move(view):
                    return self.act(seat, default)
        return False


def _checked(move: Action) -> Action:
    """Returns the move if a server could decode it: making a struct checks none of its fields."""
    try:
        checked: Action = msgspec.convert(msgspec.to_builtins(move), Action)
    except msgspec.ValidationError as error:
        raise ValueError(f"{move!r} is no move: {error}") from None
    return checked
