import json
import random
import socket as sockets
import struct
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosedError

from service.http.request import LARGEST_BODY
from service.http.websocket import MOST_AT_ONCE
from tests.domain.game.random_play import choose, next_to_act
from tests.service.positions import events_in, practice
from tests.support.api import ok, refusal

DRAW = {"type": "draw"}


def code(answer):
    return answer["status"], answer["answer"]["code"]


def test_a_socket_carries_the_same_messages_as_the_stream(game, other_node):
    with game.stream(1) as stream, game.on(other_node).socket(1) as socket:
        streamed, carried = [next(stream)], [next(socket)]
        for seat, command in [(0, "draw"), (1, "draw"), (2, "resign")]:
            ok(game.send(seat, command))
            streamed.append(next(stream))
            carried.append(next(socket))
        assert list(socket) == []
    assert [message | {"id": str(message["view"]["seq"])} for message in carried] == streamed


def test_a_socket_resumes_after_any_event_and_opens_with_a_ticket(game, other_node):
    ok(game.send(0, "draw"))
    ticket = ok(game.post("tickets", 1))["ticket"]
    with game.on(other_node).socket(None, ticket=ticket, after=2) as socket:
        assert socket.ask({"type": "resign"})["status"] == 200
        assert events_in(socket) == game.events(1, after=2)


@pytest.mark.parametrize(
    "command",
    [
        {"type": "stand"},
        {"type": "play", "cards": ["fero"]},
        {"type": "draw", "after": 1},
        {"type": "challenge", "seat": 0},
    ],
    ids=json.dumps,
)
def test_a_refusal_is_the_one_that_rest_gives(game, command):
    command = game.fresh(command)
    by_rest = game.post("commands", 0, command)
    assert by_rest.is_error
    with game.socket() as socket:
        answer = socket.ask(command, id=7)
    assert answer == {"id": 7, "status": by_rest.status_code, "answer": by_rest.json()}


def test_a_key_used_on_one_way_in_repeats_on_the_other(game, other_node):
    with game.on(other_node).socket() as socket:
        first = game.fresh(DRAW)
        by_socket = socket.ask(first, key="first")["answer"]
        assert ok(game.post("commands", 0, first, key="first")) == by_socket
        second = game.fresh(DRAW)
        by_rest = ok(game.post("commands", 0, second, key="second"))
        assert socket.ask(second, key="second")["answer"] == by_rest
        assert code(socket.ask({"type": "call"}, key="second")) == (422, "key_reused")
    assert game.view() == by_rest["view"]


def test_a_call_goes_ahead_of_a_move_that_the_pause_holds(table):
    game = table(pause_seconds=3, practice=practice("hearts-9 hearts-10", "leaves-9", "bells-9"))
    with game.socket(1) as socket:
        play = game.fresh({"type": "play", "cards": ["hearts-9"]})
        seq = ok(game.post("commands", 0, play, check=False))["view"]["seq"]
        socket.send(DRAW | {"after": seq}, id=1)
        socket.send({"type": "call"}, id=2)
        answers = [socket.answer(), socket.answer()]
    assert [(answer["id"], answer["status"]) for answer in answers] == [(2, 200), (1, 200)]


def test_each_of_a_burst_too_large_to_take_at_once_is_answered_once(game):
    burst, stand = range(5 * MOST_AT_ONCE), game.fresh({"type": "stand"})
    with game.socket(1) as socket:
        for id_ in burst:
            socket.send(stand, id=id_)
        assert sorted(socket.answer()["id"] for _ in burst) == list(burst)


def test_those_who_may_only_watch_are_refused_and_go_on_watching(api, table, stranger):
    game = table(public=True)
    reader = api.token(game.players[0], "read")
    ticket = ok(game.post("tickets", reader))["ticket"]
    for viewer, query, refused, sees_as in [
        (None, {}, (401, "unauthorized"), None),
        (stranger, {}, (403, "not_seated"), None),
        (reader, {}, (403, "missing_scope"), 0),
        (None, {"ticket": ticket}, (403, "missing_scope"), 0),
    ]:
        with game.socket(viewer, **query) as socket:
            next(socket)
            assert code(socket.ask({"type": "resign"})) == refused
            ok(game.send(1, "draw"))
            assert next(socket)["view"] == game.view(sees_as)


