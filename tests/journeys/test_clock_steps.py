"""The wall clock of the nodes, of Postgres or of all is stepped by an hour, and back."""

import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bench.faults.replication import replication
from bench.faults.wall_clock import HOUR, wall_clock
from infra.embedded import Urls
from tests.journeys.playing import move
from tests.journeys.rigs import need_libfaketime
from tests.journeys.two_nodes import together, two_nodes
from tests.support.accounts import me
from tests.support.api import ok
from tests.support.positions import position
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

STEP_SECONDS = 4
TURN_SECONDS = 5
BOT_LEADS = position("hearts-10", "bells-10 bells-8", "acorns-10 bells-9", top="hearts-9") | {
    "dealer": 0,
    "starting_cards": [5, 5, 5],
}


@pytest.fixture(scope="module")
def clocks():
    need_libfaketime()
    with wall_clock() as here, wall_clock() as there, wall_clock() as postgres:
        yield SimpleNamespace(here=here, there=there, postgres=postgres)


@pytest.fixture(scope="module")
def nodes(clocks, bus, tmp_path_factory):
    folder, environments = (
        tmp_path_factory.mktemp("steps"),
        (clocks.here.environment, clocks.there.environment),
    )
    with (
        replication(folder, clock=clocks.postgres) as servers,
        two_nodes(folder / "nodes", Urls(servers.url, bus.urls.redis), environments) as nodes,
    ):
        yield nodes


@contextmanager
def stepped(clocks, whose, seconds):
    for name in whose.split():
        getattr(clocks, name).set_ahead(seconds)
    try:
        yield
    finally:
        for clock in vars(clocks).values():
            clock.set_ahead(0)


def table_with_pause(api):
    return api.game(pause_seconds=0.1, turn_seconds=600, closing_seconds=600)


def check_plays_on(game, nodes):
    """A move on each node is accepted, and is stamped with the true time."""
    for api in nodes.apis:
        for event in move(game.on(api))["events"]:
            error = datetime.fromisoformat(event["at"]) - datetime.now(UTC)
            assert abs(error.total_seconds()) < 60


def check_house_bots_move(api):
    game = api.game(joined=1, practice=BOT_LEADS, pause_seconds=0.1, turn_seconds=600)
    dealt = ok(game.post("bots", 0))["seq"]
    eventually(lambda: game.events(after=dealt))


class LeagueEvening:
    """An online tournament of one table, which is seated and waits for its players."""

    def __init__(self, api):
        self.api, host = api, api.player("Host")
        self.league = ok(api.post("/v1/leagues", host, {"name": "U Fera"}))["id"]
        self.tournament = new_tournament(api, 3, host, venue="online", rounds=1, league=self.league)
        [self.table] = self.tournament.seat()

    def check_result_arrives(self):
        self.tournament.play(self.table)
        assert sorted(self.tournament.outcome(self.table)["places"].values()) == [1, 1, 3]

        def scored():
            rows = ok(self.api.get(f"/v1/leagues/{self.league}/table"))["items"]
            return [len(row["results"]) for row in rows] == [1, 1, 1]

        eventually(scored)


@pytest.mark.parametrize("seconds", [HOUR, -HOUR])
@pytest.mark.parametrize("whose", ["here there postgres", "here there", "postgres"])
def test_a_step_and_back_disturbs_nothing(clocks, nodes, whose, seconds):
    here, there = nodes.apis
    old, idle = table_with_pause(here), there.game(turn_seconds=600)
    untouched = idle.view()
    evenings = together(LeagueEvening, nodes.apis)
    before_the_deal = time.monotonic()
    sleeping = here.game(turn_seconds=TURN_SECONDS)

    def timed_out():
        found = any(event.get("timeout") for event in sleeping.events())
        assert not found or time.monotonic() > before_the_deal + TURN_SECONDS - 0.5
        return found

    with stepped(clocks, whose, seconds):
        until = time.monotonic() + STEP_SECONDS
        check_plays_on(old, nodes)
        made_meanwhile = table_with_pause(there)
        check_plays_on(made_meanwhile, nodes)
        evenings[0].check_result_arrives()
        while time.monotonic() < until:
            timed_out()
            time.sleep(0.2)

    for game in old, made_meanwhile, table_with_pause(here):
        check_plays_on(game, nodes)
    check_house_bots_move(there)
    evenings[1].check_result_arrives()
    eventually(timed_out)
    assert idle.view() == untouched


@pytest.mark.parametrize("seconds", [HOUR, -HOUR])
def test_tokens_and_tickets_last_as_long_as_they_should_through_a_step(clocks, nodes, seconds):
    def new_token(seconds):
        body = {"name": "App", "scopes": ["read"], "expires_in_seconds": seconds}
        return ok(api.post("/v1/tokens", game.players[0], body))

    def holder(token):
        return replace(game.players[0], token=token["token"])

    def seconds_left(issued):
        return (datetime.fromisoformat(issued["expires_at"]) - datetime.now(UTC)).total_seconds()

    api, game = nodes.here, table_with_pause(nodes.here)
    lasting, brief = holder(new_token(600)), holder(new_token(1))
    ticket = ok(game.post("tickets", 0))["ticket"]

    with stepped(clocks, "here there postgres", seconds):
        assert 30 < seconds_left(ok(game.post("tickets", 0))) < 90
        assert 570 < seconds_left(new_token(600)) < 630
        ok(me(nodes.there, lasting))
        with api.stream(f"{game.path}/stream", ticket=ticket) as by_ticket:
            next(by_ticket)
        with api.stream(f"{game.path}/stream", lasting) as stream:
            next(stream)
            eventually(lambda: me(api, brief).status_code == 401)
            move(game)
            next(stream)


def test_a_node_whose_clock_differs_from_the_databases_says_so_and_plays_correctly(clocks, nodes):
    def warnings(api):
        return ok(api.get("/readyz")).get("warnings")

    game = table_with_pause(nodes.here)
    eventually(lambda: [warnings(api) for api in nodes.apis] == [None, None])
    earlier = len(nodes.servers[1].output)

    with stepped(clocks, "there", 90):
        eventually(lambda: warnings(nodes.there) == ["clock"])
        check_plays_on(game, nodes)
        check_plays_on(game, nodes)
        assert warnings(nodes.here) is None
        assert "clock" in nodes.servers[1].output[earlier:].lower()

    eventually(lambda: warnings(nodes.there) is None)


def test_after_a_step_a_restart_is_fine(clocks, nodes):
    old = table_with_pause(nodes.here)
    with stepped(clocks, "here there postgres", HOUR):
        time.sleep(1)  # for several heartbeats

    together(lambda server: server.stop(), nodes.servers)
    together(lambda server: server.start(), nodes.servers)

    for game in old, table_with_pause(nodes.there):
        check_plays_on(game, nodes)
    nodes.audit()
