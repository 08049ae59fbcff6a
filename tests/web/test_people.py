"""One person has one record: adding, merging, claiming and importing in the web client."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import DESKTOP, press
from tests.web.hosting import new_league, save


def by_name(listing):
    return {person["name"]: person for person in listing["items"]}


def pick(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_an_evenings_people_are_picked_typed_renamed_merged_and_parted(api, visitor):
    league, path, organiser = new_league(api, "Jan Novák", "Eva Malá", "Ota Pozdní", "Petr Král")
    eva = by_name(ok(api.get(f"{path}/members")))["Eva Malá"]
    ok(api.delete(f"{path}/members/{eva['id']}", organiser))
    t = new_tournament(api, organiser=organiser, league=league)
    host = visitor(organiser)
    host.expect_failed_request(409)
    page = host.open(f"/tournament/{t.id}")
    typed, listed = page.get_by_label("Add someone by name"), page.locator(".entrants")

    press(page, "Pick members")
    page.get_by_label("Ota Pozdní").check()
    page.get_by_label("Eva Malá").check()
    host.inspect("pick-members")
    save(page, "Add")

    typed.fill("novak")
    page.get_by_role("button", name="Jan Novák").click()
    expect(listed).to_contain_text("Jan Novák")
    typed.fill("jan novak")
    page.get_by_label("Club").fill("Sokol")
    expect(page.get_by_role("list", name="Similar")).to_contain_text("already on the list")
    host.inspect("suggestions")
    typed.fill("Jan Novák")
    press(page, "Add another person of that name")
    expect(listed).to_contain_text("Jan Novák (Sokol)")
    typed.fill("Petr Krak")
    typed.press("Enter")
    expect(page.get_by_role("list", name="Not added yet")).to_contain_text("Petr Král")
    press(page, "Add Petr Krak as a new person")

    press(page, "Manage: Petr Krak")
    pick(page, "Merge with a double")
    expect(page.locator("dialog .person").first).to_have_text("Petr Král")
    pick(page, "Petr Král")
    expect(page.get_by_role("radio", name="Petr Král no")).to_be_checked()
    host.inspect("merge")
    save(page, "Merge")
    press(page, "Manage: Petr Král")
    pick(page, "Undo the merge with Petr Krak")
    save(page, "Undo the merge")
    press(page, "Manage: Petr Krak")
    pick(page, "Remove from the list")
    save(page, "Remove from the list")

    press(page, "Manage: Eva Malá")
    pick(page, "Change the name")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("Eva Velká")
    ok(api.request("PATCH", f"{path}/members/{eva['id']}", organiser, json={"club": "Orel"}))
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("Now: Eva Malá · Orel")
    save(page)
    expect(listed).to_contain_text("Eva VelkáOrel")

    entrants = by_name(t.get("entrants"))
    assert entrants.keys() == {"Ota Pozdní", "Eva Velká", "Jan Novák", "Jan Novák (Sokol)"}
    assert entrants["Eva Velká"]["member"] == eva["id"]


def test_a_guest_asks_for_her_place_and_a_wrong_claim_is_released(api, visitor):
    league, path, organiser = new_league(api, "Adam Bílý", "Věra Šťastná", "Ota Pozdní")
    t = new_tournament(api, organiser=organiser, league=league)
    t.add("Adam Bílý")
    host, guest = visitor(organiser), visitor()
    page = guest.open(f"/tournament/{t.id}")

    press(page, "Enter")
    page.get_by_label("Your name").fill("vera")
    press(page, "Continue")
    places = page.locator("dialog .person")
    expect(places).to_have_text(["Věra Šťastná", "Adam Bílý", "Ota Pozdní"])
    guest.inspect("on-the-list")
    places.first.click()
    expect(page.get_by_role("heading", name="Waiting for the organiser")).to_be_visible()
    desk = host.open(f"/tournament/{t.id}")
    expect(desk.get_by_text("vera asks for the place of Věra Šťastná")).to_be_visible()
    host.inspect("request")
    press(desk, "Approve: vera")
    expect(desk.locator(".entrants")).to_contain_text("Věra Šťastná")
    guest.come_back()
    expect(page.get_by_text("You are in. When")).to_be_visible()
    assert by_name(t.get("entrants"))["Věra Šťastná"]["linked"]

    other = visitor(api.player("Otík"))
    theirs = other.open(f"/league/{league}")
    press(theirs, "Join the league")
    pick(theirs, "Ota Pozdní")
    expect(theirs.get_by_text("You have said that you are Ota Pozdní")).to_be_visible()
    host.open(f"/league/{league}?tab=members")
    expect(desk.get_by_role("heading", name="Pub")).to_be_visible()
    expect(desk.get_by_role("button", name="Decline: Otík")).to_be_visible()
    press(theirs, "Take it back")
    save(theirs, "Take it back")
    press(desk, "Approve: Otík")
    expect(desk.get_by_text("answered or taken back")).to_be_visible()
    assert not by_name(ok(api.get(f"{path}/members")))["Ota Pozdní"]["linked"]

    def new_link(choice):
        press(desk, "Manage: Věra Šťastná")
        pick(desk, choice)
        press(desk.get_by_role("dialog"), choice)
        link = desk.get_by_role("textbox", name="Link").input_value()
        press(desk, "Close")
        expect(desk.locator("[aria-busy=true]")).to_have_count(0)  # it ignores taps until then
        return link

    lost, link = new_link("Unlink the account"), new_link("Replace the claim link")
    guest.expect_failed_request(404)
    page.goto(lost)
    expect(page.get_by_role("heading", name="This link no longer works")).to_be_visible()
    page.goto(link)
    expect(page.get_by_role("main")).to_contain_text("Věra ŠťastnáPub and Friday")
    expect(page.get_by_text("your account: vera")).to_be_visible()
    later = new_tournament(api, organiser=organiser, league=league, name="Next week")
    later.add("Věra Šťastná")
    press(page, "Take my place")
    expect(page.get_by_role("heading", name="Friday")).to_be_visible()


def test_a_rosters_rows_are_settled_one_by_one_and_then_more_than_a_url_can_name(api, visitor):
    letters = "bcdfghjklm"
    many = [f"Karel V{a * 2}a{b * 2}ovský" for a in letters for b in letters]
    league, path, organiser = new_league(api, "Jan Novák", "Eva Veselá", *many)
    host = visitor(organiser)
    page = host.open(f"/league/{league}?tab=members")
    rows = "Name;Club\nJan Novk;\nEva Veselá;\nVěra Šťastná;Sokol\nOta Pozdní;\nR2 D2 #3;"
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": rows.encode("iso-8859-2")}

    press(page, "Import a roster")
    page.get_by_label("A CSV").set_input_files(file)
    page.get_by_text("Wrong names, clubs or letters?").click()
    page.get_by_label("Encoding, if").select_option("windows-1250")
    expect(page.get_by_role("group", name="Preview")).to_contain_text("Věra ©»astná")
    page.get_by_label("Encoding, if").select_option("iso-8859-2")
    page.get_by_role("checkbox", name="Ota Pozdní").uncheck()
    press(page, "Add 2 people")
    expect(page.get_by_label("Who is Jan Novk?")).to_be_focused()
    page.get_by_role("checkbox", name="R2 D2").check()
    page.get_by_text("Already on the list: 1").click()
    press(page, "Namesake: Eva Veselá")
    host.inspect("roster-rows")
    page.get_by_label("Who is Jan Novk?").select_option(label="It is Jan Novák")
    save(page, "Add 3 people")
    members = by_name(ok(api.get(f"{path}/members?limit=200")))
    added = {"Eva Veselá (2)", "Věra Šťastná", "R2 D2 #3"}
    assert members.keys() - {*many} == {"Jan Novák", "Eva Veselá", *added}
    assert members["Věra Šťastná"]["club"] == "Sokol"

    t = new_tournament(api, organiser=organiser, league=league)
    host.open(f"/tournament/{t.id}")
    expect(page.get_by_role("heading", name="Friday")).to_be_visible()
    press(page, "Import a roster")
    slips = [name.replace("Karel", "Karl") for name in many]
    page.get_by_label("Or paste").fill("\n".join(slips))
    press(page, "Preview")
    page.get_by_label(f"Who is {slips[0]}?").select_option("new")
    press(page, "All are as suggested")
    save(page, "Add 100 people")
    assert by_name(t.get("entrants?limit=200")).keys() == {slips[0], *many[1:]}


@pytest.mark.parametrize("others", [1, 25], ids=["on cards", "in a list"])
def test_the_television_shows_the_whole_of_what_tells_namesakes_apart(api, visitor, others):
    t = new_tournament(api, name="Velký velikonoční turnaj hospody U Zlatého tygra, ročník 2027")
    name, club = "Maxmilián Nejneobhospodařovávatelnější", "Tělocvičná jednota Sokol Horní Dolní"
    rows = [f"{name};{club} A", f"{name};{club} B", *(f"Hráč {n};" for n in range(others))]
    ok(t.upload("\n".join(["Name;Club", *rows])))
    t.seat()
    television = visitor(size=DESKTOP)
    screen = television.open(f"/tournament/{t.id}/tv")
    names = screen.locator(".tv-side").first.locator(".seat-name", has_text=club)

    expect(names).to_have_count(2)
    television.inspect(f"television-namesakes-{others}")
    assert screen.locator(".seat-name, h1").evaluate_all("""(names) => names.every((name) => {
        const text = new Range();
        text.selectNodeContents(name);
        const [inner, outer] = [text, name.parentElement].map((x) => x.getBoundingClientRect());
        return inner.right <= outer.right && inner.bottom <= outer.bottom + 2;
    })""")
