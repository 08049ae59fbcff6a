"""Taking mistakes back, and changing what a colleague has just changed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import Tournament, new_tournament
from tests.web.browsing import press
from tests.web.hosting import card, open_tab, places, save, tap


def refusal(page):
    return page.get_by_role("dialog").get_by_role("alert")


def test_results_are_confirmed_corrected_and_deleted_only_as_they_were_seen(api, visitor):
    t = new_tournament(api, entrants=8, rounds=1)
    first, second = t.seat()
    ok(t.report(first, 0))
    ok(t.set_status(second["entrants"][0], "withdrawn"))
    host = visitor(t.organiser)
    host.expect_failed_request(409)
    page = host.open(f"/tournament/{t.id}")
    a, b, c, d = first["names"]

    expect(card(page, first)).to_contain_text(f"1. {a}")
    ok(t.report(first, 0, 4, 3, 2, 1))
    expect(card(page, first)).to_contain_text(f"1. {d}")
    press(card(page, first), "Confirm")
    expect(page.get_by_role("dialog")).to_contain_text("has changed since you looked")
    assert t.tables()[0]["result"] is None
    save(page, "Confirm")
    assert places(t, first) == [4, 3, 2, 1]

    press(card(page, first), "Correct")
    press(page, "Start again")
    tap(page, b, a, c)
    ok(t.result(first, 2, 3, 1, 4))
    expect(card(page, first).get_by_role("listitem").first).to_contain_text(c)
    press(page, "Save")
    expect(refusal(page)).to_contain_text(f"Its result: 1. {c}")
    host.inspect("stale-result")
    assert places(t, first) == [2, 3, 1, 4]
    save(page)
    assert places(t, first) == [2, 1, 3, 4]

    press(card(page, first), "Correct")
    press(page, "Delete the result")
    ok(t.result(first))
    press(page, "Delete the result")
    expect(page.get_by_role("dialog")).to_contain_text(f"Its result: 1. {a}")
    save(page, "Delete the result")
    expect(card(page, first).get_by_role("button")).to_have_text("Enter result")

    press(card(page, second), "Enter result")
    tap(page, *second["names"][1:3])
    save(page)
    assert places(t, second) == [None, 1, 2, 3]

    ok(t.result(first))
    press(page, "Play another round")
    save(page, "Play another round")
    press(page, "Seat the next round")
    expect(page.get_by_text("Round 2 of 2 ·")).to_be_visible()


def test_a_corrected_walkover_reseats_the_final_of_a_knockout(api, visitor):
    t = new_tournament(api, entrants=6, format="knockout", venue="online")
    tables = t.seat()
    for table in tables:
        ok(t.set_status(table["entrants"][0], "withdrawn"))
        t.check_in(table, seats=[1, 2])
        assert t.outcome(table)["walkover"]
    ok(t.set_status(tables[0]["entrants"][0], "active"))
    host = visitor(t.organiser)
    page = host.open(f"/tournament/{t.id}")
    absent, winner, loser = tables[0]["names"]
    press(page, "Seat by hand")
    going_on = sorted(name for table in tables for name in table["names"][1:])
    expect(page.locator(".hand-names button")).to_have_text(going_on)
    press(page, "Close")
    t.seat()
    expect(page.get_by_text("Final ·")).to_be_visible()
    expect(page.locator(".table-card")).to_have_count(1)

    page.get_by_role("combobox", name="Round").select_option("1")
    press(card(page, tables[0]), "Correct")
    tap(page, absent, winner)
    save(page)
    expect(page.get_by_role("heading", name="Final: a correction changes")).to_be_visible()
    press(page, f"Seat {absent} in place of {loser}")
    expect(page.get_by_text("a correction changes who goes on")).to_have_count(0)
    assert {absent, loser} & set(t.tables(2)[0]["names"]) == {absent}


def test_settings_keep_both_organisers_changes_and_an_event_is_cancelled_and_back(api, visitor):
    t = new_tournament(api, signup="invited", check_in_seconds=50)
    t.add("Eva")
    before = t.get()
    host = visitor(t.organiser)
    host.expect_failed_request(409)
    page = host.open(f"/tournament/{t.id}?tab=more")

    press(page, "Change the plan")
    page.get_by_label("Name", exact=True).fill("Saturday")
    page.get_by_text("House rules").click()
    page.get_by_label("An eight answers an eight").check()
    ok(t.request("PATCH", body={"rounds": 5, "rules": {"starting_cards": 3}}))
    expect(page.locator(".house-rule")).to_have_text("3 starting cards")
    press(page, "Save")
    expect(refusal(page)).to_contain_text("Rounds: 5")
    host.inspect("stale-settings")
    save(page)
    rules = before["rules"] | {"starting_cards": 3, "eight_answers_eight": True}
    changes = {"name": "Saturday", "rounds": 5, "rules": rules, "seq": t.get()["seq"]}
    assert t.get() == before | changes

    press(page, "Invite")
    press(page, "Replace the link")
    press(page, "Replace the link")
    link = page.get_by_role("textbox", name="Link").input_value()
    assert t.get()["invite"] in link
    assert before["invite"] not in link
    press(page, "Close")

    press(page, "Finish now")
    save(page, "Finish now")
    press(page.get_by_role("tabpanel"), "Reopen the tournament")
    expect(page.get_by_text("Signing up ·")).to_be_visible()
    press(page, "Cancel the tournament")
    save(page, "Cancel the tournament")
    expect(page.get_by_text("This tournament has been cancelled.")).to_be_visible()
    open_tab(page, "Players")
    expect(page.locator(".entrants li")).to_have_count(1)
    expect(page.get_by_role("button", name="Manage")).to_have_count(0)
    host.open("/host").get_by_role("link", name="Cancelled").click()
    press(page, "Reopen the tournament")
    expect(page.get_by_text("Signing up ·")).to_be_visible()


def test_a_league_moves_a_deadline_and_closes_a_season_once(api, visitor):
    organiser = api.player("Organiser")
    league = ok(api.post("/v1/leagues", organiser, {"name": "Pub"}))["id"]
    path = f"/v1/leagues/{league}"
    ok(api.post(f"{path}/members", organiser))
    for name in ("Eva", "Ota"):
        ok(api.post(f"{path}/members", organiser, {"name": name, "club": "Sokol"}))
    plan = {"name": "January", "rounds": 1, "venue": "offline"}
    t = Tournament(api, ok(api.post(f"{path}/fixtures", organiser, plan))["id"], organiser)
    host = visitor(organiser, timezone_id="Asia/Tokyo")
    host.expect_failed_request(409)
    page = host.open(f"/tournament/{t.id}")

    tokyo = ZoneInfo("Asia/Tokyo")
    due = (datetime.now(tokyo) + timedelta(10)).replace(hour=20, minute=15, second=0, microsecond=0)
    press(page, "Move the deadline")
    page.get_by_label("New deadline").fill(f"{due:%Y-%m-%dT%H:%M}")
    ok(t.request("PATCH", body={"window_seconds": 86_400}))
    press(page, "Save")
    expect(refusal(page)).to_contain_text("Round 1 now ends on")
    save(page)
    expect(page.locator(".your-table")).to_contain_text("8:15 PM. A table with no result")
    assert datetime.fromisoformat(t.get("rounds/1")["deadline"]) == due
    page.set_viewport_size({"width": 320, "height": 800})
    expect(host.open("/").locator(".situation:visible")).to_contain_text("8:15 PM")
    host.inspect("home-narrow")

    ok(t.result(*t.tables()))
    host.open(f"/league/{league}")
    expect(page.get_by_role("row", name="Eva")).to_contain_text("Sokol")
    press(page, "New season")
    ok(api.post(f"{path}/seasons", organiser, {"season": 1}))
    save(page, "Close the season")
    expect(page.get_by_text("the open season is now 2")).to_be_visible()
    expect(page.get_by_role("heading", name="Season 2")).to_be_visible()
    page.get_by_role("combobox", name="Season").select_option("1")
    expect(page.get_by_role("heading", name="Season 1 (closed)")).to_be_visible()
    press(page, "Reopen season 1")
    save(page, "Reopen season 1")
    expect(page.get_by_role("heading", name="Season 1", exact=True)).to_be_visible()

    press(page, "Settings")
    page.get_by_label("Name", exact=True).fill("Tiger")
    save(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Tiger")
    press(page, "Settings")
    press(page, "Cancel the league")
    save(page, "Cancel the league")
    expect(page.get_by_text("This league has been cancelled.")).to_be_visible()
    open_tab(page, "Members")
    expect(page.get_by_role("tabpanel")).to_contain_text("Eva")
    expect(page.get_by_role("tabpanel").get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("button", name="More")).to_be_visible()
    press(page, "Reopen the league")
    expect(page.get_by_role("button", name="Settings")).to_be_visible()
