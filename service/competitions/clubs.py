"""Ranks the clubs of a tournament's entrants, or of a league's members."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction

from domain.people.state import Person
from domain.value import Value
from service.competitions.directory import Named, club_key
from service.http.paging import RankQuery, cut_ranks

COUNTED = 3


class ClubScorer(Value, frozen=True):
    """`id` is that of an entrant, or of a member."""

    id: str
    player: str
    name: str
    points: float


class ClubRow(Value, frozen=True):
    """`points` are those of its best three, the `scorers`, out of the `players` with a result."""

    rank: int
    club: str
    points: float
    points_exact: str
    players: int
    scorers: list[ClubScorer]


class ClubStandings(Value, frozen=True):
    """Best first. Clubs that are level share a rank."""

    items: list[ClubRow]
    next: str | None


def club_standings(
    points: Mapping[str, Fraction],
    named: Mapping[str, Named],
    people: Mapping[str, Person],
    query: RankQuery,
) -> ClubStandings:
    """Ranks the clubs of the people in `points`. A club is spelt as most of them spell it."""
    by_key = defaultdict[str, list[str]](list)
    for id_ in sorted(points, key=lambda id_: -float(points[id_])):
        if club := named[id_].club:
            by_key[club_key(club)].append(id_)
    totals = {key: sum(points[id_] for id_ in ids[:COUNTED]) for key, ids in by_key.items()}
    ranked = sorted(totals, key=lambda key: (-float(totals[key]), key))
    ranks = {totals[key]: rank for rank, key in reversed(list(enumerate(ranked, 1)))}
    page, next_ = cut_ranks(ranked, query)
    rows = [
        ClubRow(
            rank=ranks[totals[key]],
            club=Counter(named[id_].club or "" for id_ in by_key[key]).most_common(1)[0][0],
            points=float(totals[key]),
            points_exact=str(totals[key]),
            players=len(by_key[key]),
            scorers=[
                ClubScorer(x, people[x].player, named[x].shown, float(points[x]))
                for x in by_key[key][:COUNTED]
            ],
        )
        for _, key in page
    ]
    return ClubStandings(rows, next_)
