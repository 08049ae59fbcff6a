"""A club's year in the web client: dates, the calendar, and an evening from the past."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.dates import from_now
from tests.support.tournaments import new_tournament
from tests.web.browsing import press
from tests.web.hosting import HOSTILE, open_tab, save

NAMES = ["Věra Šťastná", "Jiří Dvořák", "Žofie Černá", "Ota Malý", "Eva Němcová", "Petr Novák"]


def test_an_evening_is_planned_in_one_zone_and_read_in_another(api, visitor):
    organiser = api.player("Organiser")
    league = ok(api.post("/v1/leagues", organiser, {"name": "Pub", "place": "U Fera, Brno"}))
    host = visitor(organiser, timezone_id="Europe/Prague")
    page = host.open(f"/league/{league['id']}?tab=events")
    press(page, "New tournament")
    page.get_by_label("Name", exact=True).fill("Friday")
    page.get_by_label("Date and time").fill("2099-07-03T19:00")
    page.get_by_label("Start by itself").check()
    host.inspect("dates-form")
    page.get_by_text("More options").click()
    page.get_by_label("Description").fill(f"Bring cards.\n{HOSTILE}")
    save(page, "Create")

    expect(page.get_by_text("Fri, Jul 3, 2099, 7:00 PM · U Fera, Brno")).to_be_visible()
    expect(page.get_by_text(HOSTILE)).to_be_visible()
    expect(page.get_by_text("will be seated by itself")).to_be_visible()
    host.inspect("dates-planned")
    (listed,) = ok(api.get("/v1/tournaments", league=league["id"]))["items"]
    assert listed["starts_at"] == "2099-07-03T17:00:00Z"

    member = visitor(locale="cs", size={"width": 320, "height": 568}, timezone_id="Europe/London")
    other = member.open(f"/league/{league['id']}?tab=events")
    expect(other.get_by_role("link", name="Friday")).to_contain_text("2099 18:00 · U Fera, Brno")
    expect(other.get_by_role("link", name="Friday")).to_contain_text("1. sezóna")
    member.inspect("dates-list")
    press(other, "Přidat do kalendáře")
    address = other.get_by_role("link", name="Otevřít v kalendáři").get_attribute("href")
    feed = other.request.get(address.replace("webcal:", "http:")).text()
    assert "DTSTART:20990703T170000Z" in feed
    member.inspect("dates-subscribe")

    path = f"/v1/tournaments/{listed['id']}"
    ok(api.request("PATCH", path, organiser, json={"starts_at": from_now()}))
    expect(page.get_by_text("It did not start on time")).to_be_visible()
    host.inspect("dates-missed")
    open_tab(page, "More")
    press(page, "Change the plan")
    page.get_by_label("Date and time").fill("2099-07-10T19:00")
    page.get_by_label("Start by itself").uncheck()
    page.get_by_text("More options").click()
    page.get_by_label("Place", exact=True).fill("")
    save(page)
    expect(page.get_by_text("Fri, Jul 10, 2099, 7:00 PM", exact=True)).to_be_visible()
    assert not ok(api.get(path))["auto_start"]


def test_a_past_evening_is_seated_by_hand_and_dates_its_results(api, visitor):
    t = new_tournament(api, starts_at="2020-10-02T17:00:00Z", table_size=3)
    for name in [*NAMES, "Karel Pozdní"]:
        t.add(name)
    host = visitor(t.organiser, timezone_id="Europe/Prague")
    page = host.open(f"/tournament/{t.id}")
    press(page, "Seat by hand")
    dialog = page.get_by_role("dialog")
    for name in NAMES[:5]:
        press(dialog, name)
    expect(dialog).to_contain_text("Table 2 needs three to five")
    expect(dialog.get_by_role("button", name="Seat them")).to_be_disabled()
    press(dialog, NAMES[5])
    expect(dialog).to_contain_text("One player has no seat")
    host.inspect("dates-by-hand")
    save(page, "Seat them")
    assert [table["names"] for table in t.tables()] == [NAMES[:3], NAMES[3:]]

    for number, date in (1, None), (2, "2020-10-03T20:30"):
        card = page.get_by_role("region", name=f"Table {number}")
        card.get_by_role("button").click()
        for name in NAMES[3 * number - 3 :][:2]:
            press(dialog, name)
        if date:
            dialog.get_by_text("Played Fri, Oct 2, 2020, 7:00 PM").click()
            dialog.get_by_label("When it was played").fill(date)
            host.inspect("dates-result")
        save(page)
        expect(card).to_contain_text("no beer owed")
    host.inspect("dates-tables")
    dates = [table["result"]["played_at"] for table in t.tables()]
    assert dates == ["2020-10-02T17:00:00Z", "2020-10-03T18:30:00Z"]
    assert t.get("debts")["items"] == []
