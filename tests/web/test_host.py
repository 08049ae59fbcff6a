"""Running a tournament from the web client."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import Tournament, new_tournament
from tests.web.browsing import DESKTOP, follow, press
from tests.web.hosting import HOSTILE, card, open_event, open_events, open_tab, places, save, tap

ROSTERS = Path(__file__).parents[1] / "service/spreadsheets/rosters"


def test_an_organiser_runs_an_evening_from_a_roster_while_the_television_follows(api, visitor):
    organiser = api.player("Hostinský")
    host, television = visitor(organiser), visitor(size=DESKTOP)
    page = open_events(host)
    press(page, "New tournament")
    page.get_by_label("Name", exact=True).fill("Friday at the Tiger")
    page.get_by_label("Rounds").fill("2")
    page.get_by_text("House rules").click()
    page.get_by_label("An eight answers an eight").check()
    host.inspect("new-tournament")
    press(page, "Create")
    expect(page.locator(".house-rule")).to_have_text("eight on eight")

    press(page, "Import a roster")
    page.get_by_label("A CSV").set_input_files(ROSTERS / "czech-excel.csv")
    expect(page.get_by_role("group", name="Preview")).to_contain_text("Věra Šťastná")
    expect(page.get_by_role("button", name="people")).to_be_in_viewport(ratio=0.9)
    host.inspect("roster")
    t = Tournament(api, page.url.rpartition("/")[2], organiser)
    screen = television.open(f"/tournament/{t.id}/tv")
    expect(screen.get_by_role("img", name="QR code")).to_be_visible()
    page.get_by_role("button", name="people").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_label("Add someone by name").fill("Ota Pozdní")
    page.keyboard.press("Enter")
    expect(screen.get_by_text("Ota Pozdní")).to_be_visible()
    host.inspect("entrants")

    for number, seat in enumerate(["Seat the first round", "Seat the next round"], 1):
        press(page, seat)
        expect(screen.get_by_text(f"Round {number} of 2")).to_be_visible()
        for table in t.tables(number):
            press(card(page, table), "Enter result")
            tap(page, *sorted(table["names"], key=lambda name: name != "Ota Pozdní")[:-1])
            save(page)

    names = [row["name"] for row in t.standings()]
    expect(screen.locator(".tv-podium .seat-name")).to_have_text(names[:3])
    television.inspect("television-winners")
    press(page, "Who won?")
    expect(page.get_by_role("rowheader").get_by_role("button")).to_have_text(names)
    press(page, "Ota Pozdní")
    expect(page.get_by_role("row", name="Total")).to_contain_text("2.00")
    host.inspect("workings")
    press(page, "Close")

    open_tab(page, "More")
    with page.expect_download() as download:
        press(page, "Standings")
    assert "Věra Šťastná" in Path(download.value.path()).read_text(encoding="utf-8")


def test_taps_and_typing_survive_a_live_update_and_give_ties_and_absences(api, visitor):
    t = new_tournament(api, entrants=10, table_size=5)
    first, second = t.seat()
    host = visitor(t.organiser)
    page = host.open(f"/tournament/{t.id}")
    a, b, c, _, e = first["names"]

    press(card(page, first), "Enter result")
    tap(page, b)
    press(page, f"Tie with the one before: {a}")
    ok(t.result(second))
    expect(page.get_by_text("1 of 2 tables in")).to_be_visible()
    press(page, f"Absent: {e}")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    tap(page, c)
    host.inspect("places")
    save(page)
    assert places(t, first) == [1, 1, 3, 4, None]

    open_tab(page, "Players")
    page.get_by_label("Add someone by name").fill("Half a na")
    t.add("Latecomer")
    expect(page.get_by_text("Latecomer")).to_be_visible()
    expect(page.get_by_label("Add someone by name")).to_have_value("Half a na")
    expect(page.get_by_label("Add someone by name")).to_be_focused()


def test_penalties_and_corrections_of_earlier_rounds_reach_the_television(api, visitor):
    t = new_tournament(api, entrants=3)
    (table,) = t.seat()
    ok(t.result(table))
    t.seat()
    a, b, _ = table["names"]
    host, television = (visitor(t.organiser, size=DESKTOP) for _ in range(2))
    page, screen = open_event(host, "Friday"), open_event(television, "Friday")
    follow(screen, "Television")
    leader = screen.locator(".tv-lines li").first
    expect(leader).to_contain_text(a)

    page.get_by_role("combobox", name="Round").select_option("1")
    press(page, "Correct")
    tap(page, b, a)
    save(page)
    assert places(t, table) == [2, 1, 3]
    expect(leader).to_contain_text(b)

    open_tab(page, "Players")
    press(page, f"Manage: {b}")
    press(page, "Give a penalty")
    page.get_by_label("Points off").fill("0.75")
    page.get_by_label("Reason").fill("Spilt beer on the cards")
    save(page, "Give a penalty")
    expect(leader).to_contain_text(a)
    television.inspect("television")

    open_tab(page, "More")
    expect(page.get_by_text("Spilt beer")).to_be_visible()
    host.inspect("office")
    press(page, f"Lift: {b}")
    expect(leader).to_contain_text(b)


def test_an_organiser_reseats_disqualifies_appoints_replans_and_finishes(api, visitor):
    t = new_tournament(api, entrants=6)
    first, second = t.seat()
    page = visitor(t.organiser).open(f"/tournament/{t.id}")

    press(page, "Swap seats")
    page.get_by_label("One player").select_option(first["entrants"][0])
    page.get_by_label("The other").select_option(second["entrants"][0])
    save(page, "Swap")
    expect(card(page, first)).to_contain_text(second["names"][0])
    press(page, "Cancel the round")
    save(page, "Cancel the round")

    open_tab(page, "Players")
    press(page, "Manage: Entrant 0")
    press(page, "Disqualify")
    save(page, "Disqualify")
    expect(page.get_by_role("listitem").filter(has_text="Entrant 0")).to_contain_text("Disqualif")
    press(page, "Manage: Entrant 1")
    press(page, "Make a referee")

    page.get_by_role("tab", name="Players").press("ArrowRight")
    expect(page.get_by_role("button", name="Remove: Entrant 1")).to_be_visible()
    press(page, "Appoint someone")
    page.get_by_label("Who").select_option(label="Entrant 2")
    page.get_by_label("Role").select_option("organiser")
    save(page, "Appoint")
    expect(page.get_by_role("listitem").filter(has_text="Entrant 2Organiser")).to_be_visible()
    press(page, "Change the plan")
    page.get_by_text("More options").click()
    page.get_by_label("End with a final").check()
    save(page)
    expect(page.get_by_text("2 and a final")).to_be_visible()
    press(page, "Finish now")
    save(page, "Finish now")
    expect(page.get_by_text("Finished · Swiss")).to_be_visible()


def test_a_pasted_roster_is_read_from_the_column_that_the_organiser_chooses(api, visitor):
    t = new_tournament(api)
    host = visitor(t.organiser)
    host.expect_failed_request(422)
    page = host.open(f"/tournament/{t.id}")

    press(page, "Import a roster")
    page.get_by_label("Or paste").fill("Sokol,Eva\nOrel,Ota")
    press(page, "Preview")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("which column")
    page.get_by_label("Column with the names").select_option("2")
    save(page, "Add 2 people")

    assert [entrant["name"] for entrant in t.get("entrants")["items"]] == ["Eva", "Ota"]


def test_an_invited_stranger_enters_and_reports_a_result_for_the_staff_to_confirm(api, visitor):
    t = new_tournament(api, signup="invited")
    t.add("Eva")
    t.add(HOSTILE)
    player = visitor()
    page = player.open(f"/tournament/{t.id}?invite={t.get()['invite']}")
    press(page, "Enter")
    page.get_by_label("Your name").fill("Ota")
    press(page, "Continue")
    save(page, "I am not on the list")
    press(page, "Withdraw")
    save(page, "Withdraw")
    press(page, "Come back")
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()

    (table,) = t.seat()
    press(page, "Report the result")
    tap(page, *table["names"][::-1])
    save(page, "Send")
    referee = visitor(t.appoint("referee"))
    desk = referee.open(f"/tournament/{t.id}")
    expect(desk.get_by_text("Reported by Ota")).to_be_visible()
    expect(desk.locator(".table-seats")).to_contain_text(HOSTILE)
    referee.inspect("report")
    press(desk, "Confirm")

    assert places(t, table) == [3, 2, 1]


@pytest.mark.parametrize("account", [None, "Věra at home"])
def test_a_player_claims_a_place_and_goes_to_an_online_table(api, visitor, account):
    t = new_tournament(api, entrants=2, venue="online")
    t.add("Věra")
    desk = visitor(t.organiser).open(f"/tournament/{t.id}")
    press(desk, "Manage: Věra")
    press(desk, "Claim link")
    link = desk.get_by_role("textbox", name="Link").input_value()

    player = visitor(account and api.player(account))
    player.context.add_init_script("Storage.prototype.setItem = () => { throw Error('Full') }")
    page = player.open(link.partition("#")[2])
    expect(page.get_by_role("heading", name="A place is waiting")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("VěraFriday")
    player.inspect("claim")
    press(page, "Take my place")
    told = "The place is yours" if account else "does not let Fero remember you"
    expect(page.locator(".toast")).to_contain_text(told)
    expect(page.get_by_text("You are in.")).to_be_visible()
    (table,) = t.seat()
    expect(page.get_by_role("heading", name="You are at table 1")).to_be_visible()
    player.inspect("your-table")
    page.get_by_role("link", name="Go to your table").click()
    with page.expect_response(f"**/{table['game']}/join") as joined:
        press(page, "Check in")

    assert joined.value.ok
    expect(page).to_have_url(re.compile(f"#/game/{table['game']}$"))
    assert "Věra" in table["names"]


def test_a_large_field_is_searched_on_a_phone_and_paged_on_the_television(api, visitor):
    t = new_tournament(api)
    ok(t.upload("\n".join([f"Hráč {number:03}" for number in range(199)] + ["Žofie Šťastná"])))
    t.seat()
    page = visitor().open(f"/tournament/{t.id}?tab=standings")
    expect(page.get_by_role("rowheader")).to_have_count(50)
    page.get_by_label("Find a name").fill("stastna")
    expect(page.get_by_role("rowheader")).to_have_text(["Žofie Šťastná"])

    television = visitor(size=DESKTOP)
    television.page.clock.install()
    screen = television.open(f"/tournament/{t.id}/tv")
    seating = screen.locator(".tv-index")
    expect(seating).to_contain_text("Hráč 000")
    screen.clock.fast_forward(10_000)
    expect(seating).to_contain_text("Hráč 028")
    expect(seating).not_to_contain_text("Hráč 000")


def test_the_organisers_searches_fetch_only_what_they_find(api, visitor):
    t = new_tournament(api)
    ok(t.upload("\n".join(["Łukasz", *(f"Hráč {number:03}" for number in range(239))])))
    last, organiser, sizes = t.seat()[-1], visitor(t.organiser), []

    def note_size(reply):
        if "/entrants?" in reply.url or "/rounds/1" in reply.url:
            sizes.append(len(reply.json().get("items") or reply.json().get("tables", [])))

    organiser.page.on("response", note_size)
    page = organiser.open(f"/tournament/{t.id}")
    page.get_by_label("Find a name").first.fill("table 60")
    expect(card(page, last)).to_be_visible()
    open_tab(page, "Players")
    expect(page.locator(".entrants > li")).to_have_count(50)
    page.get_by_label("Find a name").locator("visible=true").fill("lukasz")

    expect(page.locator(".entrants > li")).to_contain_text(["Łukasz"])
    expect(page.locator(".entrants > li")).to_have_count(1)
    assert 0 < max(sizes) <= 51


def test_screens_fetch_only_what_they_show_and_still_reach_the_last_table(api, visitor):
    t = new_tournament(api, entrants=1, table_size=3)
    ((own, player),) = t.players.items()
    ok(t.upload("\n".join(f"Hráč {number:03}" for number in range(164))))
    ids = [x["id"] for x in t.get("entrants")["items"] if x["id"] != own] + [own]
    last = ok(t.post("rounds", {"tables": [ids[x : x + 3] for x in range(0, 165, 3)]}))["tables"][
        -1
    ]
    television, asked = visitor(size=DESKTOP), set()
    television.page.on("request", lambda request: asked.add(request.url.partition(t.path)[2]))
    screen = television.open(f"/tournament/{t.id}/tv")
    phone, page = (visitor(x).open(f"/tournament/{t.id}") for x in (player, t.organiser))

    expect(phone.get_by_role("main")).to_contain_text("You are at table 55")
    expect(page.locator(".table-cards > *")).to_have_count(50)
    page.get_by_label("Find a name").first.fill("Entrant")
    expect(card(page, last)).to_be_visible()
    ok(t.result(last, 2, 3, 1))
    expect(screen.locator(".tv-side").last.locator("li").first).to_contain_text("Entrant 0")
    expect(phone.get_by_role("main")).to_contain_text("Your table has finished.")
    page.get_by_label("Find a name").first.fill("")
    press(page, "Show more")
    expect(page.locator(".table-cards > *")).to_have_count(55)
    assert asked == {"", "/rounds/1/seats", "/standings?after=0&limit=14&workings=false"}

    open_tab(phone, "Players")
    expect(phone.get_by_role("heading", name="165 players")).to_be_visible()
    expect(phone.locator(".entrants li")).to_have_count(50)
    phone.get_by_label("Find a name").fill("Hráč 000")
    expect(phone.locator(".entrants li")).to_have_count(1)


def test_table_sheets_print_two_to_a_page_and_guests_get_slips(api, visitor):
    t = new_tournament(api, name=HOSTILE, table_size=5)
    ok(t.upload("\n".join(f"Hráč {number}" for number in range(20))))
    t.seat()
    host = visitor(t.organiser, size=DESKTOP)
    page = open_event(host, HOSTILE)

    follow(page, "Print sheets")
    expect(page.locator(".table-sheet")).to_contain_text([HOSTILE] * 4)
    host.inspect("sheets")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2

    follow(page, "Back")
    open_tab(page, "Players")
    follow(page, "Print claim links")
    expect(page.locator(".claim-slip svg")).to_have_count(20)


def test_it_speaks_czech_with_the_right_plurals(api, visitor):
    t = new_tournament(api, entrants=1, name=HOSTILE)
    host = visitor(t.organiser, locale="cs-CZ")
    page = open_events(host)
    expect(page.get_by_role("link", name=HOSTILE)).to_contain_text("1 hráč")
    host.inspect("host-czech")
    page.get_by_role("link", name=HOSTILE).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)

    t.add("Eva")
    expect(page.get_by_role("heading", name="2 hráči")).to_be_visible()
    host.expect_failed_request(422)
    press(page, "Nahrát seznam")
    page.get_by_label("Nebo vlož").fill("%PDF-1.7")
    press(page, "Náhled")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Soubor je PDF.")
    press(page, "Zavřít")
    ok(t.upload("Ota\nJan\nIva"))
    expect(page.get_by_role("heading", name="5 hráčů")).to_be_visible()
    ok(t.result(t.seat()[0]))
    open_tab(page, "Pořadí")
    expect(page.get_by_role("row").nth(2)).to_contain_text("0,75")
    host.inspect("standings-czech")
