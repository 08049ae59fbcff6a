"""Signs and posts queued deliveries, and retries them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPStatus

from standardwebhooks import Webhook as Signer

from infra.database import Database
from infra.stores import webhooks
from infra.stores.webhooks import Attempt, Deliver
from service.engine.jobs import TryLater
from service.engine.long_work import off_loop
from service.webhooks.names import PayloadNames
from service.webhooks.queries import WebhookQueries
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
    names: PayloadNames
    client: WebhookClient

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
        body = await self.names.filled_in(pending.body, pending.owner)
        signature = await off_loop(Signer(pending.secret).sign, delivery, now, body.decode())
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": signature,
        }
        try:
            attempt = Attempt(now, await self.client.post(pending.url, headers, body), None)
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
