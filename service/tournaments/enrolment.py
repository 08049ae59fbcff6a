"""Putting people into a tournament or a league by name, and letting them claim their place."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from domain.refusal import Refusal
from infra.database import Write
from infra.ids import new_id
from infra.people import guests
from infra.people.players import Players
from service.engine.competition import Outrun
from service.files.roster import Entry, name_key

T = TypeVar("T")


@dataclass(frozen=True)
class Intake:
    """Names that have been matched to players, or given new guests."""

    players: list[str]
    guests: dict[str, str]
    checked_against: Collection[str]
    clash: Refusal | None

    @property
    def writes(self) -> Sequence[Write]:
        return [partial(guests.create, self.guests)] if self.guests else []

    def into(self, present: Collection[str]) -> list[str]:
        """Names are outside the log, so this makes sure that nobody has come since the check."""
        if any(player not in self.checked_against for player in present):
            raise Outrun
        if self.clash:
            raise self.clash
        return self.players


async def intake(
    players: Players, entries: Sequence[Entry], present: Collection[str], known: Iterable[str] = ()
) -> Intake:
    """A name of someone `known`, such as a member of the league, means that player."""
    taken = set(map(name_key, (await players.names(present)).values()))
    namesakes: dict[str, list[str]] = {}
    for player, name in (await players.names(known)).items():
        namesakes.setdefault(name_key(name), []).append(player)

    chosen, new, clash = [], {}, None
    for entry in entries:
        key = name_key(entry.name)
        matches = namesakes.get(key, [])
        if key in taken:
            clash = clash or _duplicate(entry, f"{entry.name} is in the list already.")
        elif len(matches) > 1:
            why = f"Several members are called {entry.name}. Add the right one by `player`."
            clash = clash or _duplicate(entry, why)
        chosen.append(matches[0] if matches else new_id("p"))
        if not matches:
            new[chosen[-1]] = entry.name
    return Intake(chosen, new, present, clash)


def _duplicate(entry: Entry, why: str) -> Refusal:
    return Refusal("duplicate_name", f"Row {entry.row}: {why}" if entry.row else why)


async def until_current(attempt: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await attempt()
        except Outrun:
            continue
