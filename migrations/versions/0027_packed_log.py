"""A column for packed events, and narrower idempotency keys. No stored event is rewritten."""

from alembic import op
from sqlalchemy import inspect

revision = "0027"
down_revision = "0026"


def _number(column: str, first: int, bits: int) -> str:
    return f"('x' || encode(substr({column}, {first}, {bits // 8}), 'hex'))::bit({bits})"


STATEMENTS = [
    "ALTER TABLE events ADD packed bytea, ALTER body DROP NOT NULL",
    # What the log's one statement takes. The fields from `previous` on are a command's, and are
    # set only on its first event.
    """CREATE TYPE new_event AS (
        stream text, seq integer, hash bytea, body bytea, packed bytea, command integer,
        previous bytea, last_seq integer, alarm bigint, key bigint, fingerprint integer,
        key_stream text
    )""",
    "DROP INDEX idempotency_keys_stored_at_idx",
    "ALTER TABLE idempotency_keys RENAME stored_at TO minute",
    f"""ALTER TABLE idempotency_keys
        ALTER id TYPE bigint USING {_number("id", 1, 64)}::bigint,
        ALTER fingerprint TYPE integer
            USING ({_number("id", 9, 32)} # {_number("fingerprint", 1, 32)})::integer,
        ALTER stream DROP NOT NULL,
        ALTER minute DROP DEFAULT,
        ALTER minute TYPE integer USING date_part('epoch', minute) / 60,
        ALTER minute SET DEFAULT date_part('epoch', now()) / 60""",
]


def upgrade() -> None:
    if all(column["name"] != "packed" for column in inspect(op.get_bind()).get_columns("events")):
        for statement in STATEMENTS:
            op.execute(statement)
