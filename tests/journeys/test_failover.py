"""Two nodes on a Postgres that fails over to a real standby, is demoted, or is copied."""

import random
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest

from bench.faults.postgres import url_of
from bench.faults.replication import replication
from infra.embedded import Urls
from tests.domain.game.random_play import choose, next_to_act
from tests.journeys.playing import chain_of, move, read_until
from tests.journeys.two_nodes import answered, together, two_nodes
from tests.support.api import Api, ok, refusal
from tests.support.positions import position
from tests.support.server import Server
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

OWN_STREAM = "/v1/players/me/stream"
POSITION = position(
    "hearts-10 leaves-9 acorns-9",
    "hearts-8 bells-8 leaves-8",
    "bells-10 bells-9 acorns-8",
    top="hearts-9",
)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with replication(tmp_path_factory.mktemp("postgres")) as servers:
        yield servers


@pytest.fixture(scope="module")
def nodes(servers, bus, tmp_path_factory):
    with two_nodes(tmp_path_factory.mktemp("nodes"), Urls(servers.url, bus.urls.redis)) as nodes:
        yield nodes


def new_game(api):
    """Seat 0 is on turn, and may `draw` or `play`."""
    game = api.game(practice=POSITION, turn_seconds=None)
    return game, game.view()["seq"]


def draw(game, after, **more):
    return game.send(0, "draw", after=after, **more)


def play(game, after):
    return game.send(0, "play", "hearts-10", after=after)


def fail_over(servers, nodes):
    servers.primary.crash()
    servers.promote_standby().remove()
    nodes.until_ready()


class Forked:
    """A game whose last move both nodes have seen, and the standby never gets."""

    def __init__(self, api):
        self.game, self.seq = new_game(api)
        self.kept = self.game.events()

    def make_lost_move(self, other_node):
        self.lost = ok(draw(self.game, self.seq))["events"][-1]
        assert self.game.on(other_node).view()["seq"] == self.lost["seq"]

    def marked(self, api):
        """Waits for the two events that mark the loss, and gives the whole log."""
        marks = eventually(lambda: self.game.on(api).events(after=self.seq))
        assert [mark["type"] for mark in marks] == ["history_lost"] * 2
        return self.kept + marks

    def play_on(self, *apis):
        """Makes another move in the lost one's place, and one more on each further node."""
        events = self.marked(apis[0])
        events += ok(play(self.game.on(apis[0]), len(events)))["events"]
        for api in apis[1:]:
            events += move(self.game.on(api))["events"]
        return events


@pytest.fixture(scope="module")
def lossy(servers, nodes):
    """One failover to a standby that is behind. Each test has games that no other touches."""
    here, there = nodes.apis
    names = ["read", "listed", "appended", "repeated", "followed", "resumed"]
    games = {name: Forked(here) for name in names}
    found = SimpleNamespace(
        **games, overtaken=Forked(here), tournament=new_tournament(here, 3), player=here.player()
    )
    servers.add_standby(synchronous=False)
    servers.cut_off_standby()

    for forked in games.values():
        forked.make_lost_move(there)
    found.overtaken.make_lost_move(here)
    found.tournament.enter(found.player)
    found.token = here.token(found.player, "read")
    found.unborn = here.game(players=[found.player, *found.read.game.players[:2]])
    for api in nodes.apis:
        ok(api.get("/v1/players/me", found.token))
        found.unborn.on(api).view()

    with ExitStack() as stack:

        def opened(stream):
            messages = stack.enter_context(stream)
            next(messages)
            return messages

        followed, standings = found.followed.game, f"{found.tournament.path}/standings/stream"
        found.game_streams = [
            opened(follow(after=0))
            for api in nodes.apis
            for follow in (followed.on(api).stream, followed.on(api).socket)
        ]
        found.standings = [opened(api.stream(standings)) for api in nodes.apis]
        found.news = [opened(api.stream(OWN_STREAM, found.player)) for api in nodes.apis]
        with here.stream(OWN_STREAM, found.player) as news:
            found.position = next(news)["position"]
        fail_over(servers, nodes)
        yield found


def test_no_node_goes_on_serving_a_lost_move(lossy, nodes):
    for api in nodes.apis:
        assert lossy.read.game.on(api).view()["round"]["turn"] == 0
        assert lossy.listed.marked(api) == lossy.listed.game.on(api).events()
        assert refusal(api.get(lossy.unborn.path, lossy.player)) == (404, "not_found")


def test_new_moves_chain_on_the_surviving_log_on_both_nodes(lossy, nodes):
    events = lossy.appended.play_on(*nodes.apis, *nodes.apis)

    for api in nodes.apis:
        assert chain_of(lossy.appended.game.on(api).events()) == chain_of(events)


