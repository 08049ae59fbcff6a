import asyncio

from infra.database import open_database
from infra.log import jobs
from infra.schema import migrate
from infra.stores.accounts import ReleasePlaces
from infra.stores.webhooks import Deliver
from service.disputes.jobs import EnforceRuling
from service.engine.jobs import JobRunner
from service.engine.rebuild import RebuildStream
from service.games.jobs import AnnounceGame, RecordLoss, ReportGame
from service.leagues.jobs import LeaveFixtures
from service.lobby.jobs import FillWithBots
from service.tournaments import jobs as tournament
from tests.support.postgres import sql

STORED_BY_0015 = {
    ("report_game", "g_1"): ReportGame("g_1"),
    ("announce_game", "g_1"): AnnounceGame("g_1"),
    ("mark_loss", "g_1 17 0"): RecordLoss("g_1", 17, ended=False),
    ("mark_loss", "g_1 18 1"): RecordLoss("g_1", 18, ended=True),
    ("enforce_ruling", "g_1"): EnforceRuling("g_1"),
    ("fill_with_bots", "g_1"): FillWithBots("g_1"),
    ("open_tables", "t_1"): tournament.OpenTables("t_1"),
    ("dismiss", "t_1 e_1"): tournament.DismissEntrant("t_1", "e_1"),
    ("announce_round", "t_1 2 40 1798761600000"): tournament.AnnounceRound("t_1", 2, 40),
    ("advance", "t_1 3"): tournament.AdvanceRound("t_1", 3),
    ("report_to_league", "t_1"): tournament.ReportToLeague("t_1"),
    ("leave_fixtures", "l_1 p_1"): LeaveFixtures("l_1", "p_1"),
    ("see_off", "p_1"): ReleasePlaces("p_1"),
    ("deliver", "msg_1"): Deliver("msg_1"),
    ("rebuild", "d_1"): RebuildStream("d_1"),
}


def recording_runner(database, types):
    runner, handled = JobRunner(database, asyncio.Event()), []

    async def handle(job):
        handled.append(job)

    for type_ in types:
        runner.register(type_, handle)
    return runner, handled


async def run_due(runner):
    await runner.run_due()
    await asyncio.gather(*runner.running.values())


async def test_every_kind_of_job_that_was_waiting_at_an_upgrade_reaches_its_handler(database_url):
    await migrate(database_url, "0015")
    insert = "INSERT INTO jobs (kind, subject) SELECT * FROM unnest($1::text[], $2::text[])"
    unknown_table = ("announce_round", "t_1 table_1")
    finished_claim = ("finish_claim", "p_1")
    sql(database_url, insert, *zip(*STORED_BY_0015, unknown_table, finished_claim, strict=True))

    await migrate(database_url)
    async with open_database(database_url) as database:
        runner, handled = recording_runner(database, map(type, STORED_BY_0015.values()))
        await run_due(runner)

    assert sorted(handled, key=repr) == sorted(STORED_BY_0015.values(), key=repr)
    assert sql(database_url, "SELECT FROM jobs") == []


async def test_a_job_that_is_run_now_leaves_the_stored_one_to_run_again(database_url):
    await migrate(database_url)
    async with open_database(database_url) as database:
        runner, handled = recording_runner(database, [ReportGame])
        async with database.transaction() as connection:
            await jobs.add(ReportGame("g_1"), connection)

        await runner.run_now(ReportGame("g_1"))
        assert handled == [ReportGame("g_1")]
        await run_due(runner)
        assert handled == [ReportGame("g_1")] * 2
