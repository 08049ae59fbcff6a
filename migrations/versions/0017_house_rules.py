"""House bots get three levels and names, and listed games their house rules and break."""

from alembic import op

revision = "0017"
down_revision = "0016"

STATEMENTS = [
    """INSERT INTO players (id, name, bot)
    SELECT 'house_bot_' || level || '_' || n, name, true FROM (VALUES
        ('beginner', ARRAY['Kuře', 'Zajíc', 'Štěně', 'Pulec']),
        ('regular', ARRAY['Jezevec', 'Bobr', 'Kocour', 'Havran']),
        ('expert', ARRAY['Liška', 'Rys', 'Výr', 'Vlk'])
    ) AS levels (level, names), unnest(names) WITH ORDINALITY AS bots (name, n)
    ON CONFLICT DO NOTHING""",
    r"""UPDATE games SET listing = regexp_replace(
        listing::text,
        '("pause_seconds":[^,}]*)}',
        '\1,"break_seconds"\:0.0},"rules":{"starting_cards"\:5,"rounds"\:null,'
        '"eight_answers_eight"\:false,"stops_stack"\:false,'
        '"false_challenge":"free","ranking":"at_deal"}'
    )::json""",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
