"""What reaches a player whatever screen they are on."""

import re

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually
from tests.web.browsing import press
from tests.web.playing import dealt


def test_a_player_is_called_from_a_result_to_check_in_even_past_a_dialog(api, visitor):
    game, tournament = api.game(), new_tournament(api, 3, venue="online")
    ok(game.send(1, "resign"))
    tournament.enter(game.players[0])
    phone = visitor(game.players[0])
    page = phone.open(f"/game/{game.id}")
    bar = page.locator(".call-bar")
    expect(page.locator(".game")).to_be_visible()

    [table] = tournament.seat()
    expect(bar).to_contain_text(re.compile(r"Check in at table 1! \d+:\d\d"))
    phone.inspect("call-check-in")

    page.get_by_role("link", name=game.players[0].name, exact=True).click()
    press(page, "Rename")
    bar.get_by_role("link", name="Go there").click()
    expect(page).to_have_url(re.compile(table["game"]))
    expect(bar).to_be_empty()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_call_to_real_cards_outlasts_a_reload_and_an_invitation_leads_to_its_answer(api, visitor):
    tournament, vera = new_tournament(api, 3), api.player()
    tournament.enter(vera)
    page = visitor(vera, locale="cs-CZ").open("/device")
    bar = page.locator(".call-bar")

    tournament.seat()
    expect(bar).to_contain_text("1. kolo: sedíš u stolu 1.")
    page.reload()
    press(bar, "Skrýt upozornění")
    expect(bar).to_be_empty()

    ok(api.game(joined=1).post("invitations", 0, {"player": vera.id}))
    expect(bar).to_contain_text("Player 0 tě zve ke hře.")
    bar.get_by_role("link", name="Ukázat").click()
    expect(page.get_by_role("button", name="Odmítnout")).to_be_in_viewport()
    expect(bar).to_be_empty()


def test_each_step_of_a_dispute_is_told_and_a_referee_taps_through_to_it(api, visitor, operator):
    game = api.game()
    page, desk = visitor(game.players[1]).open("/device"), visitor(operator).open("/device")
    bar = page.locator(".call-bar")
    expect(desk.get_by_role("link", name="Referee").first).to_be_visible()
    eventually(lambda: "fero.position" in page.evaluate("Object.keys(localStorage).join()"))

    ok(api.post(f"{game.path}/pause", operator, {}))
    dispute = ok(game.dispute(0, reason="A peek"))
    expect(bar).to_contain_text("is disputed")
    ok(game.post(f"disputes/{dispute['id']}/statements", 2, {"text": "No"}))
    expect(bar).to_contain_text("new statement")
    ok(api.post(f"{game.path}/look", operator, {}))
    expect(bar).to_contain_text("has looked at the cards")

    desk.get_by_role("link", name="Referee").first.click()
    expect(desk.get_by_text("A peek")).to_be_visible()
    ok(game.rule(operator, dispute, "dismiss", "Nothing in it"))
    expect(bar).to_contain_text("has ruled")

    page.reload()
    bar.get_by_role("link", name="Show me").click()
    expect(page.get_by_text("Nothing in it")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Code")).to_be_visible()
    expect(bar).not_to_contain_text("A referee")


def test_a_turn_calls_a_player_back_even_where_no_socket_gets_through(api, visitor):
    game = dealt(api, "hearts-10 bells-9", "acorns-9 acorns-10", "leaves-9 leaves-10")
    phone = visitor(game.player(1))
    phone.context.add_init_script("WebSocket = class { constructor() { throw Error() } }")
    bar = phone.open("/device").locator(".call-bar")

    ok(game.send(0, "draw"))
    expect(bar).to_contain_text("A table is waiting for you to play.")

    phone.open(f"/game/{api.game(players=[game.player(1), api.player(), api.player(bot=True)]).id}")
    expect(phone.page.locator(".seat .bot")).to_have_text("third-party bot")
    for width, height in (667, 375), (375, 667):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.locator(".table-menu").click(trial=True)  # the bar does not cover it
        expect(phone.page.locator(".actions")).to_be_in_viewport(ratio=1)
        phone.inspect("call-at-table")

    ok(game.send(1, "draw"))
    expect(bar).to_be_empty()
