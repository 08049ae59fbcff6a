"""One person at the web client."""

import json
import os
import threading
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.api import Player
from tests.support.programs import missing
from tests.support.waiting import PATIENCE

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}
PLAIN_HOST = "pub.test"
"""A name for the test's own server, under which a page is not secure and has no WebCrypto."""

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_VIOLATIONS = "axe.run({preload: false, resultTypes: ['violations']}).then((all) => all.violations)"
_STILL = """Promise.allSettled(document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < 5000)
    .map((animation) => animation.finished)).then(() => true)"""


@contextmanager
def other_origin(folder):
    """Serves a folder as somebody else's site, and gives its address."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name).click()


def navigate(page, path):
    """Taps a link of the masthead, which a narrow screen folds into a menu."""
    menu, link = page.locator(".menu-button"), page.locator(f".masthead [href='#{path}']")
    link.wait_for(state="attached")
    if menu.is_visible():
        menu.click()
    link.click()


def signed_in(page):
    return Player(**page.evaluate("JSON.parse(localStorage['fero.session'])"))


class Visitor:
    def __init__(self, context, player):
        self.context, self.errors, self._expected = context, [], set()
        if player:
            session = json.dumps(json.dumps(asdict(player)))
            context.add_init_script(f"localStorage['fero.session'] ??= {session}")
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 500)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def open(self, path):
        self.page.goto(f"/#{path}")
        return self.page

    def come_back(self):
        """To the tab, which refreshes a screen without the wait."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def expect_failed_request(self, why):
        """Chromium logs each by itself. `why` is a status, or one of its network errors."""
        self._expected.add(str(why))

    def lose_replies(self, method, url, times=1):
        """The server acts on each request, and the browser hears nothing."""
        left = iter(range(times))

        def lose(route):
            if route.request.method == method and next(left, None) is not None:
                route.fetch()
                route.abort()
            else:
                route.fallback()

        self.expect_failed_request("ERR_FAILED")
        self.page.route(url, lose)

    def inspect(self, name):
        """No serious axe finding, and no sideways scroll. FERO_SCREENSHOTS keeps a picture."""
        self.page.evaluate(_STILL)
        if folder := os.environ.get("FERO_SCREENSHOTS"):
            width = self.page.viewport_size["width"]
            self.page.screenshot(path=f"{folder}/{name}-{width}.png", full_page=True)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        if not _AXE.exists():
            missing("axe-core", "run `npm ci`")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate(_VIOLATIONS)
        serious = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not serious, (name, serious)

    def _note(self, message):
        failed_request = message.text.startswith("Failed to load resource")
        expected = failed_request and any(why in message.text for why in self._expected)
        if message.type == "error" and not expected:
            self.errors.append(f"{message.text} at {message.location['url']}")
