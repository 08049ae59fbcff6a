"""What organisers and entrants can ask of a tournament, where that takes more than its stream."""

import secrets
from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec.structs import replace

from domain.game.seed import SEED_BYTES
from domain.league.decide import check_season_open
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.staff import StaffChanged, check_organiser
from domain.tournament import entries, results, rounds
from domain.tournament import events as e
from domain.tournament.evolve import fold
from domain.tournament.plan import Plan, Season
from domain.tournament.state import Tournament
from infra.database import Write
from infra.ids import new_id
from infra.log.idempotency import Key
from infra.stores import texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.engine.cached_stream import Update
from service.engine.competition import Competitions, retried_if_outrun, unchanged
from service.spreadsheets.roster import Entry
from service.tournaments import schemas as s
from service.tournaments.enrolment import Intake, intake
from service.tournaments.round_scheduler import RoundScheduler

TournamentUpdate = Update[Tournament, e.Event]


class TournamentCommands:
    def __init__(
        self,
        tournaments: Competitions[Tournament, e.Event],
        leagues: Competitions[League, LeagueEvent],
        director: RoundScheduler,
        players: Players,
        invites: InviteCodes,
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._director = director
        self._players = players
        self._invites = invites

    @retried_if_outrun
    async def create(self, by: str, body: s.NewTournament, key: Key | None) -> Tournament:
        league = await self._leagues.current(body.league) if body.league else None
        if league:
            check_organiser(league.staff, by)
        plan = body.plan(Season(league.id, league.season) if league else None)
        return await self.open(by, body.name, body.forfeit, plan, [], league, key)

    async def open(
        self,
        by: str,
        name: str,
        forfeit: str | None,
        plan: Plan,
        players: Sequence[str],
        league: League | None,
        key: Key | None,
    ) -> Tournament:
        """Creates a tournament. Raises `Outrun` if its league has changed since it was read."""
        id_ = new_id("t")
        writes: list[Write] = [
            partial(texts.save, id_, by, name),
            partial(self._invites.issue, id_),
        ]
        if forfeit:
            plan = replace(plan, forfeit=new_id("text"))
            writes.append(partial(texts.save, str(plan.forfeit), by, forfeit))
        created = e.TournamentCreated(1, id_, by, plan, secrets.token_hex(SEED_BYTES))
        events = [created, *entries.add(fold([created]), by, players, new_id)]
        if league:
            events += [StaffChanged(who, role) for who, role in league.staff.items() if who != by]
        writes += unchanged(league)
        return (await self._tournaments.create(id_, by, events, key, writes)).state

    async def change(self, id_: str, by: str, body: s.Changes, key: Key | None) -> Tournament:
        writes = [partial(texts.save, id_, by, body.name)] if body.name else []
        decide = partial(rounds.change_plan, by=by, changes=body.of_plan())
        return await self._replan(id_, by, decide, key, writes)

    @retried_if_outrun
    async def enter(
        self, id_: str, by: str, body: s.NewEntrant, key: Key | None
    ) -> tuple[Tournament, str]:
        """The tournament, and the entrant."""
        if body.name:
            update = await self.add(id_, by, [Entry(0, body.name)], key)
            return update.state, added_in(update)[0]
        player, t = body.player or by, await self._tournaments.current(id_)
        league = await self._league(t)
        if player != by:
            check_organiser(t.staff, by)
            if league is None or player not in league.members:
                raise Refusal(
                    "forbidden", "Only a member of its league can be entered by `player`."
                )
        _check_member(t, league, player)
        account, invited = (
            await self._players.account(player),
            await self._invites.opens(id_, body.invite),
        )

        def decide(t: Tournament) -> list[e.Event]:
            if player == by:
                return entries.enter(t, account, invited, new_id)
            entries.check_eligible(t, account)
            return entries.add(t, by, [player], new_id)

        t = (await self._tournaments.command(id_, by, decide, key, unchanged(league))).state
        return t, t.entrant_of[player]

    @retried_if_outrun
    async def add(
        self, id_: str, by: str, names: Sequence[Entry], key: Key | None
    ) -> TournamentUpdate:
        t = await self._tournaments.current(id_)
        league = await self._league(t)
        new = await self._intake(t, league, by, names)
        return await self._tournaments.command(
            id_,
            by,
            lambda t: entries.add(t, by, new.into(t.entrant_of), new_id),
            key,
            [*new.writes, *unchanged(league)],
        )

    async def preview(self, id_: str, by: str, names: Sequence[Entry]) -> None:
        """Refuses whatever `add` would."""
        t = await self._tournaments.current(id_)
        new = await self._intake(t, await self._league(t), by, names)
        entries.add(t, by, new.into(t.entrant_of), new_id)

    @retried_if_outrun
    async def set_status(
        self, id_: str, by: str, entrant: str, status: e.EntrantStatus
    ) -> Tournament:
        t = await self._tournaments.current(id_)
        league = await self._league(t) if status == "active" else None
        _check_member(t, league, t.entrant(entrant).player)
        decide = partial(entries.set_status, by=by, id_=entrant, status=status)
        t = (await self._tournaments.command(id_, by, decide, None, unchanged(league))).state
        await self._director.try_to_dismiss(id_, entrant)
        return t

    async def rearrange(
        self,
        id_: str,
        by: str,
        decide: Callable[[Tournament, Collection[str]], list[e.Event]],
        key: Key | None,
    ) -> Tournament:
        """A game that starts between the check and the change is called off like the others."""
        begun = await self._director.begun(await self._tournaments.current(id_))
        t = await self._replan(id_, by, lambda t: decide(t, begun), key)
        await self._director.open_tables(id_)
        return t

    async def penalise(
        self, id_: str, by: str, body: s.NewPenalty, key: Key | None
    ) -> TournamentUpdate:
        penalty = new_id("penalty")
        decide = partial(
            results.penalise, by=by, id_=penalty, entrant=body.entrant, hundredths=body.hundredths
        )
        return await self._tournaments.command(
            id_, by, decide, key, [partial(texts.save, penalty, by, body.reason)]
        )

    @retried_if_outrun
    async def _replan(
        self,
        id_: str,
        by: str,
        decide: Callable[[Tournament], list[e.Event]],
        key: Key | None,
        writes: Sequence[Write] = (),
    ) -> Tournament:
        """Gives a command that may reopen the tournament, which a closed season does not allow."""
        league = await self._league(await self._tournaments.current(id_))

        def within_season(t: Tournament) -> list[e.Event]:
            events = decide(t)
            if league and t.status == "finished" != fold(events, t).status:
                check_season_open(league, t)
            return events

        writes = [*writes, *unchanged(league)]
        return (await self._tournaments.command(id_, by, within_season, key, writes)).state

    async def _intake(
        self, t: Tournament, league: League | None, by: str, names: Sequence[Entry]
    ) -> Intake:
        check_organiser(t.staff, by)
        new = await intake(self._players, names, t.entrant_of, league)
        accounts = await self._players.accounts(p for p in new.players if p not in new.guests)
        for entry, player in zip(names, new.players, strict=True):
            try:
                if player in accounts:
                    entries.check_eligible(t, accounts[player])
            except Refusal as why:
                return new.refused(entry, why.code, f"{entry.name} cannot enter. {why.detail}")
        return new

    async def _league(self, t: Tournament) -> League | None:
        return await self._leagues.current(t.plan.league) if t.plan.league else None


def _check_member(t: Tournament, league: League | None, player: str) -> None:
    if league and t.plan.window_ms and player not in league.members:
        raise Refusal("forbidden", "Fixtures are for the members of their league.")


def added_in(update: TournamentUpdate) -> list[str]:
    return [event.entrant for event in update.events if isinstance(event, e.EntrantAdded)]