def test_a_node_that_alone_saw_a_lost_move_does_not_fold_the_new_ones_onto_it(lossy, nodes):
    """The lost move took a card from the stock, so a node that kept it would deal the wrong one."""
    events = lossy.overtaken.play_on(nodes.there)
    for seat, api in (1, nodes.there), (2, nodes.here):
        game = lossy.overtaken.game.on(api)
        events += ok(game.send(seat, "draw", after=game.view()["seq"]))["events"]

    nodes.audit()
    assert chain_of(lossy.overtaken.game.events()) == chain_of(events)


def test_a_move_that_answers_a_lost_one_is_refused(lossy, nodes):
    forked = lossy.repeated
    for api in nodes.apis:
        reply = forked.game.on(api).send(1, "draw", after=forked.lost["seq"])
        assert refusal(reply) == (409, "stale")
    assert forked.marked(nodes.here) == forked.game.events()


def test_open_streams_and_sockets_are_told_to_start_again(lossy, nodes):
    forked = lossy.followed
    restarts = [next(messages) for messages in lossy.game_streams]
    events = forked.play_on(*nodes.apis)

    for restart, messages in zip(restarts, lossy.game_streams, strict=True):
        assert restart["restart"] is True
        assert chain_of(restart["events"] + read_until(messages, len(events))) == chain_of(events)


def test_whoever_resumes_from_a_lost_event_is_told(lossy, nodes):
    events, lost = lossy.resumed.play_on(*nodes.apis), lossy.resumed.lost
    seq = lost["seq"]

    for game in map(lossy.resumed.game.on, nodes.apis):
        for resume in (
            partial(game.stream, headers={"last-event-id": str(seq)}),
            partial(game.stream, after=seq),
            partial(game.socket, after=seq),
        ):
            with resume() as messages:
                assert next(messages)["events"][0]["type"] == "history_lost"
        assert game.events(after=seq)[0]["type"] == "history_lost"
        with game.stream(after=seq, hash=lost["hash"]) as messages:
            first = next(messages)
        assert (first["restart"], chain_of(first["events"])) == (True, chain_of(events))
        assert refusal(game.get("events", after=seq, hash=lost["hash"])) == (409, "stale")


def test_resuming_past_the_end_of_the_log_is_refused(nodes):
    game, seq = new_game(nodes.here)

    assert refusal(game.get("events", after=seq + 1)) == (409, "stale")
    assert refusal(game.get("stream", after=seq + 1)) == (409, "stale")
    socket = game.api.refused_socket(f"{game.path}/socket", game.players[0], after=seq + 1)
    assert refusal(socket) == (409, "stale")


def test_a_hash_shows_a_loss_that_no_node_has_seen(nodes):
    game, seq = new_game(nodes.here)
    events = game.events()
    true, other = events[-1]["hash"], events[0]["hash"]

    assert refusal(game.get("events", after=seq, hash=other)) == (409, "stale")
    assert ok(game.get("events", after=seq, hash=true))["items"] == []
    for follow in game.stream, game.socket:
        with follow(after=seq, hash=other) as wrong, follow(after=seq, hash=true) as right:
            restarted, resumed = next(wrong), next(right)
        assert (restarted["restart"], restarted["events"]) == (True, events)
        assert (resumed.get("restart", False), resumed["events"]) == (False, [])


def test_a_tournaments_stream_ends_and_then_gives_what_survived(lossy, nodes):
    for api, messages in zip(nodes.apis, lossy.standings, strict=True):
        list(messages)
        with api.stream(f"{lossy.tournament.path}/standings/stream") as again:
            assert len(next(again)["items"]) == 3


def test_a_personal_stream_ends_and_then_gives_what_survived(lossy, nodes):
    for api, messages in zip(nodes.apis, lossy.news, strict=True):
        list(messages)
        with api.stream(OWN_STREAM, lossy.player) as again:
            assert lossy.unborn.id not in str(next(again))
        with api.stream(OWN_STREAM, lossy.player, after=lossy.position) as resumed:
            assert next(resumed)["missed"] == "lost"


def test_a_lost_token_stops_working_on_both_nodes(lossy, nodes):
    def statuses(player):
        return {api.get("/v1/players/me", player).status_code for api in nodes.apis}

    eventually(lambda: statuses(lossy.token) == {401})
    assert statuses(lossy.player) == {200}


def test_the_loss_is_logged(lossy, nodes):
    lossy.read.marked(nodes.here)

    lines = [line["message"] for line in nodes.warnings()]
    assert any(f"lost events of {lossy.read.game.id}" in line for line in lines)


