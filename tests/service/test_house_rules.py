"""House rules are taken, and shown, wherever a game is set up."""

import pytest

from tests.support.api import Game, ok, refusal
from tests.support.tournaments import Tournament

USUAL = {
    "starting_cards": 5,
    "rounds": None,
    "eight_answers_eight": False,
    "stops_stack": False,
    "false_challenge": "free",
    "ranking": "at_deal",
}
CHOSEN = {
    "starting_cards": 4,
    "rounds": 2,
    "eight_answers_eight": True,
    "stops_stack": True,
    "false_challenge": "draw",
    "ranking": "after_loss",
}


def test_the_view_lobby_events_record_and_timeline_show_them(api, players):
    game = api.game(players=players, public=True, rules=CHOSEN)
    view = ok(game.send(0, "resign"))["view"]
    listed = next(g for g in ok(api.get("/v1/games"))["items"] if g["id"] == game.id)

    assert (view["rules_version"], view["rules"], listed["rules"]) == (2, CHOSEN, CHOSEN)
    assert game.events()[0]["rules"] == ok(game.get("record"))["settings"]["rules"] == CHOSEN
    told = ok(game.get("timeline"))["items"][0]["text"]
    assert all(f"(H{number})" in told for number in range(1, 7))
    assert "starts with 4 cards" in told


@pytest.mark.parametrize(
    "rules",
    [{"starting_cards": 2}, {"starting_cards": 7}, {"rounds": 0}, {"ranking": "x"}, {"jokers": 1}],
)
def test_a_rule_that_does_not_exist_is_refused(api, players, rules):
    for path in ("/v1/games", "/v1/matches"):
        reply = api.post(path, players[0], {"seats": 3, "rules": rules})
        assert refusal(reply) == (400, "malformed")


def test_an_invite_shows_a_private_tables_rules_only_until_its_seats_are_taken(api, players):
    game = api.game(joined=2, players=players, rules=CHOSEN)
    view = game.view(None, invite=game.invite)

    assert (view["rules"], view["you"], view["invite"]) == (CHOSEN, None, None)
    assert refusal(api.get(game.path, invite="wrong")) == (404, "not_found")
    ok(game.join(2))
    assert refusal(api.get(game.path, invite=game.invite)) == (404, "not_found")


def test_quick_matches_meet_only_under_the_same_rules_and_bots(api, players):
    def table(seat, **wish):
        return ok(api.post("/v1/matches", players[seat], {"seats": 5, "mode": "strict"} | wish))

    assert table(0)["id"] == table(1, rules=USUAL)["id"] != table(2, rules=CHOSEN)["id"]
    waiting = table(3, bots_after_seconds=200)
    game = Game(api, table(4, bots_after_seconds=0, bot_level="expert")["id"], [players[4]])
    assert waiting["id"] != game.id
    assert game.events(after=2, wait=30)[0]["player"] == "house_bot_expert_1"


def test_a_leagues_games_tournaments_and_fixtures_start_from_its_rules(api, players):
    host, own = players[0], {"rules": {"rounds": None, "starting_cards": 6}}
    league = ok(api.post("/v1/leagues", host, {"name": "League", "rules": CHOSEN}))
    for player in players[:3]:
        ok(api.post(f"/v1/leagues/{league['id']}/members", player))
    evening = {"name": "Evening", "rounds": 1}

    game = ok(api.post("/v1/games", host, {"seats": 3, "league": league["id"]}))
    cup = ok(
        api.post(
            "/v1/tournaments", host, evening | own | {"format": "swiss", "league": league["id"]}
        )
    )
    fixtures = ok(api.post(f"/v1/leagues/{league['id']}/fixtures", host, evening | own))
    (table,) = Tournament(api, fixtures["id"], host).tables()
    view = Game(api, table["game"], players).view()

    assert league["rules"] == game["rules"] == CHOSEN
    assert cup["rules"] == fixtures["rules"] == view["rules"] == CHOSEN | own["rules"]
    assert {seat["starting_cards"] for seat in view["seats"]} == {6}
