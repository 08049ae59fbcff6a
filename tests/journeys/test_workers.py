"""`fero serve --workers 2`, on its own Postgres and Redis."""

import os
import signal
from contextlib import ExitStack

import pytest

from tests.journeys.playing import move, play_out, quick_match, read_until
from tests.support.api import Api
from tests.support.processes import family, running, workers
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("workers"), None, "--workers", "2") as server:
        yield server


@pytest.fixture
def server(shared_server):
    if shared_server.process.poll() is not None:
        shared_server.start()
    return shared_server


@pytest.fixture
def api(server):
    """Each request has a new connection, and so may reach either worker."""
    with Api(server.url) as api:
        api.http.headers["connection"] = "close"
        yield api


def test_a_match_moves_between_workers_and_every_seat_sees_all_of_it(server, api):
    practice = {"starting_cards": [2, 1, 1]}
    game = api.game(practice=practice, turn_seconds=None, closing_seconds=600)
    with ExitStack() as stack:
        streams = [stack.enter_context(game.stream(seat, after=0)) for seat in range(3)]
        end = play_out(game)
        assert end["status"] == "finished"
        for seat, messages in enumerate(streams):
            assert read_until(messages, end["seq"]) == game.events(seat)
            assert list(messages) == []


def test_a_worker_that_dies_is_replaced(server, api):
    game = quick_match(api)
    first = workers(server.process.pid)
    assert len(first) == 2

    for worker in first:
        os.kill(worker, signal.SIGKILL)
    eventually(lambda: not running(first))

    assert move(game)["view"]["round"]["phase"] == "closing"
    assert play_out(game)["status"] == "finished"
    eventually(lambda: len(workers(server.process.pid)) == 2)  # they are replaced one at a time


def test_workers_and_servers_die_with_a_killed_parent(server, api):
    with quick_match(api).stream() as messages:
        next(messages)
        everyone = family(server.process.pid)
        assert workers(server.process.pid) < everyone

        server.kill()

        assert list(messages) == []
    eventually(lambda: not running(everyone))
    assert "traceback" not in server.output.lower()
