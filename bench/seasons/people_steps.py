"""What happens to a league's people. Each step acts on the site and on the model."""

import unicodedata
from functools import partial

from bench.seasons.club import Club, NotNow, Undo
from bench.seasons.model import Account, Event, Record
from bench.seasons.site import expect

_CROWD = 14
"""Few newcomers come to a league of this size, so that the same people keep meeting."""


def import_roster(club: Club, event: Event | None = None) -> Undo:
    """Posts known and new names. Some lack their accents, and some are of merged records."""
    league = club.league
    event = event or club.pick([None, *(x for x in league.events if _takes_entries(x))])
    known = [x for x in league.people() if club.chance(0.5)]
    more = max(5 - len(known), club.chance(0.5) and len(league.people()) < _CROWD)
    rows: list[Record | None] = [*known, *[None] * more]
    club.random.shuffle(rows)
    names = [_spelling(club, x) if x else club.new_name() for x in rows]
    unclear = {n: x.id for n, x in enumerate(rows, 2) if x and _has_namesake(club, x)}
    same = [f"{n}:{id_}" for n, id_ in unclear.items()]
    path, roster = f"{(event or league).path}/roster", "\n".join(["Name", *names])
    new = [n for n, x in enumerate(rows, 2) if x is None]
    items = club.ask("POST", path, roster, same=same, include=[*unclear], new=new)["items"]
    entrants = club.site.items(f"{event.path}/entrants") if event else []
    members = {x["id"]: x["member"] for x in entrants}
    for person, name, item in zip(rows, names, items, strict=True):
        id_ = members.get(item["id"], item["id"])
        person = person or league.records.setdefault(id_, Record(id_, name))
        if event and person not in event.entrants():
            club.entered(event, item["id"], person)
        if person not in league.members():
            league.admit(person)
    return None


def come_alone(club: Club) -> Undo:
    """A newcomer joins the league, or enters an evening."""
    _check_room(club)
    return _arrive(club, club.site.register(club.new_name()))


def ask_for_place(club: Club) -> Undo:
    """A newcomer has a guest's name, or picks their place."""
    _check_room(club)
    place = club.pick(x for x in club.league.members() if not x.account)
    by_name = club.chance(0.5) and not _has_namesake(club, place)
    account = club.site.register(place.name if by_name else club.new_name())
    return _arrive(club, account, place, by_name)


def enter_again(club: Club) -> Undo:
    event = club.pick(filter(_takes_entries, club.league.events))
    person = club.pick(x for x in club.league.people() if x.account and not event.is_active(x))
    was_in = person in event.entrants()
    entrant = club.site.ask("POST", f"{event.path}/entrants", person.account)
    club.entered(event, entrant["id"], person)
    for seat in event.seats_of(person) if was_in else ():
        seat.status = "active"
    return None


def approve_request(club: Club) -> Undo:
    asker = club.pick(x for x in club.league.people() if x.asks_for)
    assert asker.asks_for
    return _merge(club, asker, asker.asks_for)


def drop_request(club: Club) -> Undo:
    asker = club.pick(x for x in club.league.people() if x.asks_for)
    club.site.ask("DELETE", f"{club.any_path_of(asker)}/request", club.host)
    asker.asks_for = None
    return None


def claim_without_token(club: Club) -> Undo:
    place = club.pick(x for x in club.league.people() if not x.account)
    claimed = club.site.ask("POST", "/v1/claims", None, _link(club, place))
    club.league.link(place, Account(claimed["id"], claimed["name"], claimed["token"]))
    return None


def claim_with_token(club: Club) -> Undo:
    place = club.pick(x for x in club.league.people() if not x.account)
    account = club.site.register(club.new_name())
    club.site.ask("POST", "/v1/claims", account, _link(club, place))
    club.league.link(place, account)
    return None


def claim_as_member(club: Club) -> Undo:
    league = club.league
    place = club.pick(x for x in league.people() if not x.account)
    own = club.pick(x for x in league.people() if x.account and not x.relinked)
    refused = len(league.parts(own)) > 1 or league.played_at_once(own, place)
    refusal = "already_entered" if refused else None
    club.site.ask("POST", "/v1/claims", own.account, _link(club, place), refusal)
    if not refused:
        league.merge(own, place, by_claim=True)
    return None if refused else partial(_unmerge, club, own)


def release(club: Club) -> Undo:
    league = club.league
    person = club.pick(x for x in league.people() if x.account or club.chance(0.2))
    club.ask("POST", f"{club.any_path_of(person)}/claim")
    for part in league.parts(person):
        if part.into is person and part.by_claim and person.account is (part.brought or False):
            league.unmerge(part)
    league.link(person, None)
    return None


def rename(club: Club) -> Undo:
    person = club.pick(club.league.people())
    undo = partial(_rename, club, person, person.name)
    _rename(club, person, club.new_name())
    return undo


def merge(club: Club) -> Undo:
    """Mostly of two who can be one person."""
    league, anyone = club.league, club.chance(0.2)
    one = club.pick(league.people())
    others = (x for x in league.people() if anyone or not league.played_at_once(one, x))
    return _merge(club, one, club.pick(x for x in others if x is not one))


