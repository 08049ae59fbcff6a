"""Stores each job's payload as JSON, in place of a subject of words separated by spaces."""

from alembic import op

revision = "0016"
down_revision = "0015"

# The type of each word of a subject, by the name that it gets in the payload.
FIELDS = {
    "report_game": {"game": "text"},
    "announce_game": {"game": "text"},
    "mark_loss": {"game": "text", "seq": "integer", "ended": "boolean"},
    "enforce_ruling": {"game": "text"},
    "fill_with_bots": {"game": "text"},
    "open_tables": {"tournament": "text"},
    "dismiss": {"tournament": "text", "entrant": "text"},
    "announce_round": {"tournament": "text", "round": "integer", "seq": "integer"},
    "advance": {"tournament": "text", "after": "integer"},
    "report_to_league": {"tournament": "text"},
    "leave_fixtures": {"league": "text", "player": "text"},
    "finish_claim": {"guest": "text"},
    "see_off": {"player": "text"},
    "deliver": {"delivery": "text"},
    "rebuild": {"stream": "text"},
}

# The first release announced a round by naming one of its tables. Such a job gets that table's
# round and the tournament's last event, if the round stands and a webhook has yet to be told of the
# table as it is now seated. The others have nothing to announce.
NAMES_A_TABLE = "kind = 'announce_round' AND split_part(subject, ' ', 3) = ''"
NAME_THE_ROUND = f"""WITH old AS (
        SELECT id, split_part(subject, ' ', 1) AS stream, split_part(subject, ' ', 2) AS table_id
        FROM jobs WHERE {NAMES_A_TABLE}
    ), history AS (
        SELECT stream, seq, body::jsonb FROM events WHERE stream IN (SELECT stream FROM old)
    ), seated AS (
        SELECT old.*, seq, body ->> 'number' AS round, seating
        FROM old JOIN history USING (stream), jsonb_array_elements(body -> 'tables') AS seating
        WHERE body ->> 'type' = 'round_seated' AND seating ->> 'table' = table_id
    ), standing AS (
        SELECT id, stream, table_id, round, coalesce((
            SELECT body -> 'seating' FROM history h
            WHERE h.stream = seated.stream AND body #>> '{{seating,table}}' = table_id
            ORDER BY h.seq DESC LIMIT 1
        ), seating) AS seating
        FROM seated WHERE NOT EXISTS (
            SELECT FROM history h WHERE h.stream = seated.stream AND h.seq > seated.seq
            AND body ->> 'type' = 'round_cancelled' AND body ->> 'number' = round
        )
    )
    UPDATE jobs SET subject = concat_ws(
        ' ', stream, round, (SELECT max(seq) FROM history h WHERE h.stream = s.stream)
    )
    FROM standing s WHERE jobs.id = s.id AND EXISTS (
        SELECT FROM webhooks w
        WHERE w.source IN (
            s.stream, (SELECT listing ->> 'league' FROM competitions c WHERE c.id = s.stream)
        ) AND 'round.seated' = ANY(w.events) AND NOT EXISTS (
            SELECT FROM deliveries d, jsonb_array_elements(
                convert_from(d.body, 'UTF8')::jsonb #> '{{data,tables}}'
            ) AS sent
            WHERE d.webhook = w.id AND sent ->> 'id' = table_id
            AND sent - 'id' = seating - 'table'
        )
    )"""


def _convert(kind: str, fields: dict[str, str]) -> str:
    pairs = ", ".join(
        f"'{name}', CAST(split_part(subject, ' ', {word}) AS {type_})"
        for word, (name, type_) in enumerate(fields.items(), 1)
    )
    return f"UPDATE jobs SET payload = jsonb_build_object({pairs}) WHERE kind = '{kind}'"


STATEMENTS = [
    "ALTER TABLE jobs ADD payload jsonb",
    NAME_THE_ROUND,
    f"DELETE FROM jobs WHERE {NAMES_A_TABLE}",
    *(_convert(kind, fields) for kind, fields in FIELDS.items()),
    "UPDATE jobs SET kind = 'release_places' WHERE kind = 'see_off'",
    "ALTER TABLE jobs DROP subject, ALTER payload SET NOT NULL",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
