import json

import pytest

from domain.game.cards import DECK
from tests.service.positions import practice
from tests.support.api import ok, refusal
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament

STREAM = "/v1/players/me/stream"
NOTHING = {"invitations": [], "games": [], "tables": [], "rulings": [], "knocked_out": []}


@pytest.fixture
def game(api):
    """Its players have no other."""
    return api.game(practice=practice(), turn_seconds=None)


def notices(message):
    return [(notice["type"], notice["game"]) for notice in message["notices"]]


def next_notices(news):
    return next(filter(None, map(notices, news)))


def test_a_player_hears_of_a_game_from_its_invitation_to_its_ruling(api, other_node, operator):
    game = api.game(joined=1, practice=practice(), turn_seconds=None)
    with other_node.stream(STREAM, game.players[1]) as news:
        assert next(news) == {
            "id": "0",
            "position": 0,
            "more": False,
            "missed": None,
            "notices": [],
            "situation": NOTHING,
        }
        ok(game.post("invitations", 0, {"player": game.players[1].id}))
        assert next_notices(news) == [("invited", game.id)]
        ok(game.join(1))
        ok(game.join(2))
        assert next_notices(news) == [("game_started", game.id)]
        ok(game.send(0, "play", "hearts-9"))
        assert next_notices(news) == [("your_turn", game.id)]
        ok(game.send(0, "resign"))
        assert next_notices(news) == [("game_ended", game.id)]
        dispute = ok(game.dispute(0))
        assert next_notices(news) == [("dispute_opened", game.id)]
        ok(game.rule(operator, dispute, "void"))
        assert next_notices(news) == [("ruled", game.id)]


def test_a_game_that_one_leaves_has_not_ended_unless_it_is_deserted(api, other_node):
    game = api.game(joined=2)
    for seat, expected in ((1, []), (0, [("game_ended", game.id)])):
        with other_node.stream(STREAM, game.players[seat]) as news:
            next(news)
            ok(game.post("leave", seat))
            message = next(news)
            assert (notices(message), message["situation"]) == (expected, NOTHING)


def test_a_closed_round_is_the_turn_of_those_who_have_to_accept(api):
    game = api.game(
        practice=practice("hearts-ober", "bells-9", "bells-10", top="hearts-9"), closing_seconds=600
    )
    with api.stream(STREAM, game.players[2]) as news:
        next(news)
        ok(game.send(0, "play", "hearts-ober", suit="hearts"))
        assert next_notices(news) == [("your_turn", game.id)]
        ok(game.send(2, "accept"))
        assert not next(news)["situation"]["games"][0]["your_turn"]


@pytest.mark.parametrize("venue", ["online", "offline"])
def test_an_entrant_hears_of_their_table(api, other_node, venue):
    tournament = new_tournament(api, 3, venue=venue)
    with other_node.stream(STREAM, next(iter(tournament.players.values()))) as news:
        next(news)
        [table] = tournament.seat()
        message = next(message for message in news if message["notices"])
        assert notices(message) == [("table_assigned", table["game"])]
        assert message["notices"][0]["tournament"] == tournament.id
        assert message["situation"]["tables"][0]["table"] == table["id"]
        ok(tournament.request("DELETE", "rounds/1"))
        assert any(message["situation"] == NOTHING for message in news)


def test_a_fixtures_deadline_follows_a_change_with_no_second_notice(api):
    player = api.player()
    path = f"/v1/leagues/{ok(api.post('/v1/leagues', player, {'name': 'Pub'}))['id']}"
    for member in ({}, {"name": "Eva"}, {"name": "Ota"}):
        ok(api.post(f"{path}/members", player, member))
    plan = {"name": "January", "rounds": 1, "venue": "offline"}
    fixtures = ok(api.post(f"{path}/fixtures", player, plan))
    with api.stream(STREAM, player) as news:
        [table] = next(news)["situation"]["tables"]
        assert table["deadline"] == fixtures["seated_rounds"][0]["deadline"]
        path = f"/v1/tournaments/{fixtures['id']}"
        moved = ok(api.request("PATCH", path, player, json={"window_seconds": 3600}))
        message = next(news)
    assert message["situation"]["tables"][0]["deadline"] == moved["seated_rounds"][0]["deadline"]
    assert message["notices"] == []


