"""A tournament in memory."""

from itertools import count

from domain.game.settings import Settings
from domain.report import Report
from domain.tournament import entries, results, rounds
from domain.tournament.events import TournamentCreated
from domain.tournament.evolve import fold
from domain.tournament.plan import MOST_ENTRANTS, Plan
from domain.tournament.standings import standings

ORGANISER = "organiser"
PLAN = {
    "format": "swiss",
    "rounds": 3,
    "final": False,
    "venue": "offline",
    "signup": "open",
    "cap": MOST_ENTRANTS,
    "require_login": False,
    "allow_bots": True,
    "auto_advance": False,
    "check_in_ms": 180_000,
    "round_ms": None,
}
KNOCKOUT = {"format": "knockout", "rounds": None}


class Hall:
    """Entrant "en" is player "pn"."""

    def __init__(self, field, size=4, seed=0, **plan):
        game = Settings(size, "pub", False, 60_000, 5000, 0, None)
        created = TournamentCreated(1, "t_1", ORGANISER, Plan(game=game, **PLAN | plan), str(seed))
        self.events = [created]
        self.t = fold(self.events)
        self._numbers = count()
        for _ in range(field):
            self.enter()

    def record(self, events):
        self.events += events
        self.t = fold(events, self.t)
        return events

    def new_id(self, kind):
        return f"e{len(self.t.entrants)}" if kind == "e" else f"{kind}_{next(self._numbers)}"

    def enter(self):
        player = f"p{len(self.t.entrants)}"
        self.record(entries.add(self.t, ORGANISER, [player], self.new_id))
        return self.t.entrant_of[player]

    def seat(self, *tables):
        """As the format has it, unless tables are given: "e0 e1 e2"."""
        draw = rounds.next_draw(self.t)
        arranged = tuple(tuple(table.split()) for table in tables) or rounds.arrange(draw)
        self.record([rounds.seated(self.t, draw, arranged, self.new_id)])
        return self.tables

    def result(self, table, *places):
        """By seat, with None for the absent. With no places given, they finish in seat order."""
        given = dict(zip(table.entrants, places or count(1), strict=False))
        absent = [entrant for entrant, place in given.items() if place is None]
        placed = {entrant: place for entrant, place in given.items() if place}
        return self.record(results.enter(self.t, ORGANISER, table.id, placed, absent))

    def game_ends(self, table, report: Report, revision=0):
        by_player = report.renamed(lambda entrant: self.t.entrants[entrant].player)
        return self.record(results.from_game(self.t, table.id, table.game, by_player, revision))

    def play(self, *tables):
        """A round in which every table finishes in seat order."""
        for table in self.seat(*tables):
            self.result(table)
        return self.tables

    def set_status(self, entrant, status, by=ORGANISER):
        return self.record(entries.set_status(self.t, by, entrant, status))

    def swap(self, *pair, begun=()):
        number = len(self.t.rounds)
        return self.record(rounds.swap(self.t, ORGANISER, number, pair, begun, self.new_id))

    def cancel(self, begun=()):
        return self.record(rounds.cancel(self.t, ORGANISER, len(self.t.rounds), begun))

    def penalise(self, entrant, hundredths):
        id_ = self.new_id("penalty")
        self.record(results.penalise(self.t, ORGANISER, id_, entrant, hundredths))
        return id_

    @property
    def tables(self):
        return self.t.tables_of(self.t.rounds[-1])

    @property
    def seated(self):
        return sorted(entrant for table in self.tables for entrant in table.entrants)

    @property
    def order(self):
        return [row.entrant.id for row in standings(self.t)]
