"""What a query reads must not follow the length of history. Its plan tells, with no clock."""

import json

import pytest

from infra.database import open_database
from infra.log import jobs
from infra.projections import (
    competition_listings,
    debts,
    dispute_projection,
    game_listings,
    paused_games,
    results,
)
from infra.projections.game_selection import Selection
from infra.schema import migrate
from infra.stores import invitations, webhooks
from service.games.jobs import ReleaseSeat
from tests.support.postgres import sql

MANY = "FROM generate_series(1, 5000) AS n"
HISTORY = [
    "INSERT INTO players (id, name) VALUES ('p', 'Regular')",
    f"INSERT INTO games SELECT 'g' || n, n, 'finished', '{{}}' {MANY}",
    f"INSERT INTO game_lists SELECT 'g' || n, 'p', n, 'finished', 4, 'pub' {MANY}",
    f"INSERT INTO invitations (player, game, inviter) SELECT 'p', 'g' || n, 'p' {MANY}",
    f"INSERT INTO open_disputes SELECT 'x' || n, 'd' || n, n, '{{}}', '{{}}', 't' || n % 5 {MANY}",
    f"INSERT INTO competition_lists SELECT 't' || n, 'p', 't', n, false {MANY}",
    f"""INSERT INTO competitions SELECT 't' || n,
        json_build_object('status', CASE n WHEN 1 THEN 'running' ELSE 'finished' END) {MANY}""",
    f"INSERT INTO debts SELECT 'b' || n, '', '', 'p', 'q', n, NULL, NULL, true {MANY}",
    f"""INSERT INTO results SELECT 'g' || n, seat, '', (ARRAY['p', 'q', 'r'])[seat], n, NULL, NULL,
        3, place, place, 0, 0, 0 {MANY}, (VALUES (1, 1), (2, 1), (3, 3)) AS s (seat, place)""",
    "INSERT INTO webhooks VALUES ('w', 'p', 't1', '', '{}', '')",
    f"INSERT INTO deliveries SELECT 'm' || n, 'w', n, '', 'delivered' {MANY}",
]
SINCE_THEN = [
    f"INSERT INTO ruled_disputes SELECT 'x' || n, 'd' || n, n, '{{}}', '', 't' || n % 5 {MANY}",
    f"INSERT INTO paused_games SELECT 'g' || n, n, '{{}}' {MANY}",
    f"INSERT INTO jobs (kind, payload) SELECT 'rebuild', jsonb_build_object('stream', n) {MANY}",
    f"INSERT INTO endings SELECT 'g' || n, n, n + 9 {MANY}",
    f"INSERT INTO game_lists SELECT 'g' || n, 'l', n, 'finished', 4, 'pub' {MANY} WHERE n % 99 = 0",
]
OWN = Selection(["p"])
QUERIES = {
    "games": lambda d: game_listings.page(d, OWN, game_listings.Filter(), (2500, ""), 10),
    "unfinished games": lambda d: game_listings.page(d, OWN, game_listings.UNFINISHED, None, 10),
    "games that two lists share": lambda d: _games(d, Selection(["l", "p"], ["public", "p"])),
    "games between dates": lambda d: _games(d, Selection(["p"], None, 2000, 2005)),
    "invitations": lambda d: invitations.open_for(d, "p"),
    "old invitations": invitations.delete_old,
    "a referee's queue": lambda d: dispute_projection.queue(d, "p", ["quiet"], None, 10),
    "an operator's queue": lambda d: dispute_projection.queue(d, "p", None, (2500, ""), 10),
    "a referee's rulings": lambda d: dispute_projection.ruled(d, "p", ["t1", "quiet"], None, 10),
    "an operator's rulings": lambda d: dispute_projection.ruled(d, "p", None, (2500, ""), 10),
    "paused games": lambda d: paused_games.page(d, "p", None, (2500, ""), 10),
    "holding a seat": lambda d: jobs.postpone(ReleaseSeat("g", "p"), d, 10),
    "staff": lambda d: competition_listings.staffed_by(d, "p"),
    "running tournaments": lambda d: competition_listings.running_for(d, "p"),
    "debts": lambda d: debts.page(d, "p", False, None, 10),
    "paid debts": lambda d: debts.page(d, "p", True, None, 10),
    "tournaments": lambda d: competition_listings.page(d, "t", "p", None, 10, False),
    "deliveries": lambda d: webhooks.deliveries(d, "w", (2500, ""), 10),
}


def _games(database, selection):
    return game_listings.page(database, selection, game_listings.Filter(), None, 10)


class Explained:
    """Stands in for the database, and keeps the plan of the query in place of its rows."""

    def __init__(self, database):
        self._database = database

    async def fetch(self, query, *args):
        explain = f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {query}"
        self.plan = json.loads((await self._database.fetch(explain, *args))[0][0])[0]["Plan"]
        return []


def rows_read(plan):
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return max([own, *map(rows_read, plan.get("Plans", []))])


@pytest.fixture
async def aged(database_url):
    """Its history is from before the migration, which has to fill the new columns in."""
    await migrate(database_url, "0005")
    for statement in HISTORY:
        sql(database_url, statement)
    await migrate(database_url)
    for statement in SINCE_THEN:
        sql(database_url, statement)
    sql(database_url, "VACUUM ANALYZE")
    async with open_database(database_url) as database:
        yield database


async def test_no_list_or_chore_reads_more_than_a_few_pages_worth_of_rows(aged):
    explained, read = Explained(aged), {}
    for name, query in QUERIES.items():
        await query(explained)
        read[name] = rows_read(explained.plan)

    assert {name: rows for name, rows in read.items() if rows > 100} == {}
    assert await competition_listings.running_for(aged, "p") == ["t1"]


async def test_statistics_look_no_game_up(aged):
    explained = Explained(aged)
    await results.tallies(explained, ["p"], None)

    assert explained.plan["Shared Hit Blocks"] + explained.plan["Shared Read Blocks"] < 500
    assert await results.tallies(aged, ["p"], None) == {
        "p": [results.Tally(3, 1, 2, False, 1, 5000)]
    }


async def test_a_backlog_of_old_deliveries_is_forgotten_whole(aged):
    await webhooks.delete_old(aged, webhooks.LOG_KEPT + 5000)

    assert [delivery.id for delivery in await webhooks.deliveries(aged, "w", None, 10)] == ["m5000"]
