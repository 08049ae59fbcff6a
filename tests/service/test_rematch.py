import pytest

from tests.service.positions import practice
from tests.support.api import Game, ok, refusal


@pytest.fixture
def finished(table):
    """Seat 1 had one starting card, and lost two: hearts-8 doubled, and a card drawn besides."""
    game = table(practice=practice("hearts-9 hearts-ober", "hearts-8", "bells-9", top="hearts-10"))
    ok(game.send(0, "play", "hearts-9", call=True))
    ok(game.send(1, "draw"))
    ok(game.send(2, "draw"))
    ok(game.send(0, "play", "hearts-ober"))
    ok(game.send(1, "accept"))
    ok(game.send(2, "accept"))
    return game


def test_a_match_ends_with_places_a_beer_and_a_carry(finished):
    view = finished.view()
    assert (view["status"], view["round"]) == ("finished", None)
    assert view["last_round"]["lost"] == [0, 2, 0]
    assert view["result"] == {
        "places": [1, 3, 2],
        "beers": [{"from": 1, "to": 0}],
        "next_starting_cards": [5, 4, 5],
    }


def test_a_rematch_starts_with_the_carry_once_all_have_asked(finished, api, other_node):
    asking = [(2, api), (2, other_node), (0, other_node), (1, api)]
    views = [ok(finished.on(node).post("rematch", seat)) for seat, node in asking]
    assert [view["status"] for view in views] == ["waiting", "waiting", "waiting", "playing"]
    assert [view["you"]["seat"] for view in views] == [2, 2, 0, 1]
    assert {view["id"] for view in views} == {views[0]["id"]} != {finished.id}
    passed = views[-1]["round"]["top"] == "fero"  # D4
    assert [seat["starting_cards"] for seat in views[-1]["seats"]] == [5, 4, 5]
    assert [seat["cards"] for seat in views[-1]["seats"]] == ([5, 5, 4] if passed else [5, 4, 5])
    assert views[-1]["settings"] == finished.view()["settings"]
    assert views[-1]["practice"]


def test_a_voided_match_carries_nothing_into_the_rematch(finished, operator):
    ok(finished.rule(operator, ok(finished.dispute(1)), "void"))
    seats = ok(finished.post("rematch", 0))["seats"]
    assert [seat["starting_cards"] for seat in seats] == [5, 5, 5]


def test_those_who_ask_at_once_meet_at_one_table(finished, api, other_node):
    racing = [
        node.begin("POST", f"{finished.path}/rematch", finished.players[seat])
        for seat, node in enumerate([api, other_node, api])
    ]
    views = [ok(reply()) for reply in racing]
    assert len({view["id"] for view in views}) == 1
    assert sorted(view["status"] for view in views) == ["playing", "waiting", "waiting"]


def test_a_player_may_take_back_the_request(finished, api):
    rematch = Game(api, ok(finished.post("rematch", 0))["id"], finished.players)
    ok(rematch.post("leave", 0))
    ok(finished.post("rematch", 1))
    assert ok(finished.post("rematch", 2))["status"] == "waiting"
    assert ok(finished.post("rematch", 0))["status"] == "playing"


def test_the_seats_of_a_public_rematch_are_reserved(api, table):
    game = table(public=True)
    ok(game.send(0, "resign"))
    rematch = Game(api, ok(game.post("rematch", 0))["id"], game.players)
    assert refusal(rematch.join(4)) == (422, "table_full")


@pytest.mark.parametrize(("action", "seats"), [("start", 3), ("bots", 4)])
def test_it_goes_ahead_without_an_erased_player_or_with_a_bot(api, action, seats):
    game = api.game(seats=4)
    for seat in (0, 1):
        ok(game.send(seat, "resign"))
    ok(api.delete("/v1/players/me", game.players[0]))
    for seat in (1, 2, 3):
        rematch = Game(api, ok(game.post("rematch", seat))["id"], game.players)

    view = ok(rematch.post(action, 3))

    assert (view["status"], len(view["seats"])) == ("playing", seats)
    assert game.players[0].id not in [seat["player"]["id"] for seat in view["seats"]]


def test_someone_who_asks_too_late_is_told_that_it_went_ahead(finished, api):
    rematch = Game(api, ok(finished.post("rematch", 0))["id"], finished.players)
    ok(rematch.post("bots", 0))

    assert finished.post("rematch", 1).json()["params"] == {"reason": "went_ahead"}


def test_only_a_finished_match_has_a_rematch(table):
    for game in (table(joined=1), table()):
        assert refusal(game.post("rematch", 0)) == (422, "wrong_phase")
