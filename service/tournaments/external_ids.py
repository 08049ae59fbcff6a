"""Reads and changes the external ids of a tournament and its entrants. Only its staff see them."""

from collections.abc import Iterable
from functools import partial

from msgspec import UNSET, UnsetType

from domain.tournament.events import ExternalIdChanged
from domain.tournament.state import Tournament
from infra.database import Queryable, Write
from infra.stores import external_ids
from service.competitions.directory import PEOPLE_PER_QUERY
from service.engine.long_work import in_slices


async def of_tournament(database: Queryable, tournament: Tournament) -> str | None:
    return (await external_ids.read(database, tournament.id, [tournament.id])).get(tournament.id)


async def of_entrants(
    database: Queryable, tournament: Tournament, entrants: Iterable[str]
) -> dict[str, str]:
    """Returns each entrant's own, or else that of the first record that was merged into theirs."""
    people, found = tournament.people, dict[str, str]()
    async for some in in_slices([*entrants], PEOPLE_PER_QUERY):
        parts = [(id_, part.id) for id_ in some for part in people.group(people.survivor(id_).id)]
        stored = await external_ids.read(database, tournament.id, (part for _, part in parts))
        found |= {id_: stored[part] for id_, part in reversed(parts) if part in stored}
    return found


async def shown_to(
    database: Queryable, tournament: Tournament, viewer: str | None, entrants: Iterable[str]
) -> dict[str, str]:
    """Returns the entrants' external ids if the viewer may see them, and else none."""
    return await of_entrants(database, tournament, entrants) if viewer in tournament.staff else {}


async def changing(
    database: Queryable,
    tournament: Tournament,
    by: str,
    new: str | UnsetType | None,
    entrant: str | None = None,
) -> tuple[ExternalIdChanged | None, list[Write]]:
    """Returns the event and the writes that give an entrant, or else the tournament, a new one."""
    if new is UNSET:
        return None, []
    if entrant:
        ids = [part.id for part in tournament.people.group(entrant)]
        old = (await of_entrants(database, tournament, [entrant])).get(entrant)
    else:
        ids, old = [tournament.id], await of_tournament(database, tournament)
    if new == old:
        return None, []
    if new is None:
        return ExternalIdChanged(entrant), [partial(external_ids.delete, ids)]
    return ExternalIdChanged(entrant), [partial(external_ids.save, ids[0], tournament.id, by, new)]
