"""A link is offered as an invitation only if it lets people in."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import DESKTOP, follow, press
from tests.web.hosting import new_league, open_event


def test_a_member_of_a_closed_league_is_told_who_has_the_link(api, visitor):
    _, path, organiser = new_league(api, signup="invited")
    member = api.player("Věra")
    ok(api.post(f"{path}/members", member, {"invite": ok(api.get(path, organiser))["invite"]}))
    page = open_event(visitor(member), "Pub")

    press(page, "Invite")

    expect(page.get_by_role("dialog")).to_contain_text("Ask Organiser for it.")
    expect(page.get_by_role("textbox", name="Link")).to_have_count(0)


def test_the_television_and_the_heading_stop_inviting_when_nobody_could_enter(api, visitor):
    t = new_tournament(api, signup="invited", cap=3)
    page = open_event(visitor(t.organiser), "Friday")
    follow(page, "Television")
    screen = visitor(size=DESKTOP).open(page.url.partition("#")[2])
    expect(screen.get_by_role("heading", name="Scan to enter")).to_be_visible()

    ok(t.post("invite"))
    expect(screen.get_by_role("heading", name="Open it on your phone")).to_be_visible()

    follow(page, "Friday")
    expect(page.get_by_role("button", name="Invite")).to_be_visible()
    ok(t.upload("Eva\nOta\nJan"))
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("Nobody can enter with it.")
