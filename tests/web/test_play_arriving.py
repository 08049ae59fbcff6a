"""The ways to a table."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.playing import look, press

_TRANSFERRED = """[...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].reduce((sum, e) => sum + e.transferSize, 0)"""


def test_a_name_and_a_tap_start_a_game_with_bots_in_under_200_kb(visitor, record_property):
    vera = visitor()
    page = vera.open("/")
    page.get_by_label("Your name").fill("Věra")
    look(vera, "home")
    press(page, "Play against bots")
    expect(page.locator(".seat .bot")).to_have_count(3)
    expect(page.locator(".hand button").first).to_be_visible()
    transferred = page.evaluate(_TRANSFERRED)
    record_property("first_load_bytes", transferred)
    assert 20_000 < transferred < 200_000

    press(page, "This table")
    expect(page.get_by_role("link", name="The rules")).to_be_visible()
    look(vera, "menu")


def test_a_friend_follows_the_link_and_a_bot_takes_the_last_seat(visitor):
    vera, honza = visitor(), visitor(locale="cs-CZ")
    page = vera.open("/")
    page.get_by_label("Your name").fill("Věra")
    page.get_by_text("Table settings").click()
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Played for").fill("a round of rum")
    look(vera, "home-settings")
    press(page, "Invite friends")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.evaluate("delete Navigator.prototype.clipboard")  # as on plain http
    press(page, "Copy")
    expect(page.locator(".toast")).to_have_text("The link is copied.")

    honza.page.goto(page.get_by_role("textbox", name="Link").input_value())
    honza.page.get_by_label("Tvoje jméno").fill("Honza")
    look(honza, "join-cs")
    press(honza.page, "Přisednout")
    expect(page.get_by_role("heading", level=1)).to_have_text("Waiting for one more")
    look(vera, "waiting")
    press(page, "Start with bots")
    expect(honza.page.get_by_role("toolbar", name="Tvoje karty")).to_be_visible()


def test_an_invitation_arrives_at_home_and_its_table_can_be_left(api, visitor):
    game = api.game(joined=1)
    guest = api.player("Honza")
    api.game(players=[guest, api.player("Lída"), api.player("Bohouš")])
    host, honza = visitor(game.player(0)), visitor(guest)
    expect(honza.open("/").get_by_text("Lída, Bohouš")).to_be_visible()
    host.open(f"/game/{game.id}").get_by_text("Invite by login").click()
    host.page.get_by_label("Their login").fill(guest.id)
    press(host.page, "Invite")
    expect(honza.page.get_by_text("invites you to a game")).to_be_visible()
    look(honza, "home-returning")

    honza.page.get_by_role("link", name="Join").click()
    expect(host.page.locator(".chairs")).to_contain_text("Honza")
    press(honza.page, "Leave")
    expect(honza.page.get_by_role("button", name="Quick match")).to_be_visible()
    expect(host.page.locator(".chairs")).not_to_contain_text("Honza")


def test_a_quick_match_is_at_a_public_table(api, visitor):
    page = visitor(api.player()).open("/")
    press(page, "Quick match")
    expect(page.locator(".terms")).to_contain_text("public")
    press(page, "Leave")
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()


def test_an_entrant_goes_from_home_to_their_table_and_checks_in(api, visitor):
    tournament = new_tournament(api, entrants=3, venue="online")
    (table,) = tournament.seat()
    entrant = visitor(tournament.game(table).player(0))
    page = entrant.open("/")
    page.get_by_role("link", name="To your table").click()
    back = page.get_by_role("link", name="To the tournament")
    expect(back).to_have_attribute("href", f"#/tournament/{tournament.id}")
    look(entrant, "check-in")
    press(page, "Check in")
    expect(page.get_by_role("heading", level=1)).to_have_text("Waiting for 2 more")
    for seat in (1, 2):
        ok(tournament.game(table).post("join", seat))
    expect(page.locator(".hand button")).to_have_count(5)
