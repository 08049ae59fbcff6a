"""From the events about people to their records."""

from typing import Any, Generic

from msgspec.structs import replace

from domain.people import events as e
from domain.people.state import P, People
from domain.value import Stamped


def first_labels(player: str, added: Stamped) -> tuple[str, ...]:
    """Returns a new record's labels. Someone who added themselves goes by their account's name."""
    return () if added.by == player else (player,)


class PeopleDraft(Generic[P]):
    """A mutable copy of the people, to which a fold applies events."""

    def __init__(self, people: People[P]) -> None:
        self.records = dict(people.records)
        self.of_player = dict(people.of_player)
        self.requests = dict(people.requests)
        self.seq = people.seq
        self.left_last = dict(people.left_last)

    def finished(self) -> People[P]:
        return People(self.records, self.of_player, self.requests, self.seq, self.left_last)

    def add(self, person: P) -> None:
        self.records[person.id] = person
        self.of_player[person.player] = person.id
        self.seq = person.seq

    def change(self, id_: str, seq: int, **fields: Any) -> None:
        if "player" in fields and self.of_player.get(self.records[id_].player) == id_:
            del self.of_player[self.records[id_].player]
        self.add(replace(self.records[id_], seq=seq, **fields))

    def evolve(self, event: e.Event, seq: int) -> None:
        id_, person = event.person, self.records[event.person]
        match event:
            case e.PersonNamed():
                self.change(id_, seq, labels=(*person.labels, event.label))
            case e.PersonLinked():
                self._link(person, event.player, seq)
            case e.PersonReleased():
                self._link(person, event.guest, seq)
                self.change(id_, seq, labels=(*person.labels, event.guest))
            case e.PeopleMerged():
                into, brought = self.records[event.into], person.player if event.swapped else None
                self.change(id_, seq, merged_into=into.id, brought=brought, merged_by=event.by)
                self.change(into.id, seq, absorbed=(*into.absorbed, id_))
                self._end_requests(id_)
            case e.MergeUndone():
                others = tuple(x for x in self.records[event.into].absorbed if x != id_)
                self.change(id_, seq, merged_into=None, brought=None, merged_by=None)
                self.change(event.into, seq, absorbed=others)
            case e.PlaceAsked(place=None):
                self.requests.pop(id_, None)
            case e.PlaceAsked(place=str(place)):
                self.requests[id_] = place
        if isinstance(event, e.PeopleMerged | e.MergeUndone) and event.swapped:
            self.change(id_, seq, player=self.records[event.into].player)
            self.change(event.into, seq, player=person.player)
            self._end_requests(event.into)

    def _link(self, person: P, player: str, seq: int) -> None:
        self.left_last[person.player] = person.id
        former = dict.fromkeys((*person.former_players, person.player))
        self.change(person.id, seq, player=player, former_players=tuple(former))
        self._end_requests(person.id)

    def _end_requests(self, id_: str) -> None:
        self.requests = {who: x for who, x in self.requests.items() if id_ not in (who, x)}
