"""A league, and the beer, in the web client."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually
from tests.web.browsing import DESKTOP, follow, press
from tests.web.hosting import HOSTILE, open_event, open_events, open_tab, save


def played_league(api):
    """Three tables that all end alike: Věra of division 2 first, and a hostile name last."""
    organiser = api.player("Organiser")
    players = [api.player(name, bot=name == "Eva") for name in ("Věra", "Eva", "Ota", HOSTILE)]
    league = ok(api.post("/v1/leagues", organiser, {"name": "Pub", "divisions": 2, "movers": 1}))
    path = f"/v1/leagues/{league['id']}"
    t = new_tournament(api, organiser=organiser, league=league["id"], rounds=3)
    for player in players:
        ok(api.post(f"{path}/members", player))
    for player in players[2:]:
        ok(api.request("PUT", f"{path}/members/{player.id}", organiser, json={"division": 1}))
    order = [t.enter(player) for player in players]
    for _ in range(3):
        (table,) = t.seat()
        ok(t.result(table, *(order.index(entrant) + 1 for entrant in table["entrants"])))
    eventually(lambda: ok(api.get(f"{path}/table"))["items"][0]["results"])
    eventually(lambda: len(ok(api.get(f"{path}/debts"))["items"]) == 3)
    return league["id"], organiser, players


def test_a_league_shows_its_table_its_ratings_and_who_moves_in_a_new_season(api, visitor):
    league, organiser, _ = played_league(api)
    host = visitor(organiser, size=DESKTOP)
    page = open_event(host, "Pub")
    top = page.get_by_role("table", name="Division 1").get_by_role("rowheader")

    expect(top).to_have_text(["Ota", f"{HOSTILE}▼ Down"])
    expect(page.get_by_role("row", name="Věra")).to_contain_text("▲ Up")
    expect(page.get_by_role("row", name="Eva")).to_contain_text("Bot")
    host.inspect("season")
    press(page, "Eva")
    expect(page.get_by_role("row", name="Friday")).to_contain_text("0.67")
    press(page, "Close")

    open_tab(page, "Ratings")
    expect(page.locator(".rating-chart .win")).to_have_count(3)
    expect(page.get_by_role("rowheader").filter(has_text="Bot")).to_have_text("EvaBot")
    host.inspect("ratings")
    press(page, "Ota")
    expect(page.get_by_role("heading", name="Ota")).to_be_visible()
    expect(page.locator(".rating-chart circle:not(.win)")).to_have_count(3)

    open_tab(page, "Table")
    press(page, "New season")
    save(page, "Close the season")
    expect(top).to_contain_text(["Věra", "Ota"])
    page.get_by_role("combobox", name="Season").select_option("1")
    expect(top).to_contain_text(["Ota", HOSTILE])
    expect(page.get_by_role("heading", name="Season 1 (closed) · Division 1")).to_be_visible()
    expect(page.locator(".event-head")).not_to_contain_text("Season")

    ok(api.post(f"/v1/leagues/{league}/seasons", organiser, {"season": 2}))
    host.come_back()
    seasons = ["Season 3", "Season 2 (closed)", "Season 1 (closed)"]
    expect(page.get_by_role("option")).to_have_text(seasons)
    expect(page.get_by_role("combobox", name="Season")).to_have_value("1")


def test_only_the_winner_ticks_a_beer_off_and_can_take_that_back(api, visitor):
    league, _, (winner, *_, loser) = played_league(api)
    creditor, debtor = visitor(winner, locale="cs-CZ"), visitor(loser)
    page = open_events(creditor)
    page.locator("main [href='#/beer']").click()

    expect(page.get_by_role("region", name="Kdo dluží tobě")).to_contain_text("3 piva")
    press(page, f"Odškrtnout jedno: {HOSTILE}")
    expect(page.get_by_role("region", name="Vyrovnáno")).to_contain_text("1 pivo")
    expect(page.get_by_role("region", name="Vyrovnáno")).to_contain_text("Odškrtnuto · Věra · ")
    creditor.inspect("beer-czech")

    ledger = debtor.open(f"/league/{league}?tab=beer").get_by_role("region", name="Still owed")
    expect(ledger).to_contain_text(f"{HOSTILE} owes Věra2 beers")
    expect(ledger.get_by_role("button")).to_have_count(0)
    debtor.inspect("league-beer")

    page.get_by_role("button", name="Vrátit").click()
    expect(page.get_by_role("region", name="Kdo dluží tobě")).to_contain_text("vráceno · Věra · ")
    expect(page.get_by_role("region", name="Kdo dluží tobě")).to_contain_text("3 piva")


def test_an_organiser_ticks_off_an_erased_players_beer_which_outlasts_a_ruling(api, visitor):
    t = new_tournament(api, entrants=3, venue="online", rounds=1)
    game = t.play(*t.seat())
    ok(api.delete("/v1/players/me", game.player(0)))
    host = visitor(t.organiser)
    page = host.open(f"/tournament/{t.id}?tab=beer")
    owed, settled = (page.get_by_role("region", name=name) for name in ("Still owed", "Settled"))

    owed.get_by_role("button", name="Tick off").click()
    expect(settled).to_contain_text("Ticked off · Organiser")
    ok(game.rule(t.organiser, ok(game.dispute(1)), "amend", places=[2, 1, 3]))
    expect(settled).to_contain_text("No longer owed")
    expect(owed).to_contain_text(f"owes {game.player(1).name}")
    expect(owed.get_by_role("button")).to_have_count(0)
    host.inspect("tournament-beer")

    settled.get_by_role("button", name="Undo").click()
    save(page, "Undo")
    expect(settled).to_contain_text("Nothing has been paid yet.")


def test_an_organiser_founds_a_league_fills_a_division_and_schedules_fixtures(api, visitor):
    host = visitor(api.player("Organiser"))
    page = open_events(host)
    press(page, "New league")
    page.get_by_label("Name", exact=True).fill("Winter league")
    page.get_by_label("Divisions").fill("2")
    page.get_by_text("More options").click()
    page.get_by_label("By invitation only").check()
    page.get_by_text("House rules").click()
    page.get_by_label("Starting cards").select_option("4")
    press(page, "Create")
    expect(page.locator(".house-rule")).to_have_text("4 starting cards")

    press(page, "Invite")
    link = page.get_by_role("textbox", name="Link").input_value()
    press(page, "Close")
    page.get_by_label("Add someone by name").fill("Half a na")
    theirs = visitor(api.player("Věra")).open(link.partition("#")[2])
    press(theirs, "Join the league")
    expect(theirs.get_by_text("You play in division 2")).to_be_visible()

    host.come_back()
    expect(page.get_by_role("button", name="Manage: Věra")).to_be_visible()
    expect(page.get_by_text("1 member")).to_be_visible()
    expect(page.get_by_label("Add someone by name")).to_have_value("Half a na")
    expect(page.get_by_label("Add someone by name")).to_be_focused()

    for name in ("Eva", "Ota", "Jan"):
        page.get_by_label("Add someone by name").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name=f"Manage: {name}")).to_be_visible()
    press(page, "Manage: Jan")
    page.get_by_role("combobox", name="Division").select_option("1")
    save(page, "Move")
    expect(page.get_by_role("listitem").filter(has_text="Jan")).to_contain_text("Division 1")
    host.inspect("members")

    open_tab(page, "Events")
    press(page, "New fixtures")
    page.get_by_label("Name", exact=True).fill("January")
    page.get_by_role("combobox", name="Division").select_option("2")
    page.get_by_text("House rules").click()
    page.get_by_label("Deals in a match").select_option("3")
    host.inspect("new-fixtures")
    press(page, "Create")
    expect(page.locator(".table-seats li")).to_have_count(3)
    chosen = ["4 starting cards", "3 deals at most"]
    expect(page.locator(".house-rule")).to_have_text(chosen)
    host.inspect("fixtures")
    follow(page, "Print sheets")
    expect(page.locator(".table-sheet .house-rule")).to_have_text(chosen)
    host.inspect("sheet-house-rules")

    open_tab(theirs, "Events")
    theirs.get_by_role("link", name="January").click()
    expect(theirs.get_by_role("heading", name="You are at table 1")).to_be_visible()
