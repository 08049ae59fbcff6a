"""A league's ratings, by Weng and Lin's Bradley-Terry model. They depend on its events alone."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import exp, fsum, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from domain.league.events import TableRecorded
from domain.league.state import League
from domain.league.versions import RatingModel
from domain.value import Value


class Rated(Value, frozen=True, array_like=True):
    """A player's rating just after one game or table."""

    source: str
    at: int
    place: int
    mu: float
    sigma: float
    rating: float
    """The skill that the player almost surely exceeds."""


class _Contestant(NamedTuple):
    rank: int
    mu: float
    sigma: float


def in_order_of_play(league: League) -> list[TableRecorded]:
    """Returns the tables as they are rated: by their date, or else by when they first arrived.

    Those with no date keep their order of arrival even if the clock once stepped back.
    """
    tables = league.tables.values()
    arrivals = accumulate((table.at for table in tables), max)
    times = {x.source: x.played_at or at for x, at in zip(tables, arrivals, strict=True)}
    return sorted(tables, key=lambda table: times[table.source])


def rate_tables(
    league: League, tables: Iterable[TableRecorded], before: Mapping[str, list[Rated]]
) -> dict[str, list[Rated]]:
    """Rates the tables in order, and returns each player's history, continued from `before`."""
    histories = {player: history.copy() for player, history in before.items() if history}
    for table in tables:
        if table.report.rated:
            for player, rated in _rate(league, table, histories).items():
                histories.setdefault(player, []).append(rated)
    return histories


def _rate(
    league: League, table: TableRecorded, histories: Mapping[str, Sequence[Rated]]
) -> dict[str, Rated]:
    """Returns the new ratings. Leavers tie for last, and leaving never raises a rating."""
    # Players are sorted as the log stores them, so that every node lists equal ratings alike.
    report = replace(table.report, places=dict(sorted(table.report.places.items())))
    report, model, field = league.report_of(replace(table, report=report)), league.rating_model, {}
    for player, place in report.places.items():
        skill = past[-1] if (past := histories.get(player)) else model
        rank = len(report.places) if player in report.left else place
        field[player] = _Contestant(rank, skill.mu, skill.sigma)

    def rating(one: _Contestant) -> float:
        return one.mu - model.caution * one.sigma

    ratings = {}
    for player, old in field.items():
        new = _updated(model, old, [one for other, one in field.items() if other != player])
        if player in report.left and rating(new) > rating(old):
            new = old  # an expected loss lowers sigma, which can raise the rating
        if player in report.rated:
            place, at = report.places[player], table.played_at or table.at
            ratings[player] = Rated(table.source, at, place, new.mu, new.sigma, rating(new))
    return ratings


def _updated(model: RatingModel, own: _Contestant, opponents: Iterable[_Contestant]) -> _Contestant:
    """Compares a player with each opponent, with a tie as half a win.

    This is the full-pair update of "A Bayesian Approximation Method for Online Ranking" (2011).
    `fsum` gives the same sum in any order, and in any version of Python.
    """
    variance = own.sigma**2 + model.tau**2
    gains, shrinkages = [], []
    for other in opponents:
        spread = sqrt(variance + other.sigma**2 + model.tau**2 + 2 * model.beta**2)
        expected = 1 / (1 + exp((other.mu - own.mu) / spread))
        outcome = 0.5 if own.rank == other.rank else float(own.rank < other.rank)
        gains.append(variance / spread * (outcome - expected))
        shrinkages.append((sqrt(variance) / spread) ** 3 * expected * (1 - expected))
    kept = max(1 - fsum(shrinkages), model.kappa)
    return _Contestant(own.rank, own.mu + fsum(gains), sqrt(variance * kept))
