"""Three browsers behind the same five methods, each at the size of a phone.

Playwright drives only its own builds of WebKit and Firefox, and Debian has no geckodriver. So
WebKit is driven by WebDriver, and Firefox by the WebDriver BiDi that it has built in.
"""

import json
import os
import signal
import subprocess
from base64 import b64decode
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.exceptions import InvalidHandshake
from websockets.sync.client import connect

from tests.support.ports import free_port
from tests.support.programs import program
from tests.support.waiting import PATIENCE, eventually
from tests.web.browsing import PHONE

_WEBKIT_ZOOM = 2
"""Its window cannot be as narrow as a phone, so the page is enlarged."""
_FIREFOX_SETTINGS = {
    "intl.accept_languages": "en-GB",
    "network.dns.disabled": True,  # it needs only the test's server, and would call its makers
    "network.proxy.type": 0,
    "ui.useOverlayScrollbars": 1,
}


class Chromium:
    """The browser of the other tests, for pictures to compare with."""

    def __init__(self, page):
        self.open, self.evaluate, self.picture = page.goto, page.evaluate, page.screenshot
        self.tap, self.type = page.touchscreen.tap, page.keyboard.type


class WebKit:
    """Its taps are a mouse's, since the driver for GTK has no finger."""

    def __init__(self, http):
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        self._http, self.session = http, "/session"
        self.session += "/" + self._ask("", capabilities={"alwaysMatch": options})["sessionId"]

    def open(self, url):
        self._ask("/url", url=url)
        width, height = (_WEBKIT_ZOOM * PHONE[side] for side in ("width", "height"))
        toolbar = self.evaluate(f"outerHeight - {_WEBKIT_ZOOM} * innerHeight")
        self._ask("/window/rect", width=width, height=height + toolbar)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def tap(self, x, y):
        self._ask("/actions", actions=_tapping(_WEBKIT_ZOOM * x, _WEBKIT_ZOOM * y, "mouse"))

    def type(self, text):
        self._ask("/actions", actions=_typing(text))

    def picture(self):
        return b64decode(self._http.get(f"{self.session}/screenshot").json()["value"])

    def _ask(self, path, **body):
        reply = self._http.post(self.session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask("browsingContext.setViewport", **self._tab, viewport=PHONE)

    def open(self, url):
        self._ask("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        as_json = f"JSON.stringify(({expression}) ?? null)"
        reply = self._ask(
            "script.evaluate", expression=as_json, target=self._tab, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def tap(self, x, y):
        self._ask("input.performActions", **self._tab, actions=_tapping(x, y, "touch"))

    def type(self, text):
        self._ask("input.performActions", **self._tab, actions=_typing(text))

    def picture(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def webkit(folder):
    driver = program("WebKitWebDriver", "install webkit2gtk-driver")
    on_screen = program("xvfb-run", "install xvfb"), "-a", "-s", "-screen 0 1280x1600x24"
    port = free_port()
    with (
        _running(folder, *on_screen, driver, f"--port={port}", GDK_DPI_SCALE=str(_WEBKIT_ZOOM)),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE) as http,
    ):
        _once_listening(lambda: http.get("/status"))
        browser = WebKit(http)
        try:
            yield browser
        finally:
            http.delete(browser.session)


@contextmanager
def firefox(folder):
    binary, port = program("firefox-esr", "install firefox-esr"), free_port()
    lines = [f'user_pref("{name}", {json.dumps(to)});\n' for name, to in _FIREFOX_SETTINGS.items()]
    (folder / "user.js").write_text("".join(lines))
    options = "--headless", "--no-remote", "--profile", folder, f"--remote-debugging-port={port}"
    with (
        _running(folder, binary, *options),
        _once_listening(lambda: connect(f"ws://127.0.0.1:{port}/session", max_size=None)) as socket,
    ):
        yield Firefox(socket)


@contextmanager
def _running(folder, *command, **more):
    """Runs a program with the folder for its home, and then ends it with all that it started."""
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"} | more
    with subprocess.Popen(command, env=variables, process_group=0) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _once_listening(reach):
    def attempt():
        with suppress(OSError, httpx.ConnectError, InvalidHandshake):
            return reach()

    return eventually(attempt)


def _tapping(x, y, kind):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}]


def _typing(text):
    steps = [{"type": way, "value": letter} for letter in text for way in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": steps}]
