"""What an app's token may do, and how it ends."""

import logging
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from infra.stores.tokens import MOST_PER_PLAYER
from tests.service.oauth.apps import App, error
from tests.support.accounts import PASSWORD, me, new_login, set_login, sign_in, with_login
from tests.support.api import ok, refusal
from tests.support.oauth import approve
from tests.support.postgres import sql

EVERY_SCOPE = "profile read play organise"


@pytest.fixture
def app(api):
    return App(api)


def test_the_strongest_app_cannot_take_over_a_guest(api, app):
    strongest = app.sign_in(api.player(), EVERY_SCOPE)

    for reply in (
        set_login(api, strongest, new_login()),
        api.post("/v1/tokens", strongest, {"name": "Mine", "scopes": ["account"]}),
        api.post("/v1/consents/approval", strongest, {"query": urlsplit(app.url()).query}),
        api.delete("/v1/players/me", strongest),
    ):
        assert refusal(reply) == (403, "missing_scope")


def test_a_token_that_expires_cannot_let_an_app_in_for_longer(api, app):
    brief = api.token(api.player(), "play", "organise", "account", expires_in_seconds=60)

    reply = api.post("/v1/consents/approval", brief, {"user_code": app.device()["user_code"]})

    assert refusal(reply) == (403, "forbidden")


def test_revoking_ends_the_token_on_every_node_with_all_that_it_made(api, other_node, app):
    vera = api.player()
    held = app.sign_in(vera, EVERY_SCOPE)
    grandchild = api.token(api.token(held, "play"), "profile")
    listed = ok(api.get("/v1/tokens", vera))["items"]
    assert [token["site"] for token in listed] == [None, *["https://club.example"] * 3]
    assert error(app.send("revoke", token=held.token, client_id="Another")) == "invalid_grant"
    assert error(app.send("revoke")) == "invalid_request"
    ok(me(other_node, grandchild))

    with other_node.stream("/v1/players/me/stream", held) as messages:
        for _ in range(2):
            ok(app.send("revoke", token=held.token, token_type_hint="refresh_token"))
        list(messages)

    assert [me(other_node, who).status_code for who in (held, grandchild, vera)] == [401, 401, 200]


def test_an_app_outlasts_signing_out_but_not_a_new_password(api, app):
    vera, login = with_login(api)
    browser = replace(vera, token=ok(sign_in(api, login))["token"])
    held = app.sign_in(browser)
    ok(api.delete(f"/v1/tokens/{ok(me(api, browser))['token_id']}", browser))
    ok(me(api, held))
    unused = app.code(vera)

    thief = replace(vera, token=ok(sign_in(api, login))["token"])
    stolen = app.code(thief)
    ok(set_login(api, vera, login, "another horse", current_password=PASSWORD))

    assert me(api, held).status_code == 401
    assert error(app.exchange(stolen)) == "invalid_grant"
    ok(app.exchange(unused))


def test_a_player_with_too_many_tokens_is_told_and_nobody_is_signed_out(api, app, database):
    vera = api.player()
    code = app.code(vera)
    fill = "INSERT INTO tokens SELECT sha256(($1 || n)::bytea), $1 FROM generate_series(2, $2) n"
    sql(database, fill, vera.id, MOST_PER_PLAYER)

    reply = api.post("/v1/consents/approval", vera, {"query": urlsplit(app.url()).query})

    assert refusal(reply) == (422, "limit_reached")
    assert error(app.exchange(code)) == "invalid_grant"
    assert len(ok(api.get("/v1/tokens", vera))["items"]) == MOST_PER_PLAYER


def test_an_approval_is_exported_and_erased(api, app, database):
    vera = api.player()
    app.client_id = f"The app of {vera.id}"
    app.code(vera)

    [exported] = ok(api.get("/v1/players/me/export", vera))["data"]["authorizations"]
    ok(api.delete("/v1/players/me", vera))

    assert exported["client_id"] == app.client_id
    assert not sql(database, "SELECT FROM authorizations WHERE client_id = $1", app.client_id)


def test_no_code_or_token_is_stored_or_logged_even_when_debugging(api, app, database, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "service")
    vera, device = api.player(), app.device()
    code = app.code(vera)
    approve(api, vera, user_code=device["user_code"])
    issued = [ok(reply)["access_token"] for reply in (app.exchange(code), app.poll(device))]

    logged = [vars(record) for record in caplog.records]
    stored = sql(database, "TABLE authorizations") + sql(database, "TABLE tokens")

    assert {"authlib", "service"} <= {record["name"].partition(".")[0] for record in logged}
    user_codes = device["user_code"], device["user_code"].replace("-", "")
    for secret in code, app.verifier, device["device_code"], *user_codes, *issued:
        assert secret not in str([logged, [tuple(row) for row in stored]])
