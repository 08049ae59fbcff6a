"""Payments become events. The table that held them knew when, but not who."""

from alembic import op
from sqlalchemy import text

from domain.chain import GENESIS, canonical, link

revision = "0012"
down_revision = "0011"

STATEMENTS = [
    # The read model of payments. A row outlives a ruling that takes its debt away and back.
    """CREATE TABLE debt_marks (
        debt text COLLATE "C" PRIMARY KEY,
        stream text COLLATE "C" NOT NULL UNIQUE,
        paid boolean NOT NULL,
        marked_by text COLLATE "C",
        marked_at bigint NOT NULL
    )""",
    "CREATE INDEX ON debt_marks (marked_by) WHERE marked_by IS NOT NULL",
    "LOCK TABLE payments",
    """INSERT INTO debt_marks
        SELECT debt, 'b' || substr(debt, 5), true, NULL, floor(extract(epoch FROM paid_at) * 1000)
        FROM payments""",
    "DROP TABLE payments",
]

_PAGE = text(
    "SELECT debt, stream, marked_at FROM debt_marks WHERE debt > :after ORDER BY 1 LIMIT 2000"
)
_APPEND = text("INSERT INTO events VALUES (:stream, 1, :hash, convert_from(:body, 'UTF8')::json)")


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
    connection, after = op.get_bind(), ""
    while marks := connection.execute(_PAGE, {"after": after}).all():
        connection.execute(_APPEND, [_event(*mark) for mark in marks])
        after = marks[-1].debt


def _event(debt: str, stream: str, at: int) -> dict[str, object]:
    body = canonical({"type": "debt_paid", "debt": debt, "at": at})
    return {"stream": stream, "hash": link(b"fero/payment", GENESIS, body), "body": body}
