"""Steps that the tests of tournaments and of leagues share."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.web.browsing import navigate, press

HOSTILE = "<img src=x onerror=alert(1)>"


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def save(page, label="Save"):
    press(page.get_by_role("dialog"), label)
    expect(page.get_by_role("dialog")).to_have_count(0)


def open_events(visitor):
    """Starts at Home, and taps through to the list of tournaments and leagues."""
    page = visitor.open("/")
    expect(page.get_by_role("main").get_by_role("heading").first).to_be_visible()
    navigate(page, "/host")
    return page


def open_event(visitor, name):
    """Starts at Home, and taps through to one of the visitor's tournaments or leagues."""
    page = open_events(visitor)
    page.locator("a.event-line", has_text=name).first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return page


def card(page, table):
    return page.get_by_role("region", name=f"Table {table['number']}", exact=True)


def tap(page, *names):
    for name in names:
        page.locator(".finishers button:first-child", has_text=name).click()


def places(t, table):
    given = t.outcome(table)["places"]
    return [given.get(entrant) for entrant in table["entrants"]]


def new_league(api, *names, **settings):
    organiser = api.player("Organiser")
    league = ok(api.post("/v1/leagues", organiser, {"name": "Pub", **settings}))["id"]
    path = f"/v1/leagues/{league}"
    if names:
        ok(api.request("POST", f"{path}/roster", organiser, content="\n".join(["Name", *names])))
    return league, path, organiser
