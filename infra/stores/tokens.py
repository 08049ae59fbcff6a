"""Tokens and the tickets that stand in for them. Both are stored only as hashes."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, get_args

from domain.refusal import Refusal
from domain.value import Value
from infra.database import Database, Queryable
from infra.stores import player_changes

Scope = Literal["profile", "read", "play", "organise", "account"]
"""`read` includes `profile`, and each of the others includes `read`."""
SCOPES: tuple[Scope, ...] = get_args(Scope)

TICKET_SECONDS = 60
MOST_PER_PLAYER = 100

_GRANT = """SELECT tokens.hash, tokens.id, player, scopes, tokens.expires_at, banned
    FROM tokens JOIN players ON players.id = player"""
UNEXPIRED = "(tokens.expires_at IS NULL OR tokens.expires_at > steady_now())"
_TOKEN = """id, name, scopes, created_at, expires_at, client_id, site, ARRAY(
    WITH RECURSIVE family AS (
        SELECT tokens.hash, tokens.id
        UNION SELECT t.hash, t.id FROM tokens t JOIN family ON t.parent = family.hash
    ) SELECT id FROM webhooks
    WHERE token = ANY(ARRAY(SELECT id FROM family)) AND disabled IS NULL ORDER BY created_at
)"""


class Grant(NamedTuple):
    """What a token allows."""

    hash: bytes
    id: str
    player: str
    scopes: Sequence[Scope]
    expires_at: datetime | None
    banned: bool

    def allows(self, scope: Scope) -> bool:
        return scope in self.scopes or scope == "profile"

    @property
    def is_full(self) -> bool:
        """Whether it has every scope and no expiry, like the token that a password gives."""
        return self.expires_at is None and all(map(self.allows, SCOPES))


class Token(Value, frozen=True):
    """`webhooks` are the ids of those that end with this token.

    An app's token, and any made with it, has the `client_id` that the app gave, and the `site` that
    got the access unless the app is on a device.
    """

    id: str
    name: str | None
    scopes: list[Scope]
    created_at: datetime
    expires_at: datetime | None
    client_id: str | None
    site: str | None
    webhooks: list[str]


def with_implied(asked: Collection[str]) -> list[Scope]:
    """Returns the scopes to store: those asked for, in order, and `read` if one includes it."""
    reads = any(scope != "profile" for scope in asked)
    return [scope for scope in SCOPES if scope in asked or (reads and scope == "read")]


def hashed(secret: str) -> bytes:
    """Hashes a secret for storing. Secrets are random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).digest()


def as_token(secret: str) -> str:
    """Adds the prefix by which a secret scanner can spot a leaked token."""
    return f"fero_{secret}"


def new_token() -> str:
    return as_token(secrets.token_urlsafe(32))


async def check_room(database: Queryable, player: str) -> None:
    """Refuses a player who may have no more tokens."""
    query = f"SELECT count(*) FROM tokens WHERE player = $1 AND {UNEXPIRED}"
    if (await database.fetch(query, player))[0][0] >= MOST_PER_PLAYER:
        raise Refusal("limit_reached", "tokens", most=MOST_PER_PLAYER)


async def issue_full(database: Queryable, player: str) -> str:
    """Issues a token with every scope and no expiry."""
    token = new_token()
    await database.fetch("INSERT INTO tokens VALUES ($1, $2)", hashed(token), player)
    return token


async def issue(
    database: Database,
    token: str,
    by: Grant,
    name: str | None,
    scopes: Sequence[Scope],
    expires_at: datetime | None,
) -> Token | None:
    """Stores a token that `by` asked for, or returns None past the player's limit.

    If `by` lacks the `account` scope, the new token is revoked along with it.
    """
    row = await database.fetch_one(
        f"""INSERT INTO tokens (hash, player, name, scopes, expires_at, parent, client_id, site)
        SELECT $1, $2, $3, $4, $5, $6, client_id, site FROM tokens WHERE hash = $7 AND $8 > (
            SELECT count(*) FROM tokens WHERE player = $2 AND hash <> $1 AND {UNEXPIRED}
        ) ON CONFLICT (hash) DO UPDATE SET player = excluded.player RETURNING {_TOKEN}""",
        hashed(token),
        by.player,
        name,
        scopes,
        expires_at,
        None if "account" in by.scopes else by.hash,
        by.hash,
        MOST_PER_PLAYER,
    )
    return Token(*row) if row else None


async def find(database: Database, token: str) -> Token | None:
    row = await database.fetch_one(f"SELECT {_TOKEN} FROM tokens WHERE hash = $1", hashed(token))
    return Token(*row) if row else None


async def grant(database: Database, hash_: bytes) -> Grant | None:
    row = await database.fetch_one(f"{_GRANT} WHERE hash = $1 AND {UNEXPIRED}", hash_)
    return Grant(*row) if row else None


async def of_player(database: Database, player: str) -> list[Token]:
    query = f"SELECT {_TOKEN} FROM tokens WHERE player = $1 AND {UNEXPIRED} ORDER BY created_at"
    return [Token(*row) for row in await database.fetch(query, player)]


async def revoke(database: Database, player: str, id_: str) -> Token | None:
    async with database.transaction() as connection:
        query = f"DELETE FROM tokens WHERE player = $1 AND id = $2 RETURNING {_TOKEN}"
        row = await connection.fetchrow(query, player, id_)
        await player_changes.note_account(player, connection)
    return Token(*row) if row else None


async def issue_ticket(database: Database, ticket: str, by: Grant, resource: str) -> datetime:
    """Stores a ticket, and returns when it expires. Issuing it again does not extend that."""
    rows = await database.fetch(
        """INSERT INTO tickets VALUES ($1, $2, $3, steady_now() + make_interval(secs => $4))
        ON CONFLICT (hash) DO UPDATE SET resource = excluded.resource RETURNING expires_at""",
        hashed(ticket),
        by.hash,
        resource,
        TICKET_SECONDS,
    )
    expires_at: datetime = rows[0][0]
    return expires_at


async def ticket_grant(database: Database, ticket: str, resource: str | None) -> Grant | None:
    """Returns the grant behind an unexpired ticket for `resource`, or with None for any."""
    row = await database.fetch_one(
        f"""{_GRANT} JOIN tickets ON token = tokens.hash
        WHERE tickets.hash = $1 AND resource = coalesce($2, resource)
        AND tickets.expires_at > steady_now() AND {UNEXPIRED}""",
        hashed(ticket),
        resource,
    )
    return Grant(*row) if row else None


async def delete_old(database: Database) -> None:
    """Deletes tokens and tickets a day after they expire, as a retry may still ask for them."""
    for table in ("tickets", "tokens"):
        await database.fetch(
            f"DELETE FROM {table} WHERE expires_at < steady_now() - interval '1 day'"
        )
