"""Past views, lists of events and long polls."""

from tests.service.positions import types
from tests.support.api import ok, refusal


def test_a_past_view_is_the_view_as_it_was(table, other_node):
    game = table(joined=2)
    views = [game.view()]
    ok(game.join(2))
    views.append(game.view())
    for seat, command in [(0, "draw"), (1, "draw"), (2, "resign")]:
        ok(game.send(seat, command))
        views.append(game.view())
    assert [game.on(other_node).view(at=view["seq"]) for view in views] == views


def test_there_is_no_view_of_the_future(api, game):
    reply = api.get(game.path, game.players[0], at=game.view()["seq"] + 1)
    assert refusal(reply) == (404, "not_found")


def test_every_viewer_gets_the_same_numbers_times_and_hashes(table):
    game = table(public=True)
    ok(game.send(1, "draw"))
    seq = ok(game.send(0, "challenge", seat=1))["view"]["seq"]
    first, *others = (
        [(event["seq"], event["type"], event["at"], event["hash"]) for event in game.events(viewer)]
        for viewer in (None, 0, 1)
    )
    assert [stamp[0] for stamp in first] == list(range(1, seq + 1))
    assert others == [first, first]


def test_a_long_list_of_events_comes_in_pages(api, long_game):
    page = ok(api.get(f"{long_game.path}/events", long_game.players[0]))
    rest = ok(api.get(f"{long_game.path}/events", long_game.players[0], after=page["next"]))
    assert rest["next"] is None
    numbers = [event["seq"] for event in page["items"] + rest["items"]]
    assert numbers == list(range(1, long_game.view()["seq"] + 1))
    short = ok(long_game.get("events", after=5, limit=2))
    assert (short["items"], short["next"]) == (page["items"][5:7], "7")


def test_a_long_poll_is_answered_by_a_move_on_another_node(game, other_node):
    path = f"{game.path}/events?after={game.view()['seq']}&wait=120"
    poll = other_node.begin("GET", path, game.players[0])
    game.on(other_node).view()
    events = ok(game.send(0, "draw"))["events"]
    assert ok(poll()) == {"items": events, "next": None}


def test_a_long_poll_does_not_wait_for_what_has_happened(game):
    assert types(game.events(after=game.view()["seq"] - 1, wait=120)) == ["round_dealt"]


def test_a_long_poll_that_runs_out_is_empty(game):
    assert game.events(after=game.view()["seq"], wait=0.05) == []


def test_a_long_poll_does_not_wait_on_a_game_that_is_over(game):
    seq = ok(game.send(0, "resign"))["view"]["seq"]
    assert game.events(after=seq, wait=120) == []
