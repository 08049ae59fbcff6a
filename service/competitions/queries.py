"""Builds the replies about people, and the lists of tournaments and of leagues."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import convert, json
from msgspec.structs import replace

from domain.game.view import Player
from domain.instants import as_datetime
from domain.league.state import League
from domain.people.state import Person
from domain.staff import Staff
from domain.tournament.state import Tournament
from infra.database import Database
from infra.projections import competition_listings
from infra.stores import guests, texts
from infra.stores.accounts import ERASED_NAME
from infra.stores.players import Players
from service.competitions import schemas as s
from service.competitions.directory import PEOPLE_PER_QUERY, Competition, Directories
from service.competitions.reader import Reader
from service.engine.long_work import in_slices
from service.http.paging import PageQuery, cut_page
from service.http.prepared import encoded_list

T = TypeVar("T")


@dataclass
class PeopleQueries:
    database: Database
    directories: Directories
    players: Players

    async def views(
        self, competition: Competition, people: Sequence[Person], reader: Reader
    ) -> list[dict[str, Any]]:
        """Returns the fields of each person's `PersonView`."""
        owner, views = await self.directories.owner(competition), []
        async for part in in_slices(people, PEOPLE_PER_QUERY):
            views += await self._views(owner, competition, part, reader)
        return views

    async def _views(
        self, owner: Competition, competition: Competition, people: Sequence[Person], reader: Reader
    ) -> list[dict[str, Any]]:
        requests, ids = competition.people.requests, [person.id for person in people]
        related = [*(requests[x] for x in ids if x in requests), *ids]
        merged = [id_ for person in people for id_ in person.absorbed]
        directory = await self.directories.of(owner)
        if isinstance(competition, Tournament):
            named = await self.directories.entrants(competition, related + merged)
        else:
            named = {id_: directory.named[id_] for id_ in related + merged}
        records = {id_: owners_record(owner, competition, id_) for id_ in ids + merged}
        named |= {id_: directory.named[x.id] for id_ in merged if (x := records[id_])}
        players = [person.player for person in people]
        codes = await guests.open_claims(self.database, players)
        await self.players.names(players)  # which also finds the bots among them

        def link(person: Person) -> s.ClaimLink | None:
            code = codes.get(person.player)
            shown = code and _may_hand_out(reader.organiser, owner, competition, records[person.id])
            return s.ClaimLink(code, f"{reader.site}#/claim/{code}") if code and shown else None

        def part(id_: str, whole: str) -> s.NamedId:
            erased = named[whole].name == ERASED_NAME
            return s.NamedId(id_, ERASED_NAME if erased else named[id_].name)

        return [
            {
                "id": x.id,
                "name": named[x.id].shown,
                "plain_name": named[x.id].name,
                "club": named[x.id].club,
                "bot": x.player in self.players.bots,
                "linked": x.player not in codes,
                "claim": link(x),
                "asks_for": place and s.NamedId(place, named[place].shown),
                "merged": [part(id_, x.id) for id_ in x.absorbed],
                "seq": owner.people.survivor(record.id).seq if record else 0,
            }
            for x in people
            for place, record in [(requests.get(x.id), records[x.id])]
        ]


def _may_hand_out(
    player: str | None, owner: Competition, competition: Competition, record: Person | None
) -> bool:
    """A link opens a member's whole record. One who runs only an event gets their own guests'."""
    if owner.staff.get(player or "") == "organiser":
        return True
    own = record is None or (
        record.added_by == player
        and not (record.merged_into or record.absorbed or record.former_players)
    )
    return own and competition.staff.get(player or "") == "organiser"


def owners_record(owner: Competition, competition: Competition, id_: str) -> Person | None:
    """Returns the record that says who this one is: a league's for its entrant, or else itself."""
    if isinstance(owner, League) and isinstance(competition, Tournament):
        return owner.record(competition.entrants[id_].member or "")
    return owner.people.records[id_]


async def listed(
    database: Database,
    kind: str,
    list_: str,
    query: PageQuery,
    reply: type[T],
    external: tuple[str, str] | None = None,
) -> tuple[list[T], str | None]:
    """Returns a page of tournaments or of leagues, and its `next`."""
    found = await competition_listings.page(
        database,
        kind,
        list_,
        query.position(),
        query.limit + 1,
        with_cancelled=False,
        external=external,
    )
    page, next_ = cut_page(found, query, lambda row: (row.created, row.id))
    items: list[dict[str, Any]] = [
        dict(json.decode(row.listing), id=row.id, created_at=as_datetime(row.created))
        for row in page
    ]
    written = await texts.read(database, [x[k] for x in items for k in ("id", "place") if k in x])
    for item in items:
        item.update(name=written.get(item["id"], ""), place=written.get(item.get("place", "")))
    return [convert(item, reply) for item in items], next_


def encoded_page(page: Any) -> bytes:
    """Encodes a reply whose `items` may be many."""
    return json.encode(replace(page, items=encoded_list(page.items)))


async def staff_list(players: Players, staff: Staff) -> list[s.StaffMember]:
    names = await players.names(staff)
    return [s.StaffMember(Player(player, names[player]), role) for player, role in staff.items()]
