"""The screens of tournaments and leagues fit a narrow phone whose text is twice the size."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import follow, press
from tests.web.hosting import new_league, open_event, open_tab

NAMES = "Čeněk Šťastný\nMaxmilián Nejneobhospodařovávatelnější\nŽofie Černá"
STICKING_OUT = """[...document.querySelectorAll("main *, dialog *")].filter((element) => {
    const box = element.parentElement.closest(".panel, .paper, dialog") ?? document.body;
    return element.getBoundingClientRect().right > box.getBoundingClientRect().right + 1;
}).map((element) => element.outerHTML.slice(0, 80))"""


def test_nothing_sticks_out_of_its_panel(api, visitor):
    league, _, organiser = new_league(api)
    t = new_tournament(api, organiser=organiser, league=league)
    ok(t.upload(NAMES))
    ok(t.result(*t.seat()))
    host = visitor(organiser, locale="cs-CZ", size={"width": 320, "height": 568})
    devtools = host.context.new_cdp_session(host.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page = open_event(host, "Friday")
    expect(page.locator("html")).to_have_css("font-size", "32px")

    def fits(part):
        expect(page.locator(part).first).to_be_visible()
        assert page.evaluate(STICKING_OUT) == [], part

    press(page, "Pozvat")
    fits(".share")
    assert page.get_by_role("textbox", name="Odkaz").bounding_box()["width"] > 200
    press(page, "Zavřít")
    press(page, "Opravit")
    fits(".finishers")
    press(page, "Zavřít")
    for link, part in ("Televize", ".tv-lines li"), ("Tisk lístků", ".table-sheet"):
        fits(".table-card")
        follow(page, link)
        fits(part)
        page.go_back()
    for tab, part in ("Hráči", ".entrants li"), ("Další", ".plan"), ("Pořadí", ".event-name"):
        open_tab(page, tab)
        fits(part)
    press(page, "Žofie Černá")
    fits("dialog table")
    press(page, "Zavřít")

    follow(page, "Liga")
    for tab, part in ("Rating", ".rating-chart"), ("Piva", ".beer-owed"), ("Turnaje", "li .tag"):
        open_tab(page, tab)
        fits(part)
    press(page, "Nový turnaj")
    fits(".event-venue")
