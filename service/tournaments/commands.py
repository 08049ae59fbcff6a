"""Gives commands to tournaments, having looked up the facts that they depend on."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from domain.game.seed import SEED_BYTES
from domain.league.state import League
from domain.refusal import Refusal
from domain.staff import Role, check_organiser
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.state import Tournament
from infra.database import Database, Write
from infra.ids import new_id
from infra.stores import accounts, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.engine.actor import Actor
from service.spreadsheets.roster import Entry, Roster, read_roster
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments import facts
from service.tournaments import schemas as s
from service.tournaments.facts import league_unchanged, retry_if_stale
from service.tournaments.round_scheduler import RoundScheduler


@dataclass
class TournamentCommands:
    """Each method returns the tournament as its command left it, unless it says otherwise."""

    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    scheduler: RoundScheduler
    players: Players
    invites: InviteCodes

    async def give(
        self, id_: str, actor: Actor, command: c.Command, writes: Sequence[Write] = ()
    ) -> Tournament:
        """Executes a command that needs no look-ups."""
        return (await self.tournaments.execute(id_, actor, command, writes)).state

    @retry_if_stale
    async def create(self, actor: Actor, body: s.NewTournament) -> Tournament:
        league = await self.leagues.get(body.league) if body.league else None
        plan = body.plan(league.settings.rules if league else None)
        command = c.CreateTournament(new_id("t"), plan, _new_seed(), league)
        return await self._create(actor, command, body.name, body.forfeit)

    @retry_if_stale
    async def create_fixtures(
        self, league_id: str, actor: Actor, body: s.NewFixtures
    ) -> Tournament:
        """Creates a division's fixtures, and seats their first round."""
        league = await self.leagues.get(league_id)
        ids = {player: new_id("e") for player in league.members_of(body.division)}
        gone = frozenset(await accounts.banned_or_erased(self.database, ids))
        plan = body.plan(league.settings.rules)
        command = c.CreateFixtures(new_id("t"), plan, _new_seed(), league, body.division, ids, gone)
        created = await self._create(actor, command, body.name, body.forfeit)
        return await self.scheduler.seat(created.id, actor.without_key(), after=0)

    @retry_if_stale
    async def change(self, id_: str, actor: Actor, body: s.Changes) -> Tournament:
        _, league = await self._with_league(id_)
        writes = league_unchanged(league)
        if body.name:
            writes.append(partial(texts.save, id_, actor.player_id, body.name))
        return await self.give(id_, actor, c.ChangePlan(body.of_plan(), league), writes)

    async def appoint(self, id_: str, actor: Actor, player: str, role: Role) -> Tournament:
        await self.players.account(player)  # refuses a player who does not exist
        tournament, league = await self._with_league(id_)
        command = await facts.look_up_appointment(
            self.database, tournament.staff, actor.player_id, player, role, league
        )
        return await self.give(id_, actor, command)

    @retry_if_stale
    async def enter(self, id_: str, actor: Actor, body: s.NewEntrant) -> tuple[Tournament, str]:
        """Enters the actor, or whoever the body names. Also returns the entrant's id."""
        if body.name:
            tournament, (entrant,) = await self._add_by_name(id_, actor, [Entry(0, body.name)])
            return tournament, entrant
        player, (_, league) = body.player or actor.player_id, await self._with_league(id_)
        command: c.Command
        if player == actor.player:
            invited = await self.invites.opens(id_, body.invite)
            command = c.Enter(await self.players.account(player), new_id("e"), invited, league)
        else:
            command = c.AddMember(await self._find_account(player), new_id("e"), league)
        tournament = await self.give(id_, actor, command, league_unchanged(league))
        return tournament, tournament.entrant_of[player]

    async def import_roster(
        self, id_: str, actor: Actor, content: bytes, charset: str | None, query: s.RosterQuery
    ) -> tuple[Roster, Tournament, list[str]]:
        """Returns the file as read, the tournament and the new entrants: none for a preview."""
        # Before the file is read, so that a stranger cannot make the server do that work.
        check_organiser((await self.tournaments.get(id_)).staff, actor.player)
        roster = await asyncio.to_thread(read_roster, content, charset, query.choices())
        if not roster.entries and not query.preview:
            raise Refusal("bad_roster", "no_names")
        return roster, *await self._add_by_name(id_, actor, roster.entries, query.preview)

    @retry_if_stale
    async def set_status(
        self, id_: str, actor: Actor, entrant: str, status: e.EntrantStatus
    ) -> Tournament:
        league = (await self._with_league(id_))[1] if status == "active" else None
        command = c.SetStatus(entrant, status, league)
        tournament = await self.give(id_, actor, command, league_unchanged(league))
        await self.scheduler.try_to_dismiss(id_, entrant)
        return tournament

    async def swap(self, id_: str, actor: Actor, round_: int, body: s.Swap) -> Tournament:
        """Swaps two seats. A game that begins just after the check is called off like any other."""
        begun = await self.scheduler.begun_games(await self.tournaments.get(id_))
        first, second = body.entrants
        command = c.SwapSeats(round_, (first, second), (new_id("g"), new_id("g")), begun)
        tournament = await self.give(id_, actor, command)
        await self.scheduler.open_tables(id_)
        return tournament

    @retry_if_stale
    async def cancel_round(self, id_: str, actor: Actor, round_: int) -> Tournament:
        before, league = await self._with_league(id_)
        command = c.CancelRound(round_, await self.scheduler.begun_games(before), league)
        tournament = await self.give(id_, actor, command, league_unchanged(league))
        await self.scheduler.open_tables(id_)
        return tournament

    async def give_penalty(self, id_: str, actor: Actor, body: s.NewPenalty) -> e.PenaltyGiven:
        """Returns the penalty."""
        command = c.GivePenalty(new_id("penalty"), body.entrant, body.hundredths)
        save_reason = partial(texts.save, command.id, actor.player_id, body.reason)
        return (await self.give(id_, actor, command, [save_reason])).penalties[-1]

    async def _create(
        self,
        actor: Actor,
        command: c.CreateTournament | c.CreateFixtures,
        name: str,
        forfeit: str | None,
    ) -> Tournament:
        id_, by = command.id, actor.player_id
        writes: list[Write] = [
            partial(texts.save, id_, by, name),
            partial(self.invites.issue, id_),
        ]
        if forfeit:
            text = new_id("text")
            command = replace(command, plan=replace(command.plan, forfeit=text))
            writes.append(partial(texts.save, text, by, forfeit))
        return await self.give(id_, actor, command, [*writes, *league_unchanged(command.league)])

    @retry_if_stale
    async def _add_by_name(
        self, id_: str, actor: Actor, entries: Sequence[Entry], preview: bool = False
    ) -> tuple[Tournament, list[str]]:
        tournament, league = await self._with_league(id_)
        check_organiser(tournament.staff, actor.player)  # before the costly look-ups
        names = await facts.look_up_names(self.players, entries, tournament.entrant_of, league)
        members = await self.players.accounts(x.player for x in names.people if x.members)
        command = c.AddByName(names, tuple(new_id("e") for _ in entries), tuple(members.values()))
        if preview:
            await self.tournaments.check(id_, actor, command)
            return tournament, []
        writes = [*facts.create_guests(names), *league_unchanged(league)]
        update = await self.tournaments.execute(id_, actor, command, writes)
        return update.state, [x.entrant for x in update.events if isinstance(x, e.EntrantAdded)]

    async def _with_league(self, id_: str) -> tuple[Tournament, League | None]:
        tournament = await self.tournaments.get(id_)
        league = tournament.plan.league
        return tournament, await self.leagues.get(league) if league else None

    async def _find_account(self, player: str) -> c.Account | None:
        with suppress(Refusal):
            return await self.players.account(player)
        return None


def _new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)
