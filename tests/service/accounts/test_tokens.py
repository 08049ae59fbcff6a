from contextlib import ExitStack, suppress

import pytest

from infra.stores.tokens import MOST_PER_PLAYER
from tests.support.accounts import me
from tests.support.api import ok, refusal
from tests.support.waiting import eventually

UNAUTHORIZED, MISSING_SCOPE = (401, "unauthorized"), (403, "missing_scope")


@pytest.fixture
def player(api):
    return api.player()


def issue(api, player, *scopes, key=None, **fields):
    return api.post("/v1/tokens", player, {"name": "App", "scopes": scopes, **fields}, key=key)


def listed(api, player):
    return ok(api.get("/v1/tokens", player))["items"]


def revoke(api, player, holder):
    return api.delete(f"/v1/tokens/{ok(me(api, holder))['token_id']}", player)


def test_tokens_are_listed_without_their_secrets(api, player):
    issued = ok(issue(api, player, "play"))
    first, second = listed(api, player)
    assert first["name"] is None
    assert second["scopes"] == ["read", "play"]
    assert "token" not in second
    assert second | {"token": issued["token"]} == issued


@pytest.mark.parametrize(
    ("held", "wanted"),
    [("read", "play"), ("play", "organise"), ("organise", "account"), ("account", "play")],
)
def test_a_token_cannot_make_a_stronger_one(api, player, held, wanted):
    app = api.token(player, held)
    assert refusal(issue(api, app, held, wanted)) == MISSING_SCOPE
    assert set(ok(issue(api, app, held))["scopes"]) == {"read", held}


@pytest.mark.parametrize("seconds", [None, 7200])
def test_a_token_cannot_make_one_that_outlives_it(api, player, seconds):
    app = api.token(player, "play", expires_in_seconds=3600)
    made = ok(issue(api, app, "play", expires_in_seconds=seconds))
    assert made["expires_at"] == listed(api, player)[1]["expires_at"] is not None


def test_revoking_a_token_ends_all_that_hangs_on_it_on_every_node(api, other_node):
    game = api.game(turn_seconds=None).on(other_node)
    player = game.players[0]
    app = api.token(player, "play")
    offspring = api.token(app, "read")
    ticket, spare = (ok(game.post("tickets", app))["ticket"] for _ in range(2))
    with (
        game.stream(app) as stream,
        game.stream(offspring) as offsprings,
        game.stream(None, ticket=ticket) as by_ticket,
        game.socket(app) as socket,
        other_node.stream("/v1/players/me/stream", app) as news,
        game.stream(player) as untouched,
    ):
        ending = stream, offsprings, by_ticket, socket, news
        for messages in (*ending, untouched):
            next(messages)
        ok(revoke(api, player, app))
        for holder in (app, offspring):
            assert refusal(me(other_node, holder)) == UNAUTHORIZED
        assert refusal(game.get("stream", None, ticket=spare)) == UNAUTHORIZED
        assert [list(messages) for messages in ending] == [[]] * 5
        ok(game.send(1, "resign"))
        assert next(untouched)["view"]["status"] == "finished"
    assert len(listed(api, player)) == 1


def test_a_long_poll_brings_nothing_to_a_token_revoked_meanwhile(api, other_node, game):
    app = api.token(game.players[0], "read")
    poll = other_node.begin("GET", f"{game.path}/events?after={game.view()['seq']}&wait=60", app)
    ok(revoke(api, app, app))
    ok(game.send(0, "draw"))
    assert refusal(poll()) == UNAUTHORIZED


def test_a_token_that_expires_is_refused_and_its_streams_end(api, other_node, game):
    with ExitStack() as stack:
        for seconds in (1, 5, 30):  # a busy machine may not open the stream in time
            with suppress(AssertionError):
                app = api.token(game.players[0], "read", expires_in_seconds=seconds)
                stream = stack.enter_context(game.on(other_node).stream(app))
                break
        assert [event for message in stream for event in message["events"]] == []
    eventually(lambda: me(other_node, app).status_code == 401)
    assert refusal(me(api, app)) == UNAUTHORIZED


def test_a_third_party_can_neither_list_nor_revoke_other_tokens(api, player):
    app = api.token(player, "play", "organise")
    assert refusal(api.get("/v1/tokens", app)) == MISSING_SCOPE
    assert refusal(revoke(api, app, player)) == MISSING_SCOPE


def test_another_players_token_cannot_be_revoked(api, player, stranger):
    assert refusal(revoke(api, player, stranger)) == (404, "not_found")


def test_a_repeated_key_gives_the_same_token_on_any_node(api, other_node, player):
    first = ok(issue(api, player, "play", key="once", expires_in_seconds=3600))
    assert ok(issue(other_node, player, "play", key="once", expires_in_seconds=3600)) == first
    assert refusal(issue(api, player, "organise", key="once")) == (422, "key_reused")
    assert len(listed(api, player)) == 2


def test_a_repeated_key_does_not_bring_a_revoked_token_back(api, player):
    ok(api.delete(f"/v1/tokens/{ok(issue(api, player, 'play', key='once'))['id']}", player))
    assert refusal(issue(api, player, "play", key="once")) == (422, "key_reused")
    assert len(listed(api, player)) == 1


def test_a_player_has_only_so_many_tokens(api, player):
    for _ in range(MOST_PER_PLAYER - 1):
        ok(issue(api, player, "read"))
    assert refusal(issue(api, player, "read")) == (422, "limit_reached")
