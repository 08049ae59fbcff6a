"""The signing keys that a database knows, and whether a node or a backup may use a given one."""

import os
from contextlib import suppress
from pathlib import Path

from domain.replay.record import key_id
from infra import schema
from infra.connecting import PlainConnection
from infra.errors import SetupError
from infra.keys.signing import (
    Signer,
    kept_in,
    registered,
    secret_in,
    secret_in_use,
    vouch_for,
    vouched_keys,
)

_USE_THE_SERVERS = "give the server's --data, or its FERO_SIGNING_KEY"


async def choose_signer(connection: PlainConnection, folder: Path, reuse_key: bool) -> Signer:
    """Returns the key that this node will sign with. If it refuses, it has changed nothing.

    A key that the database lists is accepted unless it is retired, whatever other keys are listed.
    """
    secret, known = secret_in_use(folder), await listed(connection)
    if known and not (secret and Signer(secret).public_key.hex() in known):
        await _check_change_of_key(connection, known, vouched_keys(folder))
    signer = Signer(secret or secret_in(folder))
    current, retired = await _current_and_retired(connection)
    if current and signer.public_key in retired and not reuse_key:
        raise SetupError(
            f"This node's signing key, {signer.id}, is retired: set FERO_SIGNING_KEY to the "
            f"private key of {key_id(current)}, which replaced it. To go back to the retired key, "
            "start once with --reuse-key."
        )
    vouch_for(signer, folder)
    return signer


async def _check_change_of_key(
    connection: PlainConnection, known: list[str], vouched: frozenset[str]
) -> None:
    """Refuses a key that is new to the database, unless the operator means to change keys.

    A key that is not from FERO_SIGNING_KEY is checked more strictly, since that setting may just
    have been forgotten on this node.
    """
    untrusted = [key for key in known if key not in vouched]
    chosen = bool(os.environ.get("FERO_SIGNING_KEY"))
    if untrusted and (untrusted == known or not chosen or await schema.is_served(connection)):
        raise SetupError(
            "This database is signed with a key that this node does not have: give every node "
            "the same FERO_SIGNING_KEY (see signing.key in the first node's data folder). If that "
            "key is lost or retired, and only if you know its public key to be yours, set "
            f"FERO_OLD_PUBLIC_KEYS={','.join(untrusted)}"
        )
    if not chosen and await schema.is_served(connection):
        raise SetupError(
            "Other nodes are serving this database with a key that this node does not have: give "
            "every node the same FERO_SIGNING_KEY, or stop them all to change the key."
        )


async def listed(connection: PlainConnection) -> list[str]:
    """Returns the public keys in the database, oldest first."""
    if not await schema.has_table(connection, "signing_keys"):
        return []
    return [key for _, key, _ in reversed(await registered(connection))]


async def add(connection: PlainConnection, signer: Signer) -> None:
    query = "INSERT INTO signing_keys VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await connection.execute(query, signer.id, signer.public_key)


async def retired_by(connection: PlainConnection, signer: Signer, folder: Path) -> set[bytes]:
    """Returns the keys that will be retired once a node has started with this one.

    A change of key retires all the others, and FERO_SIGNING_KEY retires the folder's key. Nodes of
    the first release may each have made a key: starting with one of those retires nothing.
    """
    known = {*map(bytes.fromhex, await listed(connection))}
    _, retired = await _current_and_retired(connection)
    if signer.public_key not in known - retired:
        retired |= known
    if secret := kept_in(folder):
        with suppress(SetupError):  # a damaged file does not matter while the setting is there
            retired |= known & {Signer(secret).public_key}
    return retired - {signer.public_key}


async def make_current(
    connection: PlainConnection, signer: Signer, retired: set[bytes]
) -> str | None:
    """Records that the server signs with this key. Returns the id of the one it replaces."""
    before, retired_before = await _current_and_retired(connection)
    if (before, retired_before) == (signer.public_key, retired):
        return None
    await add(connection, signer)
    await connection.execute(
        """INSERT INTO current_key VALUES (true, $1, $2)
        ON CONFLICT (only_row) DO UPDATE SET public_key = $1, retired = $2""",
        signer.public_key,
        [*retired],
    )
    return key_id(before) if before and before != signer.public_key else None


async def signer_for_backup(connection: PlainConnection, folder: Path) -> Signer:
    """Returns this folder's key, and refuses unless it is the one that the server signs with."""
    signer, known = await listed_signer(connection, folder), await listed(connection)
    if not known:
        return signer
    vouched = vouched_keys(folder)
    newest = bytes.fromhex([key for key in known if key in vouched][-1])
    current = (await _current_and_retired(connection))[0] or newest  # an older schema has none
    if current != signer.public_key:
        raise SetupError(
            f"The server now signs with the key {key_id(current)}, and this backup would hold "
            f"{signer.id}: {_USE_THE_SERVERS}."
        )
    return signer


async def listed_signer(connection: PlainConnection, folder: Path) -> Signer:
    """Returns the key for a CLI command. Refuses if there is none, or the database lacks it."""
    if not (secret := secret_in_use(folder)):
        raise SetupError(f"{folder} holds no signing key: {_USE_THE_SERVERS}.")
    signer, known = Signer(secret), await listed(connection)
    if known and signer.public_key.hex() not in known:
        raise SetupError(f"This signing key has never served this database: {_USE_THE_SERVERS}.")
    return signer


async def _current_and_retired(connection: PlainConnection) -> tuple[bytes | None, set[bytes]]:
    if await schema.has_table(connection, "current_key") and (
        row := await connection.fetchrow("SELECT public_key, retired FROM current_key")
    ):
        return row[0], set(row[1])
    return None, set()
