"""Brings people into a tournament and out of it. In a league, the league records them first."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import UNSET

from domain.league import commands as league_commands
from domain.league.state import League
from domain.people.commands import Account, NameList
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.state import Tournament
from infra.database import Write
from infra.ids import new_id
from service.competitions.commands import PeopleCommands
from service.competitions.directory import PEOPLE_PER_QUERY, Directories
from service.competitions.facts import league_unchanged, retry_if_stale
from service.competitions.matching import match_one, prepare
from service.competitions.rosters import Imported, RosterFile, Rosters
from service.engine.actor import Actor
from service.engine.cached_stream import Update
from service.engine.long_work import by_size, in_slices
from service.tournaments import external_ids
from service.tournaments import schemas as s
from service.tournaments.commands import TournamentCommands

_Update = Update[Tournament, e.Event]


@dataclass
class EntrantCommands:
    commands: TournamentCommands
    people: PeopleCommands
    directories: Directories
    rosters: Rosters

    def __post_init__(self) -> None:
        self._tournaments, self._leagues = self.commands.tournaments, self.commands.leagues
        self._players, self._scheduler = self.commands.players, self.commands.scheduler

    async def add(self, id_: str, actor: Actor, body: s.NewEntrant) -> tuple[Tournament, str]:
        """Enters the actor, or whoever the body names. Also returns the entrant's id."""
        another = body.name or body.member or body.player not in (None, actor.player)
        if another or body.external_id:
            # Before the costly look-ups, and before a repeat is answered with a claim link.
            check_organiser((await self._tournaments.get(id_)).staff, actor.player)
        if another:
            update = await self._tournaments.recall(actor) or await self._add(id_, actor, body)
            tournament, entrant = update.state, _entered(update)[0]
        else:
            tournament = await self._enter(id_, actor, body)
            entrant = tournament.people.of_player[actor.player_id]
        if body.external_id:
            await self._set_external_id(id_, actor.with_following_key(), entrant, body.external_id)
        return tournament, entrant

    async def add_bots(
        self, id_: str, actor: Actor, body: s.NewBots
    ) -> tuple[Tournament, list[str]]:
        """Also returns the entrants' ids."""
        command = c.AddBots(body.level, tuple(new_id("e") for _ in range(body.count)))
        update = await self._tournaments.execute(id_, actor, command)
        return update.state, _entered(update)

    async def change(self, id_: str, actor: Actor, entrant: str, body: s.EntrantChanges) -> str:
        """Returns the entrant's id. In a league, the name and the club are the league's."""
        if body.external_id is UNSET:
            return await self.people.rename(id_, entrant, actor, body)
        await self._tournaments.check(id_, actor, c.ChangeExternalId(None))
        if body.name or body.club is not UNSET:
            await self.people.rename(id_, entrant, actor, body)
            actor = actor.with_following_key()
        await self._set_external_id(id_, actor, entrant, body.external_id)
        return entrant

    @retry_if_stale
    async def import_roster(self, id_: str, actor: Actor, file: RosterFile) -> Imported:
        tournament, league = await self.commands.with_league(id_)
        # Before the file is read, so that a stranger cannot make the server do that work.
        check_organiser(tournament.staff, actor.player)
        directory = await self.directories.of(league or tournament)
        roster, matches = await self.rosters.read(file, directory)
        if file.query.preview:
            sure = (await prepare(directory, matches, sure=True)).names
            await self._tournaments.check(id_, actor, await self._command(sure, tournament, league))
            return Imported(roster, matches, tournament)
        update = await self._tournaments.recall(actor) or await self._add_matched(
            tournament, league, actor, *await prepare(directory, matches)
        )
        return Imported(roster, matches, update.state, _entered(update))

    async def remove(self, id_: str, actor: Actor, entrant: str) -> Tournament:
        begun = await self._scheduler.begun_games(await self._tournaments.get(id_))
        command = c.RemoveEntrant(entrant, new_id("g"), begun)
        tournament = await self.commands.give(id_, actor, command)
        await self._scheduler.open_tables(id_)
        return tournament

    @retry_if_stale
    async def set_status(
        self, id_: str, actor: Actor, entrant: str, status: e.EntrantStatus
    ) -> Tournament:
        league = (await self.commands.with_league(id_))[1] if status == "active" else None
        command = c.SetStatus(entrant, status, league)
        tournament = await self.commands.give(id_, actor, command, league_unchanged(league))
        await self._scheduler.try_to_dismiss(id_, entrant)
        return tournament

    async def _set_external_id(self, id_: str, actor: Actor, entrant: str, new: str | None) -> None:
        tournament = await self._tournaments.get(id_)
        changed, writes = await external_ids.changing(
            self.commands.database, tournament, actor.player_id, new, tournament.entrant(entrant).id
        )
        await self.commands.give(id_, actor, c.ChangeExternalId(changed), writes)

    @retry_if_stale
    async def _enter(self, id_: str, actor: Actor, body: s.NewEntrant) -> Tournament:
        tournament, league = await self.commands.with_league(id_)
        account = await self._players.account(actor.player_id)
        invited = await self.commands.invites.opens(id_, body.invite)
        place = await self.people.place_for(tournament, actor.player_id, body)

        def enter(league: League | None) -> c.Enter:
            return c.Enter(account, new_id("e"), invited, league, place)

        if league and (place or account.player not in league.people.of_player):
            await self._tournaments.check(id_, actor, enter(league))
            enrol = league_commands.Enrol(place)
            update = await self._leagues.execute(league.id, actor.without_key(), enrol)
            league = update.state
        return await self.commands.give(id_, actor, enter(league), league_unchanged(league))

    @retry_if_stale
    async def _add(self, id_: str, actor: Actor, body: s.NewEntrant) -> _Update:
        tournament, league = await self.commands.with_league(id_)
        member = body.member or body.player
        if member and not (league and (body.member or league.division_of(member))):
            raise Refusal("forbidden", "not_member")
        directory = await self.directories.of(league or tournament)
        picked = league.find(member).id if league and member else None
        matches = [await match_one(directory, body, picked)]
        return await self._add_matched(
            tournament, league, actor, *await prepare(directory, matches)
        )

    async def _add_matched(
        self,
        tournament: Tournament,
        league: League | None,
        actor: Actor,
        names: NameList,
        writes: Sequence[Write],
    ) -> _Update:
        """Enters the names. A league records them first, so that its other events know them."""
        command = await self._command(names, tournament, league)
        if league is None:
            return await self._tournaments.execute(tournament.id, actor, command, writes)
        await self._tournaments.check(tournament.id, actor, command)
        in_league = league_commands.AddByName(names, tournament)
        await self._leagues.execute(league.id, actor.without_key(), in_league, writes)
        return await self._add_recorded(tournament, actor, names)

    @retry_if_stale
    async def _add_recorded(self, tournament: Tournament, actor: Actor, names: NameList) -> _Update:
        _, league = await self.commands.with_league(tournament.id)
        command = await self._command(names, tournament, league)
        return await self._tournaments.execute(
            tournament.id, actor, command, league_unchanged(league)
        )

    async def _command(
        self, names: NameList, tournament: Tournament, league: League | None
    ) -> c.AddByName:
        records = (league or tournament).people.records
        accounts = dict[str, Account]()
        async for part in in_slices(names.names, PEOPLE_PER_QUERY):
            accounts |= await self._players.accounts(
                records[x.person].player for x in part if x.person
            )
        ids = await by_size(len(names.names), lambda: tuple(new_id("e") for _ in names.names))
        return c.AddByName(names, ids, (*accounts.values(),), league)


def _entered(update: _Update) -> list[str]:
    return [
        x.entrant for x in update.events if isinstance(x, e.EntrantAdded | e.EntrantStatusChanged)
    ]
