"""Builds the replies about tournaments, with the names and texts that the log leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import json
from msgspec.structs import replace

from domain.game.house_bots import HOUSE_BOTS
from domain.game.view import settings_view
from domain.instants import SECOND, as_datetime, optional_datetime
from domain.league.state import League
from domain.refusal import Refusal
from domain.staff import check_staff
from domain.tournament.dating import usual_date
from domain.tournament.events import PenaltyGiven
from domain.tournament.results import deadline
from domain.tournament.rounds import next_round
from domain.tournament.state import Entrant, Tournament
from infra.database import Database
from infra.projections.game_selection import PUBLIC
from infra.stores import external_ids, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.competitions.directory import Directories, matching
from service.competitions.queries import PeopleQueries, listed, staff_list
from service.competitions.reader import Reader
from service.competitions.schemas import NamedId
from service.engine.long_work import in_slices
from service.http.paging import cut_ranks
from service.http.prepared import encoded_list
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments import replies as r
from service.tournaments.aggregate import TOURNAMENTS
from service.tournaments.external_ids import of_tournament, shown_to
from service.tournaments.rankings import Overview, Rankings, worked_out
from service.tournaments.round_scheduler import RoundScheduler
from service.tournaments.schemas import EntrantsQuery, TournamentsQuery
from service.tournaments.views import shown_status

_ENTRANTS_AT_ONCE = 200


@dataclass
class TournamentQueries:
    """A `Tournament | str` is either the state that a command returned, or an id to look up."""

    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    players: Players
    invites: InviteCodes
    directories: Directories
    people: PeopleQueries
    rankings: Rankings
    scheduler: RoundScheduler

    async def details(
        self, tournament: Tournament | str, viewer: str | None, show_invite: bool = True
    ) -> r.TournamentDetails:
        tournament = await self._state(tournament)
        plan, game = tournament.plan, settings_view(tournament.plan.game.with_break())
        ids = filter(None, [tournament.id, plan.place, plan.description])
        written = await texts.read(self.database, ids)
        written |= await texts.forfeits(self.database, [plan.forfeit])
        overview = await self.rankings.overview(tournament)
        you = await self._your_part(tournament, overview, viewer)
        show_invite = show_invite and you.role == "organiser"
        return r.TournamentDetails(
            id=tournament.id,
            seq=tournament.seq,
            name=written.get(tournament.id, ""),
            status=tournament.status,
            format=plan.format,
            rounds=plan.rounds,
            final=plan.final,
            table_size=game.seats,
            venue=plan.venue,
            public=game.public,
            signup=plan.signup,
            cap=plan.cap,
            require_login=plan.require_login,
            allow_bots=plan.allow_bots,
            auto_advance=plan.auto_advance,
            check_in_seconds=plan.check_in_ms / SECOND,
            round_seconds=plan.round_ms and plan.round_ms / SECOND,
            window_seconds=plan.window_ms and plan.window_ms / SECOND,
            mode=plan.game.mode,
            turn_seconds=game.turn_seconds,
            closing_seconds=game.closing_seconds,
            pause_seconds=game.pause_seconds,
            break_seconds=game.break_seconds,
            rules=plan.game.rules,
            forfeit=plan.forfeit and written[plan.forfeit],
            league=plan.league,
            season=plan.season.number if plan.season else None,
            staff=await staff_list(self.players, tournament.staff),
            entrants=overview.size,
            seated_rounds=[
                r.RoundSummary(
                    x.number,
                    x.final,
                    as_datetime(x.seated_at),
                    len(x.tables),
                    x.pending,
                    optional_datetime(deadline(tournament, x)),
                )
                for x in tournament.rounds
            ],
            you=you,
            invite=await self.invites.code(tournament.id) if show_invite else None,
            division=plan.division,
            cancelled=tournament.cancelled,
            ended=tournament.ended,
            requests=len(tournament.people.requests),
            reseat=await self._reseating(tournament, overview),
            starts_at=optional_datetime(plan.starts_at),
            auto_start=plan.auto_start,
            start_missed=tournament.start == "missed" and tournament.status == "signing_up",
            place=written.get(plan.place or ""),
            description=written.get(plan.description or ""),
            played_at=optional_datetime(usual_date(tournament)),
            external_id=await of_tournament(self.database, tournament) if you.role else None,
            full=overview.full,
            invites_replaced=tournament.invites_replaced,
        )

    async def listing(self, viewer: str | None, query: TournamentsQuery) -> r.TournamentList:
        if query.league and not query.league.startswith("l_"):
            raise Refusal("malformed", "league")
        list_ = viewer if query.mine and viewer else query.league or PUBLIC
        if list_ == query.league and not (await self.leagues.get(list_)).is_open_to(viewer):
            return r.TournamentList([], None)  # entering one would be a way into the league
        wanted = (viewer, query.external_id) if viewer and query.external_id else None
        if wanted and list_ == PUBLIC:
            list_ = wanted[0]
        page, next_ = await listed(
            self.database, TOURNAMENTS.kind, list_, query, r.ListedTournament, wanted
        )
        ids = [item.id for item in page]
        own = await external_ids.of_staffed(self.database, viewer, ids) if viewer else {}
        return r.TournamentList([replace(x, external_id=own.get(x.id)) for x in page], next_)

    async def entrants(self, tournament: Tournament, reader: Reader, query: EntrantsQuery) -> bytes:
        """Returns an encoded `EntrantList`."""
        listed = partial(_seatable if query.seatable else _field, tournament)
        field = await worked_out(tournament, listed)
        if query.external_id:
            check_staff(tournament.staff, reader.player or "")
            found = await external_ids.find(self.database, tournament.id, query.external_id)
            wanted = {tournament.people.survivor(x).id for x in found if x != tournament.id}
            field = [entrant for entrant in field if entrant.id in wanted]
        if query.search:
            named = await self.directories.entrants(tournament, [x.id for x in field])
            wanted = await worked_out(tournament, partial(matching, named, query.search))
            field = [entrant for entrant in field if entrant.id in wanted]
        page, next_ = cut_ranks(field, query)
        views = list[r.EntrantView]()
        async for part in in_slices(page, _ENTRANTS_AT_ONCE):
            views += await self._entrants(tournament, reader, [x for _, x in part])
        return await worked_out(
            tournament, lambda: json.encode(r.EntrantList(encoded_list(views), next_))
        )

    async def entrant(
        self, tournament: Tournament | str, reader: Reader, id_: str
    ) -> r.EntrantView:
        tournament = await self._state(tournament)
        return (await self._entrants(tournament, reader, [tournament.whole(id_)]))[0]

    async def these_entrants(
        self, tournament: Tournament, reader: Reader, ids: Sequence[str]
    ) -> r.EntrantList:
        entrants = [tournament.whole(id_) for id_ in ids]
        return r.EntrantList(await self._entrants(tournament, reader, entrants), None)

    async def is_own(self, id_: str, player: str, entrant: str) -> bool:
        return (await self.tournaments.get(id_)).people.of_player.get(player) == entrant

    async def penalties(self, tournament: Tournament | str) -> r.PenaltyList:
        return r.PenaltyList(await self._penalties((await self._state(tournament)).penalties), None)

    async def penalty(self, given: PenaltyGiven) -> r.PenaltyView:
        return (await self._penalties([given]))[0]

    async def _state(self, tournament: Tournament | str) -> Tournament:
        if isinstance(tournament, str):
            return await self.tournaments.get(tournament)
        return tournament

    async def _entrants(
        self, tournament: Tournament, reader: Reader, entrants: Sequence[Entrant]
    ) -> list[r.EntrantView]:
        views = await self.people.views(tournament, entrants, reader)
        owner, ids = await self.directories.owner(tournament), [x.id for x in entrants]
        external = await shown_to(self.database, tournament, reader.player, ids)
        return [
            r.EntrantView(
                **view,
                player=x.player,
                member=owner.counts_for(x.member or "") if isinstance(owner, League) else None,
                status=shown_status(x),
                external_id=external.get(x.id),
                level=HOUSE_BOTS.get(x.player),
            )
            for x, view in zip(entrants, views, strict=True)
        ]

    async def _your_part(
        self, tournament: Tournament, overview: Overview, viewer: str | None
    ) -> r.YourPart:
        entrant = tournament.entrant_for(viewer)
        table = tournament.open_table(entrant) if entrant else None
        if table and table.game:
            await self.scheduler.until_games_open(tournament)
        out = entrant and not table and viewer in overview.knocked_out
        ranked = tournament.status == "finished" and not tournament.cancelled
        return r.YourPart(
            role=tournament.staff.get(viewer or ""),
            entrant=entrant.id if entrant else None,
            status=shown_status(entrant) if entrant else None,
            table=table.id if table else None,
            table_number=table.number if table else None,
            game=table.game if table else None,
            seated=bool(entrant and tournament.seats_in(len(tournament.rounds), entrant.id)),
            knocked_out=bool(out),
            rank=(await self.rankings.of(tournament)).ranks[entrant.id]
            if entrant and ranked
            else None,
        )

    async def _reseating(self, tournament: Tournament, overview: Overview) -> r.Reseating | None:
        if not any(ids := overview.misseated):
            return None
        named = await self.directories.entrants(tournament, ids[0] + ids[1])
        come_in, go_out = ([NamedId(id_, named[id_].shown) for id_ in side] for side in ids)
        return r.Reseating(len(tournament.rounds), come_in, go_out)

    async def _penalties(self, penalties: Sequence[PenaltyGiven]) -> list[r.PenaltyView]:
        reasons = await texts.read(self.database, [given.penalty for given in penalties])
        return [
            r.PenaltyView(
                p.penalty,
                p.entrant,
                p.hundredths / 100,
                reasons.get(p.penalty),
                p.by,
                as_datetime(p.at),
            )
            for p in penalties
        ]


def _field(tournament: Tournament) -> list[Entrant]:
    return list(tournament.field())


def _seatable(tournament: Tournament) -> list[Entrant]:
    """Returns those who are playing. A knockout refuses, as seating would, if no round is due."""
    playing = list(filter(tournament.is_playing, tournament.field()))
    if tournament.plan.format != "knockout":
        return playing
    round_ = next_round(tournament, len(tournament.rounds))
    going_on = set(round_.entrants if round_ else ())
    return [entrant for entrant in playing if entrant.id in going_on]
