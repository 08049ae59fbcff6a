"""The break, starting short, absent players and the server's time, through the API."""

from datetime import datetime

import pytest

from tests.service.positions import practice, types
from tests.support.api import ok
from tests.support.waiting import eventually


def in_break(table, seconds=60):
    """Seat 2 has been caught, and has dealt again."""
    game = table(break_seconds=seconds)
    ok(game.send(2, "draw"))
    return game, ok(game.send(0, "challenge", seat=2))["view"]["seq"]


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [({}, 10), ({"pause_seconds": 0}, 0), ({"pause_seconds": 0, "break_seconds": 5}, 5)],
)
def test_the_break_is_ten_seconds_unless_there_is_no_pause(api, players, settings, seconds):
    view = ok(api.post("/v1/games", players[0], {"seats": 3} | settings))

    assert view["settings"]["break_seconds"] == seconds


def test_a_move_counts_as_ready_and_is_made_once_the_others_are(table, api, other_node):
    game, seq = in_break(table)
    draw = api.begin(
        "POST", f"{game.path}/commands", game.players[0], {"type": "draw", "after": seq}
    )
    eventually(lambda: game.view()["round"]["break"]["seats"] == [1, 2])
    for seat in (1, 2):
        ok(game.on(other_node).send(seat, "ready", after=seq))

    assert types(ok(draw())["events"]) == ["cards_drawn"]
    assert types(game.events(after=seq)) == [*["player_readied"] * 3, "break_ended", "cards_drawn"]


def test_one_players_flood_of_held_moves_does_not_keep_the_break_from_ending(table, api):
    game, seq = in_break(table)
    draw = {"type": "draw", "after": seq}
    flood = [api.begin("POST", f"{game.path}/commands", game.players[0], draw) for _ in range(520)]

    eventually(lambda: all(game.send(seat, "ready").is_success for seat in (1, 2)))

    statuses = [reply().status_code for reply in flood]
    assert (statuses.count(200), set(statuses)) == (1, {200, 409, 503})


def test_a_client_that_never_says_ready_plays_on_when_the_break_is_over(table):
    game, seq = in_break(table, seconds=0.3)
    until = game.view(at=seq)["round"]["break"]["until"]

    drawn = ok(game.send(0, "draw", after=seq))["events"][0]

    assert datetime.fromisoformat(drawn["at"]) >= datetime.fromisoformat(until)


def test_a_table_that_started_short_is_listed_by_its_new_size(api):
    game = api.game(seats=5, joined=3)
    assert ok(game.post("start", 0))["status"] == "playing"

    for seats, found in ((3, [game.id]), (5, [])):
        listed = ok(api.get("/v1/games", game.players[0], mine=True, seats=seats))["items"]
        assert [item["id"] for item in listed] == found


def test_an_absent_player_is_put_on_a_clock_that_goes_by_the_servers_time(game, api):
    view = ok(game.send(1, "start_clock", seat=0))["view"]
    now = datetime.fromisoformat(ok(api.get("/v1/time"))["now"])

    assert 0 < (datetime.fromisoformat(view["round"]["deadline"]) - now).total_seconds() <= 60


def test_an_erased_or_banned_player_leaves_running_games_even_one_that_is_closing(api, operator):
    playing = api.game(seats=4, turn_seconds=None)
    position = practice("bells-ober", "leaves-9 leaves-10", "bells-9 bells-10", top="hearts-9")
    closing = api.game(players=playing.players[1:], practice=position, closing_seconds=600)
    ok(closing.send(0, "play", "bells-ober"))
    ok(closing.send(2, "accept"))
    ok(api.put(f"/v1/players/{playing.players[3].id}/ban", operator, {"banned": True}))
    ok(api.delete("/v1/players/me", playing.players[0]))

    eventually(lambda: playing.view(1)["status"] == "finished")
    assert [seat["left"] for seat in playing.view(1)["seats"]] == [True, False, False, True]
    ok(closing.send(1, "accept"))
    eventually(lambda: closing.view()["status"] == "finished")
    assert closing.view()["seats"][2]["left"]
