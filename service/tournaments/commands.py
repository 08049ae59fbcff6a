"""Gives commands to tournaments, having looked up the facts that they depend on."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from domain.competition import RenewInvite
from domain.game.seed import SEED_BYTES
from domain.league.state import League
from domain.staff import Role
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.state import Tournament
from infra.database import Database, Write
from infra.ids import new_id
from infra.stores import accounts, external_ids, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.competitions import facts
from service.competitions.facts import league_unchanged, retry_if_stale
from service.competitions.particulars import store_texts
from service.engine import clock
from service.engine.actor import Actor
from service.engine.jobs import JobRunner
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments import schemas as s
from service.tournaments.external_ids import changing
from service.tournaments.jobs import ReportToLeague
from service.tournaments.round_scheduler import RoundScheduler, new_tables


@dataclass
class TournamentCommands:
    """Each method returns the tournament as its command left it, unless it says otherwise."""

    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    scheduler: RoundScheduler
    players: Players
    invites: InviteCodes
    runner: JobRunner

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
        return await self._create(actor, command, body)

    @retry_if_stale
    async def create_fixtures(
        self, league_id: str, actor: Actor, body: s.NewFixtures
    ) -> Tournament:
        """Creates a division's fixtures, and seats their first round unless that is to wait."""
        league = await self.leagues.get(league_id)
        members = league.members_of(body.division)
        ids, players = {x.id: new_id("e") for x in members}, [x.player for x in members]
        gone = frozenset(await accounts.banned_or_erased(self.database, players))
        plan = body.plan(league.settings.rules, clock.now())
        command = c.CreateFixtures(new_id("t"), plan, _new_seed(), league, body.division, ids, gone)
        created = await self._create(actor, command, body)
        if created.plan.auto_start or not body.auto_start:
            return created
        return await self.scheduler.seat(created.id, actor.without_key(), after=0)

    @retry_if_stale
    async def change(self, id_: str, actor: Actor, body: s.Changes) -> Tournament:
        before, league = await self.with_league(id_)
        renamed, writes = await facts.renaming(self.database, id_, actor.player_id, body.name)
        ids, saves = await store_texts(self.database, actor.player_id, body, before.plan)
        external, stores = await changing(self.database, before, actor.player_id, body.external_id)
        changes = body.of_plan(before.plan) | ids
        command = c.ChangePlan(changes, league, renamed, body.after, external)
        writes += *saves, *stores, *league_unchanged(league)
        return await self.give(id_, actor, command, writes)

    @retry_if_stale
    async def cancel(self, id_: str, actor: Actor) -> Tournament:
        before, league = await self.with_league(id_)
        games = tuple(new_id("g") for table in before.open_tables() if table.game)
        begun = await self.scheduler.begun_games(before)
        return await self._undo(id_, actor, c.Cancel(games, league, begun))

    @retry_if_stale
    async def reopen(self, id_: str, actor: Actor) -> Tournament:
        return await self._undo(id_, actor, c.Reopen((await self.with_league(id_))[1]))

    @retry_if_stale
    async def delete_result(
        self, id_: str, actor: Actor, table: str, after: int | None
    ) -> Tournament:
        _, league = await self.with_league(id_)
        return await self._undo(id_, actor, c.DeleteResult(table, league, after))

    async def renew_invite(self, id_: str, actor: Actor) -> Tournament:
        return await self.give(id_, actor, RenewInvite(), [partial(self.invites.issue, id_)])

    async def appoint(self, id_: str, actor: Actor, player: str, role: Role) -> Tournament:
        await self.players.account(player)  # refuses a player who does not exist
        tournament, league = await self.with_league(id_)
        command = await facts.look_up_appointment(
            self.database, tournament.staff, actor.player_id, player, role, league
        )
        return await self.give(id_, actor, command)

    async def seat(self, id_: str, actor: Actor, body: s.NewRound) -> Tournament:
        """Seats the next round: as the body states it, or else as the format has it."""
        if body.tables is None:
            return await self.scheduler.seat(id_, actor, seen=body.after)
        command = c.StateRound(new_tables(body.tables), body.after)
        tournament = await self.give(id_, actor, command)
        await self.scheduler.open_tables(id_)
        return tournament

    async def swap(self, id_: str, actor: Actor, round_: int, body: s.Swap) -> Tournament:
        """Swaps two seats. A game that begins just after the check is called off like any other."""
        begun = await self.scheduler.begun_games(await self.tournaments.get(id_))
        first, second = body.entrants
        command = c.SwapSeats(
            round_, (first, second), (new_id("g"), new_id("g")), begun, body.after
        )
        tournament = await self.give(id_, actor, command)
        await self.scheduler.open_tables(id_)
        return tournament

    @retry_if_stale
    async def cancel_round(
        self, id_: str, actor: Actor, round_: int, after: int | None
    ) -> Tournament:
        before, league = await self.with_league(id_)
        begun = await self.scheduler.begun_games(before)
        return await self._undo(id_, actor, c.CancelRound(round_, begun, league, after))

    async def give_penalty(self, id_: str, actor: Actor, body: s.NewPenalty) -> e.PenaltyGiven:
        """Returns the penalty."""
        command = c.GivePenalty(new_id("penalty"), body.entrant, body.hundredths)
        save_reason = partial(texts.save, command.id, actor.player_id, body.reason)
        return (await self.give(id_, actor, command, [save_reason])).penalties[-1]

    async def with_league(self, id_: str) -> tuple[Tournament, League | None]:
        tournament = await self.tournaments.get(id_)
        league = tournament.plan.league
        return tournament, await self.leagues.get(league) if league else None

    async def _create(
        self,
        actor: Actor,
        command: c.CreateTournament | c.CreateFixtures,
        body: s.NewTournament | s.NewFixtures,
    ) -> Tournament:
        id_, by = command.id, actor.player_id
        ids, writes = await store_texts(self.database, by, body, command.plan)
        writes += partial(texts.save, id_, by, body.name), partial(self.invites.issue, id_)
        if body.external_id:
            writes.append(partial(external_ids.save, id_, id_, by, body.external_id))
        command = replace(command, plan=replace(command.plan, **ids))
        return await self.give(id_, actor, command, [*writes, *league_unchanged(command.league)])

    async def _undo(
        self, id_: str, actor: Actor, command: c.Cancel | c.Reopen | c.DeleteResult | c.CancelRound
    ) -> Tournament:
        """Executes a command, and returns once its games and its league have followed."""
        tournament = await self.give(id_, actor, command, league_unchanged(command.league))
        await self.scheduler.open_tables(id_)
        await self.runner.run_now(ReportToLeague(id_))
        return tournament


def _new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)
