"""A tournament in memory."""

from itertools import count

from domain.cause import Cause
from domain.game.settings import Settings
from domain.people.commands import ListedName, NameList
from domain.report import Report
from domain.tournament import commands as c
from domain.tournament import rounds
from domain.tournament.decide import decide
from domain.tournament.events import SeatedTable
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


def cause(command, by):
    """With no player, the server gives it."""
    return Cause(command, "player" if by else "clock", 0, by)


def plan_of(size=4, **plan):
    return Plan(game=Settings(size, "pub", False, 60_000, 5000, 0, None), **PLAN | plan)


class Hall:
    """Entrant "en" is player "pn"."""

    def __init__(self, field, size=4, seed=0, id_="t_1", league=None, **plan):
        self.events, self.t = [], None
        self._numbers = count()
        self.do(c.CreateTournament(id_, plan_of(size, **plan), str(seed), league))
        for _ in range(field):
            self.enter()

    def decide(self, command, by=ORGANISER, now=0, outage_ended=0):
        return decide(self.t, cause(command, by), now, [(0, outage_ended)])

    def do(self, command, by=ORGANISER, now=0):
        events = self.decide(command, by, now)
        self.events += events
        self.t = fold(events, self.t)
        return events

    def new_id(self, kind):
        return f"{kind}_{next(self._numbers)}"

    def enter(self, player=None):
        number = len(self.t.entrants)
        player = player or f"p{number}"
        names = NameList((ListedName(player, 0, player),), self.t.people.seq)
        self.do(c.AddByName(names, (f"e{number}",)))
        return self.t.people.of_player[player]

    def seating(self, *tables):
        """The command for the next round: as the format has it, or at tables like "e0 e1 e2"."""
        after = len(self.t.rounds)
        round_ = rounds.next_round(self.t, after)
        arranged = tuple(tuple(table.split()) for table in tables) or rounds.arrange(round_)
        seated = tuple(SeatedTable(self.new_id("table"), x, self.new_id("g")) for x in arranged)
        return c.SeatRound(after, seated, round_, self.t)

    def seat(self, *tables):
        self.do(self.seating(*tables))
        return self.tables

    def result(self, table, *places):
        """By seat, with None for the absent. With no places given, they finish in seat order."""
        given = dict(zip(table.entrants, places or count(1), strict=False))
        absent = tuple(entrant for entrant, place in given.items() if place is None)
        placed = {entrant: place for entrant, place in given.items() if place}
        return self.do(c.EnterResult(table.id, placed, absent))

    def game_ends(self, table, report: Report, revision=0):
        by_player = report.renamed(lambda entrant: self.t.entrants[entrant].player)
        return self.do(c.RecordGame(table.id, table.game, by_player, revision), by=None)

    def play(self, *tables):
        """A round in which every table finishes in seat order."""
        for table in self.seat(*tables):
            self.result(table)
        return self.tables

    def set_status(self, entrant, status, by=ORGANISER):
        return self.do(c.SetStatus(entrant, status), by)

    def swap(self, *pair):
        return self.do(c.SwapSeats(len(self.t.rounds), pair, (self.new_id("g"), self.new_id("g"))))

    def cancel(self, by=ORGANISER):
        return self.do(c.CancelRound(len(self.t.rounds)), by)

    def penalise(self, entrant, hundredths):
        id_ = self.new_id("penalty")
        self.do(c.GivePenalty(id_, entrant, hundredths))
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
