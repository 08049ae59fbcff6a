"""Apps' requests for access, and the app that holds a token."""

from alembic import op

revision = "0023"
down_revision = "0022"

STATEMENTS = [
    "ALTER TABLE tokens ADD IF NOT EXISTS client_id text, ADD IF NOT EXISTS site text",
    # `hash` is that of an authorisation code or, where there is a `user_code`, of a device code.
    """CREATE TABLE IF NOT EXISTS authorizations (
        hash bytea PRIMARY KEY,
        client_id text NOT NULL,
        scopes text[] NOT NULL,
        expires_at timestamptz NOT NULL,
        status text NOT NULL,
        approver bytea REFERENCES tokens ON DELETE CASCADE,
        issued bytea,
        redirect_uri text,
        code_challenge text,
        user_code bytea UNIQUE,
        poll_seconds integer,
        polled_at timestamptz
    )""",
    "CREATE INDEX IF NOT EXISTS authorizations_approver ON authorizations (approver)",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
