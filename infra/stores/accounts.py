"""Logins and bans, and exporting or erasing all that is stored about a person."""

import secrets
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import asyncpg

from domain.game.house_bots import HOUSE_BOTS
from domain.refusal import Refusal
from domain.value import Value
from infra.database import Connection, Database, Queryable
from infra.log import jobs
from infra.stores import passwords, player_changes, tokens
from infra.stores.players import no_such_player

ERASED_NAME = "Erased player"
_LAST_REQUESTS_SECONDS = 1
"""It waits until a request that another node let in meanwhile has taken its place."""

_PROFILE = "id, name, login, bot, operator, banned, created_at"
_INVITED = """SELECT DISTINCT player FROM invitations WHERE NOT declined AND NOT lapsed AND (
    inviter = $1 OR game IN (SELECT game FROM game_lists WHERE list = $1 AND status = 'waiting')
)"""
"""SQL for the players whose feeds show this player's name in an invitation."""
PERSONAL_DATA = {
    "games": "SELECT game, status FROM game_lists WHERE list = $1 ORDER BY created",
    "results": """SELECT source, league, size, place, faults_made, faults_punished, faults_caught
        FROM results WHERE player = $1 ORDER BY finished""",
    "competitions": "SELECT competition, staff FROM competition_lists WHERE list = $1",
    "claims": """SELECT guest, name, claimed_at FROM claims JOIN players ON id = guest
        WHERE claimed_by = $1""",
    "labels": "SELECT name, club FROM labels WHERE player = $1",
    "external_ids": "SELECT id, external_id FROM external_ids WHERE player = $1",
    "debts": """SELECT id, source, debtor, creditor, paid, owed FROM debts
        WHERE $1 IN (debtor, creditor) AND (paid OR owed)""",
    "payments": "SELECT debt, paid, marked_at FROM debt_marks WHERE marked_by = $1",
    "devices": "SELECT signed_in_at, misses FROM devices WHERE player = $1",
    "authorizations": """SELECT a.client_id, a.scopes, redirect_uri, status, a.expires_at
        FROM authorizations a JOIN tokens ON tokens.hash = approver WHERE player = $1""",
    "texts": "SELECT id, body FROM texts WHERE author = $1",
    "shares": "SELECT id, game, created_at, revoked FROM shares WHERE player = $1",
    "invitations": "SELECT game, inviter, created_at, declined FROM invitations WHERE player = $1",
    "notices": """SELECT position, notice ->> 'type' AS type, notice ->> 'game' AS game,
        notice ->> 'tournament' AS tournament FROM notices WHERE player = $1 ORDER BY position""",
    "webhooks": """SELECT id, source, url, events, created_at, token, disabled
        FROM webhooks WHERE owner = $1""",
}
"""The parts of a player's export, each with its query."""


class ReleasePlaces(jobs.Job, frozen=True):
    """Take a banned or erased player out of unfinished games and competitions."""

    kind = "release_places"
    player: str


class Profile(Value, frozen=True):
    id: str
    name: str
    login: str | None
    bot: bool
    operator: bool
    banned: bool
    created_at: datetime


class Credentials(NamedTuple):
    player: str
    password_hash: str | None


async def profile(database: Database, who: str) -> Profile:
    """Returns the account with that id or login. A login cannot look like an id."""
    row = await database.fetch_one(
        f"SELECT {_PROFILE} FROM players WHERE (id = $1 OR login = lower($1)) AND NOT erased", who
    )
    if row is None or row["id"] in HOUSE_BOTS:
        raise no_such_player(who)
    return Profile(*row)


async def credentials(database: Database, who: str) -> Credentials | None:
    row = await database.fetch_one("SELECT id, password_hash FROM players WHERE login = $1", who)
    return Credentials(*row) if row else None


async def sign_in(database: Database, known: Credentials) -> str | None:
    """Issues a token, or returns None if the password has changed since it was checked.

    The oldest sign-in tokens are revoked to make room, but none that a webhook depends on.
    """
    async with database.transaction() as connection:
        query = "SELECT true FROM players WHERE id = $1 AND password_hash = $2 FOR UPDATE"
        if not await connection.fetch(query, *known):
            return None
        if await connection.fetch(
            """DELETE FROM tokens WHERE hash = ANY(ARRAY(
                SELECT hash FROM tokens WHERE player = $1 AND name IS NULL
                AND NOT EXISTS (SELECT FROM webhooks WHERE token = tokens.id)
                ORDER BY created_at DESC OFFSET $2
            )) RETURNING true""",
            known.player,
            tokens.MOST_PER_PLAYER // 2,
        ):
            await player_changes.note_account(known.player, connection)
        return await tokens.issue_full(connection, known.player)


