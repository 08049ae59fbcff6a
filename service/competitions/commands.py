"""Names, links and merges people, in whichever stream holds their records."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import UNSET, json

from domain.league.commands import ChangePerson, RecordTournament
from domain.league.state import League
from domain.people import commands as c
from domain.people.state import Person
from domain.refusal import Refusal
from domain.tournament.state import Tournament
from infra.database import Database, Write
from infra.ids import new_id
from infra.projections import competition_listings
from infra.stores import accounts, guests, labels
from infra.stores.labels import Label
from infra.stores.players import Players
from service.competitions import schemas as s
from service.competitions.changes import changed_people, players_of
from service.competitions.directory import Competition, Directories
from service.competitions.facts import retry_if_stale
from service.competitions.jobs import PassOnLinks
from service.competitions.queries import owners_record
from service.engine.actor import SERVER, Actor
from service.engine.jobs import JobRunner
from service.engine.long_work import by_size
from service.stream_types import LeagueStreams, TournamentStreams


@dataclass
class PeopleCommands:
    """A method takes a league with one of its members, or a tournament with one of its entrants.

    It returns that person's id, once the change shows in every tournament that it concerns.
    """

    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    directories: Directories
    players: Players
    runner: JobRunner

    @retry_if_stale
    async def rename(self, competition: str, id_: str, actor: Actor, body: s.PersonChanges) -> str:
        owner, person = await self._find(competition, id_)
        known = (await self.directories.of(owner)).named[person.id]
        club = known.club if body.club is UNSET else body.club
        label = Label(new_id("label"), person.player, body.name or known.name, club)
        same = (label.name, label.club) == (known.name, known.club)
        command = c.Rename(person.id, None if same else label.id, body.after, owner.people.seq)
        await self.give(owner, actor, command, [partial(labels.add_later, [label])])
        self.players.forget([person.player])
        return _id_in(competition, id_, person)

    @retry_if_stale
    async def merge(self, competition: str, id_: str, actor: Actor, body: s.MergeInto) -> str:
        earlier, into = await self._find(competition, body.into)
        owner, person = await self._find(competition, id_)
        players = person.player, into.player
        unlinked = frozenset(await guests.open_claims(self.database, players))
        command = c.Merge(person.id, into.id, unlinked, body.after, earlier.people.seq)
        await self.give(owner, actor, command, (), players)
        return _id_in(competition, id_, person)

    async def undo_merge(self, competition: str, id_: str, actor: Actor) -> str:
        """A guest who gets their record back from a claim also gets a new link."""
        owner, person = await self._find(competition, id_)
        if isinstance(owner, League) and _is_league(competition) and not person.merged_into:
            person = owner.record(id_) or person  # named by the account that it gave up
        claimed = person.merged_by is not None and person.merged_by == person.brought
        renew = partial(guests.renew_links, [person.player] if claimed else [])
        into, named = owner.people.survivor(person.id), (await self.directories.of(owner)).named
        # The guest that it got for its account goes back, or stays if that account was released.
        keeper = into if person.brought == into.player else person
        guest = Label(person.player, person.player, named[keeper.id].name)
        writes = [renew, partial(labels.name_guests, [guest])]
        await self.give(owner, actor, c.UndoMerge(person.id), writes, [into.player])
        self.players.forget([person.player])
        if (await accounts.banned_or_erased(self.database, [person.player])).get(person.player):
            await accounts.erase(self.database, person.player)  # its names were the other's then
            self.directories.forget(person.labels)
            self.players.forget([person.player])
        return _id_in(competition, id_, person)

    @retry_if_stale
    async def release(self, competition: str, id_: str, actor: Actor, after: int | None) -> str:
        owner, person = await self._find(competition, id_)
        known, guest = (await self.directories.of(owner)).named[person.id], new_id("p")
        writes = [
            partial(guests.create, [Label(guest, guest, known.name, known.club)]),
            partial(guests.renew_links, owner.people.players_of(person.id)),
        ]
        command = c.Release(person.id, guest, after, owner.people.seq)
        await self.give(owner, actor, command, writes, [person.player])
        return _id_in(competition, id_, person)

    async def drop_request(self, competition: str, id_: str, actor: Actor) -> str:
        owner, person = await self._find(competition, id_)
        await self.give(owner, actor, c.DropRequest(person.id))
        return _id_in(competition, id_, person)

    async def place_for(
        self, competition: Competition, player: str, body: s.NewPerson
    ) -> str | None:
        """Returns the guest's record that someone who comes by themselves asks for, if any.

        A newcomer with the name of exactly one guest is taken to ask for that place.
        """
        if body.place:
            owner = await self.directories.owner(competition)
            holder = competition if body.place in competition.people.records else owner
            owner, person = await self._find(holder.id, body.place)
            found = [owner.people.survivor(person.id).id]
        else:
            owner = await self.directories.owner(competition)
            if body.namesake or player in owner.people.of_player:
                return None
            directory, name = await self.directories.of(owner), await self.players.name(player)
            found = await by_size(len(directory.named), directory.find, name)
        holders = {owner.people.records[id_].player: id_ for id_ in found}
        free = [holders[guest] for guest in await guests.open_claims(self.database, holders)]
        if body.place and not free:
            raise Refusal("already_entered", "place_taken")
        return free[0] if len(free) == 1 else None

    async def give(
        self,
        owner: Competition,
        actor: Actor,
        command: c.Command,
        writes: Sequence[Write] = (),
        players: Sequence[str] = (),
    ) -> None:
        """Executes a command. `players` are those whose tournaments may forbid it."""
        if isinstance(owner, League):
            request = ChangePerson(command, await self.tournaments_of(owner, players))
            in_league = await self.leagues.execute(owner.id, actor, request, writes)
            await self.pass_on(owner, in_league.state, in_league.events)
        else:
            update = await self.tournaments.execute(owner.id, actor, command, writes)
            await self.pass_on(owner, update.state, update.events)

    async def pass_on(
        self, before: Competition, after: Competition, events: Sequence[object]
    ) -> None:
        """Does at once what the events have left a job for."""
        if players := players_of(changed_people(events), before, after):
            await self.runner.run_now(PassOnLinks(after.id, players))

    async def tournaments_of(
        self, league: League, players: Sequence[str]
    ) -> tuple[Tournament, ...]:
        """Returns the league's tournaments that any of the players is in. It has their records."""
        ids = await in_league(self.database, league.id, players)
        found = tuple([await self.tournaments.get(id_) for id_ in ids])
        for tournament in found:
            entrants = filter(None, map(tournament.entrant_for, players))
            if not all(league.record(entrant.member or "") for entrant in entrants):
                await self.leagues.execute(league.id, SERVER, RecordTournament(tournament))
        return found

    async def _find(self, stream: str, id_: str) -> tuple[Competition, Person]:
        """Returns the record to change, and what holds it."""
        competition = await (self.leagues if _is_league(stream) else self.tournaments).get(stream)
        if isinstance(competition, League):
            return competition, competition.find(id_)
        whole = competition.entrant(id_)
        owner = await self.directories.owner(competition)
        if owners_record(owner, competition, id_) is None:  # it is from the first release
            update = await self.leagues.execute(owner.id, SERVER, RecordTournament(competition))
            owner = update.state
        if (record := owners_record(owner, competition, id_)) is None:
            raise Refusal("not_found", "entrant")
        kept = owners_record(owner, competition, whole.id)
        if whole.id == id_ or kept is None:
            return owner, owner.people.survivor(record.id)
        return owner, owner.people.branch(record.id, apart_from=kept.id)


async def in_league(database: Database, league: str, players: Sequence[str]) -> list[str]:
    """Returns the league's tournaments in which any of the players has, or had, a part."""
    lists = *players, *map(competition_listings.removed_from, players)
    rows = [x for list_ in lists for x in await competition_listings.page(database, "t", list_)]
    return list(dict.fromkeys(x.id for x in rows if json.decode(x.listing)["league"] == league))


def _is_league(id_: str) -> bool:
    return id_.startswith("l_")


def _id_in(competition: str, given: str, record: Person) -> str:
    """Returns the record's own id for a league, which may have been given its player's."""
    return record.id if _is_league(competition) else given
