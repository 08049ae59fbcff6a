"""Lets someone take the place that an organiser made for them, with its claim link."""

from dataclasses import dataclass
from functools import partial

from domain.league.state import League
from domain.people.commands import Claim
from domain.people.decide import no_such_link
from infra.database import Connection, Database, Write
from infra.projections import competition_listings
from infra.stores import guests, texts
from infra.stores.players import Players
from service.competitions import schemas as s
from service.competitions.commands import PeopleCommands
from service.competitions.directory import Competition, Directories
from service.engine.actor import Actor
from service.stream_types import LeagueStreams, TournamentStreams


@dataclass
class Claims:
    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    people: PeopleCommands
    directories: Directories
    players: Players

    async def preview(self, code: str) -> s.ClaimedPlace:
        link = await guests.link(self.database, code)
        if link is None or link.claimed_by:
            raise no_such_link()
        owner, places = await self._places(link.guest)
        named = (await self.directories.of(owner)).named[owner.people.of_player[link.guest]]
        names = await texts.read(self.database, places)
        tournaments, leagues = (
            [s.NamedId(id_, names.get(id_, "")) for id_ in ids] for ids in _by_kind(places)
        )
        return s.ClaimedPlace(named.shown, named.club, leagues, tournaments)

    async def claim(self, code: str, player: str | None, key: str | None) -> s.Claimed:
        """Links the guest's record to `player` or, with none, gives the guest a token.

        Only a request with the same `key` can get the guest another.
        """
        link = await guests.link(self.database, code)
        if link is None or link.claimed_by not in (None, player or link.guest):
            raise no_such_link()
        account, places = await self.players.account(player or link.guest), link.places or []
        tokens: list[str] = []

        async def sign_in(connection: Connection) -> None:
            tokens.append(await guests.sign_in(code, key, places, connection))

        if link.claimed_by is None:
            owner, places = await self._places(link.guest)
            spend: Write = partial(guests.spend_link, code, player, places) if player else sign_in
            command, both = Claim(link.guest, account), (link.guest, account.player)
            await self.people.give(owner, Actor(account.player), command, [spend], both)
        if not player and not tokens:  # it is a repeat
            async with self.database.transaction() as connection:
                await sign_in(connection)
        name, token = await self.players.name(account.player), tokens[-1] if tokens else None
        return s.Claimed(account.player, name, token, *_by_kind(places))

    async def _places(self, guest: str) -> tuple[Competition, list[str]]:
        """Returns what holds the guest's record, and all the competitions that they are in."""
        tournaments, leagues = [
            [row.id for row in await competition_listings.page(self.database, kind, guest)]
            for kind in "tl"
        ]
        left = await competition_listings.page(
            self.database, "l", competition_listings.removed_from(guest)
        )
        holders = leagues or [row.id for row in left]
        if not (tournaments or holders):
            raise no_such_link()
        first = await (
            self.leagues.get(holders[-1]) if holders else self.tournaments.get(tournaments[-1])
        )
        owner = await self.directories.owner(first)
        if isinstance(owner, League) and guest not in owner.people.of_player:
            await self.people.tournaments_of(owner, [guest])
            owner = await self.leagues.get(owner.id)
        if owner.people.held_by(guest) is None:
            raise no_such_link()
        return owner, tournaments + leagues


def _by_kind(places: list[str]) -> tuple[list[str], list[str]]:
    return [x for x in places if x[0] == "t"], [x for x in places if x[0] == "l"]