async def set_login(
    database: Database, player: str, login: str, hash_: str, keep: bytes | None, sign_out: bool
) -> None:
    """Sets a player's login and password.

    `sign_out` revokes every token but the one with the hash `keep`. It also disables the webhooks
    that name no token, as any of the revoked tokens may have made them.
    """
    try:
        async with database.transaction() as connection:
            query = "UPDATE players SET login = $2, password_hash = $3 WHERE id = $1 AND NOT erased"
            await connection.execute(query, player, login, hash_)
            if sign_out:
                query = "DELETE FROM tokens WHERE player = $1 AND hash IS DISTINCT FROM $2"
                await connection.execute(query, player, keep)
                await connection.execute(
                    """UPDATE webhooks SET disabled = 'token_ended'
                    WHERE owner = $1 AND token IS NULL AND disabled IS NULL""",
                    player,
                )
                await player_changes.note_account(player, connection)
    except asyncpg.UniqueViolationError as error:
        raise Refusal("login_taken") from error


async def reset_password(database: Database, who: str) -> tuple[Profile, str]:
    account, password = await profile(database, who), secrets.token_urlsafe(12)
    if account.login is None:
        raise Refusal("no_login")
    hash_ = await passwords.hashed(password, account.id, address="")
    await set_login(database, account.id, account.login, hash_, keep=None, sign_out=True)
    return account, password


async def rename(database: Database, player: str, name: str) -> None:
    async with database.transaction() as connection:
        await _update(connection, player, "name", name)


async def ban(database: Database, who: str, banned: bool) -> Profile:
    account = await profile(database, who)
    if banned and account.operator:
        raise Refusal("forbidden", "operator_ban")
    async with database.transaction() as connection:
        await _update(connection, account.id, "banned", banned)
        if banned:
            await jobs.add(ReleasePlaces(account.id), connection, _LAST_REQUESTS_SECONDS)
    return await profile(database, account.id)


async def banned_or_erased(database: Database, players: Iterable[str]) -> dict[str, bool]:
    """Returns those of the players who are erased (True) or only banned (False)."""
    query = "SELECT id, erased FROM players WHERE id = ANY($1) AND (banned OR erased)"
    return {row["id"]: row["erased"] for row in await database.fetch(query, list(players))}


async def erase(database: Database, player: str) -> None:
    """Deletes all that ties a player to a person. The id stays, because events hold it."""
    async with database.transaction() as connection:
        await connection.execute(
            """UPDATE players SET name = $2, login = NULL, password_hash = NULL,
            operator = false, erased = true WHERE id = $1""",
            player,
            ERASED_NAME,
        )
        # The names that organisers gave them, and the guests that stood in for them under those.
        labels = await connection.fetch(
            """WITH label AS (
                UPDATE labels SET name = $2, club = NULL WHERE player = $1 RETURNING id
            ), guest AS (
                UPDATE players SET name = $2, erased = true FROM label JOIN claims ON guest = id
                WHERE players.id = guest AND claimed_by IS DISTINCT FROM guest
            ) TABLE label""",
            *(player, ERASED_NAME),
        )
        await player_changes.note_accounts([row[0] for row in labels], connection)
        invited = await connection.fetch(_INVITED, player)
        await player_changes.note_feeds([row[0] for row in invited], connection)
        await delete_own_rows(connection, player)
        await jobs.add(ReleasePlaces(player), connection, _LAST_REQUESTS_SECONDS)
        await player_changes.note_account(player, connection)


async def delete_own_rows(database: Queryable, player: str) -> None:
    """Deletes an erased player's rows. Call it again for what was being committed meanwhile."""
    for statement in (
        "DELETE FROM tokens WHERE player = $1",
        "DELETE FROM devices WHERE player = $1",
        "DELETE FROM shares WHERE player = $1",
        "DELETE FROM external_ids WHERE player = $1",
        "DELETE FROM webhooks WHERE owner = $1",
        "DELETE FROM invitations WHERE player = $1",
        # The names of tournaments and leagues belong to all who play in them.
        "DELETE FROM texts WHERE author = $1 AND id !~ '^[tl]_'",
        "DELETE FROM claims WHERE claimed_by = $1",
        "DELETE FROM feeds WHERE player = $1",
        "DELETE FROM notices WHERE player = $1",
    ):
        await database.fetch(statement, player)


async def _update(connection: Connection, player: str, column: str, value: object) -> None:
    query = f"UPDATE players SET {column} = $2 WHERE id = $1 AND NOT erased"
    await connection.execute(query, player, value)
    await player_changes.note_account(player, connection)
