"""The routes under /v1/webhooks."""

from infra.stores.webhooks import Webhook
from service.http import limits
from service.http.call import Call
from service.http.endpoint import Endpoints
from service.http.paging import PageQuery
from service.webhooks import schemas as s

routes = Endpoints("Webhooks", scope="organise")


@routes("POST", "/v1/webhooks", status=201, also=[404], limit=limits.CREATING)
async def create_webhook(call: Call, player: str, body: s.NewWebhook) -> s.CreatedWebhook:
    """As an organiser: have news posted to a URL, signed by the Standard Webhooks scheme.

    The webhook lasts only as long as the token that makes it.
    """
    secret = await call.secret()
    return await call.node.webhook_commands.create(call.grant, body, secret, call.repeat)


@routes("GET", "/v1/webhooks", scope="organise")
async def list_webhooks(call: Call, player: str) -> s.WebhookList:
    """List your webhooks, and see whether any is disabled."""
    return await call.node.webhook_queries.owned_by(player)


@routes("DELETE", "/v1/webhooks/{webhook}")
async def delete_webhook(call: Call, player: str, webhook: str) -> Webhook:
    """Delete a webhook, with its log and whatever it has not delivered."""
    return await call.node.webhook_commands.delete(webhook, player)


@routes("GET", "/v1/webhooks/{webhook}/deliveries", scope="organise")
async def list_deliveries(
    call: Call, player: str, webhook: str, query: PageQuery
) -> s.DeliveryList:
    """See the last 30 days' deliveries, with each attempt."""
    return await call.node.webhook_queries.deliveries(webhook, player, query)
