"""Runs Alembic on an asyncpg connection, under a lock."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from infra.connecting import PlainConnection
from infra.errors import SetupError
from infra.keys.signing import Signer

_MIGRATION_LOCK = int.from_bytes(b"fero")
"""The first release's migrations take only this lock, and not that of `schema.exclusively`."""


async def upgrade(connection: PlainConnection, revision: str, signer: Signer | None) -> None:
    """Migrates to `revision` in one transaction, and closes the connection."""

    async def connected() -> PlainConnection:
        return connection

    engine = create_async_engine(
        "postgresql+asyncpg://", async_creator=connected, poolclass=NullPool
    )
    try:
        async with engine.begin() as transaction:
            await transaction.run_sync(_upgrade, revision, signer)
    except DBAPIError as error:
        raise SetupError(f"Cannot create Fero's tables: {error.orig}") from error


def _upgrade(connection: Connection, revision: str, signer: Signer | None) -> None:
    connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection, "signer": signer})
    config.set_main_option("script_location", "migrations:.")
    command.upgrade(config, revision)
