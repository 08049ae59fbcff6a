"""Fills names and external ids into a delivery. It is stored without, so none outlives erasure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import json

from infra.database import Database
from infra.stores import external_ids
from infra.stores.players import Players
from service.competitions.directory import Directories
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments.external_ids import of_entrants, of_tournament
from service.webhooks.schemas import Payload

_Object = dict[str, Any]


@dataclass
class PayloadNames:
    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    directories: Directories
    players: Players

    async def filled_in(self, body: bytes, owner: str) -> Payload:
        """Returns a delivery as the webhook's owner is to see it now."""
        payload = json.decode(body, type=Payload)
        data, people = payload.data, list(_people_in(payload.data))
        names = await self.players.names({person["player"] for person in people})
        for person in people:
            person["name"] = names[person["player"]]
        if "tournament_external_id" in data and data["tournament"]:
            await self._name_entrants(data, [person for person in people if person["entrant"]])
        elif members := [person for person in people if person["member"]]:
            directory = await self.directories.of(await self.leagues.get(data["league"]))
            for person in members:
                person["name"] = directory.whole(person["member"]).shown
        if "game_external_id" in data:
            own = await external_ids.read(self.database, owner, [data["game"]])
            data["game_external_id"] = own.get(data["game"])
        return payload

    async def _name_entrants(self, data: _Object, people: list[_Object]) -> None:
        tournament = await self.tournaments.get(data["tournament"])
        named = await self.directories.entrants(tournament, [x["entrant"] for x in people])
        external = await of_entrants(self.database, tournament, named)
        data["tournament_external_id"] = await of_tournament(self.database, tournament)
        for person in people:
            id_ = person["entrant"]
            person.update(name=named[id_].shown, external_id=external.get(id_))


def _people_in(data: _Object) -> Iterator[_Object]:
    """Yields each `Participant`. Deliveries from the first release have none."""
    for part in (data, *data.get("tables", ())):
        yield from (*part.get("people", ()), *part.get("standings", ()))
