"""Gets a database ready, for `fero serve` and `fero migrate`. Nodes take turns at it."""

from collections.abc import Callable
from pathlib import Path

from infra import schema
from infra.embedded.folders import make_data_folder
from infra.proof import known_keys
from infra.proof.signing import Signer, secret_in_use


async def prepare_to_serve(url: str, data: Path, tell: Callable[[str], None]) -> Signer:
    """Settles this node's key, and then migrates: a migration may seal stored history with it."""
    async with schema.exclusively(url) as connection:
        outdated = await schema.may_migrate(connection)
        make_data_folder(data)
        signer = await known_keys.settle(connection, data)
        if outdated:
            await schema.upgrade(url, signer)
        await schema.require_writer(connection)
        if replaced := await known_keys.make_current(connection, signer):
            tell(
                f"The signing key changes from {replaced} to {signer.id}: give all nodes this one."
            )
    return signer


async def bring_up_to_date(url: str, data: Path) -> bool:
    """Migrates, and says whether there was need. A database that nobody has served needs no key."""
    async with schema.exclusively(url) as connection:
        if not await schema.may_migrate(connection):
            return False
        if not secret_in_use(data) and not await known_keys.listed(connection):
            await schema.upgrade(url, None)
            return True
        known_keys.required_signer(data)
        make_data_folder(data)
        signer = await known_keys.settle(connection, data)
        await schema.upgrade(url, signer)
        await known_keys.add(connection, signer)
    return True
