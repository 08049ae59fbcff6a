"""What happens at a league's tables. Each step acts on the site and on the model."""

from functools import partial

from bench.seasons.checks import player_of, players
from bench.seasons.club import Club, NotNow, Undo
from bench.seasons.model import Event, Record, Seat, Table
from bench.seasons.people_steps import import_roster
from bench.seasons.site import expect


def announce_evening(club: Club) -> Undo:
    league, plan = club.league, _plan(club)
    plan |= {"format": club.pick(["swiss", "round_robin"]), "league": league.id}
    id_ = club.ask("POST", "/v1/tournaments", plan)["id"]
    league.events.append(Event(id_, league.season, int(plan["rounds"])))
    return import_roster(club, league.events[-1])


def announce_fixtures(club: Club) -> Undo:
    league, plan, divisions = club.league, _plan(club), club.divisions()
    fields = {
        n: {x.id for x in league.members() if divisions[x.id] == n and not x.asks_for}
        for n in (1, 2)
    }
    division = club.pick(n for n in fields if len(fields[n]) >= 3)
    id_ = club.ask("POST", f"{league.path}/fixtures", plan | {"division": division})["id"]
    league.events.append(event := Event(id_, league.season, int(plan["rounds"]), division))
    for entrant in club.site.items(f"{event.path}/entrants"):
        club.entered(event, entrant["id"], league.records[entrant["member"]])
    expect("who has fixtures", {x.id for x in event.entrants()}, fields[division])
    return None


def seat_round(club: Club) -> Undo:
    ready = (x for x in club.league.events if not x.finished and not x.waiting)
    event = club.pick(x for x in ready if len(club.playing(x)) >= 3)
    club.ask("POST", f"{event.path}/rounds")
    return None


def enter_results(club: Club) -> Undo:
    event = club.pick(x for x in club.league.events if x.waiting and not x.cancelled)
    first, *others = event.waiting
    for table in [first, *(x for x in others if club.chance(0.85))]:
        _enter(club, event, table, _places(club, event, table))
    return None


def correct_result(club: Club) -> Undo:
    event, table = _decided(club, [x for x in club.league.events if not x.cancelled])
    before = table.places or {}
    _enter(club, event, table, _places(club, event, table))
    return partial(_enter, club, event, table, before)


def delete_result(club: Club) -> Undo:
    event, table = _decided(club, [x for x in _this_season(club) if not x.ended])
    club.ask("DELETE", f"{event.path}/tables/{table.id}/result")
    before, table.places = table.places or {}, None
    return partial(_enter, club, event, table, before)


def cancel_round(club: Club) -> Undo:
    """Deletes the results that are in the way."""
    event = club.pick(x for x in _this_season(club) if x.rounds and not x.ended)
    for table in event.rounds[-1]:
        club.ask("DELETE", f"{event.path}/tables/{table.id}/result")
        table.places = None
    club.ask("DELETE", f"{event.path}/rounds/{len(event.rounds)}")
    event.rounds.pop()
    return None


def withdraw(club: Club) -> Undo:
    event = club.pick(x for x in club.league.events if not x.finished)
    person = club.pick(filter(event.is_active, event.entrants()))
    path = f"{event.path}/entrants/{club.entrant(event, person)}/status"
    club.ask("PUT", path, {"status": "withdrawn"})
    for seat in event.seats_of(person):
        seat.status = "withdrawn"
    return None


def remove_entrant(club: Club) -> Undo:
    event = club.pick(x for x in club.league.events if not x.cancelled)
    person = club.pick(x for x in event.entrants() if x not in event.results())
    club.ask("DELETE", f"{event.path}/entrants/{club.entrant(event, person)}")
    for seat in event.seats_of(person):
        seat.status = "removed"
    for number, round_ in enumerate(event.rounds, 1):
        served = club.ask("GET", f"{event.path}/rounds/{number}")["tables"]
        for table, now in zip(round_, served, strict=True):
            table.seats = [
                x for x in table.seats if x.record.person is not person or x.id in now["entrants"]
            ]
    return None


def finish_early(club: Club) -> Undo:
    event = club.pick(x for x in club.league.events if not x.finished and not x.waiting)
    club.ask("POST", f"{event.path}/finish")
    event.ended = True
    return partial(_reopen, club, event)


def cancel_event(club: Club) -> Undo:
    event = club.pick(_this_season(club))
    _cancel(club, event)
    return partial(_reopen, club, event)


def reopen_event(club: Club) -> Undo:
    events = (x for x in club.league.events if x.season == club.league.season)
    _reopen(club, club.pick(x for x in events if x.cancelled or x.ended))
    return None


def close_season(club: Club) -> Undo:
    league = club.league
    if not _this_season(club) or not all(x.finished for x in _this_season(club)):
        raise NotNow
    due = {x["member"]: x["next_division"] for x in club.site.items(f"{league.path}/table")}
    before = club.divisions()
    club.ask("POST", f"{league.path}/seasons", {"season": league.season})
    league.closed.append({x: before[x.person.id] for x in league.records.values() if x.member})
    expect("divisions", club.divisions(), before | due)
    return partial(reopen_season, club)


