"""The example page, on another origin, with the library straight from the server."""

import re

from playwright.sync_api import expect

from tests.support.programs import ROOT
from tests.web.browsing import other_origin, press

LIKE_SAFARI_15_ON_PLAIN_HTTP = """if (location.origin === "%s") {
    for (const name of ["any", "timeout"]) delete AbortSignal[name];
    for (const name of ["reason", "throwIfAborted"]) delete AbortSignal.prototype[name];
    for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
    for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
    delete ReadableStream.prototype[Symbol.asyncIterator];
}"""


def test_the_example_page_signs_in_and_plays_in_an_old_browser(api, visitor, tmp_path):
    source = (ROOT / "examples/page.html").read_text("utf-8")
    (tmp_path / "page.html").write_text(source.replace("http://127.0.0.1:8000", api.url), "utf-8")
    vera = api.player("Věra")
    phone = visitor(vera)
    page = phone.page

    with other_origin(tmp_path) as site:
        phone.context.add_init_script(LIKE_SAFARI_15_ON_PLAIN_HTTP % site)
        page.goto(f"{site}/page.html?table=2#top")
        press(page, "Sign in with Fero")
        press(page, "Allow")
        expect(page.locator("#table")).to_have_text("Hello, Věra.")
        assert page.url == f"{site}/page.html?table=2#top"
        page.reload()
        press(page, "Play")
        with page.expect_response("**/commands*") as moved:
            page.get_by_role("button", name=re.compile("^(draw|stand|ready|accept)$")).first.click()
        assert moved.value.ok
        page.reload()
        press(page, "resign")
        expect(page.locator("#table")).to_have_text("You came in place 3.")

    [game] = api.get("/v1/games", vera, mine=True).json()["items"]
    events = api.get(f"/v1/games/{game['id']}/events", vera).json()["items"]
    kept = page.evaluate("key => localStorage[key]", f"fero.game.{game['id']}")
    [revealed] = [event for event in events if event["type"] == "entropy_revealed"]
    assert revealed["entropy"] in kept
    assert events[-1]["hash"] in kept
