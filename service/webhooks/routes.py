"""The routes under /v1/webhooks."""

import base64

from msgspec import json

from domain.instants import as_datetime
from domain.refusal import Refusal
from domain.staff import check_organiser
from infra.ids import derived_id
from infra.stores import webhooks
from infra.stores.webhooks import Webhook
from service.engine import clock
from service.http import limits
from service.http.call import Call
from service.http.endpoint import Endpoints
from service.http.paging import PageQuery, cut_page
from service.webhooks import schemas as s
from service.webhooks.webhook_client import Undeliverable

routes = Endpoints("Webhooks", scope="organise")


@routes("POST", "/v1/webhooks", status=201, also=[404], limit=limits.CREATING)
async def create_webhook(call: Call, player: str, body: s.NewWebhook) -> s.CreatedWebhook:
    """As an organiser: have news posted to a URL, signed by the Standard Webhooks scheme.

    The webhook lasts only as long as the token that makes it.
    """
    check_organiser(await call.node.dispatch.staff_of(body.source), player)
    try:
        call.node.dispatch.courier.check(body.url)
    except Undeliverable as error:
        raise Refusal("bad_url", str(error)) from error
    secret = "whsec_" + base64.b64encode(bytes.fromhex(await call.secret())).decode()
    id_, database = derived_id("webhook", secret), call.node.database
    if call.repeat and all(w.id != id_ for w in await webhooks.owned_by(database, player)):
        raise Refusal("key_reused", "That key's webhook is gone or another token's. Use a new key.")
    if not await webhooks.create(
        database,
        id_,
        call.grant,
        body.source,
        body.url,
        body.events,
        secret,
        as_datetime(clock.now()),
    ):
        raise Refusal("limit_reached", f"You have {webhooks.MOST_PER_OWNER} webhooks. Delete one.")
    return s.CreatedWebhook(id_, secret)


@routes("GET", "/v1/webhooks", scope="organise")
async def list_webhooks(call: Call, player: str) -> s.WebhookList:
    """List your webhooks, and see whether any is disabled."""
    return s.WebhookList(await webhooks.owned_by(call.node.database, player), None)


@routes("DELETE", "/v1/webhooks/{webhook}")
async def delete_webhook(call: Call, player: str, webhook: str) -> Webhook:
    """Delete a webhook, with its log and whatever it has not delivered."""
    owned = await _owned(call, player, webhook)
    await webhooks.delete(call.node.database, owned.id)
    return owned


@routes("GET", "/v1/webhooks/{webhook}/deliveries", scope="organise")
async def list_deliveries(
    call: Call, player: str, webhook: str, query: PageQuery
) -> s.DeliveryList:
    """See the last 30 days' deliveries, with each attempt."""
    owned = await _owned(call, player, webhook)
    found = await webhooks.deliveries(
        call.node.database, owned.id, query.position(), query.limit + 1
    )
    page, next_ = cut_page(found, query, lambda logged: (logged.created, logged.id))
    items = [
        s.Delivery(
            d.id, as_datetime(d.created), json.decode(d.body, type=s.Payload), d.status, d.attempts
        )
        for d in page
    ]
    return s.DeliveryList(items, next_)


async def _owned(call: Call, player: str, id_: str) -> Webhook:
    for webhook in await webhooks.owned_by(call.node.database, player):
        if webhook.id == id_:
            return webhook
    raise Refusal("not_found", "You have no such webhook.")