def keep_moving(game, acknowledged, enough):
    """Plays as a client should, and adds each event that is acknowledged to the list."""

    def view(seat):
        return ok(answered(lambda: game.api.get(game.path, game.players[seat])))

    while not enough.is_set() and (public := view(0))["status"] == "playing":
        seat = next_to_act(public, random, mischief=0)
        command = choose(view(seat), random, mischief=0)
        send = partial(game.post, "commands", seat, command, key=secrets.token_hex(8))
        acknowledged += ok(answered(send))["events"]


@pytest.fixture
def synchronous(servers, nodes):
    """Gives the primary a synchronous standby, which has replaced it when the test is over."""
    servers.add_standby(synchronous=True)
    primary = servers.primary
    yield
    if servers.primary is primary:
        fail_over(servers, nodes)


@pytest.mark.usefixtures("synchronous")
def test_a_synchronous_standby_has_every_move_when_the_primary_dies_under_load(servers, nodes):
    games = [api.game(seats=5, turn_seconds=None, closing_seconds=600) for api in nodes.apis * 3]
    openings = [game.events() for game in games]
    acknowledged, enough = [[] for _ in games], threading.Event()

    with ThreadPoolExecutor(len(games)) as threads:
        tables = [
            threads.submit(keep_moving, *table, enough)
            for table in zip(games, acknowledged, strict=True)
        ]
        try:
            eventually(lambda: min(map(len, acknowledged)) >= 5)
            fail_over(servers, nodes)
            before = sum(map(len, acknowledged))
            eventually(lambda: sum(map(len, acknowledged)) >= before + 30)
        finally:
            enough.set()
            for table in tables:
                table.result()

    for game, opening, moves in zip(games, openings, acknowledged, strict=True):
        assert chain_of(game.events()) == chain_of(opening + moves)


@pytest.mark.usefixtures("synchronous")
@pytest.mark.parametrize("ending", ["it comes back", "it is promoted"])
def test_no_move_is_acknowledged_while_a_synchronous_standby_is_cut_off(servers, nodes, ending):
    game, seq = new_game(nodes.here)
    servers.cut_off_standby()

    def retry_for_a_while(api):
        """Postgres shows a commit to others once its wait for the standby has been cancelled."""
        statuses, until = set(), time.monotonic() + 2
        while time.monotonic() < until:
            statuses.add(draw(game.on(api), seq, key="once").status_code)
            time.sleep(0.1)
        return statuses

    try:
        assert refusal(draw(game, seq, key="once")) == (503, "unavailable")
        assert together(retry_for_a_while, nodes.apis) == [{503}, {503}]
    finally:
        if ending == "it comes back":
            servers.reconnect_standby()
        else:
            fail_over(servers, nodes)

    events = ok(answered(lambda: draw(game.on(nodes.there), seq, key="once")))["events"]
    assert game.events(after=seq) == events


def restart_as_standby(postgres):
    postgres.shut_down()
    postgres.start(as_standby=True)


def set_read_only(postgres):
    postgres.set("default_transaction_read_only", "on")


@pytest.mark.parametrize("demote", [restart_as_standby, set_read_only])
def test_nodes_leave_a_demoted_primary_for_the_new_one(servers, nodes, demote):
    servers.add_standby(synchronous=False)
    first = nodes.servers[0]
    both_hosts = url_of(servers.primary.sockets, servers.standby.sockets)
    with Server(first.data, first.urls._replace(database=both_hosts)) as third:
        with Api(third.url) as api:
            games = [new_game(api) for api in (*nodes.apis, api)]
            servers.cut_off_standby()
            demote(servers.primary)
            for game, seq in games:
                assert refusal(draw(game, seq)) == (503, "unavailable")

            demoted = servers.promote_standby()

            for game, seq in games:
                ok(answered(partial(draw, game, seq, key="once")))
                eventually(lambda api=game.api: api.get("/readyz").is_success)
        assert "traceback" not in third.output.lower()
    demoted.remove()


def test_a_staging_server_on_a_copy_feeds_nothing_into_production(servers, nodes):
    games = [new_game(nodes.here) for _ in range(2)]
    copy, first = servers.independent_copy(), nodes.servers[0]
    stagings = [Server(first.data, Urls(copy.url, f"{first.urls.redis}?db={n}")) for n in (0, 1)]

    with ExitStack() as stack:
        together(stack.enter_context, stagings)
        for (game, seq), staging in zip(games, stagings, strict=True):
            with game.on(nodes.there).stream(after=seq) as messages, Api(staging.url) as api:
                next(messages)
                ok(draw(game.on(api), seq))
                time.sleep(0.5)  # for whatever staging has published to arrive

                assert [game.on(node).view()["seq"] for node in nodes.apis] == [seq, seq]
                played = ok(play(game, seq))["events"]
                streamed = next(messages)
            assert (streamed["events"], streamed.get("restart", False)) == (played, False)
    copy.remove()
    nodes.audit()
