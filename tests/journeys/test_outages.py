"""Two nodes lose Redis or Postgres, and get it back."""

import time

import pytest
import redis

from infra.embedded import Urls
from tests.journeys.playing import chain_of, move, next_command, play_out, quick_match, read_until
from tests.support.api import Api, ok, refusal
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def nodes(postgres, bus, tmp_path_factory):
    folder, urls = tmp_path_factory.mktemp("nodes"), Urls(postgres.urls.database, bus.urls.redis)
    with (
        Server(folder, urls) as first,
        Server(folder, urls) as second,
        Api(first.url) as here,
        Api(second.url) as there,
    ):
        yield here, there
        assert "traceback" not in (first.output + second.output).lower()


def test_without_redis_play_goes_on_and_the_other_nodes_streams_follow(nodes, bus):
    here, there = nodes
    game = quick_match(here)
    with game.on(there).stream(after=0) as messages:
        opening = next(messages)["events"]
        with bus.away():
            end = play_out(game)
            assert opening + read_until(messages, end["seq"]) == game.events()
            assert there.get("/readyz").status_code == 200

    with redis.from_url(bus.urls.redis) as client:
        eventually(lambda: [n for _, n in client.pubsub_numsub(*client.pubsub_channels())] == [2])


def test_without_postgres_callers_get_503_and_then_service_returns(nodes, postgres):
    here, there = nodes
    game, watched = here.game(turn_seconds=None), here.game(turn_seconds=600)
    seat, command = next_command(game)
    with game.on(there).stream(after=0) as messages, watched.stream() as untouched:
        deadline = next(untouched)["view"]["round"]["deadline"]
        opening = next(messages)["events"]
        with postgres.away():
            for reply in (
                game.post("commands", seat, command, key="once"),
                here.post("/v1/games", game.players[0], {"seats": 3}),
                here.post("/v1/players", body={"name": "Věra"}),
                there.get(game.path, game.players[0]),
                there.get("/readyz"),
            ):
                assert refusal(reply) == (503, "unavailable")
                assert reply.headers["retry-after"]
            assert here.get("/healthz").status_code == 200
            time.sleep(0.7)  # any shorter gap is no outage

        eventually(lambda: all(node.get("/readyz").is_success for node in nodes))
        retried = ok(game.post("commands", seat, command, key="once"))["events"]
        following = move(game.on(there))["events"]

        streamed = read_until(messages, following[-1]["seq"])
        assert next(untouched)["view"]["round"]["deadline"] > deadline
    assert chain_of(streamed) == chain_of(retried + following)
    assert opening + streamed == game.events()
