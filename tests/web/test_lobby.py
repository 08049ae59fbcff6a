import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.web.browsing import DESKTOP, follow

HOSTILE = "<img src=x onerror=alert(1)>"


def panel(page, heading):
    return page.locator("section", has=page.get_by_role("heading", name=heading))


def test_the_lobby_leads_to_a_seat_a_table_to_watch_and_your_replays(api, visitor):
    vera, karel, ota, rogue = map(api.player, ("Věra", "Karel", "Ota", HOSTILE))
    over = api.game(players=[vera, karel, ota])
    ok(over.send(2, "resign"))
    running = api.game(players=[karel, ota, rogue], public=True, turn_seconds=None)
    waiting = api.game(5, joined=2, players=[rogue, ota], public=True, mode="strict")

    guest = visitor(vera)
    page = guest.open("/")
    follow(page.get_by_role("banner"), "Lobby")
    tables = panel(page, "Public tables").get_by_role("listitem")
    expect(tables.first).to_contain_text(f"{HOSTILE}, Ota3 seats free")
    expect(tables.first.get_by_role("link")).to_have_attribute("href", f"#/join/{waiting.id}")
    expect(tables.nth(1).get_by_role("link")).to_have_attribute("href", f"#/game/{running.id}")
    guest.inspect("lobby")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert tables.first.locator("strong").bounding_box()["width"] > 100
    page.set_viewport_size(DESKTOP)
    guest.inspect("lobby")

    page.get_by_label("Show").select_option("Playing")
    expect(tables.first).to_contain_text("Karel, Ota")
    page.reload()
    expect(tables.first).to_contain_text("Karel, Ota")

    yours = panel(page, "Your games")
    expect(yours).to_contain_text("1st place")
    yours.get_by_role("link", name="Replay").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Replay")


def test_a_stranger_pages_through_the_tables_in_czech(api, visitor):
    for player in [api.player("První"), *[api.player("Další")] * 10]:
        api.game(4, joined=1, players=[player], public=True, mode="strict")

    stranger = visitor(locale="cs-CZ")
    stranger.page.clock.install()
    page = stranger.open("/lobby?show=joinable&seats=4&mode=strict")
    tables = page.get_by_role("listitem")
    expect(tables).to_have_count(10)
    page.get_by_role("button", name="Ukázat další").click()
    expect(tables.nth(10)).to_contain_text("První3 volná místa")
    expect(tables.nth(10).get_by_role("link")).to_be_focused()

    # A page of new tables pushes that one on to the third, and it stays where it is on the screen.
    focused = page.locator(":focus")
    height = focused.bounding_box()["y"]
    for player in [api.player("Nový")] * 10:
        api.game(4, joined=1, players=[player], public=True, mode="strict")
    page.clock.fast_forward(10_000)
    expect(tables.first).to_contain_text("Nový")
    expect(tables.nth(20).get_by_role("link")).to_be_focused()
    assert focused.bounding_box()["y"] == pytest.approx(height, abs=2)
