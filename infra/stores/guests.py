"""Players whom an organiser has entered by name, and the links that claim their place."""

import secrets
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from infra.database import Connection, Database
from infra.log import jobs
from infra.stores import tokens

_FINISH_AFTER_SECONDS = 2


class FinishClaim(jobs.Job, frozen=True):
    """Move whatever places the request that claimed this guest did not get to."""

    kind = "finish_claim"
    guest: str


class Taken(NamedTuple):
    """A used claim link. `places` are the guest's competitions when it was first used."""

    places: list[str]
    token: str | None


async def create(names: Mapping[str, str], connection: Connection) -> None:
    """Creates guests from their names by id, each with a claim link and no token."""
    await connection.execute(
        """WITH guest AS (INSERT INTO players SELECT * FROM unnest($1::text[], $2::text[]))
        INSERT INTO claims SELECT * FROM unnest($1::text[], $3::text[])""",
        list(names),
        list(names.values()),
        [secrets.token_urlsafe(16) for _ in names],
    )


async def open_claims(database: Database, players: Iterable[str]) -> dict[str, str]:
    """Returns the code of each of these players' claim links that is still unused."""
    query = "SELECT guest, code FROM claims WHERE guest = ANY($1) AND claimed_by IS NULL"
    return {row["guest"]: row["code"] for row in await database.fetch(query, list(players))}


async def by_claim_code(database: Database, code: str) -> str | None:
    row = await database.fetch_one("SELECT guest FROM claims WHERE code = $1", code)
    return row[0] if row else None


async def sign_in(
    database: Database, guest: str, key: str | None, places: list[str]
) -> Taken | None:
    """Uses the claim link to issue a token for the guest. Returns None if it has been used.

    A retry with the same idempotency `key` gets another token for a day, unless the first token,
    which was made at `claimed_at`, has been revoked.
    """
    async with database.transaction() as connection:
        row = await connection.fetchrow(
            """UPDATE claims SET claimed_by = guest, claimed_at = coalesce(claimed_at, now()),
                competitions = coalesce(competitions, $2), key_hash = $3
            WHERE guest = $1 AND (claimed_by IS NULL
                OR key_hash = $3 AND claimed_at > now() - interval '1 day'
            ) RETURNING competitions, claimed_at = now() AS first, claimed_at""",
            *(guest, places, tokens.hashed(key) if key else None),
        )
        query = "SELECT FROM tokens WHERE player = $1 AND created_at = $2"
        if row and (row["first"] or await connection.fetch(query, guest, row["claimed_at"])):
            return Taken(row["competitions"], await tokens.issue_full(connection, guest))
    return None


async def claim_for(database: Database, guest: str, player: str, places: list[str]) -> Taken | None:
    """Uses the claim link for an account, and adds the job that moves the guest's places to it.

    Returns None if another account has used the link.
    """
    async with database.transaction() as connection:
        row = await connection.fetchrow(
            """UPDATE claims SET claimed_by = $2, claimed_at = coalesce(claimed_at, now()),
                competitions = coalesce(competitions, $3)
            WHERE guest = $1 AND coalesce(claimed_by, $2) = $2 RETURNING competitions""",
            *(guest, player, places),
        )
        if row and player != guest:
            await jobs.add(FinishClaim(guest), connection, _FINISH_AFTER_SECONDS)
    return Taken(row[0], None) if row else None


async def claimant(database: Database, guest: str) -> str | None:
    """Returns the account that has claimed the guest's places, if any has."""
    query = "SELECT claimed_by FROM claims WHERE guest = $1 AND claimed_by <> guest"
    row = await database.fetch_one(query, guest)
    return row[0] if row else None


async def reopen(database: Database, guest: str, player: str) -> None:
    """Makes the claim link usable again, if it was `player` who used it."""
    await database.fetch(
        """UPDATE claims SET claimed_by = NULL, claimed_at = NULL, competitions = NULL
        WHERE guest = $1 AND claimed_by = $2""",
        *(guest, player),
    )
