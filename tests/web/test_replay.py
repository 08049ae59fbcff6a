import json
import re

import pytest
from playwright.sync_api import expect

from domain.game.cards import DECK
from tests.journeys.playing import position
from tests.support.api import ok, refusal
from tests.support.operators import new_operator
from tests.web.browsing import DESKTOP

HOSTILE = "<img src=x onerror=alert(1)>"
DEAL, FAULT, LATE_CALL, CHALLENGE, SECOND_DEAL = 5, 7, 8, 9, 10


@pytest.fixture
def game(api):
    """Věra calls only after Karel has laid his card, and is caught. Then she resigns."""
    players = [api.player(name) for name in ("Věra", "Karel", HOSTILE)]
    hands = "hearts-9 bells-9", "hearts-10 leaves-9 leaves-10", "acorns-7 acorns-8"
    game = api.game(players=players, practice=position(*hands, top="hearts-king"))
    ok(game.send(0, "play", "hearts-9"))
    ok(game.send(1, "play", "hearts-10"))
    ok(game.send(0, "call"))
    assert ok(game.send(2, "challenge", seat=0))["events"][0]["seq"] == CHALLENGE
    ok(game.send(0, "resign"))
    return game


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def annotation(page):
    return page.get_by_role("region", name="What happened")


def expect_event(page, seq):
    expect(annotation(page).get_by_role("heading")).to_contain_text(f"Event {seq} of")
    expect(page).to_have_url(re.compile(rf"\?at={seq}&"))


def cards_of(page, seat):
    return page.locator(f"[data-seat='{seat}'] [data-card]")


def in_queue(page, game):
    """Other tests' disputes wait in the same queue."""
    entry = page.get_by_role("listitem").filter(has=page.locator(f"a[href*='{game.id}']"))
    more = page.get_by_role("button", name="Show more")
    page.get_by_role("listitem").first.wait_for()
    while not entry.count():
        more.click()
        expect(page.locator("[aria-busy]")).to_have_count(0)
    return entry


def test_a_replay_leads_to_a_dispute_and_a_ruling(game, visitor, operator):
    vera = visitor(game.players[0])
    page = vera.open(f"/replay/{game.id}?at={CHALLENGE}")
    expect(annotation(page)).to_contain_text(f"{HOSTILE} challenges Věra")
    press(page, "Dispute this")
    page.get_by_label("What is wrong?").fill(f"I did call. {HOSTILE}")
    press(page, "Open the dispute")
    press(page, "Give your side")
    page.get_by_label("Your statement").fill("Ask the barman.")
    press(page, "Send")
    expect(page.get_by_role("blockquote")).to_have_text(
        [f"I did call. {HOSTILE}", "Ask the barman."]
    )

    referee = visitor(operator, size=DESKTOP)
    desk = referee.open("/referee")
    entry = in_queue(desk, game)
    expect(entry).to_contain_text(f"I did call. {HOSTILE}")
    referee.inspect("referee")
    entry.get_by_role("link").click()
    expect_event(desk, CHALLENGE)
    press(desk, "Make a ruling")
    desk.get_by_label("Amend the places").check()
    for name, place in ("Věra", "1."), ("Karel", "2."), (HOSTILE, "3."):
        desk.get_by_role("dialog").get_by_label(name).select_option(place)
    desk.get_by_label("Reason").fill(f"The barman agrees. {HOSTILE}")
    referee.inspect("ruling")
    press(desk, "Rule")
    expect(desk.get_by_text("Places amended")).to_be_visible()

    page.reload()
    expect(page.get_by_role("row", name="Věra").get_by_role("cell")).to_have_text(["3", "1"])
    expect(page.get_by_text(f"The barman agrees. {HOSTILE}")).to_be_visible()
    vera.inspect("replay-ruled")

    press(desk, "Replace the ruling")
    desk.get_by_label("Dismiss the dispute").check()
    desk.get_by_label("Reason").fill("The barman was elsewhere.")
    press(desk, "Rule")
    expect(desk.get_by_text("Replaced", exact=True)).to_be_visible()
    assert game.view()["ruling"] is None


