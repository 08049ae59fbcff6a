import json
import re

import pytest
from playwright.sync_api import expect

from domain.game.cards import DECK
from tests.journeys.playing import position
from tests.support.api import ok, refusal
from tests.support.operators import new_operator
from tests.web.browsing import DESKTOP, press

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


def annotation(page):
    return page.get_by_role("region", name="What happened")


def expect_event(page, seq):
    expect(page.get_by_role("slider")).to_have_value(str(seq))
    expect(page).to_have_url(re.compile(rf"\?at={seq}&"))


def cards_of(page, seat):
    return page.locator(f"[data-seat='{seat}'] [data-card]")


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


def test_the_keyboard_steps_by_event_by_mark_and_by_round(game, visitor):
    page = visitor(game.players[1], size=DESKTOP).open(f"/replay/{game.id}")
    expect_event(page, DEAL)
    page.keyboard.press("ArrowRight")
    expect(cards_of(page, 0)).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(cards_of(page, 0)).to_have_count(2)

    page.keyboard.press("Shift+ArrowRight")
    expect_event(page, FAULT)
    expect(annotation(page)).to_contain_text(re.compile(r"Until\d\d:\d\d:\d\d\.\d{3}"))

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
    press(page, "Step forward")
    page.get_by_label("Side").select_option("Karel")
    page.get_by_label("Open cards").uncheck()
    expect(page).to_have_url(re.compile(rf"\?at={DEAL + 1}&seat=1&open=false$"))

    other = visitor(game.players[2]).page
    other.goto(page.url)
    expect(annotation(other)).to_contain_text("Věra lays")
    expect(cards_of(other, 1)).to_have_count(3)
    expect(cards_of(other, 2)).to_have_count(0)

    round_, faults = other.locator(".replay-log"), other.locator("[data-mark=fault]:not(p *)")
    expect(round_).to_contain_text("Karel holds")
    expect(round_).not_to_contain_text(re.compile("Věra holds|Too late"))
    expect(faults).to_have_count(0)
    other.get_by_label("Open cards").check()
    expect(round_).to_contain_text(re.compile("Věra holds.*Too late"))
    expect(faults).to_have_count(3)
    assert not re.search(r"event \d", other.locator("main").inner_text(), re.I)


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

    page.goto(link.input_value())  # she follows her own link, so its code is in her address
    expect(link).to_have_count(0)
    expect(page.locator(".proof")).not_to_have_attribute("data-tone", "checking")
    press(page, "Share")
    press(page, "Revoke")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(0)
    expect(link).not_to_have_value(re.compile("share="))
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

    page.set_viewport_size({"width": 667, "height": 375})
    forward = page.get_by_role("button", name="Krok vpřed")
    expect(forward).to_be_in_viewport(ratio=1)
    expect(cards_of(page, 2).first).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    reader.inspect("replay-large-text")
    assert page.get_by_role("region", name="Ovládání").bounding_box()["height"] < 568 / 3


def test_the_api_tells_each_viewer_their_role(api, game, operator):
    last = game.view()["seq"]
    assert ok(game.get("role", 1)) == {
        "seat": 1,
        "referee": False,
        "over": True,
        "open_until": last,
        "has_referee": True,
    }
    assert refusal(game.get("role", api.player())) == (404, "not_found")

    running = api.game(turn_seconds=None)
    role = {"seat": None, "referee": True, "over": False, "open_until": None, "has_referee": None}
    assert ok(running.get("role", operator)) == role
    looked = ok(running.post("look", operator))["event"]["seq"]
    assert ok(running.get("role", operator)) == role | {"open_until": looked}
    assert ok(running.get("role", 0))["open_until"] is None
