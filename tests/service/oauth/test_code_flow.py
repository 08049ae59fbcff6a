"""The authorisation code flow, with PKCE."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

from tests.service.oauth.apps import DEVICE_GRANT, REDIRECT, App, error, query_of
from tests.support.accounts import me
from tests.support.api import ok, refusal
from tests.support.oauth import approve, deny
from tests.support.postgres import sql

METADATA = "/.well-known/oauth-authorization-server"
BROWSER = {"accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def app(api):
    return App(api)


@pytest.fixture
def vera(api):
    return api.player()


def preview(api, url):
    return api.post("/v1/consents/preview", body={"query": urlsplit(url).query})


def test_a_code_from_one_node_gives_an_ordinary_token_at_another(api, other_node, app, vera):
    url = app.url(scope="play", state="a b&c=č", unheard_of="is ignored")
    sent_on = api.request("GET", url)
    assert sent_on.headers["location"] == f"{api.url}/#/consent?{urlsplit(url).query}"
    asked = {"client_id": "Club scores", "site": "https://club.example", "scopes": ["read", "play"]}
    assert ok(preview(api, url)) == asked

    back = approve(api, vera, url=url)
    code = query_of(back)["code"]
    assert back.startswith(f"{REDIRECT}?")
    assert query_of(back) == {"code": code, "state": "a b&c=č", "iss": api.url}

    app.api = other_node
    reply = app.exchange(code)
    token = ok(reply)["access_token"]
    assert reply.json() == {"access_token": token, "token_type": "Bearer", "scope": "read play"}
    assert reply.headers["cache-control"] == "no-store"
    assert ok(me(api, replace(vera, token=token)))["id"] == vera.id
    listed = ok(api.get("/v1/tokens", vera))["items"][-1]
    assert listed == listed | asked | {"expires_at": None}


def test_a_refusal_goes_back_to_the_app_and_keeps_its_own_query(api, app):
    back = deny(api, url=app.url(redirect_uri=f"{REDIRECT}?next=%2Fa+b&flag", state="s"))

    assert back.startswith(f"{REDIRECT}?next=%2Fa+b&flag&error=access_denied&state=s&iss=http")


def test_the_metadata_is_valid_and_follows_a_proxy_even_if_it_is_not_trusted(api):
    proxy = {"host": "fero.example", "x-forwarded-proto": "https"}

    metadata = ok(api.request("GET", METADATA, headers=proxy))

    AuthorizationServerMetadata(metadata).validate()
    assert metadata["issuer"] == "https://fero.example"
    assert metadata["token_endpoint"] == "https://fero.example/oauth/token"
    assert metadata["code_challenge_methods_supported"] == ["S256"]


def test_a_host_that_is_no_address_is_refused(api):
    assert error(api.request("GET", METADATA, headers={"host": "fero:port"})) == "invalid_request"


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"code_challenge": None}, "invalid_request"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"redirect_uri": None}, "invalid_request"),
        ({"redirect_uri": "http://club.example/back"}, "invalid_request"),
        ({"client_id": None}, "invalid_request"),
        ({"client_id": "a\0"}, "invalid_request"),
        ({"client_id": "Fero\u202e"}, "invalid_request"),
        ({"client_id": "x" * 101}, "invalid_request"),
        ({"scope": "play account"}, "invalid_scope"),
        ({"scope": 'č"'}, "invalid_scope"),
    ],
    ids=repr,
)
def test_a_bad_request_is_explained_and_never_sent_to_its_redirect(api, app, vera, changes, name):
    url = app.url(**changes)

    assert error(api.request("GET", url)) == name
    assert api.request("GET", url, headers=BROWSER).headers["location"].startswith(f"{api.url}/#")
    for route in "preview", "approval", "denial":
        reply = api.post(f"/v1/consents/{route}", vera, {"query": urlsplit(url).query})
        assert (refusal(reply), reply.json()["params"]["error"]) == ((400, "malformed"), name)


def test_a_parameter_given_twice_is_refused(api, app):
    twice = f"{app.url()}&redirect_uri=https://other.example/"

    assert error(api.request("GET", twice)) == "invalid_request"


def test_a_wrong_exchange_gets_nothing_and_spoils_nothing(app, vera):
    code = app.code(vera)
    for changes, name in [
        ({"code_verifier": "v" * 43}, "invalid_grant"),
        ({"code_verifier": None}, "invalid_request"),
        ({"code_verifier": "č" * 43}, "invalid_request"),
        ({"redirect_uri": f"{REDIRECT}/"}, "invalid_grant"),
        ({"redirect_uri": None}, "invalid_grant"),
        ({"client_id": "Another"}, "invalid_grant"),
        ({"client_id": None}, "invalid_request"),
        ({"client_secret": "hush"}, "invalid_client"),
        ({"code": "\0"}, "invalid_grant"),
        ({"code": None}, "invalid_request"),
        ({"grant_type": 'pass"word'}, "unsupported_grant_type"),
        ({"grant_type": None}, "invalid_request"),
        ({"grant_type": DEVICE_GRANT, "device_code": code}, "invalid_grant"),
    ]:
        assert error(app.exchange(code, **changes)) == name, changes

    assert ok(app.exchange(code))["scope"] == "profile"


def test_a_replay_revokes_the_token_everywhere_but_only_with_the_verifier(other_node, app, vera):
    code = app.code(vera, scope="read")
    signed_in = replace(vera, token=ok(app.exchange(code))["access_token"])
    minted = other_node.token(signed_in, "read")

    assert error(app.exchange(code, code_verifier="v" * 43)) == "invalid_grant"
    ok(me(other_node, signed_in))

    assert error(app.exchange(code)) == "invalid_grant"
    assert [me(other_node, who).status_code for who in (signed_in, minted, vera)] == [401, 401, 200]


def test_racing_exchanges_give_one_token(app, vera):
    code = app.code(vera)

    with ThreadPoolExecutor(6) as pool:
        statuses = [reply.status_code for reply in pool.map(app.exchange, [code] * 6)]

    assert sorted(statuses) == [200, *[400] * 5]


def test_a_code_expires(app, vera, database):
    code = app.code(vera)
    sql(database, "UPDATE authorizations SET expires_at = expires_at - interval '121 s'")

    assert error(app.exchange(code)) == "invalid_grant"


def test_an_approval_repeated_with_its_key_gives_the_same_code(api, app, vera):
    body = {"query": urlsplit(app.url()).query}

    first, second = (ok(api.post("/v1/consents/approval", vera, body, key="k")) for _ in "12")

    assert first == second


@pytest.mark.parametrize("endpoint", ["token", "device", "revoke"])
def test_an_endpoint_takes_only_a_small_form_from_any_origin(api, endpoint):
    path, origin = f"/oauth/{endpoint}", {"origin": "https://club.example"}
    form = {"content-type": "application/x-www-form-urlencoded"}

    reply = api.post(path, body={"client_id": "App"}, headers=origin)

    assert error(reply) == "invalid_request"
    assert reply.headers["access-control-allow-origin"] == "*"
    assert error(api.request("POST", path, headers=form, content="a=%ff")) == "invalid_request"
    assert error(api.request("POST", path, data={"a": "x" * 70_000}), 413) == "invalid_request"
