"""Histories, clubs, statistics and a league's files, in the web client."""

import json

from playwright.sync_api import expect

from tests.support.api import ok
from tests.web.browsing import follow, press
from tests.web.hosting import HOSTILE, open_event, open_tab
from tests.web.test_league import played_league


def test_a_member_finds_the_clubs_the_statistics_the_history_and_the_files(api, visitor):
    league, organiser, players = played_league(api)
    path = f"/v1/leagues/{league}"
    for player, club in zip(players, ("Sokol", "Orel", "sokol", HOSTILE), strict=True):
        ok(api.request("PATCH", f"{path}/members/{player.id}", organiser, json={"club": club}))
    ok(api.request("PATCH", f"{path}/members/{players[0].id}", organiser, json={"name": "Věrka"}))
    (t,) = ok(api.get("/v1/tournaments", league=league))["items"]
    date = {"starts_at": "2099-03-06T18:00:00Z"}
    ok(api.request("PATCH", f"/v1/tournaments/{t['id']}", organiser, json=date))
    member = visitor(players[2], size={"width": 320, "height": 640})
    page = open_event(member, "Friday")
    clubs = page.get_by_role("table", name="Clubs").get_by_role("row")

    expect(clubs.nth(1)).to_contain_text("SokolVěrka 3.00 · Ota 1.004.00")
    expect(page.get_by_role("row", name="Eva Bot Orel")).to_be_visible()
    member.inspect("tournament-clubs")
    open_tab(page, "Beer")
    expect(page.get_by_role("region", name="Still owed")).to_contain_text("owes Věrka")
    open_tab(page, "More")
    page.get_by_role("link", name="History").click()
    entries = page.get_by_role("main").get_by_role("listitem").filter(has_text=" · ")
    expect(entries.first).to_contain_text("Date: none → Mar 6, 2099")
    expect(entries.nth(1)).to_contain_text(
        f"1st Věrka, 2nd Eva, 3rd Ota, 4th {HOSTILE}Organiser · "
    )
    member.inspect("tournament-history")
    page.get_by_role("link", name="See the league").click()
    expect(entries.first).to_contain_text("Věra (Sokol) → Věrka (Sokol)Organiser · ")

    page.get_by_role("link", name="← Pub").click()
    expect(clubs.nth(1)).to_contain_text("1.33")
    open_tab(page, "Ratings")
    press(page, "Věrka")
    expect(page.get_by_role("heading", name="Věrka")).to_be_visible()
    press(page, "Statistics")
    expect(page.get_by_role("dialog", name="Věrka")).to_contain_text("Games3Mean points1")
    member.inspect("member-statistics")

    czech = visitor(players[2], locale="cs-CZ")
    page = open_event(czech, "Pub")
    page.get_by_role("button", name="Další").click()
    czech.inspect("league-more")
    with page.expect_download() as sheet:
        press(page.get_by_role("dialog"), "Tabulka")
    assert "1;2;1;Věrka;1,0;" in sheet.value.path().read_text("utf-8-sig")
    with page.expect_download() as whole:
        press(page, "Celá liga jako JSON")
    assert json.loads(whole.value.path().read_bytes())["name"] == "Pub"
    page.get_by_role("link", name="Statistiky").click()
    rows = page.get_by_role("table", name="Členové").get_by_role("row")
    expect(rows.filter(has_text="Věrka")).to_have_text("VěrkaSokol331,00")
    czech.inspect("league-statistics")
    follow(page, "← Pub")
    press(page, "Další")
    follow(page, "Historie")
    expect(page.get_by_text("Liga byla založena.")).to_be_visible()
    czech.inspect("league-history")
