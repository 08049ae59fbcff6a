"""Commit and reveal, by every way of taking a seat."""

import pytest

from tests.domain.table import secret
from tests.support.api import Game, ok, refusal
from tests.support.tournaments import new_tournament


def committing(seat, **more):
    return {"entropy_hash": secret(seat)[1], **more}


def reveal(game, seat, **more):
    return game.post("reveal", seat, {"entropy": secret(seat)[0]}, **more)


def created(api, players):
    view = ok(api.post("/v1/games", players[0], committing(0, seats=3, public=True)))
    for seat in (1, 2):
        ok(api.post(f"/v1/games/{view['id']}/join", players[seat], committing(seat)))
    return Game(api, view["id"], players)


def quick_match(api, players):
    wish = {"seats": 3, "rules": {"rounds": 77}}
    views = [ok(api.post("/v1/matches", players[n], committing(n, **wish))) for n in range(3)]
    return Game(api, views[0]["id"], players)


def rematch(api, players):
    last = api.game(players=players)
    ok(last.send(0, "resign"))
    views = [ok(last.post("rematch", seat, committing(seat))) for seat in range(3)]
    return Game(api, views[0]["id"], players)


def check_in(api, _):
    tournament = new_tournament(api, entrants=3, venue="online")
    (table,) = tournament.seat()
    game = Game(api, table["game"], [tournament.players[id_] for id_ in table["entrants"]])
    for seat in range(3):
        ok(game.post("join", seat, committing(seat)))
    return game


@pytest.mark.parametrize("sit_down", [created, quick_match, rematch, check_in])
def test_the_deal_comes_with_the_last_reveal(api, other_node, players, sit_down):
    game = sit_down(api, players)
    assert game.view()["reveal"]["seats"] == [0, 1, 2]

    views = [ok(reveal(game.on(node), n)) for n, node in enumerate([other_node, api, other_node])]

    assert [view["status"] for view in views] == ["waiting", "waiting", "playing"]
    revealed = [e["entropy"] for e in game.events() if e["type"] == "entropy_revealed"]
    assert revealed == [secret(seat)[0] for seat in range(3)]


def test_an_early_wrong_or_strangers_reveal_changes_nothing(api, players):
    early = api.game(joined=1, players=players, **committing(0))
    assert refusal(reveal(early, 0)) == (422, "wrong_phase")

    game = created(api, players)
    before = game.view()
    assert refusal(game.post("reveal", 0, {"entropy": secret(1)[0]})) == (422, "bad_entropy")
    assert refusal(game.post("reveal", 0, {"entropy": "abc"})) == (400, "malformed")
    assert refusal(reveal(game, 3)) == (403, "not_seated")
    assert refusal(game.post("leave", 1)) == (422, "wrong_phase")
    assert game.view() == before


def test_hex_in_capitals_will_do(api, players):
    entropy, hash_ = secret(0)
    game = api.game(players=players, entropy_hash=hash_.upper())

    assert ok(game.post("reveal", 0, {"entropy": entropy.upper()}))["status"] == "playing"


def test_open_entropy_is_refused(api, players):
    game = api.game(joined=1, players=players, public=True)

    assert refusal(game.post("join", 1, {"entropy": "ab"})) == (400, "malformed")


def test_a_table_that_waits_for_entropy_is_not_offered_to_others(api, players):
    full, next_ = quick_match(api, players), quick_match(api, players[2:])
    joinable = ok(api.get("/v1/games", joinable=True))["items"]

    assert full.id != next_.id
    assert not {full.id, next_.id} & {game["id"] for game in joinable}


def test_a_players_own_stream_says_when_to_reveal(api):
    players = [api.player() for _ in range(3)]
    with api.stream("/v1/players/me/stream", players[0]) as stream:
        game = created(api, players)
        notices = (notice for news in stream for notice in news["notices"])
        assert next(notices).items() >= {("type", "your_turn"), ("game", game.id)}
