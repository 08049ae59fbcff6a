"""Fills names and external ids into a delivery. It is stored without, so none outlives erasure."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import json

from domain.tournament.state import Tournament
from infra.database import Database
from infra.stores import external_ids
from infra.stores.players import Players
from service.competitions.directory import Directories
from service.engine.long_work import in_slices, take_turn
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments.external_ids import of_entrants, of_tournament
from service.webhooks.schemas import Payload

_Object = dict[str, Any]
_PEOPLE_AT_A_TIME = 500


@dataclass
class PayloadNames:
    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    directories: Directories
    players: Players
    _one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A delivery may name 20,000 people, and then takes tens of megabytes while it is decoded."""

    async def filled_in(self, body: bytes, owner: str) -> bytes:
        """Returns a `Payload` as JSON, as the webhook's owner is to see it now."""
        async with self._one_at_a_time:
            await take_turn()
            payload = json.decode(body, type=Payload)
            data = payload.data
            if "tournament_external_id" in data and data["tournament"]:
                tournament = await self.tournaments.get(data["tournament"])
                data["tournament_external_id"] = await of_tournament(self.database, tournament)
            else:
                tournament = None
            async for people in in_slices([*_people_in(data)], _PEOPLE_AT_A_TIME):
                await self._name(people, tournament, data.get("league"))
            if "game_external_id" in data:
                own = await external_ids.read(self.database, owner, [data["game"]])
                data["game_external_id"] = own.get(data["game"])
            return json.encode(payload)

    async def _name(
        self, people: Sequence[_Object], tournament: Tournament | None, league: str | None
    ) -> None:
        """Gives each their name as an entrant, or else as a member, or else their account's."""
        names = await self.players.names({person["player"] for person in people})
        for person in people:
            person["name"] = names[person["player"]]
        if tournament:
            entrants = [person for person in people if person["entrant"]]
            named = await self.directories.entrants(tournament, [x["entrant"] for x in entrants])
            external = await of_entrants(self.database, tournament, named)
            for person in entrants:
                id_ = person["entrant"]
                person.update(name=named[id_].shown, external_id=external.get(id_))
        elif league and (members := [person for person in people if person["member"]]):
            directory = await self.directories.of(await self.leagues.get(league))
            for person in members:
                person["name"] = directory.whole(person["member"]).shown


def _people_in(data: _Object) -> Iterator[_Object]:
    """Yields each `Participant`. Deliveries from the first release have none."""
    for part in (data, *data.get("tables", ())):
        yield from (*part.get("people", ()), *part.get("standings", ()))
