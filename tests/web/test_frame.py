"""The menu, dialogs and forms that every screen has."""

import pytest
from playwright.sync_api import expect

from tests.service.oauth.apps import App
from tests.support.accounts import with_login
from tests.web.browsing import press

AS_IN_SAFARI_15 = """
delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close;
delete HTMLElement.prototype.togglePopover; delete Array.prototype.at; delete AbortSignal.any;
"""


def test_a_refusal_stands_at_its_field_in_the_pages_language(api, visitor):
    phone = visitor(with_login(api)[0], locale="cs-CZ")
    phone.expect_failed_request(403)
    page = phone.open("/account")
    page.locator("summary").first.click()
    new, current = (
        page.locator(f".field:has([name={n}])") for n in ("password", "current_password")
    )

    press(page, "Uložit")
    expect(new.get_by_role("alert")).to_have_text("Tohle vyplň.")

    new.locator("input").fill("two beers please")
    current.locator("input").fill("one beer please")
    press(page, "Uložit")
    expect(current.get_by_role("alert")).to_have_text("Tohle není tvoje současné heslo.")
    expect(current.locator("input")).to_be_focused()
    phone.inspect("refusal")


def test_a_dialog_needs_nothing_that_safari_15_lacks(api, visitor):
    phone = visitor(api.player())
    phone.context.add_init_script(AS_IN_SAFARI_15)
    page = phone.open("/account")
    press(page, "Rename")
    expect(page.get_by_label("Your name")).to_be_focused()
    expect(page.locator("main")).to_have_attribute("inert", "")

    page.keyboard.press("Escape")

    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Rename")).to_be_focused()


@pytest.mark.parametrize(("width", "height", "text"), [(320, 568, 200), (667, 375, 100)])
def test_the_account_and_an_apps_consent_are_reached_by_tapping(api, visitor, width, height, text):
    player, app = api.player("Čeněk Nejezchlebovský"), App(api, "Hospodský bot")
    app.sign_in(player, "play")
    phone = visitor(player, locale="cs-CZ", size={"width": width, "height": height})
    page = phone.open("/")
    page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    if text > 100:
        press(page, "Nabídka")
        phone.inspect("menu")
    page.get_by_role("link", name=player.name).click()
    press(page, "Smazat účet")
    phone.inspect("account-dialog")
    press(page, "Zrušit")
    phone.inspect("account-page")

    page.locator("[href='#/device']").click()
    page.get_by_label("Kód").fill(app.device()["user_code"])
    phone.inspect("device")
    press(page, "Pokračovat")
    page.get_by_role("button", name="Povolit").wait_for()
    phone.inspect("consent")
    press(page, "Povolit")
    expect(page.get_by_role("heading", name="Přístup povolen")).to_be_visible()
