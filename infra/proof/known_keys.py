"""The signing keys that a database knows, and whether a node or a backup may use a given one."""

import os
from pathlib import Path

from infra import schema
from infra.connecting import PlainConnection
from infra.errors import SetupError
from infra.proof.signatures import key_id
from infra.proof.signing import Signer, secret_in, secret_in_use, vouch_for, vouched_keys

_USE_THE_SERVERS = "give the server's --data, or its FERO_SIGNING_KEY"


async def settle(connection: PlainConnection, folder: Path) -> Signer:
    """The key that this node will sign with. A refused node has made and changed nothing.

    A key that the database lists is always taken, so no row planted there can stop a restart.
    """
    secret, known = secret_in_use(folder), await listed(connection)
    if known and not (secret and Signer(secret).public_key.hex() in known):
        await _check_change_of_key(connection, known, vouched_keys(folder))
    signer = Signer(secret or secret_in(folder))
    vouch_for(signer, folder)
    return signer


async def _check_change_of_key(
    connection: PlainConnection, known: list[str], vouched: frozenset[str]
) -> None:
    """A new key must be meant as a change, and not come from a node that was set up alone.

    A key that nobody chose is held to more than FERO_SIGNING_KEY is: that setting may just
    have been forgotten.
    """
    strangers = [key for key in known if key not in vouched]
    chosen = bool(os.environ.get("FERO_SIGNING_KEY"))
    if strangers and (strangers == known or not chosen or await schema.is_served(connection)):
        raise SetupError(
            "This database is signed with a key that this node does not have: give every node "
            "the same FERO_SIGNING_KEY (see signing.key in the first node's data folder). If that "
            "key is lost or retired, and only if you know its public key to be yours, set "
            f"FERO_OLD_PUBLIC_KEYS={','.join(strangers)}"
        )
    if not chosen and await schema.is_served(connection):
        raise SetupError(
            "Other nodes are serving this database with a key that this node does not have: give "
            "every node the same FERO_SIGNING_KEY, or stop them all to change the key."
        )


async def listed(connection: PlainConnection) -> list[str]:
    """The public keys in the database, oldest first."""
    if not await schema.has_table(connection, "signing_keys"):
        return []
    rows = await connection.fetch("SELECT public_key FROM signing_keys ORDER BY created_at")
    return [key.hex() for (key,) in rows]


async def add(connection: PlainConnection, signer: Signer) -> None:
    query = "INSERT INTO signing_keys VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await connection.execute(query, signer.id, signer.public_key)


async def make_current(connection: PlainConnection, signer: Signer) -> str | None:
    """Notes that the server now signs with this key. Returns the id of another that it replaces."""
    before = await _current(connection)
    if before == signer.public_key:
        return None
    await add(connection, signer)
    await connection.execute(
        """INSERT INTO current_key VALUES (true, $1)
        ON CONFLICT (only_row) DO UPDATE SET public_key = $1""",
        signer.public_key,
    )
    return key_id(before) if before else None


async def signer_for_backup(connection: PlainConnection, folder: Path) -> Signer:
    """The key that the server signs with now, or a refusal."""
    signer, known = required_signer(folder), await listed(connection)
    if not known:
        return signer
    if signer.public_key.hex() not in known:
        raise SetupError(f"This signing key has never served this database: {_USE_THE_SERVERS}.")
    vouched = vouched_keys(folder)
    newest = bytes.fromhex([key for key in known if key in vouched][-1])
    current = await _current(connection) or newest  # an older schema has no note of it
    if current != signer.public_key:
        raise SetupError(
            f"The server now signs with the key {key_id(current)}, and this backup would hold "
            f"{signer.id}: {_USE_THE_SERVERS}."
        )
    return signer


def required_signer(folder: Path) -> Signer:
    """For a command, which makes no key: it may be run from a folder that is then thrown away."""
    if secret := secret_in_use(folder):
        return Signer(secret)
    raise SetupError(f"{folder} holds no signing key: {_USE_THE_SERVERS}.")


async def _current(connection: PlainConnection) -> bytes | None:
    if not await schema.has_table(connection, "current_key"):
        return None
    key: bytes | None = await connection.fetchval("SELECT public_key FROM current_key")
    return key
