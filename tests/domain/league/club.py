"""A league in memory, whose players are single letters."""

from fractions import Fraction
from itertools import count

from domain.league import commands as c
from domain.league import events as e
from domain.league.decide import decide
from domain.league.evolve import fold
from domain.league.season_table import season_table
from domain.report import Report
from tests.domain.tournament.hall import cause

HOST = "host"


def finishing(order):
    """A rated table, winner first."""
    return Report({p: place for place, p in enumerate(order, 1)}, True, rated=tuple(order))


class Club:
    def __init__(self, *divisions, best_of=None, movers=2, signup="open"):
        self.events, self.league = [], None
        self.do(
            c.CreateLeague(
                "l_test", e.LeagueSettings(False, signup, len(divisions), best_of, movers)
            )
        )
        self._numbers = count()
        for division, players in enumerate(divisions, 1):
            self.apply([e.MemberPlaced(player, division) for player in players])

    def apply(self, events):
        self.events += events
        self.league = fold(events, self.league)
        return events

    def do(self, command, by=HOST):
        return self.apply(decide(self.league, cause(command, by), 0))

    def record_game(self, game, revision, report):
        return self.do(c.RecordGame(game, report, revision), by=None)

    def record_tournament(self, tournament):
        return self.do(c.RecordTournament(tournament), by=None)

    def score(self, season=None, **points):
        scores = [e.Score(p, *Fraction(x).as_integer_ratio()) for p, x in points.items()]
        id_ = f"t_{next(self._numbers)}"
        self.apply([e.ScoresRecorded(id_, season or self.league.season, 1, tuple(scores))])

    def close_season(self):
        self.do(c.OpenSeason(closing=self.league.season))

    def rows(self, season=None):
        return season_table(self.league, season or self.league.season)

    def order(self, season=None):
        return ["".join(map(self._player, rows)) for rows in self.rows(season)]

    def points(self, season=None):
        return {self._player(row): str(row.points) for rows in self.rows(season) for row in rows}

    def _player(self, row):
        return self.league.people.records[row.member].player
