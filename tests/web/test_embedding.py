"""Standings in a frame on a club's own site, and house bots on the organiser's screen."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import other_origin, press
from tests.web.hosting import HOSTILE, open_tab, save

LONG = "Bohuslava Nejezchlebová-Dvořáčková"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Club</title>
<link rel="icon" href="data:,"><body style="margin: 0"><main style="width: 200px">{}</main>"""


@pytest.fixture
def paste(tmp_path):
    """Opens a page of another origin that holds the line, and returns its frame."""
    with other_origin(tmp_path) as site:

        def open_with(person, line):
            (tmp_path / "index.html").write_text(PAGE.format(line), encoding="utf-8")
            person.page.goto(site)
            return person.page.frame_locator("iframe")

        yield open_with


def framed(api, path):
    return f'<iframe src="{api.url}{path}" title="Standings"></iframe>'


def ask_again(person):
    person.page.frames[1].evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_copied_line_shows_a_tournament_live_and_outlasts_a_lost_connection(api, visitor, paste):
    t = new_tournament(api, name=f'Cup "{HOSTILE}', table_size=3, rounds=1)
    for name in HOSTILE, LONG, "Eva", "Ota", "Jan", "Petr":
        t.add(name)
    first, second = t.seat()
    host = visitor(t.organiser, permissions=["clipboard-read", "clipboard-write"])
    open_tab(host.open(f"/tournament/{t.id}"), "More")
    press(host.page, "Show on your website")
    host.page.get_by_label("Players to show").select_option("5")
    host.inspect("embed-snippet")
    press(host.page, "Copy")
    expect(host.page.locator(".toast")).to_have_text("Copied.")
    z_index = "(part) => Number(getComputedStyle(part).zIndex)"
    toasts, dialog = (
        host.page.locator(part).evaluate(z_index) for part in (".toasts", ".backdrop")
    )
    assert toasts > dialog
    line = host.page.evaluate("navigator.clipboard.readText()")

    requests = []
    host.page.on("request", lambda request: requests.append(request))
    frame = paste(host, line)
    names, points = frame.get_by_role("rowheader"), frame.locator(".total")
    expect(frame.get_by_role("link")).to_have_text(f'Cup "{HOSTILE}')
    expect(points).to_have_text(["0.00"] * 5)

    ok(t.result(first))
    expect(points.first).to_have_text("1.00")
    host.expect_failed_request("ERR_")
    host.context.set_offline(True)
    expect(frame.get_by_role("status")).to_contain_text("No connection")
    expect(names).to_have_count(5)
    ok(t.result(second))
    host.context.set_offline(False)
    expect(points).to_have_text(["1.00", "1.00", "0.50", "0.50", "0.00"])
    ask_again(host)
    expect(frame.get_by_text("Finished")).to_be_visible()
    expect(names).to_have_text([row["name"] for row in t.standings()[:5]])
    expect(frame.get_by_role("status")).to_be_empty()

    host.inspect("embed-tournament")
    assert host.page.frames[1].evaluate("document.documentElement.scrollWidth <= innerWidth")
    calls = [request for request in requests if "/v1/" in request.url]
    assert not any("authorization" in request.headers for request in calls)
    assert {x.url.partition("?")[2] for x in calls if "standings" in x.url} == {
        "limit=5&workings=false"
    }


def test_a_division_is_shown_in_the_sites_language_and_follows_the_league(api, visitor, paste):
    host = api.player()
    league = ok(api.post("/v1/leagues", host, {"name": "U Fera", "divisions": 2}))["id"]
    members = f"/v1/leagues/{league}/members"
    promoted, *_ = (ok(api.post(members, host, {"name": x})) for x in ("Ota", LONG, HOSTILE))
    ok(api.put(f"{members}/{promoted['id']}", host, {"division": 1}))
    czech = visitor(host, locale="cs-CZ")
    press(czech.open(f"/league/{league}"), "Další")
    press(czech.page, "Vložit na vlastní web")
    czech.page.get_by_label("Kterou divizi").select_option("2")

    reader = visitor()
    frame = paste(reader, czech.page.get_by_label("Řádek k vložení").input_value())
    expect(frame.get_by_role("columnheader")).to_have_text(["#", "2. divize", "Body"])
    expect(frame.get_by_role("rowheader")).to_have_text([LONG, HOSTILE])
    ok(api.post(members, host, {"name": "Eva"}))
    ask_again(reader)
    expect(frame.get_by_role("row").last).to_have_text("3Eva0,00")
    reader.inspect("embed-league")


def test_it_starts_again_if_a_file_fails_and_says_if_the_id_is_wrong(api, visitor, paste):
    reader = visitor()
    reader.expect_failed_request("ERR_FAILED")
    reader.expect_failed_request(404)
    reader.context.clock.install()
    reader.page.route("**/web/catalogues", lambda route: route.abort(), times=1)
    with reader.page.expect_event("requestfailed"):
        frame = paste(reader, framed(api, "/embed/standings?tournament=t_mistyped&rows=many"))

    while not frame.get_by_text("These standings were not found.").is_visible():
        assert reader.page.evaluate("performance.now()") < 3_000_000
        reader.context.clock.fast_forward(5000)


@pytest.mark.parametrize("path", ["/", "/web/index.html", "/web/embed/index.html"])
def test_no_other_page_may_be_framed(api, path):
    assert "frame-ancestors 'none'" in api.http.get(path).headers["content-security-policy"]


def test_an_organiser_adds_bots_and_can_still_enter_their_namesake(api, visitor):
    t = new_tournament(api, venue="online")
    host = visitor(t.organiser)
    page = host.open(f"/tournament/{t.id}")
    open_tab(page, "Players")
    press(page, "Add bots")
    page.get_by_label("How many").select_option("2")
    page.get_by_label("How well the bots play").select_option("expert")
    host.inspect("add-bots")
    save(page, "Add bots")
    page.locator("input[name=name]").fill("Liška")
    page.keyboard.press("Enter")

    expect(page.locator(".entrants li")).to_contain_text(["Liška (2)", "RysBotexpert", "LiškaBot"])
    host.inspect("bots-entered")
    press(page, "Manage: Rys")
    expect(page.get_by_role("dialog")).to_contain_text("Change the name")
    expect(page.get_by_role("dialog")).not_to_contain_text("Merge")
