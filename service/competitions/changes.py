"""What the events about people call for, in a league and in a tournament alike."""

from collections.abc import Iterable
from functools import partial

from domain.league.state import League
from domain.people import events as e
from domain.people.state import P, People
from domain.tournament.state import Tournament
from infra.database import Write
from infra.stores import labels


def changed_people(events: Iterable[object]) -> list[str]:
    """Returns the records whose link, merge or request has changed."""
    about = (x for x in events if isinstance(x, e.Relinked | e.PlaceAsked))
    return list(dict.fromkeys(id_ for event in about for id_ in e.people_in(event)))


def players_of(ids: Iterable[str], *states: League | Tournament | None) -> tuple[str, ...]:
    """Returns the players of these records and of all merged with them, in any of the states."""
    found = (
        part.player
        for id_ in ids
        for state in states
        if state and id_ in state.people.records
        for part in state.people.group(state.people.survivor(id_).id)
    )
    return tuple(dict.fromkeys(found))


def label_writes(people: People[P], events: Iterable[object]) -> list[Write]:
    """Returns the write that ties labels to the account that now has their record."""
    players = {
        label: survivor.player
        for survivor in map(people.survivor, changed_people(events))
        for part in people.group(survivor.id)
        for label in part.labels
    }
    return [partial(labels.set_players, players)] if players else []
