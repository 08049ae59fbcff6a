"""`/v1/socket`: many feeds, commands and requests on one connection."""

import json
import random
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosedError, ConnectionClosedOK

from service.http import limits
from service.socket import session
from tests.domain.game.random_play import choose, next_to_act
from tests.service.positions import events_in, practice
from tests.support.api import ok, refusal
from tests.support.api_socket import ApiSocket
from tests.support.tournaments import new_tournament

DRAW, RESIGN = {"type": "draw"}, {"type": "resign"}
OWN_FEED = "/v1/players/me/stream"


@pytest.fixture
def socket(other_node):
    with other_node.api_socket() as opened:
        yield opened


@pytest.fixture
def slow_socket(api, monkeypatch):
    """The server gets to send each message only when the test asks for one."""
    monkeypatch.setattr(session, "MOST_UNSENT", 16_000)
    with api.transport.connect(b"/v1/socket", [], paced=True) as connection:
        yield ApiSocket(connection, api.contract)


def code(answer):
    return answer["status"], answer["answer"]["code"]


def test_each_feed_has_its_own_token_and_position(table, socket):
    game = table(public=True)
    ok(game.send(0, "draw"))
    viewers = [(0, 0), (1, 3), (None, 5)]
    feeds = [
        socket.follow(f"{game.path}/stream?after={after}", game.player(seat))
        for seat, after in viewers
    ]
    ok(game.send(1, "draw"))
    ok(game.send(2, "resign"))
    for feed, (seat, after) in zip(feeds, viewers, strict=True):
        messages, end = socket.rest(feed)
        assert events_in(messages) == game.events(seat, after=after)
        assert (messages[-1]["view"], end) == (game.view(seat), "finished")


def test_a_tournament_and_a_player_are_followed_as_on_their_own_streams(api, socket):
    tournament = new_tournament(api, entrants=3)
    player = next(iter(tournament.players.values()))
    paths = [f"{tournament.path}/seating/stream", f"{tournament.path}/standings/stream?limit=2"]
    feeds = [socket.follow(path) for path in paths]
    for feed, path in zip(feeds, paths, strict=True):
        route, _, query = path.partition("?")
        with api.stream(route, **({"limit": 2} if query else {})) as stream:
            carried = socket.next(feed)
            assert carried["message"] | {"id": str(carried["position"])} == next(stream)
    own = socket.follow(OWN_FEED, player)
    assert socket.next(own)["message"]["situation"]["tables"] == []

    [seated] = tournament.seat()

    assert socket.next(feeds[0])["message"]["round"]["tables"] == [seated]
    assert socket.next(own)["message"]["situation"]["tables"][0]["table"] == seated["id"]


@pytest.mark.parametrize("seed", range(2))
def test_tables_played_at_once_with_random_breaks_miss_nothing(table, socket, seed):
    """Each seat leaves its feed at random, and resumes from its own position."""
    rng = random.Random(seed)
    games = [table(practice={"starting_cards": [2, 2, 2]}, closing_seconds=600) for _ in range(3)]
    heard = {(game.id, seat): [] for game in games for seat in range(3)}

    def follow(game, seat):
        messages = heard[game.id, seat]
        after = messages[-1]["view"]["seq"] if messages else 0
        feeds[game.id, seat] = socket.follow(f"{game.path}/stream?after={after}", game.player(seat))

    def view_of(game, seat, seq):
        messages = heard[game.id, seat]
        while not messages or messages[-1]["view"]["seq"] < seq:
            messages.append(socket.next(feeds[game.id, seat])["message"])
        return messages[-1]["view"]

    feeds, views = {}, {game.id: game.view() for game in games}
    for game in games:
        for seat in range(3):
            follow(game, seat)
    for _ in range(60):
        game = rng.choice([game for game in games if views[game.id]["status"] == "playing"])
        if rng.random() < 0.3:
            seat = rng.randrange(3)
            assert socket.ask("unfollow", feed=feeds[game.id, seat])["status"] == 200
            follow(game, seat)
        seat = next_to_act(views[game.id], rng, 0)
        command = choose(view_of(game, seat, views[game.id]["seq"]), rng, 0)
        answer = socket.ask("command", game.player(seat), game=game.id, command=command)
        views[game.id] = answer["answer"]["view"]
    for game in games:
        for seat in range(3):
            view_of(game, seat, views[game.id]["seq"])
            assert events_in(heard[game.id, seat]) == game.events(seat)


def test_a_command_is_refused_as_rest_refuses_it(api, game, socket, stranger):
    player, stand = game.players[0], game.fresh({"type": "stand"})
    for who, id_ in [
        (player, game.id),
        (player, "g_nowhere"),
        (None, game.id),
        (stranger, game.id),
        (api.token(player, "read"), game.id),
        (replace(player, token="wrong"), game.id),
    ]:
        czech = {"accept-language": "cs"}
        by_rest = api.post(f"/v1/games/{id_}/commands", who, stand, headers=czech)
        answer = socket.ask("command", who, game=id_, command=stand, language="cs")
        assert by_rest.is_error
        assert (answer["status"], answer["answer"]) == (by_rest.status_code, by_rest.json())


