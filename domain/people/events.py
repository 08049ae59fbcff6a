"""The stored format of changes to people, which tournaments and leagues share.

Names and clubs are kept outside the log, as labels. A guest's first label has the guest's id.
"""

from domain.value import Stamped


class PersonNamed(Stamped, frozen=True, tag="person_named"):
    person: str
    label: str


class PersonLinked(Stamped, frozen=True, tag="person_linked"):
    """The place now belongs to `player`. A guest who takes a token is linked to themselves."""

    person: str
    player: str


class PersonReleased(Stamped, frozen=True, tag="person_released"):
    """The place belongs to no account again, and has a new guest with a new claim link."""

    person: str
    guest: str


class PeopleMerged(Stamped, frozen=True, tag="people_merged"):
    """With `swapped`, the two exchange their players, so that `into` has the account."""

    person: str
    into: str
    swapped: bool = False


class MergeUndone(Stamped, frozen=True, tag="merge_undone"):
    """With `swapped`, the two exchange their players again."""

    person: str
    into: str
    swapped: bool = False


class PlaceAsked(Stamped, frozen=True, tag="place_asked"):
    """`person` says that a guest's `place` is theirs. None ends the request."""

    person: str
    place: str | None


Relinked = PersonLinked | PersonReleased | PeopleMerged | MergeUndone
"""The events that can change which player a result belongs to."""

Event = PersonNamed | Relinked | PlaceAsked


def people_in(event: Event) -> tuple[str, ...]:
    """Returns the records that the event changes."""
    if isinstance(event, PeopleMerged | MergeUndone):
        return event.person, event.into
    return (event.person,)