def merge_again(club: Club) -> Undo:
    league = club.league
    one = club.pick(x for x in league.people() if len(league.parts(x)) > 1)
    others = (x for x in league.people() if x is not one and not league.played_at_once(one, x))
    return _merge(club, one, club.pick(others))


def undo_merge(club: Club) -> Undo:
    record = club.pick(x for x in club.league.records.values() if x.into)
    if record.into is not record.person:
        club.ask("DELETE", f"{club.path_of(record)}/merge", refusal="bad_merge")
    else:
        _unmerge(club, record)
    return None


def remove_member(club: Club) -> Undo:
    league = club.league
    person = club.pick(league.members())
    club.ask("DELETE", club.path_of(person))
    person.asks_for = None
    league.removals += 1
    for part in league.parts(person):
        if part.member:
            part.member, part.removal = False, league.removals
    for event in league.events:
        if event.division and not event.finished and event.is_active(person):
            for seat in event.seats_of(person):
                seat.status = "withdrawn"
    return partial(_restore, club, person)


def restore_member(club: Club) -> Undo:
    league = club.league
    _restore(club, club.pick(x for x in league.people() if x not in league.members()))
    return None


def move_members(club: Club) -> Undo:
    """About half of them, so that both divisions have results and a season's end moves someone."""
    first, divisions = club.pick(club.league.members()), club.divisions()
    movers = [x for x in club.league.members() if x is first or club.chance(0.5)]

    def move() -> None:
        for person in movers:
            divisions[person.id] = 3 - divisions[person.id]
            club.ask("PUT", club.path_of(person), {"division": divisions[person.id]})
        expect("divisions", club.divisions(), divisions)

    move()
    return move


def _check_room(club: Club) -> None:
    if len(club.league.people()) >= _CROWD and club.chance(0.8):
        raise NotNow


def _takes_entries(event: Event) -> bool:
    return not event.finished and not event.division


def _spelling(club: Club, person: Record) -> str:
    name = club.pick(x for x in club.league.parts(person) if x is person or not x.brought).name
    bare = unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
    return bare if club.chance(0.3) else name


def _has_namesake(club: Club, person: Record) -> bool:
    def names(records: list[Record]) -> set[str]:
        return {x.name for x in records} | {x.account.name for x in records if x.account}

    others = [x for x in club.league.records.values() if x.person is not person]
    return not names(club.league.parts(person)).isdisjoint(names(others))


def _arrive(
    club: Club, account: Account, place: Record | None = None, by_name: bool = False
) -> Undo:
    league = club.league
    events = [x for x in league.events if _takes_entries(x) and (not place or x.is_active(place))]
    if event := club.pick([None, *events]):
        body = {"place": club.entrant(event, place)} if place and not by_name else {}
        entrant = club.site.ask("POST", f"{event.path}/entrants", account, body)
        id_ = entrant["member"]
    else:
        body = {"place": place.id} if place and not by_name else {}
        id_ = club.site.ask("POST", f"{league.path}/members", account, body)["id"]
    expect("a newcomer's record is new", id_ in league.records, False)
    league.records[id_] = Record(id_, account.name, account, None if event else True)
    league.records[id_].asks_for = place
    if event:
        club.entered(event, entrant["id"], league.records[id_])
    return None


def _link(club: Club, place: Record) -> dict[str, str]:
    path = f"{club.league.path}/members"
    listed = club.site.items(path, club.host, former=place not in club.league.members())
    [code] = [x["claim"]["code"] for x in listed if x["id"] == place.id]
    return {"code": code}


def _rename(club: Club, person: Record, name: str) -> None:
    club.ask("PATCH", club.any_path_of(person), {"name": name})
    person.name = name


def _merge(club: Club, record: Record, into: Record) -> Undo:
    refusal = "bad_merge" if club.league.played_at_once(record, into) else None
    events = [x for x in club.league.events if {record, into} <= {*x.entrants()}]
    path, target = club.path_of(record), into.id
    if event := club.pick([None, *events]):
        path = f"{event.path}/entrants/{club.entrant(event, record)}"
        target = club.entrant(event, into)
    club.ask("POST", f"{path}/merge", {"into": target}, refusal=refusal)
    if not refusal:
        club.league.merge(record, into)
    return None if refusal else partial(_unmerge, club, record, path)


def _unmerge(club: Club, record: Record, path: str | None = None) -> None:
    club.ask("DELETE", f"{path or club.path_of(record)}/merge")
    club.league.unmerge(record)


def _restore(club: Club, person: Record) -> None:
    by_name = club.chance(0.5) and not _has_namesake(club, person)
    body = {"name": person.name} if by_name else {"member": person.id}
    expect("who came back", club.ask("POST", f"{club.league.path}/members", body)["id"], person.id)
    club.league.admit(person)


STEPS = {
    import_roster: 2,
    come_alone: 2,
    ask_for_place: 2,
    enter_again: 1,
    approve_request: 2,
    drop_request: 1,
    claim_without_token: 1,
    claim_with_token: 1,
    claim_as_member: 2,
    release: 3,
    rename: 1,
    merge: 4,
    merge_again: 2,
    undo_merge: 3,
    remove_member: 2,
    restore_member: 1,
    move_members: 2,
}
"""With how often each is tried."""
