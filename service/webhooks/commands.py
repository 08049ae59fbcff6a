"""Creates and deletes webhooks."""

import base64
from dataclasses import dataclass

from domain.instants import as_datetime
from domain.refusal import Refusal
from domain.staff import check_organiser
from infra.database import Database
from infra.ids import derived_id
from infra.stores import webhooks
from infra.stores.tokens import Grant
from infra.stores.webhooks import Webhook
from service.engine import clock
from service.webhooks import schemas as s
from service.webhooks.queries import WebhookQueries
from service.webhooks.webhook_client import WebhookClient


@dataclass
class WebhookCommands:
    database: Database
    queries: WebhookQueries
    client: WebhookClient

    async def create(
        self, grant: Grant, body: s.NewWebhook, secret_hex: str, repeat: bool
    ) -> s.CreatedWebhook:
        """Creates a webhook. A `repeat` of a request has the same secret, and so the same id."""
        database, owner = self.database, grant.player
        check_organiser(await self.queries.staff_of(body.source), owner)
        self.client.check(body.url)
        secret = "whsec_" + base64.b64encode(bytes.fromhex(secret_hex)).decode()
        id_, now = derived_id("webhook", secret), as_datetime(clock.now())
        if repeat and all(w.id != id_ for w in await webhooks.owned_by(database, owner)):
            raise Refusal("key_reused", "webhook")
        if not await webhooks.create(
            database, id_, grant, body.source, body.url, body.events, secret, now
        ):
            raise Refusal("limit_reached", "webhooks", most=webhooks.MOST_PER_OWNER)
        return s.CreatedWebhook(id_, secret)

    async def delete(self, id_: str, owner: str) -> Webhook:
        webhook = await self.queries.get(id_, owner)
        await webhooks.delete(self.database, id_)
        return webhook
