"""People whom an organiser adds to a tournament or a league by name."""

from collections.abc import Collection

from domain.refusal import Refusal, StaleFacts
from domain.value import Value


class NamedPerson(Value, frozen=True):
    name: str
    row: int
    """The row of the uploaded file, or 0 if there was no file."""
    guest: str
    """A new player id, used unless the name is a league member's."""
    taken: bool = False
    """Whether someone who is already in has this name."""
    members: tuple[str, ...] = ()
    """The league's members who have this name, or have claimed a place that had it."""

    @property
    def player(self) -> str:
        return self.members[0] if self.members else self.guest


class NameList(Value, frozen=True):
    people: tuple[NamedPerson, ...]
    compared_with: frozenset[str]
    """The players who were in when the names were looked up."""


def check_names(names: NameList, present: Collection[str]) -> None:
    """Refuses a name that is in the list already, or that several members share.

    Names are stored outside the log, so they must be looked up again if anyone has come since.
    """
    if not names.compared_with.issuperset(present):
        raise StaleFacts
    entered = set(present)
    for person in names.people:
        if person.taken or (len(person.members) == 1 and person.player in entered):
            raise Refusal("duplicate_name", "listed", name=person.name, row=person.row or None)
        if len(person.members) > 1:
            raise Refusal("duplicate_name", "ambiguous", name=person.name, row=person.row or None)
        entered.add(person.player)
