"""House bots get names that read alike in Czech and English."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    # Where games have been played, their records go on being served with the names they had.
    op.execute(
        """UPDATE players SET name = replace(name, 'House bot', 'Bot')
        WHERE starts_with(id, 'house_bot_') AND NOT EXISTS (SELECT FROM events)"""
    )
