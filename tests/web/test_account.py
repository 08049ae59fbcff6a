import json

from playwright.sync_api import expect

from tests.support.api import Player, ok, refusal
from tests.support.tournaments import PLAN
from tests.web.browsing import DESKTOP, press, signed_in

HOSTILE = "<b onclick=alert(1)>Věra</b>"


def test_a_guest_adds_a_login_and_signs_in_on_another_browser(api, visitor):
    phone = visitor()
    page = phone.open("/account")
    page.get_by_label("Your name").fill(HOSTILE)
    phone.inspect("account-entrance")
    press(page, "Become a player")
    expect(page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    id_ = page.get_by_label("Your id").input_value()
    login = id_.replace("_", "-")[:32].lower()

    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("You have no login")
    press(page, "Cancel")
    page.locator("[name=login]").fill(login)
    page.get_by_label("New password").fill("two beers please")
    press(page, "Save")
    expect(page.get_by_text("Change login or password")).to_be_visible()

    laptop = visitor(locale="cs-CZ", size=DESKTOP)
    laptop.expect_failed_request(401)
    other = laptop.open("/account?next=%2Flobby")
    other.get_by_label("Přihlašovací jméno").fill(login)
    other.get_by_label("Heslo").fill("one beer please")
    press(other, "Přihlásit se")
    expect(other.get_by_text("Přihlašovací jméno nebo heslo nesedí.")).to_be_visible()
    other.get_by_label("Heslo").fill("two beers please")
    press(other, "Přihlásit se")
    expect(other.get_by_role("heading", name="Tvoje hry")).to_be_visible()

    other.get_by_role("link", name=HOSTILE).click()
    expect(other.get_by_label("Tvoje id")).to_have_value(id_)
    token = signed_in(other).token
    press(other, "Odhlásit se")
    expect(other.get_by_label("Tvoje jméno")).to_be_visible()
    assert refusal(api.get("/v1/players/me", Player(id_, "", token))) == (401, "unauthorized")


def test_a_player_renames_lends_a_token_exports_and_leaves_for_good(api, visitor):
    game = api.game()
    ok(game.send(1, "resign"))
    player, owner = game.players[0], visitor(game.players[0])
    page = owner.open("/account")
    dialog = page.get_by_role("dialog")

    press(page, "Rename")
    dialog.get_by_label("Your name").fill("Božena")
    press(dialog, "Save")
    expect(page.get_by_role("heading", name="Božena")).to_be_visible()

    press(page, "New token")
    dialog.get_by_label("What is it for?").fill("My bot")
    dialog.get_by_label("Play", exact=True).check()
    press(dialog, "Make the token")
    lent = Player(player.id, "", dialog.get_by_label("Token", exact=True).input_value())
    assert set(ok(api.get("/v1/players/me", lent))["scopes"]) == {"read", "play"}
    press(dialog, "Close")
    expect(page.get_by_text("My bot")).to_be_visible()
    owner.inspect("account")
    page.set_viewport_size(DESKTOP)
    owner.inspect("account")

    press(page, "Revoke: My bot")
    press(dialog, "Revoke")
    expect(page.get_by_role("listitem")).to_have_count(1)
    assert refusal(api.get("/v1/players/me", lent)) == (401, "unauthorized")

    with page.expect_download() as export:
        press(page, "Download it all")
    assert json.loads(export.value.path().read_bytes())["profile"]["name"] == "Božena"

    press(page, "Erase my account")
    press(dialog, "Erase my account")
    expect(page.get_by_role("button", name="Become a player")).to_be_visible()
    assert refusal(api.get(f"/v1/players/{player.id}")) == (404, "not_found")


def test_an_operator_gets_to_the_queue_with_a_token(visitor, operator):
    page = visitor().open("/referee")
    page.get_by_role("link", name="Sign in as one").click()
    page.get_by_text("I have a token").click()
    page.locator("[name=token]").fill(f" {operator.token} ")
    press(page, "Use the token")
    expect(page.locator(".referee")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Referee's queue")


def test_operators_and_a_tournaments_staff_are_told_that_they_referee(api, operator):
    organiser, guest = api.player(), api.player()
    ok(api.post("/v1/tournaments", organiser, PLAN))
    told = [ok(api.get("/v1/players/me", who))["referee"] for who in (operator, organiser, guest)]
    assert told == [True, True, False]
