"""The standings as docs/scoring.md describes them, worked out the slow and plain way."""

from fractions import Fraction
from statistics import mean

from domain.tournament.scoring import UNIT
from domain.tournament.standings import standings


def worth(table, entrant):
    report = table.result.report
    if entrant not in report.places or entrant in report.left:
        return Fraction(0)
    n = len(report.places) if len(report.places) >= 3 else len(table.entrants)
    place = report.places[entrant]
    shared = range(place, place + list(report.places.values()).count(place))
    return mean(Fraction(n - p, n - 1) for p in shared)


def reckoned(t):
    """Entrant, points, opponents' mean and first places, best first."""
    knockout = t.plan.format == "knockout"
    decided = [table for table in t.tables.values() if table.result]
    finals = [table for table in decided if t.rounds[table.round - 1].final]
    scored = [table for table in decided if knockout or table not in finals]
    earned = {id_: sum(worth(table, id_) for table in scored) for id_ in t.entrants}

    def row(id_):
        games = [x.result.report.places for x in scored if x.result.report.played]
        games = [places for places in games if id_ in places]
        met = [Fraction(earned[other]) for places in games for other in places if other != id_]
        fines = sum(Fraction(p.hundredths, 100) for p in t.penalties if p.entrant == id_)
        return id_, earned[id_] - fines, mean(met or [0]), sum(x[id_] == 1 for x in games)

    def order(row):
        id_, *merits = row
        final = [x for x in finals if id_ in x.entrants and x.result.report.places]
        reached = [x.round for x in t.tables.values() if knockout and id_ in x.entrants]
        return (
            t.entrants[id_].status == "disqualified",
            final[0].result.report.places.get(id_, 6) if final else 7,
            -max(reached, default=0),
            [-merit for merit in merits],
            t.entrants[id_].lot,
        )

    return sorted(map(row, t.entrants), key=order)


def published(t):
    return [
        (row.entrant.id, Fraction(row.points, UNIT), row.opponents_mean, row.first_places)
        for row in standings(t)
    ]
