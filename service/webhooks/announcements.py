"""Turns what happens in tournaments and leagues into queued deliveries.

Each says how things were just after one event, however late its job runs, and is queued once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import asdict

from domain.disputes.state import Disputes, outcome
from domain.game.state import Game
from domain.instants import DAY, as_datetime
from domain.league.season_table import moves_after, season_table
from domain.league.state import League
from domain.tournament.scoring import UNIT
from domain.tournament.standings import standings
from domain.tournament.state import Tournament
from domain.value import Value
from infra.database import Database
from infra.ids import derived_id
from infra.stores import webhooks
from infra.stores.webhooks import EventType, Webhook
from service.disputes.queries import DisputeQueries
from service.engine import clock
from service.engine.long_work import off_loop
from service.games.jobs import AnnounceGame
from service.leagues.jobs import AnnounceSeason
from service.stream_types import GameStreams, LeagueStreams, TournamentStreams
from service.tournaments.jobs import AnnounceFinish, AnnounceResult, AnnounceRound
from service.tournaments.views import shown_status
from service.webhooks import payloads as p
from service.webhooks.queries import WebhookQueries
from service.webhooks.schemas import Payload


class _Announcement(NamedTuple):
    type: EventType
    subject: str
    """What tells it from every other of its type."""
    seq: int
    at: int
    data: Value


@dataclass
class Announcements:
    database: Database
    queries: WebhookQueries
    tournaments: TournamentStreams
    leagues: LeagueStreams
    games: GameStreams
    disputes: DisputeQueries

    async def round(self, job: AnnounceRound) -> None:
        if hooks := await self._hooks_of("round.seated", job.tournament):
            tournament, number = await self.tournaments.at(job.tournament, job.seq), job.round
            tables = await off_loop(_seated_tables, await self._entrants(tournament), number)
            data = p.RoundSeatedData(**_about(tournament), number=number, tables=tables)
            subject = f"{tournament.id} {number} {job.seq}"
            await self._queue(hooks, "round.seated", subject, job.seq, tournament.at, data)

    async def result(self, job: AnnounceResult) -> None:
        if hooks := await self._hooks_of("table.result", job.tournament):
            tournament = await self.tournaments.get(job.tournament)
            data = p.TableResultData(
                **_about(tournament),
                table=job.table,
                round=job.round,
                number=job.number,
                game=job.game,
                people=(await self._entrants(tournament)).seated(job.entrants),
                result=job.result,
            )
            await self._queue(
                hooks, "table.result", f"{job.table} {job.seq}", job.seq, job.at, data
            )

    async def finish(self, job: AnnounceFinish) -> None:
        if hooks := await self._hooks_of("tournament.finished", job.tournament):
            tournament = await self.tournaments.at(job.tournament, job.seq)
            data = p.TournamentFinishedData(
                **_about(tournament),
                status=tournament.status,
                cancelled=tournament.cancelled,
                revised=job.revised,
                standings=await off_loop(_final_standings, await self._entrants(tournament)),
            )
            subject = f"{tournament.id} {job.seq}"
            await self._queue(hooks, "tournament.finished", subject, job.seq, tournament.at, data)

    async def season(self, job: AnnounceSeason) -> None:
        if hooks := await self._hooks("season.closed", job.league):
            league = await self.leagues.at(job.league, job.seq)
            closed = job.season < league.season
            rows = await off_loop(_season_standings, league, job.season) if closed else []
            data = p.SeasonClosedData(
                league=league.id,
                season=job.season,
                closed=closed,
                revised=job.revised,
                standings=rows,
            )
            subject = f"{job.season} {job.seq}"
            await self._queue(hooks, "season.closed", subject, job.seq, league.at, data)

    async def game(self, job: AnnounceGame) -> None:
        """Queues a game's disputes, rulings and end.

        An organiser who sits in the game is told of the first two only once it is over.
        """
        game = await self.games.get(job.game)
        if not (hooks := await self.queries.active(game.tournament, game.created.league)):
            return
        about: dict[str, Any] = {
            "game": game.id,
            "tournament": game.tournament,
            "league": game.created.league,
            "people": await self._people_at(game),
        }
        said = list(_of_disputes(await self.disputes.state(game.id), about))
        for hook in hooks:
            seated = game.seat_of(hook.owner) is not None
            for each in said if game.over or not seated else ():
                await self._queue([hook], *each._replace(at=max(each.at, game.at if seated else 0)))
        if game.over and game.abandoned_for != "called_off":
            players = [seat.player for seat in game.seats]
            data = p.GameFinishedData(
                **about, status=game.status, players=players, result=game.result
            )
            await self._queue(hooks, "game.finished", game.id, game.seq, game.at, data)

    async def _hooks(self, type_: EventType, *sources: str | None) -> list[Webhook]:
        return [hook for hook in await self.queries.active(*sources) if type_ in hook.events]

    async def _hooks_of(self, type_: EventType, tournament: str) -> list[Webhook]:
        league = (await self.tournaments.get(tournament)).plan.league
        return await self._hooks(type_, tournament, league)

    async def _entrants(self, tournament: Tournament) -> "_Entrants":
        league = tournament.plan.league
        return _Entrants(tournament, await self.leagues.get(league) if league else None)

    async def _people_at(self, game: Game) -> list[p.Participant]:
        """Returns a game's players by seat. A house bot in a league's game is no member."""
        players = [seat.player for seat in game.seats]
        if terms := game.created.terms:
            entrants = await self._entrants(await self.tournaments.get(terms.tournament))
            return [p.Participant(**entrants.playing(player, terms.table)) for player in players]
        league = await self.leagues.get(game.created.league or "")
        return [p.Participant(player=x, member=league.people.last_held_by(x)) for x in players]

    async def _queue(
        self,
        hooks: Sequence[Webhook],
        type_: EventType,
        subject: str,
        seq: int,
        at: int,
        data: Value,
    ) -> None:
        """Queues deliveries, unless it is so old that an earlier one may have left the log.

        An id includes the time, because after a restore `subject` can happen again, differently.
        A dispute cannot, as its own id is random. The first release's ids held no time.
        """
        if at <= clock.now() - webhooks.LOG_KEPT + DAY:
            return
        body = json.encode(Payload(type_, as_datetime(at), asdict(data), seq))
        for hook in hooks:
            if type_ in hook.events and as_datetime(at) >= hook.created_at:
                name = f"{hook.id} {type_} {subject}"
                old_id = derived_id("msg", name)
                id_ = old_id if type_ == "dispute.opened" else derived_id("msg", f"{name} {at}")
                await webhooks.queue(self.database, id_, old_id, hook.id, at, body)


class _Entrants(NamedTuple):
    """Gives the ids of a tournament's people, as the fields of a `Participant`."""

    tournament: Tournament
    league: League | None

    def ids(self, entrant: str) -> dict[str, Any]:
        whole = self.tournament.people.survivor(entrant)
        member = self.league.counts_for(whole.member) if self.league and whole.member else None
        return {"entrant": entrant, "member": member, "player": whole.player}

    def seated(self, entrants: Sequence[str]) -> list[p.Participant]:
        return [p.Participant(**self.ids(entrant)) for entrant in entrants]

    def playing(self, player: str, table_id: str) -> dict[str, Any]:
        """Returns the ids of a player in a table's game. The table may since have been changed."""
        table = self.tournament.tables.get(table_id)
        seats = dict(zip(table.players, table.entrants, strict=True)) if table else {}
        entrant = seats.get(player) or self.tournament.people.last_held_by(player)
        return (self.ids(entrant) if entrant else {}) | {"player": player}


