"""Clocks in real time. All the games are set going together, so that they share the waiting."""

import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.service.positions import types
from tests.support.api import Api, ok
from tests.support.positions import position
from tests.support.postgres import with_own_database
from tests.support.server import Server
from tests.support.waiting import eventually

POSITION = position("hearts-ober", "bells-ace bells-8", "bells-10 bells-9", top="hearts-9")


class Waiting:
    """A game in which no player does anything more."""

    def __init__(self, game):
        self.game = game
        self.view = game.view()
        self.deadline = instant(self.view["round"]["deadline"])

    def events(self):
        return self.game.events(after=self.view["seq"])

    def until(self, type_, count=1):
        """The events since, once they hold that many of a type."""
        eventually(lambda: types(self.events()).count(type_) >= count)
        return self.events()


def instant(text):
    return datetime.fromisoformat(text)


def on_turn(api, seconds):
    return Waiting(api.game(practice=POSITION, turn_seconds=seconds))


def closing(api):
    game = api.game(practice=POSITION, closing_seconds=3, turn_seconds=600)
    ok(game.send(0, "play", "hearts-ober", after=game.view()["seq"]))
    return Waiting(game)


def bot_to_lead(api):
    practice = POSITION | {"dealer": 0, "starting_cards": [5, 5, 5]}
    game = api.game(joined=1, practice=practice, pause_seconds=3, turn_seconds=600)
    ok(game.post("bots", 0))
    return Waiting(game)


def fault_open(api):
    """Seat 0 has laid a card that does not fit, and any move by seat 1 would play that out."""
    practice = position("bells-king leaves-9", "bells-ace bells-8", "bells-10", top="hearts-9")
    game = api.game(practice=practice, pause_seconds=0.1, turn_seconds=600)
    ok(game.send(0, "play", "bells-king", call=True))
    return game


@pytest.fixture(scope="module")
def two_nodes(api, other_node):
    games = SimpleNamespace(turn=on_turn(api, 5), closing=closing(api))
    for waiting in vars(games).values():
        waiting.game.on(other_node).view()
    return games


@pytest.fixture(scope="module")
def restarted(two_nodes, storage, tmp_path_factory):
    """The only node is killed, and stays away until the closing window has passed."""
    urls = with_own_database(storage)
    with Server(tmp_path_factory.mktemp("clocks"), urls) as server, Api(server.url) as api:
        games = SimpleNamespace(
            long_turn=on_turn(api, 600),
            turn=on_turn(api, 8),
            bots=bot_to_lead(api),
            fault=fault_open(api),
            closing=closing(api),
        )
        server.kill()
        games.killed_at = datetime.now(UTC)
        time.sleep(max(0, games.closing.deadline.timestamp() - time.time()))
        games.back_at = datetime.now(UTC)
        server.start()
        games.first_view, games.viewed_at = games.long_turn.game.view(), datetime.now(UTC)
        games.first_move = ok(games.fault.send(1, "draw"))["events"][0]
        yield games
        assert "traceback" not in server.output.lower()


def test_a_clock_that_ran_out_in_an_outage_is_restarted_and_then_fires(restarted):
    restart, *_, counted = up_to("round_counted", restarted.closing.until("round_counted"))
    assert restart["type"] == "clock_restarted"
    assert restarted.back_at < instant(restart["deadline"]) <= instant(counted["at"])


def test_a_turn_clock_survives_a_restart(restarted):
    *restarts, drawn = up_to("cards_drawn", restarted.turn.until("cards_drawn"))
    assert set(types(restarts)) <= {"clock_restarted"}  # if the node was slow to come back
    assert drawn["seat"] == 0
    assert instant(drawn["at"]) >= restarted.turn.deadline


def test_the_first_view_after_a_restart_has_the_true_deadline(restarted):
    """The outage is measured from the last heartbeat, up to the first one after the start."""
    view = restarted.first_view
    given_back = instant(view["round"]["deadline"]) - restarted.long_turn.deadline

    assert restarted.back_at - restarted.killed_at <= given_back
    assert given_back <= restarted.viewed_at - restarted.killed_at + timedelta(seconds=2)
    assert types(restarted.long_turn.events()) == ["clock_restarted"]


def test_house_bots_carry_on_after_a_restart(restarted):
    assert instant(first_move(restarted.bots)["at"]) > restarted.back_at
    assert first_move(restarted.bots)["seat"] == 1


def test_after_a_restart_a_move_and_a_house_bot_wait_for_the_others_to_challenge(restarted):
    for event in restarted.first_move, first_move(restarted.bots):
        assert instant(event["at"]) >= restarted.back_at + timedelta(seconds=3)


def test_with_two_nodes_each_turn_times_out_once(two_nodes):
    events = two_nodes.turn.until("cards_drawn", count=2)
    first, second, *_ = (event for event in events if event["type"] == "cards_drawn")

    assert (first["seat"], second["seat"]) == (0, 1)
    assert instant(first["at"]) >= two_nodes.turn.deadline
    next_deadline = two_nodes.turn.game.view(at=first["seq"])["round"]["deadline"]
    assert instant(second["at"]) >= instant(next_deadline)


def test_with_two_nodes_a_closed_round_is_counted_once(two_nodes):
    events = two_nodes.closing.until("round_counted")
    counted, finished = (event for event in events if event["type"] != "clock_restarted")

    assert types([counted, finished]) == ["round_counted", "game_finished"]
    assert instant(counted["at"]) >= two_nodes.closing.deadline


def first_move(waiting):
    return eventually(lambda: [e for e in waiting.events() if "seat" in e])[0]


def up_to(type_, events):
    return events[: types(events).index(type_) + 1]
