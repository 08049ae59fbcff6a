"""Organisers' webhooks, and the log of their deliveries."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import json

from domain.instants import DAY
from domain.value import Value
from infra.database import NEWEST, Database
from infra.log.jobs import Job
from infra.stores.tokens import UNEXPIRED, Grant

EventType = Literal[
    "round.seated",
    "table.result",
    "tournament.finished",
    "game.finished",
    "dispute.opened",
    "game.ruled",
    "season.closed",
]
Status = Literal["pending", "delivered", "failed"]
Disabled = Literal["gone", "token_ended"]

MOST_PER_OWNER = 20
LOG_KEPT = 30 * DAY
PAGE_BYTES = 256 * 1024

_DISABLED = f"""coalesce(disabled, CASE WHEN token IS NOT NULL AND NOT EXISTS (
    SELECT FROM tokens WHERE tokens.id = token AND {UNEXPIRED}
) THEN 'token_ended' END)"""
_WEBHOOK = f"id, owner, source, url, events, created_at, token, {_DISABLED}"


class Deliver(Job, frozen=True):
    """Post a queued delivery to its webhook."""

    kind = "deliver"
    delivery: str


class Webhook(Value, frozen=True):
    """`source` is a tournament or a league, and `token_id` the token that made the webhook.

    Nothing is sent once it is `disabled`: `gone` if the receiver answered 410, and `token_ended`
    if that token was revoked or has expired.
    """

    id: str
    owner: str
    source: str
    url: str
    events: list[EventType]
    created_at: datetime
    token_id: str | None
    disabled: Disabled | None


class Attempt(Value, frozen=True):
    """The receiver's `status`, or the `error` that kept it from giving one."""

    at: datetime
    status: int | None
    error: str | None


class LoggedDelivery(NamedTuple):
    id: str
    created: int
    body: bytes
    status: Status
    attempts: list[Attempt]


class PendingDelivery(NamedTuple):
    url: str
    secret: str
    body: bytes
    attempts: int
    webhook: str
    owner: str
    source: str
    disabled: Disabled | None


async def create(
    database: Database,
    id_: str,
    by: Grant,
    source: str,
    url: str,
    events: Sequence[str],
    secret: str,
    now: datetime,
) -> Webhook | None:
    """Stores a webhook, or returns None past the owner's limit.

    The same id returns the first webhook again. `now` must be from the clock that dates events,
    since only later events are sent.
    """
    row = await database.fetch_one(
        f"""INSERT INTO webhooks SELECT $1, $2, $3, $4, $5, $6, $7, $8
        WHERE $9 > (SELECT count(*) FROM webhooks WHERE owner = $2 AND id <> $1)
        ON CONFLICT (id) DO UPDATE SET owner = $2 RETURNING {_WEBHOOK}""",
        *(id_, by.player, source, url, events, secret, now, by.id, MOST_PER_OWNER),
    )
    return Webhook(*row) if row else None


async def owned_by(database: Database, owner: str) -> list[Webhook]:
    query = f"SELECT {_WEBHOOK} FROM webhooks WHERE owner = $1 ORDER BY created_at"
    return [Webhook(*row) for row in await database.fetch(query, owner)]


async def listening_to(database: Database, sources: Sequence[str]) -> list[Webhook]:
    query = f"""SELECT {_WEBHOOK} FROM webhooks
        WHERE source = ANY($1) AND {_DISABLED} IS NULL
        AND NOT (SELECT banned FROM players WHERE id = owner)"""
    return [Webhook(*row) for row in await database.fetch(query, sources)]


async def mark_gone(database: Database, id_: str) -> None:
    await database.fetch("UPDATE webhooks SET disabled = 'gone' WHERE id = $1", id_)


async def delete(database: Database, id_: str) -> None:
    await database.fetch("DELETE FROM webhooks WHERE id = $1", id_)


async def queue(
    database: Database, id_: str, old_id: str, webhook: str, created: int, body: bytes
) -> None:
    """Adds a delivery and its job, unless the log has it under either id."""
    await database.fetch(
        """WITH queued AS (
            INSERT INTO deliveries SELECT $1, id, $3, $4 FROM webhooks WHERE id = $2
            AND NOT EXISTS (SELECT FROM deliveries WHERE id = $6)
            ON CONFLICT DO NOTHING RETURNING id
        ) INSERT INTO jobs (kind, payload) SELECT $5, $7 FROM queued""",
        *(id_, webhook, created, body, Deliver.kind, old_id, Deliver(id_).encoded()),
    )


async def pending(database: Database, delivery: str) -> PendingDelivery | None:
    row = await database.fetch_one(
        f"""SELECT url, secret, body, jsonb_array_length(attempts), webhook, owner, source,
        {_DISABLED} FROM deliveries d JOIN webhooks w ON w.id = webhook
        WHERE d.id = $1 AND status = 'pending'""",
        delivery,
    )
    return PendingDelivery(*row) if row else None


async def record_attempt(
    database: Database, delivery: str, attempt: Attempt, status: Status
) -> None:
    """Logs an attempt. A job that ran twice cannot undo a success."""
    await database.fetch(
        """UPDATE deliveries SET attempts = attempts || $2::jsonb,
        status = CASE status WHEN 'delivered' THEN status ELSE $3 END WHERE id = $1""",
        delivery,
        json.encode([attempt]).decode(),
        status,
    )


async def deliveries(
    database: Database, webhook: str, before: tuple[int, str] | None, size: int
) -> list[LoggedDelivery]:
    """Returns a page, newest first. Those that follow `PAGE_BYTES` of bodies come without one."""
    rows = await database.fetch(
        """SELECT id, created, CASE WHEN sum(length(body)) OVER newer - length(body) < $5
            THEN body ELSE '' END, status, attempts
        FROM (
            SELECT * FROM deliveries WHERE webhook = $1 AND (created, id) < ($2, $3)
            ORDER BY created DESC, id DESC LIMIT $4
        ) AS page WINDOW newer AS (ORDER BY created DESC, id DESC)
        ORDER BY created DESC, id DESC""",
        *(webhook, *(before or NEWEST), size, PAGE_BYTES),
    )
    return [
        LoggedDelivery(id_, created, body, status, json.decode(attempts, type=list[Attempt]))
        for id_, created, body, status, attempts in rows
    ]


async def delete_old(database: Database, now: int) -> None:
    """Deletes old deliveries in batches, so that a large backlog cannot time out every try."""
    query = """DELETE FROM deliveries WHERE id = ANY(ARRAY(
        SELECT id FROM deliveries WHERE created < $1 ORDER BY created LIMIT 2000
    )) RETURNING true"""
    while await database.fetch(query, now - LOG_KEPT):
        pass
