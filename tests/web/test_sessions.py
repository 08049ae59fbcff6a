"""A session through other tabs, lost replies and its own end."""

import json
from dataclasses import asdict

from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, me, sign_in, with_login
from tests.support.api import ok, refusal
from tests.web.browsing import press
from tests.web.playing import dealt, seated

HURRY_RETRIES = """() => {
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...more) => wait(then, ms < 5000 ? 0 : ms, ...more);
}"""


def revoke(api, player):
    ok(api.delete(f"/v1/tokens/{ok(me(api, player))['token_id']}", player))


def test_a_stale_tab_erases_nobody_and_shows_who_has_signed_in(api, visitor):
    vera, karel = api.player("Věra"), api.player("Karel")
    page = visitor(vera).open("/account")
    press(page, "Erase my account")
    expect(page.get_by_role("dialog")).to_contain_text("Věra")

    # As in a tab that slept through it, no storage event comes.
    page.evaluate("other => localStorage['fero.session'] = other", json.dumps(asdict(karel)))
    press(page.get_by_role("dialog"), "Erase my account")

    expect(page.get_by_role("heading", name="Karel")).to_be_visible()
    expect(page.get_by_text("The account in this browser has changed")).to_be_visible()
    assert [me(api, who).status_code for who in (vera, karel)] == [200, 200]


def test_what_worked_is_not_shown_as_refused_when_its_reply_is_lost(api, visitor):
    vera, login = with_login(api)
    lent, phone = api.token(vera, "read", name="My bot"), visitor(vera)
    for status in 401, 403, 404:
        phone.expect_failed_request(status)
    page = phone.open("/account")
    dialog = page.get_by_role("dialog")
    page.evaluate(HURRY_RETRIES)

    phone.lose_replies("DELETE", "**/v1/tokens/*", times=5)
    press(page, "Revoke: My bot")
    press(dialog, "Revoke")
    expect(page.locator(".toast")).to_contain_text("may or may not have worked")
    press(page, "Revoke: My bot")
    press(dialog, "Revoke")
    expect(page.get_by_text("My bot")).to_have_count(0)
    assert me(api, lent).status_code == 401

    phone.lose_replies("PUT", "**/v1/players/me/login")
    page.get_by_text("Change login or password").click()
    page.get_by_label("New password").fill("two beers please")
    page.get_by_label("Current password").fill(PASSWORD)
    press(page, "Save")
    expect(page.locator(".toast")).to_have_text("Your login is saved.")
    ok(sign_in(api, login, "two beers please"))

    phone.lose_replies("DELETE", "**/v1/players/me")
    press(page, "Erase my account")
    press(dialog, "Erase my account")
    expect(page.locator(".toast")).to_have_text("Your account is erased.")
    assert refusal(api.get(f"/v1/players/{vera.id}")) == (404, "not_found")


def test_a_dead_session_opens_a_shared_link_and_signing_in_returns_there(api, visitor):
    game, (guest, login) = api.game(), with_login(api, "Host")
    ok(game.send(1, "resign"))
    code = ok(game.post("shares", 0))["code"]
    revoke(api, guest)
    phone = visitor(guest)
    phone.expect_failed_request(401)

    page = phone.open(f"/replay/{game.id}?share={code}")
    expect(page.locator(".replay")).to_be_visible()

    page.get_by_role("link", name="Sign in").click()
    page.locator("[name=login]").fill(login)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page.locator(".replay")).to_be_visible()
    expect(page.get_by_role("link", name="Host")).to_be_visible()


def test_sign_out_works_though_the_session_has_died_unheard(api, visitor):
    vera, _ = with_login(api)
    phone = visitor(vera)
    phone.expect_failed_request(401)
    phone.page.route_web_socket("**/v1/socket?*", lambda _: None)
    page = phone.open("/account")
    page.get_by_role("button", name="Sign out").wait_for()
    revoke(api, vera)

    press(page, "Sign out")

    expect(page.get_by_role("button", name="Become a player")).to_be_visible()
    expect(page.locator(".toast")).to_have_text("You are signed out.")


def test_a_banned_player_can_sign_out(api, visitor, operator):
    vera = api.player()
    ok(api.put(f"/v1/players/{vera.id}/ban", operator, {"banned": True}))
    phone = visitor(vera)
    phone.expect_failed_request(403)
    page = phone.open("/account")
    press(page, "Sign out")
    expect(page.get_by_role("button", name="Become a player")).to_be_visible()


def test_a_game_is_played_beside_six_other_tabs(api, visitor):
    game = dealt(api, "hearts-10 bells-9", "acorns-9 acorns-10", "leaves-9 leaves-10")
    person = seated(visitor, game, 0)
    for _ in range(6):
        tab = person.context.new_page()
        with tab.expect_websocket() as opened:
            tab.goto("/#/device")
        assert opened.value.url.endswith("/v1/socket?batch=true")

    person.page.locator("[data-key=draw]").click()

    expect(person.page.locator(".hand .card")).to_have_count(3)