def test_a_table_is_found_behind_any_number_of_newer_tournaments(api, database):
    tournament = new_tournament(api, 3, rounds=1)
    player = next(iter(tournament.players.values()))
    [table] = tournament.seat()
    latecomer = api.player()
    tournament.enter(latecomer)
    for _ in range(101):
        new_tournament(api, organiser=player)

    with api.stream(STREAM, player) as news:
        assert [found["table"] for found in next(news)["situation"]["tables"]] == [table["id"]]

    running = "SELECT FROM competition_lists WHERE list = ANY($1) AND running"
    assert len(sql(database, running, [player.id, latecomer.id])) == 2
    ok(tournament.result(table))
    assert not sql(database, running, [player.id, latecomer.id])


def test_a_player_hears_who_wants_a_rematch_and_who_no_longer_does(api, other_node, game):
    def rematch(message):
        return next((found["rematch"] for found in message["situation"]["games"]), None)

    ids = [player.id for player in game.players]
    ok(game.send(0, "resign"))
    with other_node.stream(STREAM, game.players[2]) as news:
        assert rematch(next(news)) is None
        next_id = ok(game.post("rematch", 1))["id"]
        message = next(filter(rematch, news))
        assert notices(message) == [("rematch_asked", next_id)]
        assert rematch(message) == {"of": game.id, "asked": [ids[1]]}
        ok(api.post(f"/v1/games/{next_id}/leave", game.players[1]))
        assert rematch(next(news))["asked"] == []
        ok(game.post("rematch", 2))
        assert notices(next(news)) == []
        ok(game.post("rematch", 0))
        assert rematch(next(news))["asked"] == [ids[0], ids[2]]
        ok(game.post("rematch", 1))
        assert rematch(next(news)) is None


def test_with_no_position_the_whole_situation_is_new(api, other_node, game, operator):
    player = game.players[0]
    ok(game.rule(operator, ok(game.dispute(0)), "dismiss"))
    waiting = api.game(joined=1)
    ok(waiting.post("invitations", 0, {"player": player.id}))
    tournament = new_tournament(api, 2)
    tournament.enter(player)
    tournament.seat()
    with other_node.stream(STREAM, player) as news:
        assert set(notices(next(news))) == {
            ("invited", waiting.id),
            ("game_started", game.id),
            ("your_turn", game.id),
            ("table_assigned", None),
            ("ruled", game.id),
        }


def test_nothing_hints_at_anothers_dispute_or_at_a_card_until_the_game_is_over(
    other_node, game, operator
):
    with other_node.stream(STREAM, game.players[1]) as news:
        opening = next(news)
        ok(game.rule(operator, ok(game.dispute(0)), "dismiss"))
        with other_node.stream(STREAM, game.players[1]) as again:
            assert next(again) == opening
        ok(game.send(0, "play", "hearts-9"))
        following = next(news)
        assert notices(following) == [("your_turn", game.id)]
        assert following["situation"]["rulings"] == []
        assert not [card for card in DECK if f'"{card}"' in json.dumps([opening, following])]
        ok(game.send(2, "resign"))
        assert any(("ruled", game.id) in notices(message) for message in news)


def test_a_ticket_opens_ones_own_stream_and_no_other(api, other_node, game):
    ticket = ok(api.post("/v1/players/me/tickets", game.players[0]))["ticket"]
    with other_node.stream(STREAM, ticket=ticket) as news:
        assert ("your_turn", game.id) in notices(next(news))
    for refused in (
        game.get("stream", None, ticket=ticket),
        api.get(STREAM, ticket=ok(game.post("tickets", 0))["ticket"]),
        api.get(STREAM),
    ):
        assert refusal(refused) == (401, "unauthorized")


def test_the_situation_says_who_must_check_in_and_when_only_bots_wait(api):
    def games(player):
        with api.stream("/v1/players/me/stream", player) as feed:
            return next(feed)["situation"]["games"]

    tournament = new_tournament(api, 3, venue="online")
    [table] = tournament.seat()
    there, late, _ = tournament.check_in(table, seats=[0]).players
    assert ["check_in_until" in game for game in games(there) + games(late)] == [False, True]

    ok(api.game(joined=1, players=[there]).post("bots", 0))
    assert sorted("only_bots" in game for game in games(there)) == [False, True]
