"""One whole match by tapping, from Home to the proof of its deal, in each of three browsers.

It takes minutes, so it runs only when named: `./run test -n0 tests/web/browsers/whole_match.py`.
"""

import json
import os
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.support.api import Game, Player
from tests.support.waiting import PATIENCE, eventually
from tests.web.browsers import drivers

PROBE = Path(__file__).with_name("page.js").read_text("utf-8")
LONGEST_MATCH = 15 * PATIENCE
MOVES = {
    "naming": ".naming button",
    "round-end": ".onward button",
    "call": "[data-key=call].lit",
    "main": "[data-key=main].lit",
    "card": ".hand:not(.laying) .fits[aria-pressed=false]",
    "draw": "[data-key=draw].lit",
}
"""What a player who follows the hints would tap, the most pressing first."""


class Phone:
    def __init__(self, name, browser):
        self.name, self.browser = name, browser

    def open(self, url):
        self.browser.open(url)
        self.browser.evaluate(f"void function () {{ {PROBE} }}()")

    def ask(self, question, *arguments):
        return self.browser.evaluate(f"probe.{question}(...{json.dumps(arguments)})")

    def tap(self, selector, words=""):
        self.browser.tap(*eventually(lambda: self.ask("spot", selector, words)))

    def look(self, screen):
        """No error so far, and no sideways scroll. FERO_SCREENSHOTS keeps a picture."""
        eventually(lambda: self.ask("isStill"))
        if folder := os.environ.get("FERO_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{screen}-{self.name}.png").write_bytes(self.browser.picture())
        assert self.browser.evaluate("probe.errors") == []
        assert self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), screen


@pytest.fixture(params=["webkit", "firefox", "chromium"])
def phone(request, tmp_path):
    if request.param == "chromium":
        page = request.getfixturevalue("visitor")(has_touch=True).page
        yield Phone("chromium", drivers.Chromium(page))
    else:
        with getattr(drivers, request.param)(tmp_path) as browser:
            yield Phone(request.param, browser)


def play_to_the_end(phone):
    taps, deadline = Counter(), time.monotonic() + LONGEST_MATCH
    last_tap = time.monotonic()
    while not phone.ask("text", ".proof"):
        move = next((move for move, where in MOVES.items() if phone.ask("spot", where)), None)
        if move and not taps[move]:
            phone.look(move)
        if move and (spot := phone.ask("spot", MOVES[move])):
            phone.browser.tap(*spot)
            taps[move] += 1
            last_tap = time.monotonic()
        if time.monotonic() > min(deadline, last_tap + 2 * PATIENCE):
            phone.look("stuck")
            pytest.fail(f"No end after {taps}: {phone.ask('text', '*')}")
        time.sleep(0.3)


def test_a_stranger_plays_a_whole_match_and_is_told_that_the_deal_was_fair(api, phone):
    phone.open(api.url)
    phone.tap("input[name=name]")
    phone.browser.type("Čeněk")
    phone.look("home")
    phone.tap("summary", "Table settings")
    phone.ask("select", "Players", 3)
    phone.tap("summary", "House rules")
    phone.ask("select", "Deals in a match", 2)
    phone.look("settings")
    phone.tap("button", "Play against bots")
    eventually(lambda: phone.ask("text", ".hand [data-key]"))
    phone.look("table")

    play_to_the_end(phone)

    phone.look("result")
    phone.tap(".proof summary")
    phone.ask("spot", ".proof button")
    phone.look("proof")
    assert "Fair shuffle" in phone.ask("text", ".proof")
    player = Player(**json.loads(phone.browser.evaluate("localStorage['fero.session']")))
    game = Game(api, phone.browser.evaluate("location.hash").rpartition("/")[2], [player])
    own = Counter(event["type"] for event in game.events() if event.get("seat") == 0)
    assert (player.name, game.view()["status"]) == ("Čeněk", "finished")
    assert own["cards_played"]
    assert not own["player_left"]