def test_an_open_ruling_form_shows_a_colleagues_ruling_before_it_overrules_it(
    api, cluster, game, visitor, operator
):
    dispute = ok(game.dispute(0))
    referee = visitor(operator)
    referee.expect_failed_request(409)
    desk = referee.open(f"/replay/{game.id}")
    press(desk, "Make a ruling")
    form = desk.get_by_role("dialog")
    form.get_by_label("Dismiss the dispute").check()
    form.get_by_label("Reason").fill("I saw nothing.")
    colleague = new_operator(api, cluster[0].urls.database, "Blanka")
    ok(game.rule(colleague, dispute, "void", "A card was missing."))

    press(form, "Rule")
    expect(form.get_by_role("alert")).to_contain_text("Another ruling")
    expect(form.get_by_role("listitem")).to_contain_text(re.compile("Blanka.*A card was missing."))
    expect(form.get_by_label("Dismiss the dispute")).not_to_be_checked()
    expect(form.get_by_label("Reason")).to_have_value("I saw nothing.")
    assert game.view()["ruling"]["verdict"] == "void"
    referee.inspect("ruling-stale")

    form.get_by_label("Dismiss the dispute").check()
    press(form, "Rule")
    expect(desk.get_by_text("Replaced", exact=True)).to_be_visible()
    assert game.view()["ruling"] is None


def test_a_referee_pauses_a_running_game_and_looks_at_its_cards(api, visitor, operator):
    game = api.game(turn_seconds=None)
    page = visitor(game.players[1]).open(f"/replay/{game.id}")
    press(page, "Dispute what just happened")
    page.get_by_label("What is wrong?").fill(" ")
    press(page, "Open the dispute")
    expect(page.locator("textarea:invalid")).to_be_focused()
    page.get_by_label("What is wrong?").fill("Somebody is peeking.")
    press(page, "Open the dispute")
    expect(page.get_by_role("blockquote")).to_have_text("Somebody is peeking.")

    referee = visitor(operator)
    desk = referee.open("/referee")
    entry = in_queue(desk, game)
    press(entry, "Pause")
    expect(entry).to_contain_text("Paused")
    referee.inspect("referee")
    [dispute] = ok(game.get("disputes", 1))["items"]
    ok(game.post(f"disputes/{dispute['id']}/statements", 0, {"text": "Not me."}))
    referee.come_back()
    expect(entry).to_contain_text("Not me.")
    expect(entry.get_by_role("button", name="Resume")).to_be_focused()
    press(entry, "Look at the cards")
    press(desk.get_by_role("dialog"), "Look at the cards")
    expect(cards_of(desk, 1)).to_have_count(5)
    press(desk, "Resume")
    expect(desk.get_by_role("button", name="Pause", exact=True)).to_be_visible()
    seen = [event["type"] for event in game.events()[-3:]]
    assert seen == ["game_paused", "referee_looked", "game_resumed"]


def test_the_keyboard_steps_by_event_by_mark_and_by_round(game, visitor):
    page = visitor(game.players[1], size=DESKTOP).open(f"/replay/{game.id}")
    expect_event(page, DEAL)
    page.keyboard.press("ArrowRight")
    expect(cards_of(page, 0)).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(cards_of(page, 0)).to_have_count(2)

    page.keyboard.press("Shift+ArrowRight")
    expect_event(page, FAULT)
    expect(annotation(page)).to_contain_text(re.compile(r"Window closes\d\d:\d\d:\d\d\.\d{3}"))

    page.get_by_role("slider").focus()
    for key, seq in ("PageDown", SECOND_DEAL), ("ArrowLeft", CHALLENGE), ("Home", 1):
        page.keyboard.press(key)
        expect_event(page, seq)