def test_a_key_repeats_across_rest_commands_and_requests(game, socket):
    player, draw = game.players[0], game.fresh(DRAW)
    first = socket.ask("command", player, game=game.id, command=draw, key="once")["answer"]
    again = {"method": "POST", "path": f"{game.path}/commands", "body": draw, "key": "once"}
    assert socket.ask("request", player, **again)["answer"] == first
    assert ok(game.post("commands", 0, draw, key="once")) == first
    assert game.view() == first["view"]


def test_a_bridge_does_everything_over_the_socket(socket, api):
    def request(method, path, token=None, **body):
        answer = socket.ask("request", method=method, path=path, body=body, token=token)
        assert answer["status"] < 300, answer
        return answer["answer"]

    token = request("POST", "/v1/players", name="Žofie")["token"]
    made = request("POST", "/v1/tournaments", token, name="Chat", format="knockout")
    path = f"/v1/tournaments/{made['id']}"
    guest = request("POST", f"{path}/entrants", token, name="Jiří")
    request("PATCH", f"{path}/entrants/{guest['id']}", token, name="Jiří Malý")

    assert request("GET", f"{path}/entrants?limit=5") == ok(api.get(f"{path}/entrants", limit=5))
    assert request("GET", f"{path}/entrants")["items"][0]["name"] == "Jiří Malý"


def test_the_handshakes_token_serves_messages_that_have_none(api, game):
    player = api.token(game.players[0], "play")
    with api.api_socket(player) as socket:
        assert socket.next(socket.follow(f"{game.path}/stream"))["message"]["view"] == game.view(0)
        other = socket.follow(f"{game.path}/stream", game.players[1])
        assert socket.next(other)["message"]["view"] == game.view(1)
        assert code(socket.ask("follow", path=f"{game.path}/stream", token=None))[0] == 404
        revoke(api, game.players[0])
        with pytest.raises(ConnectionClosedOK):
            socket.rest(other)


def revoke(api, player):
    """Revokes the player's tokens that tests have made."""
    for token in ok(api.get("/v1/tokens", player))["items"]:
        if token["name"] == "App":
            ok(api.delete(f"/v1/tokens/{token['id']}", player))


def test_a_revoked_token_ends_its_own_feeds_and_no_other(api, game, socket):
    app, path = api.token(game.players[0], "play"), f"{game.path}/stream"
    revoked, other = socket.follow(path, app), socket.follow(path, game.players[1])
    socket.next(revoked), socket.next(other)

    revoke(api, game.players[0])
    ok(game.send(0, "draw"))

    assert socket.rest(revoked) == ([], "interrupted")
    assert socket.next(other)["message"]["view"] == game.view(1)
    assert code(socket.ask("follow", app, path=path)) == (401, "unauthorized")
    assert code(socket.ask("command", app, game=game.id, command=RESIGN)) == (401, "unauthorized")


def test_nothing_comes_after_an_unfollow_even_if_it_chases_the_follow(game, socket):
    player, path = game.players[0], f"{game.path}/stream"
    chased, settled = socket.send("follow", player, path=path), socket.follow(path, player)
    hasty = socket.send("follow", player, path=path)
    for feed in (hasty, chased, settled, settled, 999):
        assert socket.ask("unfollow", feed=feed)["status"] == 200
    assert socket.answer(chased)["status"] == socket.answer(hasty)["status"] == 200
    socket.unread.clear()

    witness = socket.follow(path, player)
    ok(game.send(0, "resign"))

    assert socket.rest(witness)[1] == "finished"
    assert not any(socket.unread.values())


def test_a_move_that_the_pause_holds_holds_up_no_other_table(table, socket):
    hands = practice("hearts-9 hearts-10", "leaves-9", "bells-9")
    slow, quick = table(pause_seconds=3, practice=hands), table()
    held = DRAW | {"after": ok(slow.send(0, "play", "hearts-9"))["view"]["seq"]}
    waiting = [
        socket.send("command", slow.players[1], game=slow.id, command=held) for _ in range(20)
    ]

    assert socket.ask("command", quick.players[0], game=quick.id, command=RESIGN)["status"] == 200

    assert slow.view()["seq"] == held["after"]
    ok(slow.send(0, "resign"))
    assert all(socket.answer(id_)["status"] >= 400 for id_ in waiting)


def test_a_slow_reader_gets_every_answer_however_many_it_asked_for_at_once(table, slow_socket):
    game = table(public=True)
    asked = [slow_socket.send("request", method="GET", path=game.path) for _ in range(60)]
    assert len(json.dumps(game.view(None))) * len(asked) > 3 * session.MOST_UNSENT
    assert {slow_socket.answer(id_)["status"] for id_ in asked} == {200}


