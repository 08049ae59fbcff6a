"""Apps' requests for access, until they are exchanged for tokens. Codes are stored as hashes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from infra.database import Database
from infra.stores import tokens
from infra.stores.tokens import Grant, Scope, hashed

CODE_SECONDS = 120
DEVICE_SECONDS = 600
POLL_SECONDS = 5
_JITTER_SECONDS = 1
"""How early a poll may come, since the one before it may have been held up on its way."""

Status = Literal["pending", "denied", "approved", "used"]

_SELECT = f"""SELECT a.hash, a.client_id, a.scopes, redirect_uri, code_challenge, status, player,
    a.expires_at <= steady_now(),
    coalesce(steady_now() < polled_at + make_interval(secs => poll_seconds - {_JITTER_SECONDS}),
        false)
    FROM authorizations a LEFT JOIN tokens ON tokens.hash = approver"""


class Request(NamedTuple):
    """What an app asks for. Only the code flow has a redirect and a challenge."""

    client_id: str
    scopes: Sequence[Scope]
    redirect_uri: str | None = None
    code_challenge: str | None = None


class Authorization(NamedTuple):
    hash: bytes
    request: Request
    status: Status
    player: str | None
    """Who approved it."""
    expired: bool
    polled_too_soon: bool


async def add_code(database: Database, code: str, request: Request, by: Grant) -> None:
    """Stores an approved request. It lapses if the token that approved it is revoked."""
    await database.fetch(
        """INSERT INTO authorizations
            (hash, client_id, scopes, redirect_uri, code_challenge, approver, status, expires_at)
        SELECT $1, $2, $3, $4, $5, hash, 'approved', steady_now() + make_interval(secs => $7)
        FROM tokens WHERE hash = $6 FOR KEY SHARE ON CONFLICT DO NOTHING""",
        *(hashed(code), *request, by.hash, CODE_SECONDS),
    )


async def add_device(database: Database, code: str, user_code: str, request: Request) -> bool:
    """Stores a device's request. Returns False if another has that user code."""
    rows = await database.fetch(
        """INSERT INTO authorizations
            (hash, user_code, client_id, scopes, poll_seconds, status, expires_at)
        VALUES ($1, $2, $3, $4, $5, 'pending', steady_now() + make_interval(secs => $6))
        ON CONFLICT DO NOTHING RETURNING true""",
        *(hashed(code), hashed(user_code), request.client_id, request.scopes),
        *(POLL_SECONDS, DEVICE_SECONDS),
    )
    return bool(rows)


async def by_code(database: Database, code: str) -> Authorization | None:
    return await _find(database, "a.hash = $1 AND user_code IS NULL", code)


async def by_device_code(database: Database, code: str) -> Authorization | None:
    return await _find(database, "a.hash = $1 AND user_code IS NOT NULL", code)


async def by_user_code(database: Database, user_code: str) -> Authorization | None:
    return await _find(database, "user_code = $1", user_code)


async def answer(database: Database, hash_: bytes, approver: Grant | None) -> None:
    """Approves a device's request, or with None denies it. Only the first answer counts."""
    await database.fetch(
        """UPDATE authorizations SET status = $2,
            approver = (SELECT hash FROM tokens WHERE hash = $3 FOR KEY SHARE)
        WHERE hash = $1 AND status = 'pending'""",
        *(hash_, "approved" if approver else "denied", approver and approver.hash),
    )


async def note_poll(database: Database, hash_: bytes, too_soon: bool) -> None:
    await database.fetch(
        """UPDATE authorizations SET polled_at = steady_now(), poll_seconds = poll_seconds + $2
        WHERE hash = $1""",
        *(hash_, POLL_SECONDS if too_soon else 0),
    )


async def redeem(database: Database, approved: Authorization, token: str, site: str | None) -> bool:
    """Stores the app's token. Returns False if the request has been used, or has lapsed.

    Locking the player first keeps the new token from slipping past a change of password.
    """
    async with database.transaction() as connection:
        query = "SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE"
        await connection.execute(query, approved.player)
        await tokens.check_room(connection, approved.player or "")
        rows = await connection.fetch(
            """WITH used AS (
                UPDATE authorizations SET status = 'used', issued = $2
                WHERE hash = $1 AND status = 'approved' RETURNING client_id, scopes
            ) INSERT INTO tokens (hash, player, name, scopes, client_id, site)
            SELECT $2, $3, client_id, scopes, client_id, $4 FROM used RETURNING true""",
            *(approved.hash, hashed(token), approved.player, site),
        )
    return bool(rows)


async def issued_token(database: Database, hash_: bytes) -> bytes | None:
    """Returns the hash of the token that the request was exchanged for."""
    row = await database.fetch_one("SELECT issued FROM authorizations WHERE hash = $1", hash_)
    return row[0] if row else None


async def delete_old(database: Database) -> None:
    """Deletes requests an hour after they expire. Until then, a late client is told why."""
    await database.fetch(
        "DELETE FROM authorizations WHERE expires_at < steady_now() - interval '1 hour'"
    )


async def _find(database: Database, condition: str, secret: str) -> Authorization | None:
    row = await database.fetch_one(f"{_SELECT} WHERE {condition}", hashed(secret))
    return Authorization(row[0], Request(*row[1:5]), *row[5:]) if row else None
