"""What a change replaced. Events hold only the new value, so the earlier events are asked."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from domain.league import events as le
from domain.people.state import member_id
from domain.staff import StaffChanged
from domain.tournament import events as te

Event = le.Event | te.Event


class Subject(NamedTuple):
    """One thing that has a value: the settings, or someone's role, status or division."""

    kind: str
    id: str = ""


SETTINGS = Subject("settings")

_SET_BY: dict[str, Sequence[type[Event]]] = {
    "settings": (te.TournamentCreated, te.PlanChanged, le.LeagueCreated, le.SettingsChanged),
    "role": (te.TournamentCreated, le.LeagueCreated, StaffChanged),
    "status": (te.EntrantStatusChanged,),
    "penalty": (te.PenaltyGiven,),
    "seating": (te.RoundSeated, te.TableReseated),
    "division": (
        *(le.MemberAdded, le.MemberPlaced, le.MemberRestored, le.MemberLeft),
        *(le.SeasonOpened, le.SeasonReopened),
    ),
}


def values_set(event: Event) -> Iterator[tuple[Subject, Any]]:
    match event:
        case te.TournamentCreated() | le.LeagueCreated():
            yield SETTINGS, event.plan if isinstance(event, te.TournamentCreated) else event.charter
            yield Subject("role", event.organiser), "organiser"
        case te.PlanChanged():
            yield SETTINGS, event.plan
        case le.SettingsChanged():
            yield SETTINGS, event.settings
        case StaffChanged():
            yield Subject("role", event.player), event.role
        case te.EntrantStatusChanged():
            yield Subject("status", event.entrant), event.status
        case te.PenaltyGiven():
            yield Subject("penalty", event.penalty), event
        case te.PenaltyLifted():
            yield Subject("penalty", event.penalty), None
        case te.RoundSeated():
            yield from ((Subject("seating", x.table), x.entrants) for x in event.tables)
        case te.TableReseated():
            yield Subject("seating", event.seating.table), event.seating.entrants
        case le.MemberAdded() | le.MemberPlaced() | le.MemberRestored():
            yield Subject("division", member_id(event.member)), event.division
        case le.MemberLeft():
            yield Subject("division", member_id(event.member)), None
        case le.SeasonOpened() | le.SeasonReopened():
            yield from ((Subject("division", member_id(x)), n) for x, n in event.moves.items())


def to_recall(events: Iterable[Event]) -> tuple[set[str], set[str]]:
    """Returns the types of the earlier events that these need, and the words to find them by."""
    needy = (
        te.PlanChanged
        | le.SettingsChanged
        | StaffChanged
        | te.EntrantStatusChanged
        | te.PenaltyLifted
        | te.TableReseated
        | le.MemberPlaced
        | le.SeasonOpened
        | le.SeasonReopened
    )
    subjects = {x for event in events if isinstance(event, needy) for x, _ in values_set(event)}
    types = {tag_of(type_) for subject in subjects for type_ in _SET_BY[subject.kind]}
    # The first release named a member by their player's id, which differs in its first letter.
    return types, {subject.id[1:] or '"public"' for subject in subjects}


def tag_of(type_: type[Event]) -> str:
    return str(type_.__struct_config__.tag)
