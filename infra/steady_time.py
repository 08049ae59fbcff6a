"""Sets Fero's time back, which a running server never does."""

from infra.connecting import PlainConnection


async def reset(connection: PlainConnection) -> None:
    """Makes the next node take Postgres's time, and count all before its start as an outage."""
    await connection.execute(
        """UPDATE heartbeat SET last_beat = 0, system_time = 0, edges = '{0}';
        UPDATE jobs SET due = now() WHERE due > now()"""
    )
