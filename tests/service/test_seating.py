import pytest

from domain.game.cards import DECK
from tests.service.positions import practice, types
from tests.support.api import ok, refusal


def seated(view):
    return [seat["player"]["id"] for seat in view["seats"]]


def test_only_the_number_of_seats_is_required(api, stranger):
    reply = api.post("/v1/games", stranger, {"seats": 4})
    view = reply.json()
    assert reply.status_code == 201
    assert (view["status"], view["mode"], view["practice"]) == ("waiting", "pub", False)
    assert view["round"] is view["last_round"] is view["result"] is None
    assert view["you"]["seat"] == 0
    assert view["seats"][0]["player"] == {"id": stranger.id, "name": stranger.name}
    assert view["settings"] == {
        "seats": 4,
        "public": False,
        "turn_seconds": 60,
        "closing_seconds": 5,
        "pause_seconds": 1.5,
        "break_seconds": 10,
    }


@pytest.mark.parametrize(
    "settings",
    [
        {"seats": 3, "turn_seconds": 5, "closing_seconds": 3, "pause_seconds": 0},
        {"seats": 5, "turn_seconds": 86_400, "closing_seconds": 600, "pause_seconds": 3},
        {"seats": 3, "turn_seconds": None},
    ],
)
def test_settings_may_reach_their_limits(api, stranger, settings):
    assert settings.items() <= ok(api.post("/v1/games", stranger, settings))["settings"].items()


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_seats_fill_in_order_and_a_full_table_starts(api, other_node, players, seats):
    game = api.game(seats, joined=1, players=players)
    views = [ok(game.on((api, other_node)[seat % 2]).join(seat)) for seat in range(1, seats)]
    assert [view["you"]["seat"] for view in views] == list(range(1, seats))
    assert [view["status"] for view in views] == ["waiting"] * (seats - 2) + ["playing"]
    assert [seat["cards"] for seat in views[-1]["seats"]] == [5] * seats
    assert views[-1]["round"]["deadline"].endswith("Z")
    assert types(game.events()[-2:]) == ["cards_cut", "round_dealt"]


def test_of_those_who_race_for_the_last_seat_one_gets_it(api, other_node, table, players):
    game = table(joined=2, public=True)
    racing = [
        node.begin("POST", f"{game.path}/join", player)
        for node, player in zip([api, other_node, api], players[2:], strict=True)
    ]
    assert sorted(reply().status_code for reply in racing) == [200, 422, 422]
    assert len(game.view()["seats"]) == 3


def test_joining_again_changes_nothing(table):
    game = table(joined=2)
    before = game.view(1)
    assert ok(game.join(1)) == before


def test_a_game_that_has_started_takes_nobody_and_lets_nobody_leave(game):
    assert refusal(game.join(3)) == (422, "wrong_phase")
    assert refusal(game.post("leave", 1)) == (422, "wrong_phase")


def test_a_private_game_needs_its_own_invite(table):
    game, another = table(joined=1), table(joined=1)
    for invite in (None, "", "pozvánka", another.invite):
        assert refusal(game.post("join", 1, {"invite": invite})) == (404, "not_found")
    assert ok(game.join(1))["invite"] == game.invite


@pytest.mark.parametrize("route", ["", "?at=1", "/events", "/events?after=99&wait=99", "/stream"])
def test_a_private_game_reads_like_one_that_does_not_exist(api, game, stranger, route):
    unknown = api.request("GET", f"/v1/games/g_unknown{route}")
    assert refusal(unknown) == (404, "not_found")
    for viewer in (None, stranger):
        assert api.request("GET", game.path + route, viewer).json() == unknown.json()


@pytest.mark.parametrize("action", ["commands", "leave", "bots", "rematch", "tickets"])
def test_a_stranger_cannot_act_on_a_private_game(api, game, stranger, action):
    body = {"type": "resign"} if action == "commands" else {}
    assert refusal(api.post(f"{game.path}/{action}", stranger, body)) == (404, "not_found")


def test_anyone_may_join_or_watch_a_public_game(table):
    game = table(joined=2, public=True)
    assert ok(game.post("join", 2))["status"] == "playing"
    for viewer in (None, 4):
        view = game.view(viewer)
        assert view["you"] is view["invite"] is None
        assert view["round"] == game.view(0)["round"]


@pytest.mark.parametrize("action", ["commands", "leave", "bots", "rematch"])
def test_a_spectator_can_only_watch(table, action):
    body = {"type": "resign"} if action == "commands" else {}
    assert refusal(table(public=True).post(action, 4, body)) == (403, "not_seated")


def test_those_behind_a_leaver_move_up(api, players):
    game = api.game(4, joined=3, players=players)
    assert ok(game.post("leave", 1))["invite"] is None
    assert seated(game.view(2)) == [players[0].id, players[2].id]
    assert refusal(api.get(game.path, players[1])) == (404, "not_found")
    assert ok(game.join(1))["you"]["seat"] == 2


def test_a_game_that_everyone_has_left_is_abandoned(table):
    game = table(joined=1, public=True)
    assert ok(game.post("leave", 0))["status"] == "abandoned"
    assert refusal(game.join(1)) == (422, "wrong_phase")


def test_a_practice_game_deals_its_decks_in_order_and_then_shuffles(table):
    decks = [*practice()["decks"], DECK]
    game = table(practice={"dealer": 2, "decks": decks})
    deals = [game.view()]
    for _ in range(2):
        offender = (deals[-1]["round"]["turn"] + 1) % 3
        ok(game.send(offender, "draw"))
        deals.append(ok(game.send((offender + 1) % 3, "challenge", seat=offender))["view"])
    assert [view["round"]["top"] for view in deals[:2]] == [decks[0][15], decks[1][14]]
    assert [view["round"]["number"] for view in deals] == [1, 2, 3]
    assert all(view["practice"] for view in deals)


def test_every_view_of_a_practice_game_says_so(table):
    game = table(practice={}, public=True)
    assert game.view(0)["practice"] is game.view(None, at=1)["practice"] is True
