"""Making moves: what is lit, what the prompt says, and what a stray tap does."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.service.positions import QUIET_HANDS
from tests.support.api import ok
from tests.support.positions import position
from tests.web.browsing import press
from tests.web.hint_trial import trial
from tests.web.playing import choose, dealt, expect_on_top, look, seated


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def drag(page, card, target):
    """By finger, which Playwright has no call for."""
    start, end = key(page, card).bounding_box(), page.locator(target).bounding_box()
    screen = page.context.new_cdp_session(page)
    for kind, box in ("touchStart", start), ("touchMove", end):
        point = {"x": box["x"] + 10, "y": box["y"] + 20}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def moves_of(game, seat):
    moves = [event for event in game.events() if event["type"] in ("cards_played", "cards_drawn")]
    return [event["type"] for event in moves if event["seat"] == seat]


def test_nothing_that_is_lit_in_random_positions_is_a_fault():
    met = trial(seeds=range(12), every=10)

    house_rules = {"starting_cards", "eight_answers_eight", "stops_stack", "false_challenge"}
    moments = {f"prompt {name}" for name in ("accept", "call", "close", "keep", "stop-answer")}
    assert {"pub", "strict", "objection out-of-turn", *house_rules, *moments} <= set(met)


def test_hints_lead_through_a_round_by_taps_and_drags(api, visitor):
    hands = (
        "bells-10 hearts-10 hearts-ace acorns-ober leaves-7",
        "leaves-9 acorns-8 acorns-10",
        "bells-ace bells-7 bells-9",
    )
    stock = "hearts-7 hearts-8 hearts-king leaves-8 leaves-10 leaves-ace hearts-ober"
    game = dealt(api, *hands, practice=position(*hands, top="hearts-9", stock=stock))
    vera = seated(visitor, game, 0, has_touch=True)
    page = vera.page
    prompt, line, lit = (page.locator(name) for name in (".prompt", ".card-line", ".actions .lit"))

    def others(*moves):
        for seat, move in enumerate(moves, 1):
            ok(game.send(seat, *move.split()))

    expect(prompt).to_contain_text("Your turn Lay hearts or a nine, or draw")
    expect(line).to_contain_text("You hold 58 points. Your ober (O) is wild")
    choose(page, "leaves-7")
    expect(line).to_contain_text("seven of leaves, 7 points. The next player draws 2")
    drag(page, "leaves-7", ".pile")
    expect(line).to_contain_text("That does not fit.")
    expect(lit).to_have_count(0)
    look(vera, "objection")
    choose(page, "bells-10", "hearts-10")
    expect(lit).to_have_text("Lay 2")
    drag(page, "hearts-10", ".pile")
    expect_on_top(page, "bells-10")

    choose(page, "acorns-ober", "hearts-ace")
    others("draw", "play bells-ace")
    expect(prompt).to_contain_text("An ace stops you: lay an ace or stand")
    expect(page.locator(".demand")).to_have_count(0)
    expect(page.locator(".actions")).to_contain_text("Stand")
    expect(key(page, "main")).to_be_enabled()
    key(page, "pile").tap()  # so soon after a flick, it must not be spent on stopping a fling
    expect_on_top(page, "hearts-ace")

    choose(page, "acorns-ober")
    expect(key(page, "call")).to_have_text("Last card! and lay")
    expect(lit).to_have_count(0)
    others("stand", "draw")
    expect(lit).to_have_text("Last card! and lay")
    press(page, "Lay")
    expect(line).to_contain_text("That leaves you one card")
    lit.tap()
    expect(page.get_by_role("button", name="leaves", exact=True)).to_contain_text("you hold 1")
    press(page, "leaves")
    expect_on_top(page, "acorns-ober")
    others("play leaves-9", "draw")
    expect(prompt).to_contain_text("Your turn")
    key(page, "leaves-7").dblclick()
    expect_on_top(page, "leaves-7")

    others("draw", "draw")
    expect(prompt).to_contain_text("Your hand is empty: draw a card")
    expect(line).to_contain_text("You hold 0 points. Points are bad")
    key(page, "stock").tap()
    expect(lit).to_have_text("Close")
    expect(line).to_contain_text("Closes the round")
    lit.tap()
    expect(prompt).to_contain_text("You have closed")
    expect(line).to_contain_text("You are safe.")
    expect(page.get_by_text("you are still in the round")).to_be_hidden()
    assert ok(game.send(1, "challenge", seat=0))["events"][0]["fault"] is None


def test_the_words_follow_the_house_rules_and_a_mouse_drags(api, visitor):
    hands = "bells-8 acorns-8 hearts-ace acorns-9 leaves-king", "bells-9 bells-10", "leaves-9"
    rules = {"eight_answers_eight": True, "stops_stack": True}
    game = dealt(api, *hands, top="leaves-8", rules=rules)
    page = seated(visitor, game, 0).page
    line = page.locator(".card-line")
    expect(page.locator(".prompt")).to_contain_text("An eight stops you: lay an eight or stand")
    for card, words in {
        "acorns-9": "Turns the play around.",
        "leaves-king": "Saves you from a seven, an eight or an ace.",
        "hearts-ace": "The next player misses a turn, unless they lay an ace.",
        "bells-8": "The next 2 players miss a turn, unless they lay an eight.",
        "acorns-8": "The next 3 players miss a turn",
    }.items():
        choose(page, card)
        expect(line).to_contain_text(words)

    corner = {"source_position": {"x": 10, "y": 20}}
    key(page, "acorns-8").drag_to(page.locator(".card-line"), **corner)
    expect(key(page, "main")).to_have_text("Lay 2")
    assert moves_of(game, 0) == []
    key(page, "acorns-8").drag_to(page.locator(".pile"), **corner)
    expect_on_top(page, "acorns-8")
    expect(page.locator(".penalty")).to_contain_text("next 2")


def test_without_hints_a_second_tap_is_no_move_but_cheating_on_purpose_is(api, visitor):
    game = dealt(api, *QUIET_HANDS, top="hearts-ober", turn_seconds=None)
    person = visitor(game.player(0))
    person.context.add_init_script("localStorage['fero.hints'] = 'off'")
    person.page.clock.install()
    page = person.open(f"/game/{game.id}")
    draw, held = key(page, "draw"), page.locator(".hand button")
    expect(held).to_have_count(3)
    page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=5))

    def tap(control, then):
        control.click(force=True)
        page.clock.run_for(then)

    tap(draw, then=1)
    expect(held).to_have_count(4)
    ok(game.send(1, "draw"))
    ok(game.send(2, "draw"))
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    page.clock.run_for(600)
    tap(key(page, "stock"), then=1000)
    expect(draw).to_be_enabled()
    assert moves_of(game, 0) == ["cards_drawn"]

    tap(draw, then=1)
    expect(held).to_have_count(5)
    page.clock.run_for(3000)
    for name in "main", "stock", "draw":
        tap(key(page, name), then=1000)
        expect(page.locator(".card-line")).to_contain_text("It is not your turn.")
    assert moves_of(game, 0) == ["cards_drawn"] * 2
    tap(page.get_by_role("button", name="Cheat"), then=1)
    expect(held).to_have_count(6)
    assert ok(game.send(1, "challenge", seat=0))["events"][0]["fault"] == "out_of_turn"
