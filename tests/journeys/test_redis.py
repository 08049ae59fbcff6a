"""A node whose Redis carries nonsense, is frozen or denies it channels says so, and plays on."""

import os
import signal

import pytest
import redis
from msgspec import msgpack

from infra.embedded import Urls
from infra.log.bus import CommittedEvents
from infra.log.event_log import Row
from tests.journeys.playing import chain_of, move, read_until
from tests.support.api import Api, ok, refusal
from tests.support.ports import free_port
from tests.support.postgres import sql, with_own_database
from tests.support.server import Server
from tests.support.waiting import eventually

UNKNOWN = b'{"type":"from_the_future"}'


@pytest.fixture(scope="module")
def node(storage, bus, tmp_path_factory):
    urls = Urls(with_own_database(storage).database, bus.urls.redis)
    with Server(tmp_path_factory.mktemp("node"), urls) as server:
        yield server


@pytest.fixture
def api(node):
    with Api(node.url) as api:
        eventually(lambda: hears_redis(api))
        yield api


@pytest.fixture
def client(bus):
    with redis.from_url(bus.urls.redis) as client:
        yield client


def hears_redis(api):
    return ok(api.get("/readyz"))["redis"]


def after_the_last(game):
    last = game.events()[-1]
    return CommittedEvents(
        game.id, bytes.fromhex(last["hash"]), [Row(last["seq"] + 1, bytes(32), UNKNOWN)]
    )


@pytest.mark.parametrize("readable", [True, False], ids=["unknown event", "not msgpack"])
def test_a_message_that_cannot_be_used_is_logged_and_skipped(node, api, client, readable):
    game, logged = api.game(turn_seconds=None), node.output.count("was skipped")
    [channel] = client.pubsub_channels()

    for count in (1, 2):
        message = msgpack.encode([after_the_last(game)]) if readable else b"\xc1"
        assert client.publish(channel, b"stranger" + message) == 1
        eventually(lambda: node.output.count("was skipped") == logged + count)  # noqa: B023

    assert move(game)["events"]
    assert hears_redis(api)


def test_a_node_starts_and_plays_while_redis_is_away(storage, tmp_path):
    away = f"redis://:hunter2@127.0.0.1:{free_port()}"
    with Server(tmp_path, Urls(with_own_database(storage).database, away)) as node:
        with Api(node.url) as api:
            assert move(api.game(turn_seconds=None))["events"]
            assert not hears_redis(api)
        eventually(lambda: "Redis does not work" in node.output)
        assert "hunter2" not in node.output


def test_an_event_from_a_newer_fero_stops_its_own_game_only(node, api):
    newer, other = api.game(turn_seconds=None), api.game(turn_seconds=None)
    _, _, [row] = after_the_last(newer)

    with newer.stream() as ending, other.stream(after=0) as going_on:
        next(ending)
        insert = "INSERT INTO events VALUES ($1, $2, $3, $4)"
        sql(node.urls.database, insert, newer.id, row.seq, row.hash, UNKNOWN.decode())
        assert list(ending) == []
        seq = move(other)["view"]["seq"]
        assert chain_of(read_until(going_on, seq)) == chain_of(other.events())

    assert refusal(api.get(newer.path, newer.players[0])) == (503, "unknown_rules")


def test_a_frozen_redis_shows(node, api, client):
    pid, game, logged = client.info()["process_id"], api.game(), len(node.output)
    os.kill(pid, signal.SIGSTOP)
    try:
        eventually(lambda: not hears_redis(api))
        assert move(game)["events"]
    finally:
        os.kill(pid, signal.SIGCONT)

    eventually(lambda: hears_redis(api))
    assert node.output[logged:].count("Redis does not work") == 1


@pytest.mark.parametrize("denied", ["resetchannels", "-publish"])
def test_a_user_who_may_not_use_channels_shows(node, api, client, denied):
    logged = len(node.output)
    client.execute_command("ACL SETUSER default", denied)
    try:
        eventually(lambda: not hears_redis(api))
        assert move(api.game())["events"]
        assert not hears_redis(api)
    finally:
        client.execute_command("ACL SETUSER default allchannels +@all")

    eventually(lambda: hears_redis(api))
    assert node.output[logged:].count("Redis does not work") == 1
