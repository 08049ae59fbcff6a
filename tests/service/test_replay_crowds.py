"""Many who replay a game cost one reading of it, and a long one comes in pages."""

import random

import pytest

from service.disputes.queries import DisputeQueries
from service.replays import history, queries, schemas
from tests.support.api import ok


@pytest.fixture
def game(table, monkeypatch):
    monkeypatch.setattr(history, "_BETWEEN_STATES", 4)
    monkeypatch.setattr(queries, "_ROWS_AT_ONCE", 5)
    game = table()
    for move in range(9):
        ok(game.send(move % 3, "draw"))
    ok(game.send(0, "resign"))
    return game


def test_a_timeline_is_built_once_and_its_events_are_read_once(game, monkeypatch):
    built, decoded, timeline, decode = [], [], queries.timeline, history.decode_event
    monkeypatch.setattr(queries, "timeline", lambda *args: built.append(1) or timeline(*args))
    monkeypatch.setattr(history, "decode_event", lambda body: decoded.append(1) or decode(body))

    replies = [ok(game.get("timeline", seat)) for seat in (0, 1, 2, 0)]
    ok(game.get("frames"))
    ok(game.get("replay", at=3))

    assert replies == [replies[0]] * 4
    assert (len(built), len(decoded)) == (1, len(replies[0]["items"]))


def test_every_frame_is_the_view_at_that_event_in_any_order(game):
    seqs = [event["seq"] for event in game.events()[3:]]
    random.Random(0).shuffle(seqs)
    for seq in seqs:
        assert ok(game.get("replay", at=seq))["view"] == game.view(at=seq) | {"invite": None}


@pytest.mark.parametrize(
    ("part", "limit", "more", "parameter"),
    [("timeline", "MOST_ENTRIES", "next", "after"), ("frames", "MOST_FRAMES", "rest", "skip")],
)
def test_pages_make_up_the_whole(game, other_node, monkeypatch, part, limit, more, parameter):
    whole = ok(game.on(other_node).get(part))["items"]
    monkeypatch.setattr(schemas, limit, 4)

    pages = [ok(game.get(part))]
    while pages[-1][more]:
        pages.append(ok(game.get(part, **{parameter: pages[-1][more]})))

    assert [page["items"] for page in pages] == [whole[x : x + 4] for x in range(0, len(whole), 4)]


def test_a_kept_timeline_follows_a_ruling_and_its_text_is_read_once(game, operator, monkeypatch):
    assert ok(game.get("timeline"))["rulings"] == []
    dispute, read, real = ok(game.dispute(0))["id"], [], DisputeQueries.rulings
    path = f"/v1/games/{game.id}/disputes/{dispute}/rulings"
    ok(game.api.post(path, operator, {"verdict": "dismiss", "reason": "Fair."}))
    monkeypatch.setattr(DisputeQueries, "rulings", lambda *args: read.append(1) or real(*args))

    replies = [ok(game.get("timeline")) for _ in range(5)]

    assert {ruling["reason"] for reply in replies for ruling in reply["rulings"]} == {"Fair."}
    assert len(read) <= 2  # the operator's appointment may be announced meanwhile
