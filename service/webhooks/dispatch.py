"""Turns what happens in tournaments and leagues into signed deliveries, and retries them."""

from collections.abc import AsyncIterator, Mapping

from msgspec import json
from standardwebhooks import Webhook as Signer

from domain.game.state import Game
from domain.instants import WEEK, as_datetime
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.staff import Staff
from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.ids import derived_id
from infra.tables import webhooks
from infra.tables.webhooks import Attempt, EventType, Webhook
from service.disputes.court import Court
from service.engine import clock
from service.engine.competition import Competitions
from service.engine.jobs import TryLater
from service.games.tables import Tables
from service.webhooks.courier import Courier, Undeliverable
from service.webhooks.schemas import Payload

RETRY_SECONDS = (5, 30, 300, 1800, 2 * 3600, 6 * 3600, 24 * 3600)


class Dispatch:
    def __init__(
        self,
        tournaments: Competitions[Tournament, Event],
        leagues: Competitions[League, LeagueEvent],
        games: Tables,
        court: Court,
        courier: Courier,
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._games = games
        self._court = court
        self._database = tournaments.streams.engine.database
        self.courier = courier

    async def staff_of(self, source: str) -> Staff:
        if source.startswith("l_"):
            return (await self._leagues.current(source)).staff
        return (await self._tournaments.current(source)).staff

    async def announce_round(self, subject: str) -> None:
        id_, table = subject.split()
        t = await self._tournaments.current(id_)
        if table not in t.tables:  # the round has been cancelled
            return
        round_, league = t.rounds[t.tables[table].round - 1], t.plan.league
        tables = [{"id": x.id, "game": x.game, "entrants": x.entrants} for x in t.tables_of(round_)]
        data = {"tournament": id_, "league": league, "number": round_.number, "tables": tables}
        async for hook in self._hooks(id_, league):
            await self._queue(
                hook, "round.seated", json.encode(tables).decode(), round_.seated_at, data
            )

    async def announce_game(self, id_: str) -> None:
        """An organiser who sits in the game hears of its disputes only once it is over."""
        game = await self._games.current(id_)
        assert game is not None
        about = {"game": id_, "tournament": game.tournament, "league": game.created.league}
        async for hook in self._hooks(game.tournament, game.created.league):
            seated = game.seat_of(hook.owner) is not None
            if game.over or not seated:
                for opened in (await self._court.dossier(id_)).state.opened:
                    data = about | {"dispute": opened.dispute}
                    at = max(opened.at, game.at) if seated else opened.at
                    await self._queue(hook, "dispute.opened", opened.dispute, at, data)
            if game.over and game.abandoned_for != "called_off":
                await self._queue(hook, "game.finished", id_, game.at, about | _ending(game))

    async def deliver(self, delivery: str) -> None:
        parcel = await webhooks.pending(self._database, delivery)
        if parcel is None:
            return
        now = as_datetime(clock.now())
        if parcel.webhook not in [hook.id async for hook in self._hooks(parcel.source)]:
            silenced = Attempt(now, None, "Its owner is banned, or no longer an organiser.")
            await webhooks.note(self._database, delivery, silenced, "failed")
            return
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Signer(parcel.secret).sign(delivery, now, parcel.body),
        }
        try:
            attempt = Attempt(now, await self.courier.post(parcel.url, headers, parcel.body), None)
        except Undeliverable as error:
            attempt = Attempt(now, None, str(error))
        if attempt.status and 200 <= attempt.status < 300:
            await webhooks.note(self._database, delivery, attempt, "delivered")
        elif parcel.attempts >= len(RETRY_SECONDS):
            await webhooks.note(self._database, delivery, attempt, "failed")
        else:
            await webhooks.note(self._database, delivery, attempt, "pending")
            raise TryLater(RETRY_SECONDS[parcel.attempts])

    async def _hooks(self, *sources: str | None) -> AsyncIterator[Webhook]:
        for hook in await webhooks.listening_to(self._database, [s for s in sources if s]):
            if (await self.staff_of(hook.source)).get(hook.owner) == "organiser":
                yield hook

    async def _queue(
        self, hook: Webhook, type_: EventType, subject: str, at: int, data: Mapping[str, object]
    ) -> None:
        """Old news is left out: its earlier delivery may no longer be in the log."""
        recent = as_datetime(at) >= hook.created_at and at > clock.now() - WEEK
        if type_ in hook.events and recent:
            id_ = derived_id("msg", f"{hook.id} {type_} {subject}")
            body = json.encode(Payload(type_, as_datetime(at), dict(data)))
            await webhooks.queue(self._database, id_, hook.id, at, body)


def _ending(game: Game) -> dict[str, object]:
    return {
        "status": game.status,
        "players": [seat.player for seat in game.seats],
        "result": game.result,
    }
