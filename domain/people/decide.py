"""Naming, linking and merging people, by the same rules in a league and in a tournament."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from domain.competition import has_moved
from domain.game.house_bots import HOUSE_BOTS
from domain.people import commands as c
from domain.people import events as e
from domain.people.state import P, People, Person
from domain.refusal import Refusal, StaleFacts
from domain.staff import Staff, check_organiser

MOST_LABELS = 100

MayBeOne = Callable[[str, str], bool]
"""Whether two records can be one person. They cannot if both played at the same time."""


def decide(
    people: People[P], staff: Staff, by: str, command: c.Command, may_be_one: MayBeOne
) -> list[e.Event]:
    if isinstance(command, c.Claim):
        return _claim(people, command, may_be_one)
    person = people.records[command.person]
    if not (isinstance(command, c.DropRequest) and by == person.player):
        check_organiser(staff, by)
    match command:
        case c.Rename():
            return _rename(person, command)
        case c.Merge():
            return _merge(people, person, command, may_be_one)
        case c.UndoMerge():
            return _undo_merge(people, person)
        case c.Release():
            return _release(people, person, command)
        case c.DropRequest():
            return [e.PlaceAsked(person.id, None)] if person.id in people.requests else []


def displaced(people: People[P], events: Iterable[e.Event]) -> Iterator[str]:
    """Yields the players who lose their place by these events."""
    for event in events:
        match event:
            case e.PersonReleased(person=id_) | e.PeopleMerged(person=id_, swapped=False):
                yield people.records[id_].player
            case e.MergeUndone(into=id_, swapped=True):
                yield people.records[id_].player


def ask_for(people: People[P], person: str, place: str | None) -> list[e.Event]:
    """Files a request for a guest's place, if one is named."""
    if place is None or place == person or people.requests.get(person) == place:
        return []
    return [e.PlaceAsked(person, place)]


def own_record(people: People[Any], player: str) -> Person | None:
    """Returns the record of a player who comes to take part. Refuses a person's second account."""
    if player in people.of_player and not people.held_by(player):
        raise Refusal("already_entered", "merged")
    return people.held_by(player)


def relabel(people: People[P], names: c.NameList) -> list[e.Event]:
    """Checks a list of names, and returns what it adds to the labels of those who are known.

    Names are stored outside the log, so they must be looked up again if any record has changed.
    """
    if names.compared_at != people.seq:
        raise StaleFacts
    check_certain(names)
    return [e.PersonNamed(x.person, x.label) for x in names.names if x.person and x.label]


def check_certain(names: c.NameList) -> None:
    for x in names.names:
        if x.candidates:
            raise Refusal(
                "duplicate_name",
                "ambiguous" if x.row else "namesakes",
                name=x.name,
                row=x.row or None,
                candidates=list(x.candidates),
            )


def no_such_link() -> Refusal:
    return Refusal("not_found", "claim")


def _rename(person: P, command: c.Rename) -> list[e.Event]:
    if command.label is None:
        return []
    _check_unchanged(command, person)
    if len(person.labels) >= MOST_LABELS:
        raise Refusal("limit_reached", "names", most=MOST_LABELS)
    return [e.PersonNamed(person.id, command.label)]


def _merge(people: People[P], person: P, command: c.Merge, may_be_one: MayBeOne) -> list[e.Event]:
    into = people.records[command.into]
    if person.id == into.id:
        raise Refusal("bad_merge", "same")
    if person.merged_into == into.id:
        return []
    _check_no_house_bot(person, into)
    _check_unchanged(command, person, into)
    if not may_be_one(person.id, into.id):
        raise Refusal("bad_merge", "both_played")
    swapped = into.player in command.guests and person.player not in command.guests
    return [e.PeopleMerged(person.id, into.id, swapped)]


def _undo_merge(people: People[P], person: P) -> list[e.Event]:
    if person.merged_into is None:
        return []
    into = people.records[person.merged_into]
    if into.merged_into:
        raise Refusal("bad_merge", "merged_again")
    return [e.MergeUndone(person.id, into.id, swapped=person.brought == into.player)]


def _release(people: People[P], person: P, command: c.Release) -> list[e.Event]:
    """An account that brought a record of its own to its claim gets that back."""
    _check_no_house_bot(person)
    _check_unchanged(command, person)
    absorbed = map(people.records.__getitem__, person.absorbed)
    claimants = [x for x in absorbed if x.brought == x.merged_by == person.player]
    undone = [e.MergeUndone(x.id, person.id, swapped=True) for x in claimants[-1:]]
    return [*undone, e.PersonReleased(person.id, command.guest)]


def _claim(people: People[P], command: c.Claim, may_be_one: MayBeOne) -> list[e.Event]:
    """A record that the account made for itself is merged into the guest's.

    One that it has claimed is not, since two links on one phone are more often two people.
    """
    place, player = people.held_by(command.guest), command.account.player
    if place is None:
        raise no_such_link()
    if player == command.guest:
        return [] if player in place.former_players else [e.PersonLinked(place.id, player)]
    if (own := own_record(people, player)) is None:
        return [e.PersonLinked(place.id, player)]
    if own.former_players or own.absorbed:
        raise Refusal("already_entered", "other_place")
    if not may_be_one(own.id, place.id):
        raise Refusal("already_entered", "both_played")
    return [e.PeopleMerged(own.id, place.id, swapped=True)]


def _check_no_house_bot(*records: Person) -> None:
    if any(record.player in HOUSE_BOTS for record in records):
        raise Refusal("not_eligible", "bot_record")


def _check_unchanged(command: c.Rename | c.Merge | c.Release, *records: Person) -> None:
    """Refuses records that have changed since the caller saw them, or that are merged."""
    seq = max(record.seq for record in records)
    if has_moved(seq, command.after):
        raise Refusal("stale", "person")
    if has_moved(seq, command.read_at):
        raise StaleFacts
    if any(record.merged_into for record in records):
        raise Refusal("bad_merge", "merged")
