from random import Random

from domain.game.events import CardsDrawn, CardsPlayed
from tests.domain.game.random_play import choose
from tests.service.positions import stored_events
from tests.support.api import ok, refusal


def test_one_person_plays_a_whole_match_against_bots_that_make_no_fault(
    table, other_node, database
):
    game, rng = table(joined=1, practice={"starting_cards": [2, 2, 2]}), Random(0)
    view = ok(game.post("bots", 0))
    assert [seat["player"]["name"] for seat in view["seats"][1:]] == ["Jezevec", "Bobr"]
    while view["status"] == "playing":
        legal = view["you"]["legal"]
        if view["round"]["turn"] == 0 or legal["accept"]:
            reply = game.on(other_node).post("commands", 0, choose(view, rng, mischief=0))
            assert reply.is_success or refusal(reply) == (409, "stale")
        else:
            assert game.events(after=view["seq"], wait=30)
        view = game.view()
    assert view["status"] == "finished"

    events = stored_events(database, game)
    moves = [event for event in events if isinstance(event, CardsPlayed | CardsDrawn)]
    assert {move.seat for move in moves} >= {1, 2}
    assert not any(move.fault for move in moves)
    assert {seat for move in moves for seat in getattr(move, "missed_calls", ())} <= {0}


def test_bots_take_as_many_seats_as_asked_and_people_the_rest(table):
    game = table(joined=1)
    assert ok(game.post("bots", 0, {"count": 1}))["status"] == "waiting"
    assert refusal(game.post("bots", 0, {"count": 2})) == (422, "table_full")
    view = ok(game.join(1))
    assert view["status"] == "playing"
    assert [seat["bot"] for seat in view["seats"]] == [False, True, False]


def test_bots_of_each_level_have_names_of_their_own(table):
    game = table(seats=4, joined=1, practice=None)
    for level in ("beginner", "regular", "expert"):
        view = ok(game.post("bots", 0, {"count": 1, "level": level}))

    assert [(seat.get("level"), seat["player"]["name"]) for seat in view["seats"][1:]] == [
        ("beginner", "Kuře"),
        ("regular", "Jezevec"),
        ("expert", "Liška"),
    ]
    assert ok(game.send(0, "resign"))["view"]["status"] == "finished"


def test_only_the_creator_adds_bots(table):
    assert refusal(table(joined=2).post("bots", 1)) == (403, "not_host")


def test_bots_do_not_keep_a_table_open(table):
    game = table(joined=1)
    ok(game.post("bots", 0, {"count": 1}))
    assert ok(game.post("leave", 0))["status"] == "abandoned"


def test_bots_are_always_ready_for_a_rematch(table):
    game = table(joined=1)
    ok(game.post("bots", 0))
    ok(game.send(0, "resign"))
    assert ok(game.post("rematch", 0))["status"] == "playing"
