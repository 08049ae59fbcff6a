"""The season table, and who goes up and down."""

from collections import defaultdict
from collections.abc import Container
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter

from domain.league.state import Divisions, League
from domain.refusal import Refusal
from domain.value import Value


class Result(Value, frozen=True):
    tournament: str
    table: str | None
    points: Fraction


class Row(Value, frozen=True):
    member: str
    division: int
    points: Fraction
    results: list[Result]
    """Best first, so that those that count come first."""
    counted: int
    penalties: Fraction
    """Taken off after the best results are chosen, so that a penalty always counts."""

    @property
    def all_points(self) -> Fraction:
        return sum((result.points for result in self.results), Fraction())


def season_table(league: League, season: int) -> list[list[Row]]:
    """Returns each division's rows, best first. Those who are level go by seniority."""
    if not 0 < season <= league.season:
        raise Refusal("not_found", "season", last=league.season)
    results: defaultdict[str, list[Result]] = defaultdict(list)
    for recorded in league.scores.values():
        for score in recorded.scores if recorded.season == season else ():
            points = Fraction(score.numerator, score.denominator)
            results[league.counts_for(score.member)].append(
                Result(recorded.tournament, score.table, points)
            )

    settings = league.settings_of(season)
    divisions: list[list[Row]] = [[] for _ in range(settings.divisions)]
    for member, division in _members(league, season, results).items():
        ranked = sorted(results[member], key=lambda result: result.points, reverse=True)
        own = [result for result in ranked if result.points >= 0]
        penalties = -sum((result.points for result in ranked[len(own) :]), Fraction())
        best = own[: settings.best_of]
        points = sum((result.points for result in best), Fraction()) - penalties
        divisions[division - 1].append(Row(member, division, points, own, len(best), penalties))
    merits = attrgetter(*league.scoring(season).order)
    return [sorted(rows, key=merits, reverse=True) for rows in divisions]


def _members(league: League, season: int, scorers: Container[str]) -> Divisions:
    """Returns the season's members. A closed season also has later members with a result in it.

    Someone who has asked for a guest's place is in the table only as that guest, until they score.
    That holds only in the lowest division, since asking must not save anyone from going down.
    """
    members, lowest = league.members, league.settings_of(season).divisions
    if season < league.season:
        then = league.merged(league.closed_seasons[season - 1].divisions)
        members = {**then, **{x: lowest for x in members if x in scorers and x not in then}}
    hidden = {x for x in league.people.requests if x not in scorers and members.get(x, 0) >= lowest}
    return {x: min(own, lowest) for x, own in members.items() if x not in hidden}


def moves(league: League, divisions: list[list[Row]]) -> dict[str, int]:
    """Returns each mover's new division, if the open season ended with these tables.

    Only those who have a result go up, and nobody comes down from a division that has none.
    """
    new_division, most = {}, league.scoring(league.season).most_moving
    for upper, lower in pairwise(divisions):
        count = min(league.settings.movers, int(most * min(len(upper), len(lower))))
        rising = [row for row in lower if row.results] if any(x.results for x in upper) else []
        for up, down in zip(rising[:count], reversed(upper), strict=False):
            new_division[up.member], new_division[down.member] = down.division, up.division
    return new_division


def moves_after(league: League, season: int, divisions: list[list[Row]]) -> Divisions:
    """Returns where members went after a closed season, or where the open one would move them."""
    if season == league.season:
        return moves(league, divisions)
    closed = league.closed_seasons[season - 1]
    return league.merged({**closed.divisions, **closed.moves})
