"""A table is worth the same on its card, in the spreadsheets and in the standings."""

import csv
import io
from collections import Counter
from fractions import Fraction

import pytest

from service.competitions.directory import Named
from service.locales.catalogues import LANGUAGES
from service.tournaments import exports
from service.tournaments.views import table_view
from tests.domain.tournament.reckoning import reckoned
from tests.domain.tournament.test_properties import tournaments
from tests.support.api import ok
from tests.support.tournaments import new_tournament


def points_by_name(sheet):
    totals = Counter()
    for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))):
        totals[row["Name"]] += float(row["Points"])
    return dict(totals)


@pytest.mark.parametrize(
    ("plan", "worth"),
    [({"rounds": 1, "final": True}, [0, 0, 0, 0]), ({"format": "knockout"}, [1, 2 / 3, 1 / 3, 0])],
)
def test_a_final_shows_the_points_that_it_gives(api, plan, worth):
    t = new_tournament(api, 8, **plan)
    for table in t.seat():
        ok(t.result(table))
    (final,) = t.seat()

    entered = ok(t.result(final))

    for card in (entered, *t.tables(2)):
        assert [card["result"]["points"][entrant] for entrant in final["entrants"]] == worth
    results, standings = (t.request("GET", f"{x}.csv").content for x in ("results", "standings"))
    assert points_by_name(results) == pytest.approx(points_by_name(standings), abs=1e-3)


def test_results_csv_less_the_penalties_adds_up_to_the_standings_of_any_tournament():
    for hall, states in tournaments():
        for t in [*states[::5], hall.t]:
            named = {id_: Named(id_, id_) for id_ in t.entrants}
            tables = [table_view(t, named, table) for table in t.tables.values()]
            who = {x.id: exports.Identity(None, x.id, x.player, None) for x in t.entrants.values()}
            totals = Counter(points_by_name(exports.results(tables, who, LANGUAGES["en"])))
            for penalty in t.penalties:
                totals[penalty.entrant] -= Fraction(penalty.hundredths, 100)
            for entrant, points, *_ in reckoned(t):
                assert totals[entrant] == pytest.approx(float(points), abs=1e-3)
