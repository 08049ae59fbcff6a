"""Holds all that a league serves to the model."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import isclose
from typing import Any

from bench.seasons.club import Club
from bench.seasons.model import Event, Record, Seat
from bench.seasons.site import expect

_SIDES = "debtor", "creditor", "owed_by", "owed_to"


def check(club: Club) -> dict[str, object]:
    """Raises `Mismatch`, or returns what was served, in a form that an undo should restore."""
    league, holders = club.league, players(club)
    return {
        "players": holders,
        "ratings": _ratings(club),
        "statistics": _statistics(club, holders),
        "members' statistics": _members_statistics(club),
        "debts": _debts(club, holders),
        **{f"season {n}": _table(club, n) for n in range(1, league.season + 1)},
        **{event.id: _standings(club, event) for event in league.events},
    }


def players(club: Club) -> dict[str, str]:
    """Checks the lists of members and of former ones. Returns each person's account or guest."""
    league, path = club.league, f"{club.league.path}/members"
    listed, members = club.site.items(path) + club.site.items(path, former=True), league.members()
    expect("people", sorted(x["id"] for x in listed), sorted(x.id for x in league.people()))
    for row in listed:
        person = league.records[row["id"]]
        served = {
            "name": row["plain_name"],
            "member": row["now"],
            "account": row["linked"] and row["player"]["id"],
            "asks for": row["asks_for"] and row["asks_for"]["id"],
        }
        modelled = {
            "name": person.name,
            "member": person in members,
            "account": person.account.id if person.account else False,
            "asks for": person.asks_for and person.asks_for.id,
        }
        expect(person.id, served, modelled)
    for key in (lambda x: x["name"], lambda x: x["player"]["id"]):
        expect("people who can be told apart", len({*map(key, listed)}), len(listed))
    return {x["id"]: x["player"]["id"] for x in listed}


def player_of(seat: Seat, holders: dict[str, str]) -> str:
    """An online game stays with the account that played it."""
    return seat.account.id if seat.account else holders[seat.record.person.id]


def _table(club: Club, season: int) -> list[Any]:
    league, scores = club.league, defaultdict[Record, list[tuple[str, Fraction]]](list)
    for event in league.events:
        for person, points in event.scores() if event.season == season else ():
            scores[person].append((event.id, points))
    rows = club.site.items(f"{league.path}/table", season=season)
    listed = Counter(league.records[row["member"]] for row in rows)
    due = {x for x in league.members() if season == league.season or scores[x]}
    due |= {x.person for x in league.closed[season - 1]} if season < league.season else set()
    due = {x for x in due if scores[x] or not x.asks_for}
    expect(f"rows of season {season}", {x.id: listed[x] for x in due}, {x.id: 1 for x in due})
    for row in rows:
        own = scores[league.records[row["member"]]]
        served = [(x["tournament"], x["points"]) for x in row["results"] if _is_modelled(x)]
        what = f"season {season}, {row['member']}"
        expect(what, sorted(served), sorted((id_, float(points)) for id_, points in own))
        best = sorted((points for _, points in own), reverse=True)[: league.best_of]
        expect(what, Fraction(row["points_exact"]), sum(best))
    order = [(row["division"], -row["points"]) for row in rows]
    expect(f"order of season {season}", order, sorted(order))
    return [(x["member"], x["name"], x["division"], x["next_division"], x["points"]) for x in rows]


def _is_modelled(result: Any) -> bool:
    return bool(result["points"] or not result["table"])


def _standings(club: Club, event: Event) -> list[Any]:
    rows, results = club.site.items(f"{event.path}/standings"), event.results()
    people = [event.seats[row["entrant"]].record.person for row in rows]
    expect(
        f"entrants of {event.id}", *(sorted(p.id for p in x) for x in (people, event.entrants()))
    )
    for row, person in zip(rows, people, strict=True):
        what, own = f"{event.id}, {person.id}", results[person]
        served = [(x["table"], x["place"], x["points"]) for x in row["results"] if x["place"]]
        expect(what, served, [(table, place, float(points)) for table, place, points in own])
        expect(what, Fraction(row["points_exact"]), sum(points for *_, points in own))
        expect(what, row["name"][: len(person.name)], person.name)
        expect(f"{what}, active", row["status"] == "active", event.is_active(person))
    merits = event.merits()
    order = [merits[person] for person in people if person in merits]
    expect(f"order of {event.id}", order, sorted(order, reverse=True))
    return [(row["entrant"], row["name"], row["points"]) for row in rows]


def _ratings(club: Club) -> dict[str, Any]:
    rows, members = club.site.items(f"{club.league.path}/ratings"), club.league.members()
    served = {x["member"]: (x["games"], x["mu"], x["sigma"]) for x in rows}
    modelled = {x.id: own for x, own in club.league.ratings().items() if x in members}
    expect("who is rated", sorted(x["member"] for x in rows), sorted(modelled))
    for id_, own in modelled.items():
        if not all(map(isclose, served[id_], own)):
            expect(f"rating of {id_}", served[id_], own)
    return served


def _statistics(club: Club, holders: dict[str, str]) -> dict[str, list[int]]:
    """Also looks at those who have just lost a record, and must have given up its results."""
    modelled = defaultdict[str, list[int]](lambda: [0] * 5)
    modelled |= {player: [0] * 5 for player in (*club.holders.values(), *holders.values())}
    club.holders = holders
    for table in club.league.results.values():
        for seat, place in table.played.items():
            modelled[player_of(seat, holders)][place - 1] += 1
    served = {x: club.ask("GET", f"/v1/players/{x}/statistics")["places"] for x in modelled}
    expect("statistics", served, modelled)
    return {player: places for player, places in served.items() if any(places)}


def _members_statistics(club: Club) -> dict[str, list[int]]:
    modelled = {person.id: [0] * 5 for person in club.league.members()}
    for table in club.league.results.values():
        for seat, place in table.played.items():
            if seat.party.id in modelled:
                modelled[seat.party.id][place - 1] += 1
    rows = club.site.items(f"{club.league.path}/statistics", club.host)
    expect("members' statistics", {row["member"]: row["places"] for row in rows}, modelled)
    return modelled


def _debts(club: Club, holders: dict[str, str]) -> dict[str, Any]:
    def sides(beer: tuple[Seat, Seat]) -> list[str]:
        return [player_of(seat, holders) for seat in beer] + [seat.party.id for seat in beer]

    served = {
        x["id"]: (x["source"], *(x[side]["id"] for side in _SIDES), x["paid"], x["owed"])
        for paid in (False, True)
        for x in club.site.items(f"{club.league.path}/debts", paid=paid)
    }
    modelled = Counter(
        (x.id, *sides(beer), beer in x.paid, beer in x.beers())
        for x in club.league.results.values()
        for beer in x.beers() | x.paid
    )
    expect("debts", Counter(served.values()), modelled)
    return served
