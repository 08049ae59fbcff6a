"""Each level has twelve house bots, so that they can fill a tournament."""

from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.execute(
        """INSERT INTO players (id, name, bot)
        SELECT 'house_bot_' || level || '_' || n + 4, name, true FROM (VALUES
            ('beginner', 'Kotě Sele Tele Jehně Kůzle Káče Hříbě Ptáče'),
            ('regular', 'Ježek Vydra Straka Kuna Čáp Srnec Datel Křeček'),
            ('expert', 'Medvěd Jestřáb Krkavec Štika Kanec Zubr Káně Sumec')
        ) AS levels (level, names),
        unnest(string_to_array(names, ' ')) WITH ORDINALITY AS x (name, n)
        ON CONFLICT DO NOTHING"""
    )
