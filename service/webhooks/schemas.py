"""The bodies and replies of the webhook routes, and the body of a delivery."""

from datetime import datetime
from typing import Annotated, Any, get_args

from msgspec import Meta

from domain.value import Input, Value
from infra.stores.webhooks import Attempt, EventType, Status, Webhook
from service.http.text import Id


class Payload(Value, frozen=True):
    """The body of a delivery. The document's `webhooks` describe the `data` of each `type`.

    Of two of one type about the same thing, the one with the later `timestamp` holds, or
    at the same time the one with the higher `seq`.
    """

    type: EventType
    timestamp: datetime
    data: dict[str, Any]
    seq: int = 0


class NewWebhook(Input, frozen=True):
    """`source` is a tournament or a league that you organise. By default, all `events` are sent."""

    source: Id
    url: Annotated[str, Meta(max_length=2000)]
    events: Annotated[tuple[EventType, ...], Meta(min_length=1, max_length=10)] = get_args(
        EventType
    )


class CreatedWebhook(Value, frozen=True):
    """The `secret` for checking signatures is shown this once."""

    id: str
    secret: str


class WebhookList(Value, frozen=True):
    items: list[Webhook]
    next: str | None


class Delivery(Value, frozen=True):
    id: str
    created_at: datetime
    payload: Payload
    status: Status
    attempts: list[Attempt]


class DeliveryList(Value, frozen=True):
    """Newest first. A page of large payloads has fewer than `limit`, so go by `next`."""

    items: list[Delivery]
    next: str | None