def test_a_client_that_floods_and_does_not_read_is_not_read_either(api, slow_socket):
    large = {"method": "POST", "path": "/v1/players", "body": {"name": "x" * 60_000}}
    ok(api.get("/v1/rules"))  # the first reading of the rulebook is slow
    asked = [slow_socket.send("request", method="GET", path="/v1/rules")]
    ok(api.get("/v1/games"))
    asked += [slow_socket.send("request", **large) for _ in range(40)]
    ok(api.get("/v1/games"))

    assert slow_socket.connection.untaken > 20
    assert [slow_socket.answer(id_)["status"] for id_ in asked] == [200] + [400] * 40


def test_long_polls_hold_up_no_other_request_and_only_so_many_may_wait(game, socket):
    player, path = game.players[0], f"{game.path}/events?after={game.view()['seq']}&wait=50"
    *polls, extra = (
        socket.send("request", player, method="GET", path=path)
        for _ in range(session.MOST_LONG_POLLS + 1)
    )
    assert code(socket.answer(extra)) == (503, "overloaded")
    assert socket.ask("request", player, method="GET", path=game.path)["status"] == 200

    ok(game.send(0, "draw"))

    assert {socket.answer(id_)["answer"]["items"][0]["type"] for id_ in polls} == {"cards_drawn"}


def test_a_mistake_is_answered_and_the_socket_lives_on(api, game, socket, stranger):
    player, stream = game.players[0], f"{game.path}/stream"
    sheet = f"{new_tournament(api).path}/standings.csv"
    feed = socket.follow(stream, player)

    def reason(*arguments, **fields):
        answer = socket.ask(*arguments, **fields)
        return answer["status"], answer["answer"]["params"].get("reason")

    assert reason("follow", player, path=stream, id=feed) == (400, "feed_in_use")
    assert reason("follow", player, path=game.path) == (400, "not_a_stream")
    assert reason("request", player, method="GET", path=stream) == (400, "is_a_stream")
    assert reason("request", method="GET", path=sheet) == (400, "not_json_route")
    assert reason("follow", stranger, path=stream)[0] == 404
    assert reason("follow", path=OWN_FEED) == (401, "no_token")
    assert reason("follow", player, path=f"{stream}?after=999") == (409, "resumed_ahead")
    assert reason("follow", player, path=f"{stream}?afetr=1")[0] == 400
    assert reason("request", method="GET", path="/v1/socket")[0] == 426
    assert reason("request", method="GET", path="/v1/../metrics")[0] == 404
    for path in ("/metrics", "v1/time", "/v1/a b", "/v1/č", "/v1/" + "a" * 3000):
        assert reason("request", method="GET", path=path)[0] == 400
    assert reason("follow", path=stream, token="a\r\nb")[0] == 400
    assert reason("dance")[0] == 400
    for message in ("", b"\xff", "[" * 30_000, json.dumps({"type": "follow", "path": stream})):
        socket.connection.send(message)
        assert code(socket.answer(None)) == (400, "malformed")
    assert socket.next(feed)["message"]["view"] == game.view()
    assert refusal(api.get("/v1/socket")) == (426, "upgrade_required")


def test_feeds_count_against_their_player_and_have_an_allowance_at_their_address(
    limited, monkeypatch
):
    node = limited[0]
    monkeypatch.setattr(limits, "MOST_STREAMS_PER_ADDRESS", 2)
    monkeypatch.setattr(limits, "MOST_STREAMS_PER_PLAYER", 3)
    monkeypatch.setattr(limits, "MOST_FEEDS_PER_ADDRESS", 5)
    first, second = node.player(), node.player()
    too_many = 429, "too_many_streams"
    with node.api_socket(headers={"x-forwarded-for": "198.51.100.77"}) as socket:
        feeds = [socket.follow(OWN_FEED, player) for player in (first, first, first, second)]
        socket.next(feeds[-1])
        assert code(socket.ask("follow", first, path=OWN_FEED)) == too_many
        socket.next(socket.follow(OWN_FEED, second))
        assert code(socket.ask("follow", second, path=OWN_FEED)) == too_many
        with node.api_socket(headers={"x-forwarded-for": "198.51.100.78"}) as elsewhere:
            elsewhere.follow(OWN_FEED, second)
        socket.ask("unfollow", feed=feeds[0])
        socket.follow(OWN_FEED, first)


def test_a_stop_closes_the_socket_with_1012_and_leaves_no_traceback(start_server):
    server, api = start_server()
    game = api.game(pause_seconds=1, practice=practice())
    with api.api_socket() as socket:
        feed = socket.follow(f"{game.path}/stream", game.players[1])
        held = DRAW | {"after": ok(game.send(0, "play", "hearts-9"))["view"]["seq"]}
        socket.send("command", game.players[1], game=game.id, command=held)
        socket.follow(OWN_FEED, game.players[0])
        assert server.stop() == 0
        with pytest.raises(ConnectionClosedError) as closed:
            socket.rest(feed)
    assert closed.value.rcvd.code == 1012
    assert "traceback" not in server.output.lower()
