"""The log loses events that two nodes have served, as in a failover to a lagging standby."""

from functools import partial

import pytest

from tests.journeys.playing import chain_of, move, read_until
from tests.service.positions import types
from tests.support.api import ok, refusal
from tests.support.postgres import lose_events, sql, tamper
from tests.support.waiting import eventually

MARKS = ["history_lost"] * 2


@pytest.fixture
def lose(database):
    return partial(lose_events, database)


@pytest.fixture
def lost(game, other_node, lose):
    """The last event of `game`, a draw by seat 0, which both nodes have cached."""
    [drawn] = ok(game.send(0, "draw"))["events"]
    assert game.on(other_node).view()["seq"] == drawn["seq"]
    lose(game.id, drawn["seq"] - 1)
    return drawn


def stored(database, game):
    query = "SELECT seq, encode(hash, 'hex') FROM events WHERE stream = $1 ORDER BY seq"
    return [tuple(row) for row in sql(database, query, game.id)]


def until_marked(game):
    eventually(lambda: "history_lost" in types(game.events()))


def test_no_node_goes_on_serving_a_lost_move(game, lost, other_node, database):
    for node in (game, game.on(other_node)):
        assert node.view()["round"]["turn"] == 0
        until_marked(node)
        assert chain_of(node.events()) == stored(database, game)

    assert types(game.events(after=lost["seq"] - 1)) == MARKS


def test_a_move_made_on_the_lost_view_is_stale_even_once_play_has_gone_on(game, lost):
    answer = partial(game.send, 1, "draw", after=lost["seq"])
    assert refusal(answer()) == (409, "stale")

    until_marked(game)
    move(game)
    assert refusal(answer()) == (409, "stale")


def test_a_node_does_not_fold_the_new_branch_onto_the_old(game, lost, other_node):
    until_marked(game)
    ok(game.send(0, "play", game.view()["you"]["legal"]["cards"][0], suit="hearts", rank="9"))
    seq = move(game)["view"]["seq"]

    assert game.on(other_node).view(1) == game.view(1)
    assert move(game.on(other_node))["events"][0]["seq"] == seq + 1


@pytest.mark.parametrize("follow", ["stream", "socket"])
def test_whoever_follows_is_told_to_start_again(game, other_node, lose, follow):
    with getattr(game.on(other_node), follow)(1) as messages:
        seq = next(messages)["view"]["seq"]
        ok(game.send(0, "draw"))
        assert "restart" not in next(messages)
        lose(game.id, seq)

        again = next(messages)
        until_marked(game)
        end = move(game)["view"]["seq"]

        assert again["restart"] is True
        assert again["events"] + read_until(messages, end) == game.events(1)


def test_a_long_poll_is_told_to_start_again(game, api, lose):
    seq = ok(game.send(0, "draw"))["view"]["seq"]
    poll = api.begin("GET", f"{game.path}/events?after={seq}&wait=60", game.players[0])
    game.view()
    lose(game.id, seq - 1)

    assert refusal(poll()) == (409, "stale")


def test_whoever_resumes_from_a_lost_event_is_told(game, lost):
    until_marked(game)
    seq, true = lost["seq"], game.events()[lost["seq"] - 1]["hash"]

    def opening(**position):
        with game.stream(**position) as messages:
            message = next(messages)
        return message.get("restart"), message["events"][0]["type"]

    assert opening(headers={"last-event-id": str(seq)}) == (None, "history_lost")
    assert opening(after=seq, hash=lost["hash"]) == (True, "game_created")
    assert opening(after=seq, hash=true) == (None, "history_lost")
    assert types(game.events(after=seq)) == ["history_lost"]
    assert refusal(game.get("events", after=seq, hash=lost["hash"])) == (409, "stale")


def test_a_game_whose_cards_were_shown_does_not_go_on_when_its_ending_is_lost(game, lose, database):
    seq = game.view()["seq"]
    ok(game.send(0, "resign"))
    assert ok(game.get("record"))["seed"]
    tamper(database, "DELETE FROM seals WHERE stream = $1", game.id)
    lose(game.id, seq)

    eventually(lambda: game.view()["status"] == "abandoned")
    assert game.events()[-1]["reason"] == "exposed"


def test_a_game_that_is_lost_whole_is_gone(game, api, lose):
    with game.stream() as messages:
        next(messages)
        lose(game.id, 0)
        assert list(messages) == []

    assert refusal(api.get(game.path, game.players[0])) == (404, "not_found")
