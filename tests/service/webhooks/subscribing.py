"""Making a webhook, and reading what it was sent."""

from standardwebhooks import Webhook

from tests.support.api import ok
from tests.support.postgres import sql
from tests.support.waiting import eventually


def subscribe(tournament, receiver, by=None, key=None, **fields):
    body = {"source": tournament.id, "url": receiver.url, **fields}
    return tournament.api.post("/v1/webhooks", by or tournament.organiser, body, key=key)


def log(tournament, hook):
    path = f"/v1/webhooks/{hook['id']}/deliveries"
    return ok(tournament.api.get(path, tournament.organiser))["items"]


def verified(receiver, hook, count):
    """The data of that many deliveries, by type."""
    eventually(lambda: len(receiver.received) >= count)
    payloads = [Webhook(hook["secret"]).verify(r.body, r.headers) for r in receiver.received]
    return {payload["type"]: payload["data"] for payload in payloads}


def wait_for_announcements(database):
    eventually(lambda: not sql(database, "SELECT FROM jobs WHERE starts_with(kind, 'announce')"))
