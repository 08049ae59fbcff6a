"""Follow-up work, stored in the transaction that calls for it. Each job is safe to run twice."""

from typing import ClassVar, NamedTuple

from msgspec import json

from domain.value import Value
from infra.database import Connection, Database


class Job(Value, frozen=True):
    """The payload of a job. Each subclass names its `kind`; renaming a field takes a migration."""

    kind: ClassVar[str]

    def encoded(self) -> str:
        return json.encode(self).decode()


class ClaimedJob(NamedTuple):
    id: int
    kind: str
    payload: str
    attempts: int


async def add(job: Job, connection: Connection, delay: float = 0) -> None:
    await connection.execute(
        """INSERT INTO jobs (kind, payload, due)
        VALUES ($1, $2, steady_now() + make_interval(secs => $3))""",
        *(job.kind, job.encoded(), delay),
    )


async def postpone(job: Job, connection: Connection, delay: float) -> bool:
    """Has a stored job come due after `delay` instead. Returns False if there is no such job."""
    moved = await connection.fetch(
        """UPDATE jobs SET due = steady_now() + make_interval(secs => $3)
        WHERE kind = $1 AND payload = $2 RETURNING true""",
        *(job.kind, job.encoded(), delay),
    )
    return bool(moved)


async def cancel(job: Job, connection: Connection) -> None:
    query = "DELETE FROM jobs WHERE kind = $1 AND payload = $2"
    await connection.execute(query, job.kind, job.encoded())


async def claim(
    database: Database, kinds: list[str], most: int, lease: float = 2
) -> list[ClaimedJob]:
    """Takes jobs that are due. One that is not finished comes due again, later each time."""
    rows = await database.fetch(
        """UPDATE jobs SET attempts = attempts + 1,
            due = steady_now() + make_interval(secs => least($3 * 2 ^ least(attempts, 12), 3600))
        WHERE id = ANY(ARRAY(
            SELECT id FROM jobs WHERE due <= steady_now() AND kind = ANY($1)
            ORDER BY due LIMIT $2 FOR UPDATE SKIP LOCKED
        )) RETURNING id, kind, payload, attempts""",
        *(kinds, most, lease),
    )
    return [ClaimedJob(*row) for row in rows]


async def put_off(database: Database, job: ClaimedJob, seconds: float) -> None:
    query = "UPDATE jobs SET due = steady_now() + make_interval(secs => $2) WHERE id = $1"
    await database.fetch(query, job.id, seconds)


async def finish(database: Database, job: ClaimedJob) -> None:
    await database.fetch("DELETE FROM jobs WHERE id = $1", job.id)


async def longest_wait(database: Database) -> float:
    query = "SELECT greatest(extract(epoch FROM steady_now() - min(due)), 0) FROM jobs"
    return float((await database.fetch(query))[0][0])
