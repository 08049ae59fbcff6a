import pytest

from tests.service.positions import practice, types
from tests.support.api import ok, refusal

STALE = 409, "stale"


def test_a_reply_holds_the_events_and_view_that_any_node_gives_afterwards(game, other_node):
    seq = game.view()["seq"]
    reply = ok(game.send(0, "draw", after=seq))
    assert types(reply["events"]) == ["cards_drawn"]
    assert reply["events"] == game.on(other_node).events(after=seq)
    assert reply["view"] == game.on(other_node).view()


def test_a_name_is_ignored_unless_an_ober_or_unter_is_on_top(game):
    reply = ok(game.send(0, "play", "hearts-9", suit="bells", rank="ace", call=True))
    [played] = reply["events"]
    assert played["suit"] is played["rank"] is None
    assert reply["view"]["round"]["demand"] == {"suit": "hearts", "rank": "9"}


@pytest.mark.parametrize("command", [("play", "leaves-9"), ("draw",), ("stand",)])
def test_a_move_on_a_view_from_before_another_is_stale(game, other_node, command):
    seq = game.on(other_node).view()["seq"]
    ok(game.send(0, "play", "hearts-9"))
    assert refusal(game.on(other_node).send(1, *command, after=seq)) == STALE


@pytest.mark.parametrize("after", [{}, {"after": None}], ids=["left out", "null"])
@pytest.mark.parametrize(
    "move", [{"type": "play", "cards": ["hearts-9"]}, {"type": "draw"}, {"type": "stand"}], ids=str
)
def test_a_move_without_after_is_refused_by_rest_and_over_a_socket(game, move, after):
    before = game.view()
    reply = game.post("commands", 0, move | after)
    with game.socket() as socket:
        answer = socket.ask(move | after)

    assert refusal(reply) == (answer["status"], answer["answer"]["code"]) == (400, "malformed")
    assert all("after`" in problem["detail"] for problem in (reply.json(), answer["answer"]))
    assert game.view() == before


def test_the_document_requires_after_of_a_play_a_draw_and_a_stand_alone(api):
    schemas = api.contract.document["components"]["schemas"]
    commands = [member["$ref"].rpartition("/")[2] for member in schemas["Command"]["oneOf"]]
    required = [name for name in commands if "after" in schemas[name]["required"]]
    assert required == ["Play", "Draw", "Stand"]


def test_a_dismissed_challenge_succeeds_and_makes_no_view_stale(game):
    seq = game.view()["seq"]
    [challenge] = ok(game.send(1, "challenge", seat=0, after=seq))["events"]
    assert challenge["fault"] is challenge["rule"] is None
    assert ok(game.send(0, "play", "hearts-9", after=seq))["view"]["seq"] == seq + 2


def test_only_a_deal_makes_a_challenge_call_or_accept_stale(game):
    seq = game.view()["seq"]
    ok(game.send(1, "play", "leaves-9"))
    challenge, _ = ok(game.send(2, "challenge", seat=1, after=seq))["events"]
    assert (challenge["fault"], challenge["rule"]) == ("out_of_turn", "P3")
    assert refusal(game.send(0, "challenge", seat=1, after=seq)) == STALE
    assert refusal(game.send(0, "call", after=seq)) == STALE
    assert refusal(game.send(0, "accept", after=seq)) == STALE


def test_an_after_beyond_the_last_event_is_stale(game):
    assert refusal(game.send(0, "draw", after=game.view()["seq"] + 1)) == STALE


def test_refusals_come_in_order(table):
    game = table(joined=2, mode="strict")
    assert refusal(game.send(1, "play", "joker", after=99)) == (400, "malformed")
    assert refusal(game.send(1, "play", "fero", after=99)) == (422, "wrong_phase")
    seq = ok(game.join(2))["seq"]
    assert refusal(game.send(1, "play", "fero", after=99)) == STALE
    assert refusal(game.send(1, "accept", after=99)) == STALE
    assert refusal(game.send(1, "accept", after=seq)) == (422, "wrong_phase")
    assert refusal(game.send(1, "play", "fero", after=seq)) == (422, "not_in_hand")
    assert refusal(game.send(1, "play", "leaves-9", after=seq)) == (422, "out_of_turn")
    assert ok(game.send(0, "resign"))["events"][0]["seq"] == seq + 1
    assert refusal(game.send(1, "play", "fero", after=99)) == (422, "wrong_phase")


def test_a_refusal_says_what_to_do_and_cites_its_rule(table):
    game = table(mode="strict", practice=practice(top="acorns-ober"))
    problem = game.send(0, "play", "hearts-9").json()
    assert (problem["code"], problem["rule"]) == ("does_not_fit", "P2")
    assert "demands acorns" in problem["detail"]


def test_the_pause_holds_a_move_while_a_challenge_goes_ahead(api, table):
    game = table(pause_seconds=3, practice=practice(top="acorns-ober"))
    seq = ok(game.send(0, "play", "hearts-9"))["view"]["seq"]
    burying = {"type": "play", "cards": ["leaves-9"], "after": seq}
    held = api.begin("POST", f"{game.path}/commands", game.players[1], burying)
    assert game.view()["seq"] == seq
    challenge, _ = ok(game.send(2, "challenge", seat=0, after=seq))["events"]
    assert challenge["fault"] == "does_not_fit"
    assert refusal(held()) == STALE


def test_a_held_move_is_made_once_the_pause_has_passed(table, other_node):
    game = table(pause_seconds=0.3)
    seq = ok(game.send(0, "play", "hearts-9"))["view"]["seq"]
    reply = ok(game.on(other_node).send(1, "play", "leaves-9", after=seq))
    assert reply["view"]["round"]["top"] == "leaves-9"
