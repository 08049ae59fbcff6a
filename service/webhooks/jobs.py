"""Turns what happens in tournaments and leagues into signed deliveries, and retries them."""

from collections.abc import AsyncIterator, Mapping
from datetime import UTC, datetime
from http import HTTPStatus

from msgspec import json
from standardwebhooks import Webhook as Signer

from domain.game.state import Game
from domain.instants import DAY, as_datetime
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.staff import Staff
from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.ids import derived_id
from infra.stores import webhooks
from infra.stores.webhooks import Attempt, EventType, Webhook
from service.disputes.commands import DisputeCommands
from service.engine import clock
from service.engine.competition import Competitions
from service.engine.jobs import TryLater
from service.games.commands import GameCommands
from service.webhooks.schemas import Payload
from service.webhooks.webhook_client import Undeliverable, WebhookClient

RETRY_SECONDS = (5, 30, 300, 1800, 2 * 3600, 6 * 3600, 24 * 3600)

_NOT_SENT = {
    "gone": "The receiver has answered 410, which disabled the webhook.",
    "token_ended": "The token that made the webhook was revoked or has expired.",
    None: "Its owner is banned, or no longer an organiser.",
}


class WebhookJobs:
    def __init__(
        self,
        tournaments: Competitions[Tournament, Event],
        leagues: Competitions[League, LeagueEvent],
        games: GameCommands,
        court: DisputeCommands,
        courier: WebhookClient,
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
        """Sends a round's seating as it was at one `seq`, however late the job runs."""
        id_, *change = subject.split()
        t = await self._tournaments.current(id_)
        league = t.plan.league
        hooks = [hook async for hook in self._hooks(id_, league) if "round.seated" in hook.events]
        if not hooks:
            return
        if len(change) == 3:
            number, seq = map(int, change[:2])
            at = await webhooks.latest_time(self._database, id_, seq)
        elif table := t.tables.get(change[0]):  # a job stored by the first release names a table
            number, seq, at = table.round, t.seq, t.rounds[table.round - 1].seated_at
        else:
            return
        if t.seq != seq:
            t = (await self._tournaments.streams.cache.past(id_, seq, seq)).state
        seated = t.tables_of(t.rounds[number - 1]) if number <= len(t.rounds) else []
        tables = [{"id": x.id, "game": x.game, "entrants": x.entrants} for x in seated]
        data = {"tournament": id_, "league": league, "number": number, "tables": tables}
        seating = f"{id_} {number} {seq}" if len(change) == 3 else json.encode(tables).decode()
        for hook in hooks:
            await self._queue(hook, "round.seated", seating, seq, at, data)

    async def announce_game(self, id_: str) -> None:
        """An organiser who sits in the game hears of its disputes only once it is over."""
        game = await self._games.current(id_)
        assert game is not None
        about: dict[str, object] = {
            "game": id_,
            "tournament": game.tournament,
            "league": game.created.league,
        }
        async for hook in self._hooks(game.tournament, game.created.league):
            seated = game.seat_of(hook.owner) is not None
            if game.over or not seated:
                for opened in (await self._court.dossier(id_)).state.opened:
                    data = about | {"dispute": opened.dispute}
                    at = max(opened.at, game.at) if seated else opened.at
                    await self._queue(hook, "dispute.opened", opened.dispute, opened.seq, at, data)
            if game.over and game.abandoned_for != "called_off":
                data = about | _ending(game)
                await self._queue(hook, "game.finished", id_, game.seq, game.at, data)

    async def deliver(self, delivery: str) -> None:
        parcel = await webhooks.pending(self._database, delivery)
        if parcel is None:
            return
        now = datetime.now(UTC)  # a receiver compares it with its own clock
        if parcel.webhook not in [hook.id async for hook in self._hooks(parcel.source)]:
            silenced = Attempt(now, None, _NOT_SENT[parcel.disabled])
            await webhooks.record_attempt(self._database, delivery, silenced, "failed")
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
            await webhooks.record_attempt(self._database, delivery, attempt, "delivered")
        elif attempt.status == HTTPStatus.GONE:
            await webhooks.mark_gone(self._database, parcel.webhook)
            await webhooks.record_attempt(self._database, delivery, attempt, "failed")
        elif parcel.attempts >= len(RETRY_SECONDS):
            await webhooks.record_attempt(self._database, delivery, attempt, "failed")
        else:
            await webhooks.record_attempt(self._database, delivery, attempt, "pending")
            raise TryLater(RETRY_SECONDS[parcel.attempts])

    async def _hooks(self, *sources: str | None) -> AsyncIterator[Webhook]:
        for hook in await webhooks.listening_to(self._database, [s for s in sources if s]):
            if (await self.staff_of(hook.source)).get(hook.owner) == "organiser":
                yield hook

    async def _queue(
        self,
        hook: Webhook,
        type_: EventType,
        subject: str,
        seq: int,
        at: int,
        data: Mapping[str, object],
    ) -> None:
        """Queues a delivery, unless it is so old that an earlier one may have left the log.

        Its id includes the time, because after a restore `subject` can happen again, differently.
        A dispute cannot, as its own id is random. The first release's ids held no time.
        """
        recent = as_datetime(at) >= hook.created_at and at > clock.now() - webhooks.LOG_KEPT + DAY
        if type_ in hook.events and recent:
            name = f"{hook.id} {type_} {subject}"
            old_id = derived_id("msg", name)
            id_ = old_id if type_ == "dispute.opened" else derived_id("msg", f"{name} {at}")
            body = json.encode(Payload(type_, as_datetime(at), dict(data), seq))
            await webhooks.queue(self._database, id_, old_id, hook.id, at, body)


def _ending(game: Game) -> dict[str, object]:
    return {
        "status": game.status,
        "players": [seat.player for seat in game.seats],
        "result": game.result,
    }
