from collections import Counter
from itertools import cycle, product

import pytest

from infra.stores.invitations import MOST_PER_GAME
from tests.support.accounts import with_login
from tests.support.api import Game, ok, refusal
from tests.support.postgres import sql
from tests.support.waiting import eventually


@pytest.fixture
def empty_queues(database):
    sql(database, "DELETE FROM quick_tables")


def invite(game, who, seat=0, **more):
    return game.post("invitations", seat, {"player": who}, **more)


def invitations(api, player):
    return [item["game"]["id"] for item in ok(api.get("/v1/invitations", player))["items"]]


def match(api, player, key=None, **wish):
    return ok(api.post("/v1/matches", player, wish, key=key))


def test_filters_combine_and_their_pages_hold_each_game_once(api, other_node, players):
    made = {
        api.game(seats, joined, players, mode=mode, public=True).id: (seats, mode, joined < seats)
        for seats, mode, joined in product((3, 4), ("pub", "strict"), (1, 3))
    }
    everything = [game["id"] for game in ok(other_node.get("/v1/games"))["items"]]
    for seats, mode, joinable in product((3, 4, ""), ("strict", ""), (True, False)):
        wanted = [
            id_
            for id_ in everything
            if id_ in made
            and seats in ("", made[id_][0])
            and mode in ("", made[id_][1])
            and joinable <= made[id_][2]
        ]
        found, after = [], ""
        while after is not None and made.keys() >= set(found):
            query = {"seats": seats, "mode": mode, "joinable": joinable, "after": after}
            page = ok(other_node.get("/v1/games", limit=3, **query))
            found, after = found + [game["id"] for game in page["items"]], page["next"]
        assert [id_ for id_ in found if id_ in made] == wanted != []


def test_a_table_of_reserved_seats_waits_but_is_not_joinable(api, table):
    game = table(public=True)
    ok(game.send(0, "resign"))
    rematch = ok(game.post("rematch", 0))["id"]
    assert ok(api.get("/v1/games", status="waiting"))["items"][0]["id"] == rematch
    assert rematch not in api.get("/v1/games", joinable=True).text


def test_a_player_invited_by_login_joins_a_private_game_with_no_code(api, other_node, table):
    game, (guest, login) = table(joined=1), with_login(api)
    assert refusal(game.post("join", guest)) == (404, "not_found")
    assert ok(invite(game, login))["id"] == guest.id
    [invitation] = ok(other_node.get("/v1/invitations", guest))["items"]
    assert (invitation["game"]["id"], invitation["inviter"]["id"]) == (game.id, game.players[0].id)
    assert ok(game.on(other_node).post("join", guest))["you"]["seat"] == 1
    assert invitations(api, guest) == []


def test_a_declined_invitation_does_not_come_back(api, table):
    game, guest = table(joined=1), api.player()
    ok(invite(game, guest.id))
    assert ok(api.delete(f"/v1/invitations/{game.id}", guest))["items"] == []
    ok(invite(game, guest.id))
    assert invitations(api, guest) == []


def test_an_accepted_invitation_does_not_come_back_unless_it_is_made_again(api, table):
    game, guest = table(joined=1), api.player()
    ok(invite(game, guest.id))
    ok(game.post("join", guest))
    ok(game.post("leave", guest))
    assert invitations(api, guest) == []
    ok(invite(game, guest.id))
    assert invitations(api, guest) == [game.id]


def test_an_invitation_lapses_at_the_start_but_its_key_still_repeats(api, other_node, table):
    game, guest = table(joined=2), api.player()
    first = ok(invite(game, guest.id, key="once"))
    ok(game.join(2))
    assert invitations(api, guest) == []
    assert refusal(invite(game, guest.id)) == (422, "wrong_phase")
    assert ok(invite(game.on(other_node), guest.id, key="once")) == first


def test_only_the_seated_invite_and_only_people_who_exist(table, stranger):
    private, public = table(joined=1), table(joined=1, public=True)
    assert refusal(invite(private, stranger.id, stranger)) == (404, "not_found")
    assert refusal(invite(public, stranger.id, stranger)) == (403, "not_seated")
    assert refusal(invite(public, "nobody")) == (404, "not_found")


def test_a_game_has_only_so_many_invitations(api, table):
    game = table(joined=1)
    for _ in range(MOST_PER_GAME):
        ok(invite(game, api.player().id))
    assert refusal(invite(game, api.player().id)) == (422, "limit_reached")


@pytest.mark.usefixtures("empty_queues")
class TestQuickMatch:
    def test_a_crowd_on_two_nodes_fills_its_tables_exactly(self, api, other_node):
        crowd = [api.player() for _ in range(32)]
        replies = [
            node.begin("POST", "/v1/matches", player, {"seats": 4})
            for player, node in zip(crowd, cycle([api, other_node]))
        ]
        tables = Counter(ok(reply())["id"] for reply in replies)
        assert list(tables.values()) == [4] * 8
        assert {Game(api, id_, []).view(None)["status"] for id_ in tables} == {"playing"}

    def test_those_who_want_different_things_sit_apart(self, api):
        wishes = [{}, {"seats": 3}, {"mode": "strict"}, {"bots_after_seconds": 240}]
        assert len({match(api, api.player(), **wish)["id"] for wish in wishes}) == 4

    def test_asking_twice_takes_one_seat(self, api, other_node):
        player = api.player()
        assert match(api, player) == match(other_node, player)

    def test_a_retry_after_the_table_has_filled_gives_the_same_table(self, api, other_node):
        player = api.player()
        first = match(api, player, "once", seats=3)
        for _ in range(2):
            assert match(api, api.player(), seats=3)["id"] == first["id"]
        assert match(other_node, player, "once", seats=3) == first
        assert len(ok(api.get("/v1/games", player, mine=True))["items"]) == 1

    def test_a_deserted_table_is_not_offered_again(self, api):
        player = api.player()
        deserted = Game(api, match(api, player)["id"], [player])
        ok(deserted.post("leave", 0))
        assert match(api, api.player())["id"] != deserted.id

    def test_house_bots_take_the_empty_seats_after_the_wait(self, api, other_node):
        game = Game(api, match(api, api.player(), bots_after_seconds=240)["id"], [])
        assert game.view(None)["status"] == "waiting"
        assert match(other_node, api.player(), bots_after_seconds=0.1)["id"] == game.id
        eventually(lambda: game.view(None)["status"] == "playing")
        assert [seat["bot"] for seat in game.view(None)["seats"]] == [False, False, True, True]

    def test_asking_again_can_shorten_the_wait(self, api):
        player = api.player()
        game = Game(api, match(api, player, bots_after_seconds=240)["id"], [player])
        assert match(api, player, bots_after_seconds=0)["id"] == game.id
        eventually(lambda: game.view()["status"] == "playing")

    def test_waits_that_end_together_fill_a_table_once(self, api, cluster, database):
        [id_] = {match(api, api.player(), bots_after_seconds=240)["id"] for _ in range(3)}
        sql(database, "UPDATE jobs SET due = now() WHERE payload ->> 'game' = $1", id_)
        eventually(lambda: not sql(database, "SELECT FROM jobs WHERE payload ->> 'game' = $1", id_))
        assert Game(api, id_, []).view(None)["status"] == "playing"
        assert id_ not in cluster[0].output
