"""The listing of a league's tournament gains its season, and what the league's calendar shows."""

from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.execute(
        """INSERT INTO jobs (kind, payload) SELECT 'rebuild', jsonb_build_object('stream', id)
        FROM competitions WHERE listing ->> 'league' IS NOT NULL AND listing -> 'season' IS NULL"""
    )