def _about(tournament: Tournament) -> dict[str, Any]:
    return {"tournament": tournament.id, "league": tournament.plan.league}


def _of_disputes(disputes: Disputes, about: dict[str, Any]) -> Iterator[_Announcement]:
    for opened in disputes.opened:
        data = p.DisputeOpenedData(**about, dispute=opened.dispute)
        yield _Announcement("dispute.opened", opened.dispute, opened.seq, opened.at, data)
    for made in disputes.rulings:
        in_force = outcome(disputes.rulings[: made.number])
        ruled = p.GameRuledData(
            **about, dispute=made.dispute, verdict=made.verdict, ruling=in_force
        )
        yield _Announcement("game.ruled", f"{made.game} {made.number}", made.seq, made.at, ruled)


def _seated_tables(entrants: _Entrants, number: int) -> list[p.AnnouncedTable]:
    tournament = entrants.tournament
    cancelled = number > len(tournament.rounds)
    return [
        p.AnnouncedTable(x.id, x.number, x.game, x.entrants, entrants.seated(x.entrants))
        for x in ([] if cancelled else tournament.tables_of(tournament.round(number)))
    ]


def _final_standings(entrants: _Entrants) -> list[p.FinalStanding]:
    tournament = entrants.tournament
    counts = tournament.status == "finished" and not tournament.cancelled
    return [
        p.FinalStanding(
            **entrants.ids(row.entrant.id),
            rank=rank,
            points=row.points / UNIT,
            status=shown_status(row.entrant),
        )
        for rank, row in enumerate(standings(tournament) if counts else (), 1)
    ]


def _season_standings(league: League, season: int) -> list[p.SeasonStanding]:
    divisions = season_table(league, season)
    moved = moves_after(league, season, divisions)
    return [
        p.SeasonStanding(
            member=row.member,
            player=league.people.records[row.member].player,
            division=row.division,
            rank=rank,
            points=float(row.points),
            next_division=moved.get(row.member, row.division),
        )
        for rows in divisions
        for rank, row in enumerate(rows, 1)
    ]
