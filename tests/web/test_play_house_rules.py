"""House rules, the break and the absent player's clock, at the table."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.service.positions import QUIET_HANDS, practice, types
from tests.support.api import ok
from tests.web.browsing import press
from tests.web.playing import choose, dealt, expect_on_top, look, seated


def test_the_table_the_result_and_the_replay_follow_the_house_rules(api, visitor):
    rules = {
        "rounds": 1,
        "eight_answers_eight": True,
        "stops_stack": True,
        "false_challenge": "draw",
        "ranking": "after_loss",
    }
    hands = "hearts-8 bells-9 bells-10", "leaves-8 acorns-7 acorns-10", "leaves-9 leaves-10"
    game = dealt(api, *hands, rules=rules)
    honza = seated(visitor, game, 1)
    page = honza.page
    links = page.get_by_role("group", name="House rules").get_by_role("link")
    cited = [link.get_attribute("href")[-2:] for link in links.all()]
    assert cited == ["H2", "H3", "H4", "H5", "H6"]

    press(page, "Challenge (risks a card) Lída")
    expect(page.locator(".toast")).to_contain_text(
        re.compile(r"False alarm! Honza draws 1 card.* the price of the false challenge")
    )
    ok(game.send(0, "play", "hearts-8"))
    expect(page.get_by_role("button", name="eight of leaves fits")).to_be_visible()
    choose(page, "leaves-8")
    press(page, "Lay")
    expect(page.locator(".penalty")).to_have_text("Stand and so does the next player")
    look(honza, "house-rules")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    ok(game.send(2, "draw"))
    ok(game.send(0, "challenge", seat=2))
    expect(page.get_by_text("That was the last round")).to_be_visible()
    look(honza, "result-last-round")
    page.get_by_role("link", name="Watch the replay").click()
    expect(links).to_have_count(5)
    look(honza, "replay-house-rules")
    page.get_by_role("link", name="stops stack").click()
    expect(page.locator(".cited")).to_contain_text("Stops stack")


def test_the_break_waits_for_each_reader_and_holds_a_move(api, visitor):
    arranged = practice()
    arranged["decks"] *= 2  # so that the second round does not open with a penalty
    game = dealt(api, *QUIET_HANDS, practice=arranged, break_seconds=60)
    vera, honza = seated(visitor, game, 0), seated(visitor, game, 1)
    ok(game.send(2, "draw"))
    ok(game.send(0, "challenge", seat=2))
    reading = honza.page.get_by_role("dialog")
    expect(reading).to_contain_text("Věra and Lída are still reading")
    expect(reading.get_by_role("timer")).to_be_visible()
    look(honza, "break")

    assert game.view()["round"]["turn"] == 0
    press(vera.page, "Play on")
    honza.page.reload()
    expect(reading).to_contain_text("Lída is still reading")
    press(vera.page, "Draw")
    held = vera.page.get_by_text("Your move will be made when the break ends.")
    expect(held).to_be_visible()
    look(vera, "held-move")
    press(honza.page, "Play on")
    expect(vera.page.locator(".prompt")).to_contain_text("Lída is still reading")
    ok(game.send(2, "ready"))
    expect(held).to_be_hidden()
    expect(vera.page.locator(".hand button")).to_have_count(4)
    assert types(game.events()[-3:]) == ["player_readied", "break_ended", "cards_drawn"]


def test_an_ending_stays_for_its_reader_when_the_next_round_ends_too(api, visitor):
    game = dealt(api, *QUIET_HANDS, top="hearts-ober")
    page = seated(visitor, game, 1).page
    for caught, catcher in ((2, 0), (2, 1)):
        ok(game.send(caught, "draw"))
        ok(game.send(catcher, "challenge", seat=caught))
    expect(page.get_by_role("dialog").locator(".gist")).to_contain_text(
        ["Věra catches Lída.", "Honza catches Lída."]
    )


def test_a_turn_that_drags_by_the_servers_time_can_be_put_on_a_clock(api, visitor):
    game = dealt(api, *QUIET_HANDS, top="hearts-ober", turn_seconds=None)
    vera, lida, honza = seated(visitor, game, 0), seated(visitor, game, 2), visitor(game.player(1))
    later = datetime.now(UTC) + timedelta(minutes=5)
    honza.page.route("**/v1/time", lambda route: route.fulfill(json={"now": later.isoformat()}))
    offer = honza.open(f"/game/{game.id}").get_by_role("button", name="Put Věra on a clock")
    expect(offer).to_be_visible()
    look(honza, "turn-drags")
    lida.page.evaluate("void (Date.now = ((now) => () => now() + 3_600_000)(Date.now))")
    offer.click()
    warning = vera.page.get_by_role("alert")
    expect(warning).to_contain_text("You have been put on a clock")
    expect(offer).to_be_hidden()
    seat = lida.page.get_by_role("group", name="Věra", exact=True)
    expect(seat).to_contain_text("on a clock")
    expect(lida.page.get_by_role("timer")).not_to_have_text("0")
    look(vera, "on-a-clock")
    assert vera.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    choose(vera.page, "hearts-10")
    press(vera.page, "Lay")
    expect_on_top(vera.page, "hearts-10")
    expect(warning).to_be_empty()
