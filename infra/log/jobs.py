"""Follow-up work, stored in the transaction that calls for it. Each job is safe to run twice."""

from typing import NamedTuple

from infra.database import Connection, Database


class Job(NamedTuple):
    id: int
    kind: str
    subject: str
    attempts: int


async def add(kind: str, subject: str, connection: Connection, delay: float = 0) -> None:
    await connection.execute(
        """INSERT INTO jobs (kind, subject, due)
        VALUES ($1, $2, steady_now() + make_interval(secs => $3))""",
        *(kind, subject, delay),
    )


async def claim(database: Database, kinds: list[str], most: int, lease: float = 2) -> list[Job]:
    """A claim is also the back-off: unless finished, the job is due again, later each time."""
    rows = await database.fetch(
        """UPDATE jobs SET attempts = attempts + 1,
            due = steady_now() + make_interval(secs => least($3 * 2 ^ least(attempts, 12), 3600))
        WHERE id = ANY(ARRAY(
            SELECT id FROM jobs WHERE due <= steady_now() AND kind = ANY($1)
            ORDER BY due LIMIT $2 FOR UPDATE SKIP LOCKED
        )) RETURNING id, kind, subject, attempts""",
        *(kinds, most, lease),
    )
    return [Job(*row) for row in rows]


async def put_off(database: Database, job: Job, seconds: float) -> None:
    query = "UPDATE jobs SET due = steady_now() + make_interval(secs => $2) WHERE id = $1"
    await database.fetch(query, job.id, seconds)


async def finish(database: Database, job: Job) -> None:
    await database.fetch("DELETE FROM jobs WHERE id = $1", job.id)


async def longest_wait(database: Database) -> float:
    query = "SELECT greatest(extract(epoch FROM steady_now() - min(due)), 0) FROM jobs"
    return float((await database.fetch(query))[0][0])
