"""A tournament's table in memory."""

from random import Random

from msgspec.structs import replace

from domain.game.events import Terms
from domain.game.evolve import fold
from domain.game.hosting import table_game
from domain.game.waits import pause_ends
from domain.instants import MINUTE
from domain.report import report_of
from tests.domain.game.random_play import choose, next_to_act
from tests.domain.table import START, Table

CHECK_IN_ENDS = START + 3 * MINUTE
TIME_LIMIT = START + 30 * MINUTE
OVERTIME = 10 * MINUTE
SECOND_CHECK_IN = 2 * MINUTE


class HostedTable(Table):
    """Seats are reserved for "p0" and on. Everyone checks in, unless `came` says who does."""

    def __init__(self, seats=4, came=None, ends_at=None, all_or_none=False, **settings):
        super().__init__(seats, joined=0, **settings)
        terms = Terms("t_test", "table_test", CHECK_IN_ENDS, all_or_none, ends_at)
        players = [f"p{seat}" for seat in range(seats)]
        created = table_game("g_test", self.game.settings, self.game.seed, players, terms, START)
        self.events = [replace(created, rules=self.game.created.rules)]
        self.game = fold(self.events)
        for seat in range(seats) if came is None else came:
            self.join(seat)

    def play_until(self, reached):
        """Honestly, and with no time passing but what a move must wait."""
        rng = Random(0)
        while not reached(self.game):
            seat = next_to_act(self.view(), rng, mischief=0)
            self.now = max(self.now, pause_ends(self.game, seat))
            self.give(choose(self.view(seat), rng, mischief=0), "player", self.players[seat])
        return self

    def close(self):
        return self.play_until(lambda game: game.round.closer is not None)

    def finish_deal(self):
        completed = self.game.rounds_completed
        return self.play_until(lambda game: game.rounds_completed > completed)

    def dismiss(self, seat):
        return self.give({"type": "dismiss", "player": f"p{seat}"}, "tournament")

    def call_off(self):
        return self.give({"type": "call_off"}, "tournament")

    @property
    def players(self):
        return [seat.player for seat in self.game.seats]

    def report(self, ruling=None):
        return report_of(self.game, ruling)
