"""Postgres answers but cannot store a move: its tables' disk is full, or the log is locked."""

import asyncio
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from types import SimpleNamespace

import asyncpg
import pytest

from bench.faults.replication import replication
from infra.embedded import Urls
from tests.journeys.playing import move, next_command
from tests.journeys.rigs import need_small_disk
from tests.journeys.two_nodes import answered, two_nodes
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament

TURN_SECONDS = 5


@contextmanager
def full_disk(postgres):
    postgres.disk.fill()
    try:
        yield
    finally:
        postgres.disk.free()


@contextmanager
def locked_log(postgres):
    """Reading it is still allowed."""
    with asyncio.Runner() as loop:
        connection = loop.run(asyncpg.connect(postgres.url))
        try:
            loop.run(connection.execute("BEGIN; LOCK TABLE events IN EXCLUSIVE MODE"))
            yield
        finally:
            loop.run(connection.close())


@contextmanager
def watching_readiness(nodes):
    """Gives a list that grows by both nodes' statuses, often enough to show a brief recovery."""
    statuses, done = [], threading.Event()

    def watch():
        while not done.wait(0.05):
            statuses.append([api.get("/readyz").status_code for api in nodes.apis])

    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(watch)
        try:
            yield statuses
        finally:
            done.set()
        watching.result()


@pytest.fixture(scope="module", params=[full_disk, locked_log])
def blocked(request, bus, tmp_path_factory):
    """A player tries to move for longer than their turn lasts. All that they met is kept."""
    block, folder = request.param, tmp_path_factory.mktemp("blocked")
    if block is full_disk:
        need_small_disk()
    with (
        replication(folder, small_disks=block is full_disk) as servers,
        two_nodes(folder / "nodes", Urls(servers.url, bus.urls.redis)) as nodes,
    ):
        tournament = new_tournament(
            nodes.here, 3, venue="online", round_seconds=600, turn_seconds=600
        )
        met = SimpleNamespace(nodes=nodes, table=tournament.check_in(tournament.seat()[0]))
        met.limit = ends_at(met.table.view())
        met.game = nodes.here.game(5, turn_seconds=TURN_SECONDS, closing_seconds=TURN_SECONDS)
        earlier_warnings, began = nodes.warnings(), time.monotonic()

        with block(servers.primary), watching_readiness(nodes) as met.readiness:
            send, sent = move_until_refused(met.game)
            met.replies = []
            while time.monotonic() < sent + TURN_SECONDS + 2 or len(met.replies) < 2:
                time.sleep(0.5)
                met.replies.append(send())
            met.warnings = [line for line in nodes.warnings() if line not in earlier_warnings]
            met.at_least = timedelta(seconds=time.monotonic() - sent)

        nodes.until_ready()
        met.at_most = timedelta(seconds=time.monotonic() - began)
        time.sleep(1)  # as Retry-After asks, which lets the clock act first
        met.last_reply = answered(send)
        met.events = met.game.events()
        yield met


def move_until_refused(game):
    """Gives the request that failed, and when it was sent. A page may have room for a few."""
    while True:
        key = secrets.token_hex(8)
        send = partial(game.post, "commands", *next_command(game), key=key)
        sent, reply = time.monotonic(), send()
        if reply.status_code == 503:
            return send, sent
        ok(reply)


def ends_at(view):
    return datetime.fromisoformat(view["tournament"]["ends_at"])


def test_commands_get_503(blocked):
    assert {refusal(reply) for reply in blocked.replies} == {(503, "unavailable")}
    assert all(reply.headers["retry-after"] for reply in blocked.replies)


def test_every_node_stops_being_ready_and_stays_so(blocked):
    first = blocked.readiness.index([503, 503])

    assert {*map(tuple, blocked.readiness[first:])} == {(503, 503)}


def test_it_is_logged(blocked):
    assert blocked.warnings


def test_a_player_who_kept_trying_is_not_timed_out(blocked):
    assert [event for event in blocked.events if event.get("timeout")] == []
    ok(blocked.last_reply)


def test_both_nodes_recover_by_themselves(blocked):
    for api in blocked.nodes.apis:
        move(api.game())
    blocked.nodes.audit()


def test_a_rounds_limit_is_extended_by_the_outage_and_only_once(blocked):
    first, second = (move(blocked.table.on(api)) for api in blocked.nodes.apis)
    slack = timedelta(seconds=1)  # for the heartbeat, which marks an outage's two ends

    assert blocked.at_least - slack <= ends_at(first["view"]) - blocked.limit
    assert ends_at(second["view"]) - blocked.limit <= blocked.at_most + slack
    assert "time_added" in [event["type"] for event in blocked.table.events()]
