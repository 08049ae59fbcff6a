"""The players who stand in for people with no account, and the links that claim their place."""

import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from domain.people.decide import no_such_link
from infra.database import Connection, Database
from infra.stores import labels, tokens
from infra.stores.labels import Label

_CODE_BYTES = 16


class Link(NamedTuple):
    guest: str
    claimed_by: str | None
    places: list[str] | None
    """The guest's competitions when the link was used."""


async def create(guests: Sequence[Label], connection: Connection) -> None:
    """Creates a guest from each label, with the label's id, a claim link and no token."""
    await labels.add(guests, connection)
    await connection.execute(
        """WITH guest AS (INSERT INTO players SELECT * FROM unnest($1::text[], $2::text[]))
        INSERT INTO claims SELECT * FROM unnest($1::text[], $3::text[])""",
        [guest.id for guest in guests],
        [guest.name for guest in guests],
        _new_codes(len(guests)),
    )


async def open_claims(database: Database, players: Iterable[str]) -> dict[str, str]:
    """Returns the code of each of these players' claim links that is still unused."""
    query = "SELECT guest, code FROM claims WHERE guest = ANY($1) AND claimed_by IS NULL"
    return {row["guest"]: row["code"] for row in await database.fetch(query, list(players))}


async def link(database: Database, code: str) -> Link | None:
    query = "SELECT guest, claimed_by, competitions FROM claims WHERE code = $1"
    row = await database.fetch_one(query, code)
    return Link(*row) if row else None


async def sign_in(code: str, key: str | None, places: list[str], connection: Connection) -> str:
    """Uses the claim link to issue a token for the guest. Refuses if it has been used.

    A retry with the same idempotency `key` gets another token for a day, unless the first token,
    which was made at `claimed_at`, has been revoked.
    """
    row = await connection.fetchrow(
        """UPDATE claims SET claimed_by = guest, claimed_at = coalesce(claimed_at, now()),
            competitions = coalesce(competitions, $2), key_hash = $3
        WHERE code = $1 AND (claimed_by IS NULL
            OR key_hash = $3 AND claimed_at > now() - interval '1 day'
        ) RETURNING guest, claimed_at = now() AS first, claimed_at""",
        *(code, places, tokens.hashed(key) if key else None),
    )
    query = "SELECT FROM tokens WHERE player = $1 AND created_at = $2"
    if row and (row["first"] or await connection.fetch(query, row["guest"], row["claimed_at"])):
        return await tokens.issue_full(connection, row["guest"])
    raise no_such_link()


async def spend_link(code: str, player: str, places: list[str], connection: Connection) -> None:
    """Uses the claim link for an account. Fails the commit if someone else was first."""
    if not await connection.fetch(
        """UPDATE claims SET claimed_by = $2, claimed_at = now(), competitions = $3
        WHERE code = $1 AND claimed_by IS NULL RETURNING true""",
        *(code, player, places),
    ):
        raise no_such_link()


async def renew_links(guests: Iterable[str], connection: Connection) -> None:
    """Gives new, unused links to those of these players who are guests and have no token."""
    for guest in guests:
        await connection.execute(
            """UPDATE claims
            SET code = $2, claimed_by = NULL, claimed_at = NULL, competitions = NULL
            WHERE guest = $1 AND claimed_by IS DISTINCT FROM guest""",
            *(guest, *_new_codes(1)),
        )


def _new_codes(count: int) -> list[str]:
    """Draws them all in one system call, since each such call waits for the GIL again."""
    drawn = secrets.token_bytes(_CODE_BYTES * count)
    parts = (drawn[first : first + _CODE_BYTES] for first in range(0, len(drawn), _CODE_BYTES))
    return [urlsafe_b64encode(part).rstrip(b"=").decode() for part in parts]
