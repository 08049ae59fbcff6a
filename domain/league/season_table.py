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
    player: str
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
            results[league.current_id(score.player)].append(
                Result(recorded.tournament, score.table, points)
            )

    divisions: list[list[Row]] = [[] for _ in range(league.settings.divisions)]
    for player, division in _members(league, season, results).items():
        ranked = sorted(results[player], key=lambda result: result.points, reverse=True)
        own = [result for result in ranked if result.points >= 0]
        penalties = -sum((result.points for result in ranked[len(own) :]), Fraction())
        best = own[: league.settings.best_of]
        points = sum((result.points for result in best), Fraction()) - penalties
        divisions[division - 1].append(Row(player, division, points, own, len(best), penalties))
    merits = attrgetter(*league.scoring(season).order)
    return [sorted(rows, key=merits, reverse=True) for rows in divisions]


def _members(league: League, season: int, scorers: Container[str]) -> Divisions:
    """Returns the season's members. A closed season also has later members with a result in it."""
    if season == league.season:
        return league.members
    members = {
        league.current_id(p): division for p, division in league.past_seasons[season - 1].items()
    }
    newcomers = (p for p in league.members if p in scorers and p not in members)
    return members | dict.fromkeys(newcomers, league.settings.divisions)


def moves(league: League, divisions: list[list[Row]]) -> dict[str, int]:
    """Returns each mover's new division, if the open season ended with these tables."""
    new_division, most = {}, league.scoring(league.season).most_moving
    for upper, lower in pairwise(divisions):
        count = min(league.settings.movers, int(most * min(len(upper), len(lower))))
        for up, down in zip(lower[:count], reversed(upper), strict=False):
            new_division[up.player], new_division[down.player] = down.division, up.division
    return new_division
