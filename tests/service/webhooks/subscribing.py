"""Making a webhook, and reading what it was sent."""

from datetime import datetime

from standardwebhooks import Webhook

from tests.support.api import ok
from tests.support.postgres import sql
from tests.support.waiting import eventually

FIRST_EVENTS = ["round.seated", "game.finished", "dispute.opened"]
_SUBJECTS = {
    "round.seated": ("tournament", "number"),
    "table.result": ("table",),
    "tournament.finished": ("tournament",),
    "game.finished": ("game",),
    "dispute.opened": ("dispute",),
    "game.ruled": ("game",),
    "season.closed": ("league", "season"),
}


def subscribe(tournament, receiver, by=None, key=None, **fields):
    body = {"source": tournament.id, "url": receiver.url, **fields}
    return tournament.api.post("/v1/webhooks", by or tournament.organiser, body, key=key)


def log(tournament, hook):
    path = f"/v1/webhooks/{hook['id']}/deliveries"
    return ok(tournament.api.get(path, tournament.organiser, limit=100))["items"]


def kept(payloads, type_):
    """The data that a receiver ends up with by the documented rule, by what it is about."""
    in_order = sorted(payloads, key=lambda p: (datetime.fromisoformat(p["timestamp"]), p["seq"]))
    return {
        tuple(payload["data"][key] for key in _SUBJECTS[type_]): payload["data"]
        for payload in in_order
        if payload["type"] == type_
    }


def as_sent(tables):
    """The fields that a table has in a reply and in `round.seated` alike."""
    return [{key: table[key] for key in ("id", "number", "game", "entrants")} for table in tables]


def verified(receiver, hook, count):
    """The data of that many deliveries, by type."""
    eventually(lambda: len(receiver.received) >= count)
    payloads = [Webhook(hook["secret"]).verify(r.body, r.headers) for r in receiver.received]
    return {payload["type"]: payload["data"] for payload in payloads}


def wait_for_announcements(database):
    eventually(lambda: not sql(database, "SELECT FROM jobs WHERE starts_with(kind, 'announce')"))
