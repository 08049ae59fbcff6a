"""Players' names, and the tokens and tickets that stand for them. Those are stored as hashes."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import datetime

from domain.game.state import HOUSE_BOTS
from domain.refusal import Refusal
from domain.tournament.entries import Account
from infra.database import Database
from infra.ids import new_id
from infra.recent import Recent

TICKET_SECONDS = 60
_REMEMBERED = 50_000


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names = Recent[str, str](_REMEMBERED)
        self._holders = Recent[bytes, str](_REMEMBERED)

    async def register(self, name: str, bot: bool = False) -> tuple[str, str]:
        """The new player's id and token."""
        player, token = new_id("p"), _new_token()
        await self._database.fetch(
            """WITH player AS (INSERT INTO players (id, name, bot) VALUES ($1, $2, $4) RETURNING id)
            INSERT INTO tokens SELECT $3, id FROM player""",
            player,
            name,
            hashed(token),
            bot,
        )
        return player, token

    async def issue_token(self, player: str) -> str:
        token = _new_token()
        await self._database.fetch("INSERT INTO tokens VALUES ($1, $2)", hashed(token), player)
        return token

    async def account(self, player: str) -> Account:
        query = "SELECT id, login IS NOT NULL, bot FROM players WHERE id = $1"
        row = await self._database.fetch_one(query, player)
        if row is None or player in HOUSE_BOTS:
            raise Refusal("not_found", "There is no such player.")
        return Account(*row)

    async def names(self, players: Iterable[str]) -> dict[str, str]:
        names, unknown = {}, []
        for player in players:
            try:
                names[player] = self._names[player]
            except KeyError:
                unknown.append(player)
        if unknown:
            query = "SELECT id, name FROM players WHERE id = ANY($1)"
            for player, name in await self._database.fetch(query, unknown):
                names[player] = self._names.keep(player, name)
        return names

    async def token_holder(self, token: str) -> str | None:
        hash_ = hashed(token)
        if player := self._holders.get(hash_):
            return player
        row = await self._database.fetch_one("SELECT player FROM tokens WHERE hash = $1", hash_)
        if row is None:
            return None
        return self._holders.keep(hash_, row[0])

    async def issue_ticket(self, ticket: str, token: str, resource: str) -> datetime:
        """When it expires. Issuing the same ticket again does not put that off."""
        rows = await self._database.fetch(
            """INSERT INTO tickets VALUES ($1, $2, $3, now() + make_interval(secs => $4))
            ON CONFLICT (hash) DO UPDATE SET resource = excluded.resource RETURNING expires_at""",
            hashed(ticket),
            hashed(token),
            resource,
            TICKET_SECONDS,
        )
        expires_at: datetime = rows[0][0]
        return expires_at

    async def ticket_holder(self, ticket: str, resource: str) -> str | None:
        row = await self._database.fetch_one(
            """SELECT player FROM tickets JOIN tokens ON tokens.hash = token
            WHERE tickets.hash = $1 AND resource = $2 AND expires_at > now()""",
            hashed(ticket),
            resource,
        )
        return row[0] if row else None

    async def forget_old_tickets(self) -> None:
        """They are kept for as long as the idempotency keys that may have asked for them."""
        await self._database.fetch(
            "DELETE FROM tickets WHERE expires_at < now() - interval '1 day'"
        )


def _new_token() -> str:
    return f"fero_{secrets.token_urlsafe(32)}"


def hashed(secret: str) -> bytes:
    """The secrets are 256 random bits, so a fast, unsalted hash is enough."""
    return hashlib.sha256(secret.encode()).digest()
