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
from infra.ids import new_id
from infra.people import accounts, texts
from infra.people.players import Players
from infra.streams.idempotency import Key
from infra.tables import competitions
from infra.tables.invites import Invites
from service.engine.competition import Competitions
from service.files.roster import Entry
from service.leagues import schemas as s
from service.tournaments.director import Director
from service.tournaments.enrolment import intake, until_current
from service.tournaments.organising import Organising


class Secretary:
    def __init__(
        self,
        leagues: Competitions[League, e.Event],
        tournaments: Competitions[Tournament, TournamentEvent],
        organising: Organising,
        director: Director,
        players: Players,
        invites: Invites,
    ) -> None:
        self._leagues = leagues
        self._tournaments = tournaments
        self._database = leagues.streams.engine.database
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
        return await until_current(partial(self._add_guest, id_, by, body.name, key))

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

    async def open_season(self, id_: str, by: str, key: Key | None) -> League:
        """Results that are still on their way are fetched, or the wrong members could move."""
        league, unfinished = await self._leagues.current(id_), []
        check_organiser(league.staff, by)
        for listed in await competitions.page(self._database, "t", id_, None, None):
            recorded = league.scores.get(listed.id)
            if recorded and recorded.season < league.season:
                continue
            t = await self._tournaments.current(listed.id)
            if t.status != "finished":
                unfinished.append(t.id)
            if t.rounds and (recorded is None or recorded.revision < t.seq):
                await self._director.report_to_league(t.id)
        names = await texts.read(self._database, unfinished)
        close = partial(decide.open_season, by=by, unfinished=list(names.values()))
        return (await self._leagues.command(id_, by, close, key)).state

    async def schedule(self, id_: str, by: str, body: s.NewFixtures, key: Key | None) -> Tournament:
        league = await self._leagues.current(id_)
        check_organiser(league.staff, by)
        decide.check_division(league, body.division)
        members = [p for p, division in league.members.items() if division == body.division]
        gone = await accounts.gone(self._database, members)
        players = [player for player in members if player not in gone]
        if len(players) < FEWEST_PLAYERS:
            raise Refusal(
                "too_few_entrants", f"Fixtures take three members, not {len(players)}.", "K1"
            )
        plan = body.plan(Season(league.id, league.season))
        t = await self._organising.open(by, body.name, body.forfeit, plan, players, key)
        return (await self._director.seat(t.id, by, None, after=0))[0]
