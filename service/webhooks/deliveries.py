"""Turns what happens in tournaments and leagues into signed deliveries, and retries them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPStatus

from msgspec import json
from standardwebhooks import Webhook as Signer

from domain.game.state import Game
from domain.instants import DAY, as_datetime
from infra.database import Database
from infra.ids import derived_id
from infra.stores import webhooks
from infra.stores.webhooks import Attempt, Deliver, EventType, Webhook
from service.disputes.queries import DisputeQueries
from service.engine import clock
from service.engine.jobs import TryLater
from service.games.jobs import AnnounceGame
from service.stream_types import GameStreams, TournamentStreams
from service.tournaments.jobs import AnnounceRound
from service.webhooks.queries import WebhookQueries
from service.webhooks.schemas import Payload
from service.webhooks.webhook_client import Undeliverable, WebhookClient

RETRY_SECONDS = (5, 30, 300, 1800, 2 * 3600, 6 * 3600, 24 * 3600)

_NOT_SENT = {
    "gone": "The receiver has answered 410, which disabled the webhook.",
    "token_ended": "The token that made the webhook was revoked or has expired.",
    None: "Its owner is banned, or no longer an organiser.",
}


@dataclass
class Deliveries:
    database: Database
    queries: WebhookQueries
    tournaments: TournamentStreams
    games: GameStreams
    disputes: DisputeQueries
    client: WebhookClient

    async def announce_round(self, job: AnnounceRound) -> None:
        """Queues a round's seating as it was at one `seq`, however late the job runs."""
        id_, number, seq = job.tournament, job.round, job.seq
        tournament = await self.tournaments.get(id_)
        league = tournament.plan.league
        hooks = [h for h in await self.queries.active(id_, league) if "round.seated" in h.events]
        if not hooks:
            return
        at = await webhooks.latest_time(self.database, id_, seq)
        if tournament.seq != seq:
            tournament = (await self.tournaments.cache.past(id_, seq, seq)).state
        cancelled = number > len(tournament.rounds)
        seated = [] if cancelled else tournament.tables_of(tournament.round(number))
        tables = [{"id": x.id, "game": x.game, "entrants": x.entrants} for x in seated]
        data = {"tournament": id_, "league": league, "number": number, "tables": tables}
        for hook in hooks:
            await self._queue(hook, "round.seated", f"{id_} {number} {seq}", seq, at, data)

    async def announce_game(self, job: AnnounceGame) -> None:
        """Queues a game's disputes and its end.

        An organiser who sits in the game is told of its disputes only once it is over.
        """
        id_, game = job.game, await self.games.get(job.game)
        about: dict[str, object] = {
            "game": id_,
            "tournament": game.tournament,
            "league": game.created.league,
        }
        for hook in await self.queries.active(game.tournament, game.created.league):
            seated = game.seat_of(hook.owner) is not None
            if game.over or not seated:
                for opened in (await self.disputes.state(id_)).opened:
                    data = about | {"dispute": opened.dispute}
                    at = max(opened.at, game.at) if seated else opened.at
                    await self._queue(hook, "dispute.opened", opened.dispute, opened.seq, at, data)
            if game.over and game.abandoned_for != "called_off":
                data = about | _ending(game)
                await self._queue(hook, "game.finished", id_, game.seq, game.at, data)

    async def deliver(self, job: Deliver) -> None:
        """Makes one attempt at a delivery, logs it, and schedules the next if it failed."""
        delivery = job.delivery
        pending = await webhooks.pending(self.database, delivery)
        if pending is None:
            return
        now = datetime.now(UTC)  # a receiver compares it with its own clock
        if pending.webhook not in [hook.id for hook in await self.queries.active(pending.source)]:
            not_sent = Attempt(now, None, _NOT_SENT[pending.disabled])
            await webhooks.record_attempt(self.database, delivery, not_sent, "failed")
            return
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Signer(pending.secret).sign(delivery, now, pending.body),
        }
        try:
            attempt = Attempt(now, await self.client.post(pending.url, headers, pending.body), None)
        except Undeliverable as error:
            attempt = Attempt(now, None, str(error))
        if attempt.status and 200 <= attempt.status < 300:
            await webhooks.record_attempt(self.database, delivery, attempt, "delivered")
        elif attempt.status == HTTPStatus.GONE:
            await webhooks.mark_gone(self.database, pending.webhook)
            await webhooks.record_attempt(self.database, delivery, attempt, "failed")
        elif pending.attempts >= len(RETRY_SECONDS):
            await webhooks.record_attempt(self.database, delivery, attempt, "failed")
        else:
            await webhooks.record_attempt(self.database, delivery, attempt, "pending")
            raise TryLater(RETRY_SECONDS[pending.attempts])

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
            await webhooks.queue(self.database, id_, old_id, hook.id, at, body)


def _ending(game: Game) -> dict[str, object]:
    return {
        "status": game.status,
        "players": [seat.player for seat in game.seats],
        "result": game.result,
    }
