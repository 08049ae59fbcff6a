"""What `fero serve` does when its own Postgres or Redis dies or freezes."""

import json
import os
import signal
from contextlib import suppress

import pytest
import redis

from infra.embedded import own_servers, running_urls
from tests.journeys.playing import move, play_out, quick_match
from tests.support.api import Api, ok
from tests.support.processes import family, postgres_pid, running
from tests.support.server import Server
from tests.support.waiting import eventually


def redis_pid(data):
    with suppress(redis.ConnectionError), redis.from_url(running_urls(data).redis) as client:
        return client.info()["process_id"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("own"), None) as server:
        yield server


def test_a_postgres_and_a_redis_that_die_are_started_again(server):
    with Api(server.url) as api:
        game = quick_match(api)
        move(game)
        before, killed = game.events(), {postgres_pid(server.data), redis_pid(server.data)}
        for pid in killed:
            os.kill(pid, signal.SIGKILL)

        eventually(lambda: server.output.count("Starting it again") >= 2)
        eventually(lambda: api.get("/readyz").json().get("redis"))

        assert game.events()[: len(before)] == before
        assert play_out(game)["status"] == "finished"
    assert not killed & {postgres_pid(server.data), redis_pid(server.data)}
    lines = [json.loads(line) for line in server.output.splitlines() if "Starting it" in line]
    assert {line["message"].split()[0] for line in lines} == {"postgres", "redis-server"}


def test_ctrl_c_ends_even_a_frozen_postgres_and_a_request_that_waits_for_it(server):
    with Api(server.url) as api:
        player = api.player()
        ok(api.get("/v1/players/me", player))
        os.kill(postgres_pid(server.data), signal.SIGSTOP)  # or it could start an unlisted backend
        everyone, frozen = family(server.process.pid), family(postgres_pid(server.data))
        try:
            for pid in frozen:
                os.kill(pid, signal.SIGSTOP)
            reply = api.begin("POST", "/v1/games", player, {"seats": 3})
            ok(api.get("/healthz"))

            assert server.stop() == 0
            eventually(lambda: not running(everyone))
        finally:
            for pid in running(frozen):
                os.kill(pid, signal.SIGKILL)
        with suppress(ConnectionError):
            assert reply().status_code == 503
    assert "traceback" not in server.output.lower()


def test_a_server_that_is_no_longer_wanted_stays_dead(tmp_path):
    asked = []
    with own_servers(tmp_path, postgres=False, progress=print, wanted=lambda: asked.append(1)):
        os.kill(redis_pid(tmp_path), signal.SIGKILL)
        eventually(lambda: len(asked) > 1)
        assert redis_pid(tmp_path) is None
