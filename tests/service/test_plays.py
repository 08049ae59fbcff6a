"""`?plays=true` adds every legal play to a player's view."""

from tests.support.api import ok, refusal


def test_every_way_to_a_view_has_the_plays_only_on_request(table):
    game = table(public=True)
    plays = [[card] for card in game.view(0)["you"]["legal"]["cards"]]
    assert plays
    assert game.view(0, plays=True)["you"]["plays"] == plays
    assert game.view(None, plays=True) == game.view(None)

    with (
        game.stream(1, plays=True) as asked,
        game.stream(1) as plain,
        game.socket(1, plays=True) as socket,
    ):
        for feed in (asked, socket):
            assert next(feed)["view"]["you"]["plays"] == []
        next(plain)
        reply = ok(game.post("commands", 0, game.fresh({"type": "draw"}), params={"plays": True}))

        assert reply["view"]["you"]["plays"] == []
        assert next(asked)["view"] == next(socket)["view"] == game.view(1, plays=True)
        assert "plays" not in next(plain)["view"]["you"]
        assert socket.ask(game.fresh({"type": "draw"}))["answer"]["view"]["you"]["plays"] == []


def test_a_command_with_a_mistyped_request_is_not_carried_out(table):
    game = table()
    before = game.view()
    reply = game.post("commands", 0, game.fresh({"type": "draw"}), params={"plays": "please"})

    assert refusal(reply) == (400, "malformed")
    assert game.view() == before
