"""Sign in with Fero, as a person sees it. The other site uses oauth4webapi, from its own origin."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.service.oauth.apps import App, error
from tests.support.accounts import PASSWORD, me, with_login
from tests.support.api import ok
from tests.support.programs import ROOT, missing
from tests.web.browsing import other_origin, press

LIBRARY = ROOT / "node_modules/oauth4webapi/build/index.js"


@pytest.fixture(scope="module")
def other_site(api, tmp_path_factory):
    if not LIBRARY.exists():
        missing("oauth4webapi", "run `npm ci`")
    folder = tmp_path_factory.mktemp("site")
    page = Path(__file__).with_name("other_site.html").read_text("utf-8")
    (folder / "index.html").write_text(page.replace("$FERO", api.url), "utf-8")
    (folder / "oauth4webapi.js").write_bytes(LIBRARY.read_bytes())
    with other_origin(folder) as site:
        yield site


def test_a_newcomer_refuses_a_site_then_allows_it_and_it_signs_out(api, visitor, other_site):
    phone = visitor()
    page = phone.page
    page.goto(other_site)
    press(page, "Sign in with Fero")
    press(page, "Refuse")
    expect(page.locator("output")).to_have_text("access_denied")

    press(page, "Sign in with Fero")
    expect(page.get_by_role("heading", name=other_site.removeprefix("http://"))).to_be_visible()
    for said in "“<b>Club</b> scores”", "It sees your cards", "It plays as you":
        expect(page.get_by_text(said)).to_be_visible()
    expect(page.get_by_text("It organises")).to_have_count(0)
    phone.inspect("consent-newcomer")
    page.get_by_label("Your name").fill("Věra")
    press(page, "Allow")
    expect(page.locator("output")).to_have_text("Hello, Věra")

    press(page, "Sign out")
    expect(page.locator("output")).to_have_text("Signed out")
    expect(phone.open("/account").get_by_text("No app has access")).to_be_visible()


def test_the_consent_page_cannot_be_framed(api, visitor, other_site):
    browser = visitor()
    browser.page.goto(other_site)
    frame = "src => document.body.append(Object.assign(document.createElement('iframe'), {src}))"

    with browser.page.expect_console_message(lambda said: "frame-ancestors" in said.text):
        browser.page.evaluate(frame, api.url + App(api).url())

    browser.errors[:] = [said for said in browser.errors if "frame-ancestors" not in said]
    expect(browser.page.frame_locator("iframe").get_by_text("Allow access?")).to_have_count(0)


def test_a_mistyped_code_is_mended_and_allowed_after_signing_in(api, visitor):
    (vera, login), app = with_login(api), App(api, "Hospodský bot")
    device, phone = app.device(), visitor(locale="cs-CZ")
    phone.expect_failed_request(404)
    page = phone.page
    page.goto(device["verification_uri"])
    page.get_by_label("Kód").fill(device["user_code"][:-1])
    page.keyboard.press("Enter")
    expect(page.get_by_text("žádná aplikace nečeká")).to_be_visible()
    phone.inspect("device-code")
    page.get_by_label("Kód").fill(device["user_code"].lower().replace("-", " "))
    page.keyboard.press("Enter")

    page.get_by_role("main").get_by_role("link").click()
    page.get_by_label("Přihlašovací jméno").fill(login)
    page.get_by_label("Heslo").fill(PASSWORD)
    press(page, "Přihlásit se")
    for said in device["user_code"], login, "Do karet ti neuvidí.":
        expect(page.get_by_text(said)).to_be_visible()
    phone.inspect("consent-device")
    page.get_by_role("button", name="Povolit").dblclick()

    expect(page.get_by_role("heading", name="Přístup povolen")).to_be_visible()
    token = ok(app.poll(device))["access_token"]
    assert ok(me(api, replace(vera, token=token)))["id"] == vera.id


def test_consent_is_given_only_for_the_account_that_is_shown(api, visitor):
    vera, karel, app = api.player("Věra"), api.player("Karel"), App(api)
    device, page = app.device(), visitor(vera).page
    page.goto(device["verification_uri_complete"])
    expect(page.get_by_text("Account: Věra Guest")).to_be_visible()

    page.evaluate("other => localStorage['fero.session'] = other", json.dumps(asdict(karel)))
    press(page, "Allow")

    expect(page.get_by_text("Account: Karel Guest")).to_be_visible()
    assert error(app.poll(device)) == "authorization_pending"


def test_a_site_is_named_by_its_redirect_and_a_bad_request_leads_nowhere(api, visitor):
    phone, app = visitor(api.player()), App(api, "fero.example")
    phone.expect_failed_request(400)
    host = f"fero.example.{'a' * 60}.example"

    phone.page.goto(app.url(redirect_uri=f"https://{host}/", scope="organise play") + "&state=?")
    expect(phone.page.get_by_role("heading", name=host, exact=True)).to_be_visible()
    phone.inspect("consent-guest")

    phone.page.goto(app.url(scope="account"))
    expect(phone.page.get_by_text("The app's request is faulty")).to_be_visible()
    assert phone.page.url.startswith(api.url)


def test_the_account_page_revokes_an_app_with_all_its_tokens(api, visitor):
    vera, app = api.player(), App(api)
    held = [app.sign_in(vera), app.sign_in(vera, "play")]
    held.append(api.token(held[-1], "read", name="My phone"))
    kept = App(api, "Another").sign_in(vera)
    phone = visitor(vera)
    phone.expect_failed_request(404)
    page = phone.open("/account")
    row = page.get_by_role("listitem").filter(has_text="Club scores")
    expect(row).to_contain_text("your cards too")
    expect(page.get_by_text("My phone")).to_have_count(0)
    phone.inspect("account-apps")

    press(row, "Revoke: club.example")
    press(page.get_by_role("dialog"), "Revoke")

    expect(row).to_have_count(0)
    assert [me(api, who).status_code for who in (*held, kept)] == [401, 401, 401, 200]


def test_a_token_that_sees_no_cards_can_be_made_by_hand(api, visitor):
    vera = api.player()
    page = visitor(vera).open("/account")
    press(page, "New token")
    page.get_by_label("What is it for?").fill("Scores")
    page.get_by_label("Play", exact=True).check()
    page.get_by_label("your cards too").uncheck()
    expect(page.get_by_label("Play", exact=True)).not_to_be_checked()

    press(page, "Make the token")

    expect(page.get_by_text("shown only this once")).to_be_visible()
    assert ok(api.get("/v1/tokens", vera))["items"][-1]["scopes"] == ["profile"]
