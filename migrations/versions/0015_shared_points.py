"""Has each league's tournaments scored again, so that ties in an open season share their points.

Otherwise a table would change whenever one of them was next touched. Closed seasons stay the same.
"""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute(
        """INSERT INTO jobs (kind, subject) SELECT 'report_to_league', id FROM competitions
        WHERE left(id, 1) = 't' AND listing ->> 'league' IS NOT NULL
        AND listing ->> 'round' <> '0'"""
    )
