"""A token with only `profile` has its player's identity and results, and none of their secrets.

tests/service/contract/test_roles.py tries it on every route.
"""

import pytest

from service.app import create_app
from service.http.guards import token_guard
from tests.support.accounts import me
from tests.support.api import ok, refusal
from tests.support.api_socket import ApiSocket


@pytest.fixture(scope="module")
def profile(api, players):
    return api.token(players[0], "profile")


def test_only_these_routes_learn_whose_token_it_is():
    """Add one only if it shows no hand, invite, link or other secret."""
    handlers = [h for by in create_app().route_handler_method_map.values() for h in by.values()]

    named = {h.handler_name for h in handlers if getattr(token_guard(h), "scope", "") == "profile"}

    assert named == {"get_me", "list_games", "revoke_token"}


def test_it_is_a_spectator_of_its_own_game_by_every_path(api, table, profile):
    game = table(public=True)
    stream = f"{game.path}/stream?after=0"

    def seen_by(who):
        with (
            api.stream(f"{game.path}/stream", who, after=0) as messages,
            api.socket(f"{game.path}/socket", who, after=0) as socket,
            api.socket("/v1/socket") as opened,
        ):
            shared = ApiSocket(opened.connection, api.contract)
            return [
                *(ok(api.get(path, who)) for path in (game.path, f"{game.path}/events")),
                *(next(messages), next(socket), shared.next(shared.follow(stream, who))),
                shared.ask("request", who, method="GET", path=game.path),
            ]

    card, as_profile = game.view()["you"]["hand"][0], seen_by(profile)

    assert all(card in str(seen) for seen in seen_by(game.players[0]))
    assert as_profile == seen_by(None)
    assert card not in str(as_profile)


def test_it_cannot_move_over_a_socket(api, table, profile):
    game = table(public=True)

    with (
        api.socket(f"{game.path}/socket", profile) as socket,
        api.socket("/v1/socket", profile) as opened,
    ):
        shared = ApiSocket(opened.connection, api.contract)
        answers = [
            socket.ask({"type": "resign"}),
            shared.ask("command", game=game.id, command={"type": "resign"}),
            shared.ask("follow", path="/v1/players/me/stream"),
        ]

    assert [answer["answer"]["code"] for answer in answers] == ["missing_scope"] * 3


def test_it_lists_its_players_results_but_opens_no_private_game(api, table, profile):
    game = table(external_id="our-channel")
    ok(game.send(1, "resign"))

    listed = ok(api.get("/v1/games", profile, mine="true", status="finished"))["items"]

    assert (listed[0]["id"], listed[0]["result"]) == (game.id, game.view()["result"])
    assert "our-channel" not in str(listed)
    assert refusal(api.get("/v1/games", profile, external_id="our-channel"))[1] == "missing_scope"
    assert ok(me(api, profile))["scopes"] == ["profile"]
    ok(api.get(f"/v1/players/{profile.id}/statistics", profile))
    for part in "", "/record", "/timeline":
        assert refusal(api.get(game.path + part, profile)) == (404, "not_found")


def test_any_token_may_make_one_and_it_may_revoke_itself(api, players):
    made = api.token(api.token(players[1], "read"), "profile")

    ok(api.delete(f"/v1/tokens/{ok(me(api, made))['token_id']}", made))

    assert me(api, made).status_code == 401
