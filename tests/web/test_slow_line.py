"""An evening's screens on a pub's Wi-Fi, where requests are slow or fail, and fingers tap twice."""

import time

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually
from tests.web.browsing import DESKTOP, follow, press
from tests.web.hosting import card, open_event, open_events, open_tab


class Line:
    """Holds the page's requests of one kind until they are released."""

    def __init__(self, page, method, url):
        self.page, self.held, self.holding = page, [], True

        def hold(route):
            if self.holding and route.request.method == method:
                self.held.append(route)
            else:
                route.fallback()

        page.route(url, hold)

    def next(self):
        eventually(lambda: self.page.evaluate("true") and self.held)  # lets Playwright deliver
        return self.held.pop(0)

    def release(self):
        route = self.next()
        self.holding = False
        for each in [route, *self.held]:
            each.fallback()


def fail(route):
    """With a status that the client does not try again by itself."""
    route.fulfill(status=400, body="Bad Request")


def test_names_that_are_typed_ahead_stay_apart_and_one_that_fails_is_kept(api, visitor):
    t = new_tournament(api)
    host = visitor(t.organiser)
    host.expect_failed_request(400)
    page = open_events(host)
    slow = Line(page, "GET", f"**/{t.id}")
    follow(page, "Friday")
    expect(page.locator("main.opening")).to_contain_text("Your tournaments")
    slow.release()
    expect(page.locator("main:not(.opening) h1")).to_have_text("Friday")
    line, typed = Line(page, "POST", "**/entrants"), page.get_by_label("Add someone by name")

    typed.click()
    page.keyboard.type("Eva\nOta\nJi")
    fail(line.next())
    line.release()
    expect(page.locator(".entrants")).to_contain_text("Ota")
    page.keyboard.type("ndra\n")
    expect(page.get_by_role("list", name="Not added yet")).to_contain_text("Not added: Eva")
    press(page, "Try again")

    expect(page.locator(".entrants li")).to_have_count(3)
    assert [entrant["name"] for entrant in t.get("entrants")["items"]] == ["Ota", "Jindra", "Eva"]


def tap_twice(button):
    """Taps it and, as soon as it has gone, the button that has taken its place.

    The page taps for itself, so that a busy machine cannot make the second tap a late one.
    """
    button.evaluate("""(first) => new Promise((done) => {
        const panel = first.closest("[role=tabpanel]");
        new MutationObserver((_, observer) => {
            if (first.isConnected) return;
            observer.disconnect();
            const buttons = [...panel.querySelectorAll("button")];
            done(buttons.find((next) => next.textContent === first.textContent).click());
        }).observe(panel, { childList: true, subtree: true });
        first.click();
    })""")
    expect(button.page.locator(".held, [aria-busy]")).to_have_count(0)


def touch_twice(button):
    """Taps twice in a fifth of a second, as on a phone whose clicks do not count the taps."""
    page, box, now = button.page, button.bounding_box(), time.time()
    page.evaluate("""() => {
        Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 });
        window.lifted = 0;
        addEventListener("pointerup", () => setTimeout(() => lifted++, 100), true);
    }""")
    devtools = page.context.new_cdp_session(page)
    finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    for step, (type_, points) in enumerate([("touchStart", finger), ("touchEnd", [])] * 2):
        touch = {"type": type_, "touchPoints": points, "timestamp": now + step * 0.07}
        devtools.send("Input.dispatchTouchEvent", touch)
    eventually(lambda: page.evaluate("lifted") == 2)


def test_a_second_tap_does_not_settle_the_next_persons_debt(api, visitor):
    t = new_tournament(api, table_size=3)
    ok(t.upload("Eva\nOta\nJan\nIva\nPetr\nVěra"))
    for table in t.seat():
        ok(t.result(table))
    eventually(lambda: len(t.get("debts")["items"]) == 2)
    page = open_event(visitor(t.organiser), "Friday")
    open_tab(page, "Beer")

    tap_twice(page.get_by_role("button", name="Tick off").first)

    assert len(t.get("debts")["items"]) == 1


def test_a_second_tap_neither_confirms_the_next_report_nor_takes_a_place_back(api, visitor):
    t = new_tournament(api, entrants=6, table_size=3)
    tables = t.seat()
    for table in tables:
        ok(t.report(table, 0))
    page = open_event(visitor(t.organiser, has_touch=True), "Friday")

    tap_twice(page.get_by_role("button", name="Confirm").first)
    assert [bool(table["result"]) for table in t.tables()] == [True, False]

    press(card(page, tables[1]), "Enter result")
    winner = page.locator(".finishers button").first
    winner.dblclick()
    expect(winner).to_have_attribute("aria-pressed", "true")

    second = page.locator(".finishers button:first-child").nth(1)
    touch_twice(second)
    expect(second).to_have_attribute("aria-pressed", "true")


def test_the_television_goes_on_after_a_failed_request(api, visitor):
    t = new_tournament(api, entrants=3)
    (table,) = t.seat()
    television = visitor(t.organiser, size=DESKTOP)
    television.expect_failed_request(400)
    television.page.clock.install()
    screen = television.open(f"/tournament/{t.id}/tv")
    expect(screen.get_by_text("Round 1 of 2")).to_be_visible()

    for url, change, shown in [
        ("**/standings?*", lambda: ok(t.result(table)), f"{table['names'][0]}1.00"),
        (f"**/{t.id}", t.seat, "Round 2 of 2"),
    ]:
        line = Line(screen, "GET", url)
        change()
        route, line.holding = line.next(), False
        fail(route)
        expect(screen.locator(".toast.bad")).to_be_visible()
        screen.clock.fast_forward(6000)
        expect(screen.get_by_role("main")).to_contain_text(shown)
