"""What a browser keeps, to get back in after a lost reply or after signing out."""

import pytest
from playwright.sync_api import expect

from infra.stores.tokens import hashed
from tests.support.accounts import PASSWORD, me, with_login
from tests.support.api import ok
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament
from tests.web.browsing import press


def sign_in(page, login):
    """Returns the device's secret as the browser sent it, and as the server answered."""
    page.locator("[name=login]").fill(login)
    page.get_by_label("Password").fill(PASSWORD)
    with page.expect_response("**/v1/sessions") as signing_in:
        press(page, "Sign in")
    reply = signing_in.value
    return reply.request.post_data_json["device"], reply.json()["device"]


def test_a_claim_whose_reply_was_lost_works_after_a_reload_on_that_phone_alone(api, visitor):
    path = f"/claim/{new_tournament(api).add('Věra')['claim']['code']}"
    phone, another = visitor(), visitor()
    phone.expect_failed_request(404)
    another.expect_failed_request(404)
    page = phone.open(path)
    phone.lose_replies("POST", "**/v1/claims")
    page.get_by_role("button", name="Take my place").wait_for()
    page.evaluate("window.setTimeout = () => {}")  # no retry before the reload
    with page.expect_event("requestfailed"):
        press(page, "Take my place")

    expect(another.open(path).get_by_text("This link no longer works")).to_be_visible()
    expect(another.page.get_by_role("button", name="Take my place")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("You are in.")).to_be_visible()


def test_a_browser_keeps_its_device_secret_across_signing_out(api, visitor):
    (_, login), page = with_login(api), visitor().open("/account")
    sent, secret = sign_in(page, login)
    assert sent is None
    press(page, "Sign out")
    assert sign_in(page, login) == (secret, secret)


@pytest.mark.parametrize("revoked", ["by signing out", "elsewhere"])
def test_a_browser_that_has_only_a_token_is_known_by_it_afterwards(api, cluster, visitor, revoked):
    player, login = with_login(api)
    database = cluster[0].urls.database
    sql(database, "INSERT INTO devices VALUES ($1, $2)", hashed(player.token), player.id)
    browser = visitor(player)
    if revoked == "elsewhere":
        ok(api.delete(f"/v1/tokens/{ok(me(api, player))['token_id']}", player))
        browser.expect_failed_request(401)
    page = browser.open("/account")
    if revoked == "by signing out":
        press(page, "Sign out")
    page.get_by_role("button", name="Become a player").wait_for()
    assert sign_in(page, login) == (player.token, player.token)


def test_signing_out_asks_first_if_it_would_stop_a_webhook(api, visitor):
    organiser, _ = with_login(api)
    quiet = ok(api.post("/v1/leagues", organiser, {"name": "Nothing is ever sent"}))["id"]
    ok(api.post("/v1/webhooks", organiser, {"source": quiet, "url": "https://receiver.invalid"}))
    page = visitor(organiser).open("/account")

    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("also stops the webhooks")
    press(page, "Cancel")

    assert ok(api.get("/v1/webhooks", organiser))["items"][0]["disabled"] is None
