"""Prepares a database for `fero serve` and `fero migrate`, one node at a time."""

from collections.abc import Callable
from pathlib import Path

from infra import schema
from infra.embedded.folders import make_data_folder
from infra.errors import SetupError
from infra.keys import known_keys, sealed_flag
from infra.keys.signing import KeyNeeded, Signer, secret_in_use, vouch_for


async def prepare_to_serve(
    url: str, data: Path, tell: Callable[[str], None], reuse_key: bool = False
) -> Signer:
    """Chooses this node's key, and then migrates, which may seal stored history with it."""
    async with schema.exclusively(url) as connection:
        outdated = await schema.may_migrate(connection)
        make_data_folder(data)
        signer = await known_keys.choose_signer(connection, data, reuse_key)
        retiring = await known_keys.retired_by(connection, signer, data)
        if outdated:
            await _upgrade(url, signer, data)
        sealed_flag.write(data)
        await schema.require_writer(connection)
        if replaced := await known_keys.make_current(connection, signer, retiring):
            tell(
                f"The signing key changes from {replaced} to {signer.id}: give all nodes this one."
            )
    return signer


async def bring_up_to_date(url: str, data: Path, seal_again: bool) -> str | None:
    """Migrates, and returns the revision found. A database that nobody has served needs no key."""
    async with schema.exclusively(url) as connection:
        found = await schema.known_revision(connection)
        if not await schema.may_migrate(connection):
            return found
        if not secret_in_use(data) and not await known_keys.listed(connection):
            await schema.upgrade(url, None)
            return found
        signer = await known_keys.listed_signer(connection, data)
        make_data_folder(data)
        vouch_for(signer, data)
        await _upgrade(url, signer, data, seal_again)
        sealed_flag.write(data)
    return found


async def _upgrade(url: str, signer: Signer, data: Path, seal_again: bool = False) -> None:
    """Migrates, but withholds the key if this folder's history has been sealed before.

    Otherwise the tables' owner could drop the seals and set the revision back, to have a forgery
    sealed.
    """
    may_seal = seal_again or not sealed_flag.exists(data)
    try:
        await schema.upgrade(url, signer if may_seal else None)
    except KeyNeeded as error:
        raise SetupError(
            f"This database's history has no seals, but {data} has been used with sealed history. "
            "If you went back to an older Fero or an older database, run `fero migrate "
            "--seal-again`. If not, someone has removed the seals: restore a backup."
        ) from error