def test_a_malformed_message_is_answered_and_the_socket_lives_on(game):
    with game.socket() as socket:
        for message, id_ in [
            ("", None),
            ("draw", None),
            (b"\xff\0", None),
            ("[" * 30_000, None),
            ('{"id": 1}', 1),
            ('{"id": 2, "command": {"type": "dance"}}', 2),
            ('{"id": 3, "command": {"type": "call"}, "key": ""}', 3),
            ('{"id": 4, "command": {"type": "call"}, "colour": "red"}', 4),
            ('{"id": "5", "command": {"type": "call"}}', None),
        ]:
            socket.connection.send(message)
            answer = socket.answer()
            assert (answer["id"], *code(answer)) == (id_, 400, "malformed"), message[:80]
        assert socket.ask(game.fresh(DRAW))["status"] == 200


@pytest.mark.parametrize(
    ("message", "close_code"),
    [(json.dumps({"command": DRAW}).ljust(LARGEST_BODY + 1).encode(), 1009), (b"\xff", 1007)],
    ids=["too large", "not UTF-8"],
)
def test_a_message_that_cannot_be_read_closes_the_socket(game, fero_serve_api, message, close_code):
    with game.on(fero_serve_api).socket() as socket:
        seq = next(socket)["view"]["seq"]
        socket.connection.send(message, text=True)
        with pytest.raises(ConnectionClosedError) as closed:
            socket.answer()
    assert closed.value.rcvd.code == close_code
    assert game.view()["seq"] == seq


def test_a_refusal_at_the_handshake_is_a_problem_document(api, game, stranger):
    path, player = f"{game.path}/socket", game.players[0]
    assert refusal(api.refused_socket(path, stranger)) == (404, "not_found")
    assert refusal(api.refused_socket(path, ticket="wrong")) == (401, "unauthorized")
    assert refusal(api.refused_socket(path, player, after=99)) == (409, "stale")
    assert refusal(api.refused_socket(path, player, after="x")) == (400, "malformed")
    for elsewhere in ("/v1/nowhere", game.path, f"{game.path}/stream", f"{game.path}/commands"):
        assert refusal(api.refused_socket(elsewhere, player)) == (404, "not_found"), elsewhere
    assert refusal(api.get(path, player)) == (426, "upgrade_required")


def test_a_whole_match_is_played_over_sockets_on_two_nodes(api, other_node, table):
    game, rng = table(practice={"starting_cards": [2, 2, 2]}, closing_seconds=600), random.Random(1)
    with ExitStack() as stack:
        seats = [
            stack.enter_context(game.on(node).socket(seat, after=0))
            for seat, node in enumerate([api, other_node, api])
        ]
        heard = [[next(socket)] for socket in seats]
        view = heard[0][0]["view"]
        while view["status"] == "playing":
            seat = next_to_act(view, rng, 0)
            while heard[seat][-1]["view"]["seq"] < view["seq"]:
                heard[seat].append(next(seats[seat]))
            answer = seats[seat].ask(choose(heard[seat][-1]["view"], rng, 0))
            assert answer["status"] == 200, answer
            view = answer["answer"]["view"]
        for seat, socket in enumerate(seats):
            assert events_in([*heard[seat], *socket]) == game.events(seat)
    assert view["status"] == "finished"


def test_neither_a_vanished_client_nor_a_stop_leaves_a_traceback(start_server):
    server, api = start_server()
    game = api.game(pause_seconds=3, practice=practice())
    tournament = ok(
        api.post("/v1/tournaments", game.players[0], {"name": "T", "format": "knockout"})
    )
    with (
        game.socket(1) as staying,
        api.stream("/v1/players/me/stream", game.players[0]) as news,
        api.stream(f"/v1/tournaments/{tournament['id']}/seating/stream") as seating,
    ):
        held = DRAW | {"after": ok(game.send(0, "play", "hearts-9"))["view"]["seq"]}
        with game.socket(1) as vanishing:
            vanishing.send(held)
            raw = vanishing.connection.socket
            raw.setsockopt(sockets.SOL_SOCKET, sockets.SO_LINGER, struct.pack("ii", 1, 0))
            raw.shutdown(sockets.SHUT_RDWR)
        staying.send(held)
        assert staying.ask({"type": "call"})
        assert server.stop() == 0
        assert list(news)
        assert list(seating)
    assert "traceback" not in server.output.lower()
    assert "ERROR" not in server.output
