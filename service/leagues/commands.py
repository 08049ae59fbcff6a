"""What can be asked of a league, where that takes more than its stream."""

from functools import partial

from domain.game.settings import FEWEST_PLAYERS
from domain.league import decide
from domain.league import events as e
from domain.league.state import League
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament.events import Event as TournamentEvent
from domain.tournament.plan import Season
from domain.tournament.state import Tournament
from infra.database import Connection, Database, Queryable
from infra.ids import new_id
from infra.log import event_log
from infra.log.idempotency import Key
from infra.projections import competition_listings
from infra.stores import accounts, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.engine.competition import Competitions, Outrun, retried_if_outrun
from service.leagues import schemas as s
from service.spreadsheets.roster import Entry
from service.tournaments.commands import TournamentCommands
from service.tournaments.enrolment import intake
from service.tournaments.round_scheduler import RoundScheduler


class LeagueCommands:
    def __init__(
        self,
        database: Database,
        leagues: Competitions[League, e.Event],
        tournaments: Competitions[Tournament, TournamentEvent],
        organising: TournamentCommands,
        director: RoundScheduler,
        players: Players,
        invites: InviteCodes,
    ) -> None:
        self._leagues = leagues
        self._tournaments = tournaments
        self._database = database
        self._organising = organising
        self._director = director
        self._players = players
        self._invites = invites

    async def create(self, by: str, body: s.NewLeague, key: Key | None) -> League:
        id_ = new_id("l")
        writes = [partial(texts.save, id_, by, body.name), partial(self._invites.issue, id_)]
        created = e.LeagueCreated(1, id_, by, body.charter())
        return (await self._leagues.create(id_, by, [created], key, writes)).state

    async def admit(
        self, id_: str, by: str, body: s.NewMember, key: Key | None
    ) -> tuple[League, str]:
        """The league, and the new member."""
        if body.name is None:
            invited = await self._invites.opens(id_, body.invite)
            join = partial(decide.join, player=by, invited=invited)
            return (await self._leagues.command(id_, by, join, key)).state, by
        return await self._add_guest(id_, by, body.name, key)

    @retried_if_outrun
    async def _add_guest(self, id_: str, by: str, name: str, key: Key | None) -> tuple[League, str]:
        league = await self._leagues.current(id_)
        check_organiser(league.staff, by)
        new = await intake(self._players, [Entry(0, name)], league.members)
        update = await self._leagues.command(
            id_, by, lambda now: decide.add(now, by, new.into(now.members)), key, new.writes
        )
        (placed,) = update.events
        assert isinstance(placed, e.MemberPlaced)
        return update.state, placed.player

    @retried_if_outrun
    async def open_season(self, id_: str, by: str, key: Key | None) -> League:
        """Results that are still on their way are fetched, or the wrong members could move."""
        league, unfinished = await self._leagues.current(id_), []
        check_organiser(league.staff, by)
        seen = {}
        for tournament in await _in_season(self._database, league):
            t, recorded = await self._tournaments.current(tournament), league.scores.get(tournament)
            seen[t.id] = t.seq
            if t.status != "finished":
                unfinished.append(t.id)
            if t.rounds and (recorded is None or recorded.revision < t.seq):
                await self._director.report_to_league(t.id)
        names = await texts.read(self._database, unfinished)
        close = partial(decide.open_season, by=by, unfinished=list(names.values()))

        async def none_changed(connection: Connection) -> None:
            if await event_log.heads(connection, await _in_season(connection, league)) != seen:
                raise Outrun

        return (await self._leagues.command(id_, by, close, key, [none_changed])).state

    @retried_if_outrun
    async def schedule(self, id_: str, by: str, body: s.NewFixtures, key: Key | None) -> Tournament:
        league = await self._leagues.current(id_)
        check_organiser(league.staff, by)
        decide.check_division(league, body.division)
        members = [p for p, division in league.members.items() if division == body.division]
        gone = await accounts.banned_or_erased(self._database, members)
        players = [player for player in members if player not in gone]
        if len(players) < FEWEST_PLAYERS:
            raise Refusal(
                "too_few_entrants", f"Fixtures take three members, not {len(players)}.", "K1"
            )
        plan = body.plan(Season(league.id, league.season))
        t = await self._organising.open(by, body.name, body.forfeit, plan, players, league, key)
        return (await self._director.seat(t.id, by, None, after=0))[0]


async def _in_season(source: Queryable, league: League) -> list[str]:
    """Lists the league's tournaments, but for those that are on record in a closed season."""
    closed = {id_ for id_, scores in league.scores.items() if scores.season < league.season}
    listed = await competition_listings.page(source, "t", league.id, None, None)
    return [tournament.id for tournament in listed if tournament.id not in closed]
