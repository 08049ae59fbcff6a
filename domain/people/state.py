"""A competition's own records of who takes part: a league's members, a tournament's entrants."""

from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from domain.value import Value


class Person(Value, frozen=True):
    id: str
    player: str
    """Their account or, while they are linked to none, a guest that stands in for one."""
    labels: tuple[str, ...] = ()
    """The ids of the names and clubs that organisers have given them. The last one holds."""
    first_player: str = ""
    """Whose name they go by while they have no label, even if a merge has moved that account."""
    added_by: str | None = None
    former_players: tuple[str, ...] = ()
    merged_into: str | None = None
    brought: str | None = None
    """The account that they took along into that merge, in exchange for its guest."""
    merged_by: str | None = None
    absorbed: tuple[str, ...] = ()
    """Those who were merged into this record."""
    seq: int = 0
    """The last event that changed any of the above."""


P = TypeVar("P", bound=Person)


class People(Value, Generic[P], frozen=True):
    """No record is ever deleted, and no two have the same player."""

    records: Mapping[str, P] = {}
    of_player: Mapping[str, str] = {}
    requests: Mapping[str, str] = {}
    """For each who says that a guest's place is theirs, that place. An organiser decides."""
    seq: int = 0
    """The last event that changed any `Person`."""
    left_last: Mapping[str, str] = {}
    """For each player whom another has replaced, the last record in which that happened."""

    def survivor(self, id_: str) -> P:
        """Returns the record that this one has been merged into, or else itself."""
        person = self.records[id_]
        while person.merged_into:
            person = self.records[person.merged_into]
        return person

    def group(self, id_: str) -> Iterator[P]:
        """Yields the record, and then all that were merged into it."""
        waiting = [id_]
        for next_ in waiting:
            yield self.records[next_]
            waiting += self.records[next_].absorbed

    def branch(self, id_: str, apart_from: str) -> P:
        """Returns the record, itself or one that it is part of, whose merge joined the two."""
        person = self.records[id_]
        while person.merged_into:
            if any(part.id == apart_from for part in self.group(person.merged_into)):
                break
            person = self.records[person.merged_into]
        return person

    def held_by(self, player: str | None) -> P | None:
        """Returns the player's record, unless it has been merged into another's."""
        person = self.records.get(self.of_player.get(player or "", ""))
        return None if person is None or person.merged_into else person

    def last_held_by(self, player: str) -> str | None:
        """Returns who the player is now or, if they were released from a record, was last."""
        id_ = self.of_player.get(player) or self.left_last.get(player)
        return self.survivor(id_).id if id_ else None

    def players_of(self, id_: str) -> list[str]:
        """Returns all who have played as this person, except those who now are someone else."""
        group = list(self.group(id_))
        former = (p for x in group for p in x.former_players if self.left_last.get(p) == x.id)
        return [*(x.player for x in group), *(p for p in former if p not in self.of_player)]


def member_id(player: str) -> str:
    """Returns the id of a player's first record in any league. Any other id is returned as it is.

    So events that name a player, as those of games and of the first release do, name that record.
    """
    return f"m{player[1:]}" if player.startswith("p_") else player