def test_a_window_spans_from_its_fault_to_its_challenge_and_a_mark_can_be_tapped(game, visitor):
    page = visitor(game.players[0]).open(f"/replay/{game.id}")
    fault, window, call, upheld = (
        page.locator(f".lane [data-mark={kind}]").bounding_box()
        for kind in ("fault", "window", "call", "upheld")
    )

    def middle(box):
        return box["x"] + box["width"] / 2

    ends = window["x"], window["x"] + window["width"]
    assert ends == pytest.approx((middle(fault), middle(upheld)), abs=1)
    page.mouse.click(middle(call), call["y"] + call["height"] / 2)
    expect_event(page, LATE_CALL)
    expect(annotation(page)).to_contain_text("Věra has a fault open")


def test_the_address_is_a_link_to_the_moment_and_the_side(game, visitor):
    page = visitor(game.players[0]).open(f"/replay/{game.id}?at=nonsense&seat=9")
    press(page, "Next event")
    page.get_by_label("Side").select_option("Karel")
    page.get_by_label("Open cards").uncheck()
    expect(page).to_have_url(re.compile(rf"\?at={DEAL + 1}&seat=1&open=false$"))

    other = visitor(game.players[2]).page
    other.goto(page.url)
    expect(annotation(other)).to_contain_text("Věra lays")
    expect(cards_of(other, 1)).to_have_count(3)
    expect(cards_of(other, 2)).to_have_count(0)


def test_a_shared_link_opens_the_replay_and_the_record_until_it_is_revoked(game, visitor):
    vera = visitor(game.players[0])
    page = vera.open(f"/replay/{game.id}?at={FAULT}")
    press(page, "Share")
    press(page, "Make a link for anyone")
    link = page.get_by_label("Link", exact=True)
    expect(link).to_have_value(re.compile("share="))
    vera.inspect("replay-share")

    stranger = visitor(locale="cs-CZ")
    other = stranger.page
    other.goto(link.input_value())
    expect(other.get_by_text("Věra chybuje: nenahlášená poslední karta")).to_be_visible()
    expect(other.get_by_role("button", name="Vznést námitku")).to_have_count(0)
    with other.expect_download() as record:
        press(other, "Stáhnout")
    assert json.loads(record.value.path().read_bytes()) == ok(game.get("record"))

    press(page, "Revoke")
    expect(page.get_by_text("The game is private")).to_be_visible()
    stranger.expect_failed_request(404)
    other.reload()
    expect(other.get_by_role("heading", level=1)).to_have_text("To se nepovedlo")


def test_five_seats_and_a_hand_of_twenty_fit(api, visitor):
    names = "Věra", "Karel", "Božena Němcová z Ratibořic", "Ota", "W" * 64
    practice = {"dealer": 4, "starting_cards": [20, 3, 2, 2, 2], "decks": [list(DECK)]}
    game = api.game(5, players=[*map(api.player, names)], practice=practice)
    ok(game.send(1, "draw"))
    for seat in (4, 3, 2):
        ok(game.send(seat, "resign"))

    reader = visitor(game.players[1], locale="cs-CZ")
    page = reader.open(f"/replay/{game.id}?at=8")
    expect(cards_of(page, 0)).to_have_count(20)
    reader.inspect("replay-crowded")
    page.set_viewport_size(DESKTOP)
    reader.inspect("replay-crowded")


def test_the_api_tells_each_viewer_their_role(api, game, operator):
    last = game.view()["seq"]
    assert ok(game.get("role", 1)) == {
        "seat": 1,
        "referee": False,
        "over": True,
        "open_until": last,
    }
    assert refusal(game.get("role", api.player())) == (404, "not_found")

    running = api.game(turn_seconds=None)
    role = {"seat": None, "referee": True, "over": False, "open_until": None}
    assert ok(running.get("role", operator)) == role
    looked = ok(running.post("look", operator))["event"]["seq"]
    assert ok(running.get("role", operator)) == role | {"open_until": looked}
    assert ok(running.get("role", 0))["open_until"] is None
