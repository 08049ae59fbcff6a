"""Putting people into a tournament or a league by name, and letting them claim their place."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from domain.league.state import League
from domain.refusal import Refusal
from infra.database import Write
from infra.ids import new_id
from infra.stores import guests
from infra.stores.players import Players
from service.engine.competition import Outrun
from service.spreadsheets.roster import Entry, name_key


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

    def refused(self, entry: Entry, code: str, why: str) -> "Intake":
        return replace(self, clash=self.clash or _refusal(entry, code, why))


async def intake(
    players: Players,
    entries: Sequence[Entry],
    present: Collection[str],
    league: League | None = None,
) -> Intake:
    """A member's name means that member, and so does the name of a place that they claimed."""
    taken = set(map(name_key, (await players.names(present)).values()))
    namesakes = await _members_by_name(players, league) if league else {}
    chosen, new, clash, entered = [], {}, None, set(present)
    for entry in entries:
        key = name_key(entry.name)
        matches = list(namesakes.get(key, ()))
        if key in taken or (len(matches) == 1 and matches[0] in entered):
            clash = clash or _refusal(
                entry, "duplicate_name", f"{entry.name} is in the list already."
            )
        elif len(matches) > 1:
            why = f"Several members are called {entry.name}. Add the right one by `player`."
            clash = clash or _refusal(entry, "duplicate_name", why)
        chosen.append(matches[0] if matches else new_id("p"))
        entered.add(chosen[-1])
        if not matches:
            new[chosen[-1]] = entry.name
    return Intake(chosen, new, present, clash)


async def _members_by_name(players: Players, league: League) -> dict[str, set[str]]:
    members: dict[str, set[str]] = {}
    for player, name in (await players.names([*league.members, *league.claimed_by])).items():
        if league.who(player) in league.members:
            members.setdefault(name_key(name), set()).add(league.who(player))
    return members


def _refusal(entry: Entry, code: str, why: str) -> Refusal:
    return Refusal(code, f"Row {entry.row}: {why}" if entry.row else why)