def reopen_season(club: Club) -> Undo:
    league = club.league
    if not league.closed or _this_season(club):
        raise NotNow
    club.ask("POST", f"{league.path}/seasons/{league.season - 1}/reopen")
    then, now = league.closed.pop(), club.divisions()
    for person in (x for x in then if x.member and not x.has_merged):
        expect("a reopened season's division", now[person.id], then[person])
    return None


def play_online(club: Club) -> Undo:
    """The first seat twice catches the second drawing out of turn, and then the third resigns."""
    able, ask = [x for x in club.league.members() if x.account], club.site.ask
    if len(able) < 3:
        raise NotNow
    seats = [Seat(x.id, x, account=x.account) for x in club.random.sample(able, 3)]
    first, second, third = (seat.account for seat in seats)
    settings = {"seats": 3, "league": club.league.id, "pause_seconds": 0, "turn_seconds": 3600}
    game = ask("POST", "/v1/games", first, settings)
    path = f"/v1/games/{game['id']}"
    for account in (second, third):
        ask("POST", f"{path}/join", account, {"invite": game["invite"]})
    send = partial(ask, "POST", f"{path}/commands")
    for _ in range(2):
        if (view := ask("GET", path, second))["round"]["turn"] == 1:
            move = "stand" if view["you"]["legal"]["stand"] else "draw"
            view = send(second, {"type": move, "after": view["seq"]})["view"]
        send(second, {"type": "draw", "after": view["seq"]})
        send(first, {"type": "challenge", "seat": 1})
    send(third, {"type": "resign"})
    places = {seat: place for place, seat in enumerate(seats, 1)}
    club.league.results[game["id"]] = Table(game["id"], seats, places)
    return None


def pay_debt(club: Club) -> Undo:
    league = club.league
    owed = ((x, beer) for x in league.results.values() for beer in x.beers() - x.paid)
    table, beer = club.pick(owed)
    pair = [player_of(seat, players(club)) for seat in beer]
    [debt] = [
        x["id"]
        for x in club.site.items(f"{league.path}/debts")
        if [x["source"], x["debtor"]["id"], x["creditor"]["id"]] == [table.id, *pair]
    ]
    by = beer[1].account or beer[1].record.person.account or club.host

    def mark(paid: bool) -> None:
        club.site.ask("PUT", f"/v1/debts/{debt}/payment", by, {"paid": paid})
        table.paid ^= {beer}

    mark(True)
    return partial(mark, False)


def _plan(club: Club) -> dict[str, int | str]:
    if sum(not event.finished for event in club.league.events) >= 2 or _this_season(club)[2:]:
        raise NotNow
    sizes = {"rounds": club.pick([1, 2, 2, 3]), "table_size": club.pick([3, 4, 5])}
    return {"name": "Čtvrtek", "venue": "offline", **sizes}


def _this_season(club: Club) -> list[Event]:
    return [x for x in club.league.events if x.season == club.league.season and not x.cancelled]


def _decided(club: Club, events: list[Event]) -> tuple[Event, Table]:
    return club.pick((x, table) for x in events for table in x.tables if table.places is not None)


def _places(club: Club, event: Event, table: Table) -> dict[Seat, int]:
    """Draws places, with ties and absences. Nobody is placed twice in a round."""
    [round_] = [x for x in event.rounds if table in x]
    placed = {x.record.person for other in round_ if other is not table for x in other.places or ()}
    came: dict[Record, Seat] = {x.record.person: x for x in table.seats if club.chance(0.9)}
    luck = {
        seat: club.random.randrange(8)
        for seat in table.seats
        if seat in came.values() and seat.record.person in {*event.entrants()} - placed
    }
    return {seat: 1 + sum(x > own for x in luck.values()) for seat, own in luck.items()}


def _enter(club: Club, event: Event, table: Table, places: dict[Seat, int]) -> None:
    absent = [seat.id for seat in table.seats if seat not in places]
    body = {"places": {seat.id: place for seat, place in places.items()}, "absent": absent}
    club.ask("PUT", f"{event.path}/tables/{table.id}/result", body)
    table.places = places
    for seat in (x for x in places if x.status == "removed"):
        seat.status = "withdrawn"
    club.league.results.setdefault(table.id, table)
    club.site.settle()  # results are rated in the order in which they reach the league


def _cancel(club: Club, event: Event) -> None:
    club.ask("DELETE", event.path)
    event.cancelled = True
    for table in event.tables:
        table.counts = False


def _reopen(club: Club, event: Event) -> None:
    club.ask("POST", f"{event.path}/reopen")
    event.ended, event.cancelled = event.ended and event.cancelled, False
    for table in event.tables:
        table.counts = True


STEPS = {
    announce_evening: 4,
    announce_fixtures: 2,
    seat_round: 12,
    enter_results: 14,
    correct_result: 2,
    delete_result: 1,
    cancel_round: 1,
    withdraw: 1,
    remove_entrant: 2,
    finish_early: 1,
    cancel_event: 1,
    reopen_event: 1,
    close_season: 12,
    reopen_season: 2,
    play_online: 2,
    pay_debt: 2,
}
"""With how often each is tried."""
