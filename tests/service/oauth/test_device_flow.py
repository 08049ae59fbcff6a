"""The device flow, for terminals and chat bots."""

from dataclasses import replace
from itertools import count, cycle

import pytest

from infra.stores.authorizations import DEVICE_SECONDS
from service.http.limits import DEVICE_CODES, GUESSING_USER_CODES
from service.oauth import user_codes
from tests.service.oauth.apps import App, error
from tests.support.accounts import me
from tests.support.api import ok, refusal
from tests.support.limits import in_one_window, use_up
from tests.support.oauth import approve, deny
from tests.support.postgres import sql


@pytest.fixture
def app(api):
    return App(api, "Chat bridge")


def consent(api, route, user_code, player=None, **more):
    return api.post(f"/v1/consents/{route}", player, {"user_code": user_code}, **more)


def let_pass(database, seconds):
    earlier = f"- interval '{seconds} s'"
    changes = f"polled_at = polled_at {earlier}, expires_at = expires_at {earlier}"
    sql(database, f"UPDATE authorizations SET {changes}")


def test_a_device_gets_one_token_once_its_code_is_approved(api, other_node, app):
    vera, device = api.player(), app.device(scope="profile play")
    assert error(app.poll(device)) == "authorization_pending"
    assert api.get(device["verification_uri"]).headers["location"] == f"{api.url}/#/device"
    asked = {"client_id": "Chat bridge", "site": None, "scopes": ["profile", "read", "play"]}
    assert ok(consent(api, "preview", device["user_code"])) == asked

    assert approve(other_node, vera, user_code=device["user_code"]) is None

    assert error(app.poll(device, client_id="Another")) == "invalid_grant"
    assert error(app.exchange(device["device_code"])) == "invalid_grant"
    signed_in = replace(vera, token=ok(app.poll(device))["access_token"])
    assert error(app.poll(device)) == "invalid_grant"
    assert ok(me(other_node, signed_in))["scopes"] == asked["scopes"]


def test_a_code_may_be_typed_carelessly(api, app):
    code = app.device()["user_code"]

    for typed in code.lower(), code.replace("-", ""), code.replace("-", " \N{EN DASH} "):
        ok(consent(api, "preview", typed))
    for typed in code[:-1], f"{code}B", "", "\0":
        assert refusal(consent(api, "preview", typed)) == (404, "not_found")


def test_each_poll_that_comes_too_soon_adds_five_seconds(app, database):
    device, answers = app.device(), []

    for seconds in 0, 5, 0, 5, 15:
        let_pass(database, seconds)
        answers.append(error(app.poll(device)))

    pending = "authorization_pending"
    assert answers == [pending, pending, "slow_down", "slow_down", pending]


def test_the_first_answer_stands_and_may_be_repeated(api, app):
    vera, karel = api.player(), api.player("Karel")
    allowed, refused = app.device(), app.device()
    for _ in range(2):
        approve(api, vera, user_code=allowed["user_code"])
        deny(api, user_code=refused["user_code"])

    for route in "preview", "approval", "denial":
        assert refusal(consent(api, route, allowed["user_code"], karel)) == (409, "stale")
    assert refusal(consent(api, "approval", refused["user_code"], vera)) == (409, "stale")
    assert error(app.poll(refused)) == "access_denied"
    token = ok(app.poll(allowed))["access_token"]
    assert ok(me(api, replace(vera, token=token)))["id"] == vera.id


def test_both_codes_expire(api, app, database):
    vera, waiting, allowed = api.player(), app.device(), app.device()
    approve(api, vera, user_code=allowed["user_code"])

    let_pass(database, waiting["expires_in"])

    assert error(app.poll(waiting)) == error(app.poll(allowed)) == "expired_token"
    late = consent(api, "approval", waiting["user_code"], vera)
    assert late.json()["params"]["reason"] == "expired_user_code"


def test_a_device_cannot_ask_for_the_account(app):
    assert error(app.send("device", scope="account")) == "invalid_scope"


def test_an_address_has_less_than_rfc_8628s_chance_of_guessing_a_code():
    windows = DEVICE_SECONDS * 1000 // GUESSING_USER_CODES.window + 1
    codes = len(set(user_codes.LETTERS)) ** len(user_codes.new())

    assert windows * GUESSING_USER_CODES.most / codes < 2**-32


def test_only_wrong_codes_count_and_then_even_the_right_one_is_refused(limited, limited_cluster):
    code, addresses = App(limited[0]).device()["user_code"], count(1)

    def attempt():
        address = f"203.0.113.{next(addresses)}"
        use_up(limited_cluster[0].urls.database, GUESSING_USER_CODES, address, leave=2)
        tries = zip(cycle(limited), [code, code, code, "BBB", "CCC", code])
        proxy = {"x-forwarded-for": address}
        return [consent(node, "preview", typed, headers=proxy).status_code for node, typed in tries]

    assert in_one_window(GUESSING_USER_CODES, attempt) == [200, 200, 200, 404, 404, 429]


def test_too_many_devices_are_refused_in_oauths_format(limited, limited_cluster):
    def attempt():
        use_up(limited_cluster[0].urls.database, DEVICE_CODES, "203.0.113.200")
        form, proxy = {"client_id": "App"}, {"x-forwarded-for": "203.0.113.200"}
        return limited[0].request("POST", "/oauth/device", data=form, headers=proxy)

    reply = in_one_window(DEVICE_CODES, attempt)

    assert error(reply, 429) == "slow_down"
    assert int(reply.headers["retry-after"]) > 0
