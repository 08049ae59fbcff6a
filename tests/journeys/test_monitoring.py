"""Metrics, readiness and pools, on two workers whose Postgres and Redis are the test's to stop."""

import json
import os
import signal
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from domain.refusal import Refusal
from infra.embedded import Urls
from service.monitoring.health import HealthChecks
from tests.support.api import Api, ok, refusal
from tests.support.metrics import figure, scrape
from tests.support.postgres import sql
from tests.support.processes import running, workers
from tests.support.server import Server, fero
from tests.support.waiting import eventually

POOL_SIZE = 3


@pytest.fixture(scope="module")
def server(postgres, bus, tmp_path_factory):
    folder, urls = tmp_path_factory.mktemp("watched"), Urls(postgres.urls.database, bus.urls.redis)
    with Server(folder, urls, "--workers=2", FERO_POOL_SIZE=str(POOL_SIZE)) as server:
        yield server


@contextmanager
def only(server, worker):
    """The other worker is held still, so this one gets every new connection."""
    (other,) = workers(server.process.pid) - {worker}
    os.kill(other, signal.SIGSTOP)
    try:
        eventually(lambda: "(stopped)" in Path(f"/proc/{other}/status").read_text())
        yield
    finally:
        os.kill(other, signal.SIGCONT)


@pytest.fixture
def api(server):
    """Each request has a new connection."""
    with Api(server.url) as api:
        api.http.headers["connection"] = "close"
        api.get("/healthz")  # ends the connection that it has opened already
        yield api


def on_each_worker(server, ask):
    answers = []
    for worker in workers(server.process.pid):
        with only(server, worker):
            answers.append(ask())
    return answers


def until_ready(server, api, redis=True):
    expected = {"status": "ok", "redis": redis}
    on_each_worker(server, lambda: eventually(lambda: api.get("/readyz").json() == expected))


def test_counters_add_up_over_workers(server, api):
    def totals():
        return (
            figure(api, "fero_commands_total"),
            figure(api, "fero_request_seconds_count", kind="command"),
            figure(api, "fero_problems_total", code="not_found"),
        )

    def move_and_stray():
        ok(game.send(game.view()["round"]["turn"], "draw"))
        assert api.get("/nowhere").status_code == 404

    game = api.game(turn_seconds=None)
    before = totals()
    on_each_worker(server, move_and_stray)
    assert on_each_worker(server, totals) == [tuple(total + 2 for total in before)] * 2


def test_each_worker_opens_its_pool_and_two_more_connections(server, api):
    player = api.player()

    def crowd():
        replies = [api.begin("GET", "/v1/tokens", player) for _ in range(30)]
        return {reply().status_code for reply in replies}

    assert on_each_worker(server, crowd) == [{200}] * 2
    others = "backend_type = 'client backend' AND pid <> pg_backend_pid()"
    opened = len(sql(server.urls.database, f"SELECT FROM pg_stat_activity WHERE {others}"))
    assert 2 * POOL_SIZE < opened <= 2 * (POOL_SIZE + 2)


def test_without_redis_it_is_ready_and_says_what_it_lacks(server, api, bus):
    with bus.away():
        until_ready(server, api, redis=False)
        assert figure(api, "fero_redis_up") == 0
    until_ready(server, api)
    assert figure(api, "fero_redis_up") == 1


def test_it_is_not_ready_while_postgres_takes_no_writes(server, api):
    def make_read_only(value):
        sql(server.urls.database, f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        sql(server.urls.database, "SELECT pg_reload_conf()")

    make_read_only("on")
    try:
        eventually(lambda: api.get("/readyz").status_code == 503)
        assert api.get("/healthz").status_code == scrape(api).status_code == 200
    finally:
        make_read_only("off")
    until_ready(server, api)


def test_a_killed_workers_gauges_go_and_its_counters_stay(server, api):
    game = api.game(turn_seconds=None)
    with ExitStack() as streams:
        on_each_worker(server, lambda: next(held(streams, game)))
        commands = figure(api, "fero_commands_total")
        assert figure(api, "fero_streams") == 2

        victim = min(workers(server.process.pid))
        os.kill(victim, signal.SIGKILL)

        eventually(lambda: not running({victim}) and figure(api, "fero_streams") == 1)
        assert figure(api, "fero_commands_total") == commands > 0
    eventually(lambda: figure(api, "fero_streams") == 0)


def held(streams, game):
    messages = streams.enter_context(game.stream())
    streams.callback(messages.close)
    return messages


def test_a_worker_that_starts_without_postgres_says_so_once_and_waits(server, api, postgres):
    eventually(lambda: len(workers(server.process.pid)) == 2)
    until_ready(server, api)
    with postgres.away():
        assert refusal(api.get("/readyz")) == (503, "unavailable")
        os.kill(min(workers(server.process.pid)), signal.SIGKILL)
        eventually(lambda: "waits to start" in server.output)
        waiting = workers(server.process.pid)
    until_ready(server, api)

    assert workers(server.process.pid) == waiting
    assert server.output.count("waits to start") == 1
    _banner, *lines = server.output.splitlines()
    assert {json.loads(line)["level"] for line in lines} == {"warning"}


async def test_it_is_not_ready_once_it_is_stopping():
    stopping = SimpleNamespace(is_set=lambda: True)
    engine = SimpleNamespace(stopping=stopping, outage_monitor=None)
    with pytest.raises(Refusal, match="stopping"):
        await HealthChecks(engine, None, None, "").readiness()


def test_a_database_from_a_newer_fero_gets_one_line(database_url, tmp_path):
    sql(database_url, "CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    refused = fero("serve", "--data", tmp_path, "--port=0", FERO_DATABASE_URL=database_url)
    [line] = refused.stderr.splitlines()
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "newer Fero" in line
