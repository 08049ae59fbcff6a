"""More commands come than may wait. The rest are refused at once, and the game goes on."""

from service.engine.streams import MOST_HELD_PER_PLAYER
from tests.support.api import ok, refusal
from tests.support.positions import position

TOO_MANY = 20


def test_a_crowd_at_one_table_is_shed_and_the_game_goes_on(api):
    """The pause holds every draw for three seconds, which is how so many come to be waiting."""
    practice = position("hearts-10 bells-8", "bells-ace", "bells-10", top="hearts-9")
    game = api.game(practice=practice, turn_seconds=None, pause_seconds=3)
    view = ok(game.send(0, "draw"))["view"]
    waiter, draw = game.players[1], {"type": "draw", "after": view["seq"]}
    crowd = MOST_HELD_PER_PLAYER + TOO_MANY

    replies = [api.begin("POST", f"{game.path}/commands", waiter, draw) for _ in range(crowd)]
    answers = [reply() for reply in replies]

    shed = [answer for answer in answers if answer.status_code == 503]
    assert [refusal(answer) for answer in shed] == [(503, "overloaded")] * TOO_MANY
    assert all(answer.headers["retry-after"] for answer in shed)
    assert sum(answer.is_success for answer in answers) == 1
    ok(game.send(0, "resign"))
