"""What a tournament, or a run of fixtures, gives towards the season table."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from domain.league.events import Score
from domain.league.state import League
from domain.league.versions import SeasonScoring
from domain.tournament import standings
from domain.tournament.scoring import UNIT
from domain.tournament.standings import Standing
from domain.tournament.state import Entrant, Tournament


def scoring_for(league: League, season: int, tournament: str) -> int:
    """Returns the version to score a tournament by, which is its season's.

    The first release named no version, and its seasons read as version 2. Those that it also
    closed have scores of version 1, which decided their moves, and so they keep that.
    """
    recorded = league.scores.get(tournament)
    if recorded and season != league.season:
        return recorded.scoring
    return league.scorings[min(season, league.season) - 1]  # a reopening may have undone it


def scores_of(tournament: Tournament, scoring: SeasonScoring) -> tuple[Score, ...]:
    scores = _fixture_scores if tournament.plan.window_ms else _tournament_scores
    return () if tournament.cancelled else tuple(scores(tournament, scoring))


def _tournament_scores(tournament: Tournament, scoring: SeasonScoring) -> Iterator[Score]:
    """Scores the field as one table: rank r of the n who played is worth (n - r) / (n - 1).

    Those who are level share their points. Whoever left every match earns nothing.
    """
    if tournament.status != "finished":
        return
    tables = standings.counted_tables(tournament).values()
    reports = [x.result.report for x in tables if x.result and x.result.report.played]
    played = {entrant for report in reports for entrant in report.places}
    stayed = {x for report in reports for x in report.places if x not in report.left}
    ranked = [
        row for row in standings.standings(tournament) if row.entrant.status != "disqualified"
    ]
    field = [row for row in ranked if row.entrant.id in played]

    def level(row: Standing) -> object:
        return row.entrant.id if scoring.lot_parts_ties else row.sporting_order(tournament.scoring)

    behind, most = len(field), max(1, len(field) - 1)
    for _, group in groupby((row for row in field if row.entrant.id in stayed), level):
        sharing = [row.entrant for row in group]
        behind -= len(sharing)
        beaten = behind + Fraction(len(sharing) - 1, 2)
        yield from (
            _score(entrant, beaten.numerator, beaten.denominator * most) for entrant in sharing
        )
    yield from (_score(row.entrant, 0, most) for row in field if row.entrant.id not in stayed)


def _fixture_scores(tournament: Tournament, scoring: SeasonScoring) -> Iterator[Score]:
    entrants = {entrant.id: entrant for entrant in tournament.field()}
    for table in standings.counted_tables(tournament).values():
        points = (
            standings.worth_of_places(tournament.scoring, table)
            if scoring.final_always_scores
            else standings.table_points(tournament, table)
        )
        for entrant in filter(None, map(entrants.get, table.entrants if table.result else ())):
            earned = 0 if entrant.status == "disqualified" else points.get(entrant.id, 0)
            yield _score(entrant, earned, UNIT, table.id)
    for id_, penalty in standings.penalty_points(tournament).items():
        if id_ in entrants:
            yield _score(entrants[id_], -penalty, UNIT)


def _score(entrant: Entrant, numerator: int, denominator: int, table: str | None = None) -> Score:
    assert entrant.member is not None
    return Score(entrant.member, numerator, denominator, table)
