"""The routes under /v1/webhooks."""

from litestar import Router, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from infra.stores.webhooks import Webhook
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs
from service.http.idempotency import CurrentIdempotency
from service.http.paging import PageQuery
from service.http.problems import problems
from service.http.responses import WEBHOOKS
from service.webhooks import payloads
from service.webhooks import schemas as s
from service.webhooks.commands import WebhookCommands
from service.webhooks.queries import WebhookQueries

Commands = NamedDependency[WebhookCommands]
Queries = NamedDependency[WebhookQueries]


@post(
    "/v1/webhooks",
    guards=[needs("organise"), RateLimit(limits.CREATING)],
    responses=problems(404),
    opt={WEBHOOKS: payloads.DATA},
)
async def create_webhook(
    data: JSONBody[s.NewWebhook],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    commands: Commands,
) -> s.CreatedWebhook:
    """As an organiser: have news posted to a URL, signed by the Standard Webhooks scheme.

    The webhook lasts only as long as the token that makes it.
    """
    return await commands.create(caller.grant, data, idempotency.secret, idempotency.is_repeat)


@get("/v1/webhooks", guards=[needs("organise")])
async def list_webhooks(caller: CurrentCaller, queries: Queries) -> s.WebhookList:
    """List your webhooks, and see whether any is disabled."""
    return await queries.owned_by(caller.player)


@delete("/v1/webhooks/{webhook:str}", status_code=200, guards=[needs("organise")])
async def delete_webhook(
    webhook: FromPath[str], caller: CurrentCaller, commands: Commands
) -> Webhook:
    """Delete a webhook, with its log and whatever it has not delivered."""
    return await commands.delete(webhook, caller.player)


@get(
    "/v1/webhooks/{webhook:str}/deliveries",
    guards=[needs("organise")],
    dependencies=query(PageQuery),
)
async def list_deliveries(
    webhook: FromPath[str],
    params: NamedDependency[PageQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.DeliveryList:
    """See the last 30 days' deliveries, with each attempt."""
    return await queries.deliveries(webhook, caller.player, params)


router = Router(
    "/",
    tags=["Webhooks"],
    dependencies=services(commands=WebhookCommands, queries=WebhookQueries),
    route_handlers=[create_webhook, list_webhooks, delete_webhook, list_deliveries],
)
