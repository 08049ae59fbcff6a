"""What a client may opt into: changes in place of views, no answer's body, and batches."""

import json

import pytest

from service.games.subscribers import _AT_ONCE
from tests.support.api import ok, refusal
from tests.support.changes import with_changes
from tests.support.waiting import PATIENCE

MINIMAL = {"prefer": "return=minimal"}
BOTH_WAYS = pytest.mark.parametrize("query", ["", "?plays=false"], ids=["shortcut", "route"])


def draw(game, seat, query="", **more):
    return game.post(f"commands{query}", seat, game.fresh({"type": "draw"}), **more)


def lines(socket, count):
    frames = []
    while sum(map(len, frames)) < count:
        frames.append(socket.connection.recv(PATIENCE).split("\n"))
    return [json.loads(line) for frame in frames for line in frame], len(frames)


def test_a_stream_of_changes_gives_the_same_views_on_any_node(game, other_node):
    with game.stream(1) as plain, game.on(other_node).stream(1, changes=True) as lean:
        view, forms = next(lean)["view"], []
        assert view == next(plain)["view"]
        for seat, command in [(0, "draw"), (1, "draw"), (2, "draw"), (2, "resign")]:
            ok(game.send(seat, command))
            message, whole = next(lean), next(plain)
            view = with_changes(view, message)
            assert (message["events"], view) == (whole["events"], whole["view"])
            forms.append(sorted(message.get("changes", ["view"]))[-1])
    assert forms == ["view", "you", "seq", "view"]


def test_a_new_name_comes_in_a_whole_view(api, game):
    with game.stream(1, changes=True) as stream:
        for seat in 0, 1:
            ok(draw(game, seat))
        assert ["changes" in next(stream) for _ in range(3)] == [False, False, True]
        ok(api.request("PATCH", "/v1/players/me", game.players[0], json={"name": "Jarmila"}))
        ok(draw(game, 2))
        assert next(stream)["view"]["seats"][0]["player"]["name"] == "Jarmila"


def test_a_crowd_that_is_sent_to_in_turns_gets_each_move_once_and_in_order(api, game):
    with api.api_socket(game.players[1]) as socket:
        feeds = [socket.follow(f"{game.path}/stream?changes=true") for _ in range(_AT_ONCE + 5)]
        for seat, command in [(0, "draw"), (1, "draw"), (2, "draw"), (0, "resign")]:
            ok(game.send(seat, command))
        first, *others = [socket.rest(feed)[0][1:] for feed in feeds]
    assert [len(message["events"]) > 0 for message in first] == [True] * 4
    assert all(messages == first for messages in others)


@BOTH_WAYS
def test_a_minimal_answer_has_only_the_seq_and_so_has_its_repeat(game, query):
    command = game.fresh({"type": "draw"})
    first = game.post(f"commands{query}", 0, command, key="k", headers=MINIMAL)
    seq = game.view()["seq"]
    ok(draw(game, 1))
    repeat = game.post(f"commands{query}", 0, command, key="k", headers=MINIMAL)
    for reply in first, repeat:
        assert (reply.status_code, reply.content) == (204, b"")
        assert reply.headers["fero-seq"] == str(seq)
        assert reply.headers["preference-applied"] == "return=minimal"
    assert ok(game.post("commands", 0, command, key="k"))["view"]["seq"] == seq
    assert refusal(game.post(f"commands{query}", 0, command, headers=MINIMAL)) == (409, "stale")


@pytest.mark.parametrize(
    ("prefer", "status"),
    [
        ('wait=5, Return = "minimal"; x=1', 204),
        ("return=representation", 200),
        ("return=minimalist", 200),
        ("", 200),
    ],
)
def test_the_prefer_header_is_read_as_its_standard_says(game, prefer, status):
    assert draw(game, 0, headers={"prefer": prefer}).status_code == status


def test_the_shortcut_and_the_route_answer_alike(api, game):
    command, player = game.fresh({"type": "draw"}), game.players[0]
    stranger, reader = api.player(), api.token(player, "read")
    cases = [
        (player, {"json": command, "key": "same"}),
        (player, {"json": command}),
        (player, {"json": {"type": "call"}, "key": "same"}),
        (player, {"json": command, "key": "k" * 256}),
        (player, {"json": {"type": "stand", "after": "1"}}),
        (player, {"content": b""}),
        (player, {"content": b" " * 70_000}),
        (None, {"json": command}),
        (reader, {"json": command}),
        (stranger, {"json": command}),
    ]
    headers = {"accept-language": "cs", "origin": "https://example.org", "x-request-id": "r1"}
    compared = "content-type", "www-authenticate", "access-control-allow-origin", "x-request-id"
    statuses = []
    for who, sent in cases:
        short, routed = (
            api.request("POST", f"{game.path}/commands{query}", who, headers=headers, **sent)
            for query in ("", "?plays=false")
        )
        assert (short.status_code, short.json()) == (routed.status_code, routed.json())
        assert [short.headers.get(n) for n in compared] == [routed.headers.get(n) for n in compared]
        statuses.append(short.status_code)
    assert statuses == [200, 409, 422, 400, 400, 400, 413, 401, 403, 404]


def test_a_games_socket_sends_the_receipt_and_the_update_in_one_frame(game):
    with game.socket(1, batch=True, changes=True) as socket:
        next(socket)
        ok(draw(game, 0))
        after = next(socket)["view"]["seq"]
        socket.send({"type": "draw", "after": after}, id=7, minimal=True)
        (update, receipt), frames = lines(socket, 2)
    assert (frames, update["changes"]["seq"]) == (1, after + 1)
    assert receipt == {"id": 7, "status": 204, "seq": after + 1}


def test_each_line_of_a_batch_is_answered_by_itself(api, game):
    command = {"type": "command", "game": game.id, "minimal": True}
    sent = [
        command | {"id": 1, "command": game.fresh({"type": "draw"})},
        command | {"id": 2, "command": {"type": "no\u2028such"}},
        command | {"id": 3, "command": {"type": "call"}, "token": None},
    ]
    text = "\n\n".join(json.dumps(message, ensure_ascii=False) for message in sent) + "\r\n{"
    with api.socket("/v1/socket", game.players[0], batch=True) as socket:
        socket.connection.send(text)
        answers, _ = lines(socket, 4)
    assert {each["id"]: each["status"] for each in answers} == {1: 204, 2: 400, 3: 401, None: 400}
    api.contract.check_as("SocketReceipt", next(each for each in answers if each["id"] == 1))


def test_without_batches_a_message_may_have_several_lines(api, game):
    with game.socket(0) as socket:
        socket.connection.send(json.dumps({"command": game.fresh({"type": "draw"})}, indent=2))
        assert socket.answer()["status"] == 200
