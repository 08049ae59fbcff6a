"""A dispute's way from the table to a referee and back, by tapping alone."""

import re

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import follow, navigate, press
from tests.web.hosting import open_event, open_tab
from tests.web.playing import dealt, seated

HOSTILE = "<img src=x onerror=alert(1)>"
SMALLEST = {"width": 320, "height": 568}
HANDS = "hearts-10 bells-9 bells-10", "hearts-king leaves-9", "acorns-7 acorns-8"
SECOND_TAP_COUNTS = "it => it.dispatchEvent(new MouseEvent('click', {detail: 2, cancelable: true}))"


def strip(page):
    return page.get_by_role("region", name="Referee")


def at_table(person, game):
    person.open("/").locator(f"main a[href='#/game/{game.id}']").first.click()
    return person.page


def to_queue(desk):
    navigate(desk, "/referee")
    expect(desk.get_by_role("heading", level=1)).to_have_text("Referee's queue")


def entry_of(desk, game, heading):
    """Other tests' disputes are in the same lists."""
    part = desk.locator("section").filter(has=desk.get_by_role("heading", name=heading))
    entry = part.locator(f"[data-game={game.id}]")
    more = part.get_by_role("button", name="Show more")
    entry.or_(more).first.wait_for()
    while not entry.count():
        more.click()
        expect(desk.locator("[aria-busy]")).to_have_count(0)
    return entry


def shown_link(page):
    """Where the QR code on the screen leads."""
    return page.get_by_role("textbox", name="Link").input_value().partition("#")[2]


def rule(desk, verdict, reason):
    form = desk.get_by_role("dialog")
    form.get_by_label(verdict).check()
    form.get_by_label("Reason").fill(reason)
    return form


def test_a_running_games_dispute_goes_to_a_referee_and_back(api, visitor, operator):
    game = dealt(api, *HANDS, turn_seconds=None)
    vera, honza = visitor(game.players[0]), visitor(game.players[1], size=SMALLEST)
    hers, his = at_table(vera, game), at_table(honza, game)
    ok(game.send(0, "play", "hearts-10"))
    played = ok(game.send(1, "play", "hearts-king"))["events"][0]["seq"]
    expect(hers.locator(".pile .card").last).to_have_attribute("data-card", "hearts-king")

    press(hers, "This table")
    press(hers, "Dispute")
    expect(hers.get_by_role("radio", name="Honza lays the king of hearts")).to_be_checked()
    hers.get_by_label("What is wrong?").fill(f"He peeked. {HOSTILE}")
    vera.inspect("dispute-form")
    press(hers, "Open the dispute")
    expect(strip(hers)).to_contain_text(f"He peeked. {HOSTILE}")
    assert [each["event"] for each in ok(game.get("disputes"))["items"]] == [played]
    expect(strip(his)).to_be_hidden()

    referee = visitor(operator, size=SMALLEST)
    desk = referee.open("/")
    asked = []
    desk.on("request", lambda request: asked.append(request.url))
    to_queue(desk)
    entry = entry_of(desk, game, "Waiting for a ruling")
    assert not [url for url in asked if url.endswith(game.path)]
    expect(entry).to_contain_text(re.compile("Honza lays the king of hearts.*He peeked"))
    press(entry, "Pause")
    expect(strip(his)).to_contain_text("Věra: He peeked")
    paused = hers.get_by_text("Paused by a referee")
    expect(paused).to_be_visible()
    honza.inspect("dispute-paused")
    press(his, "Read and answer")
    press(his, "Give your side")
    his.get_by_label("Your statement").fill("I only sneezed.")
    press(his, "Send")
    expect(his.get_by_role("dialog", name="Disputes")).to_contain_text("I only sneezed.")
    press(his, "Close")
    expect(strip(hers)).to_contain_text("Honza adds: I only sneezed.")
    expect(entry).to_contain_text("I only sneezed.")

    follow(entry, "To the table")
    expect(strip(desk).get_by_role("button", name="Resume")).to_be_visible()
    referee.inspect("referee-table")
    press(strip(desk), "Look at the cards")
    press(desk.get_by_role("dialog"), "Look at the cards")
    held = desk.locator(".replay-table [data-seat='1'] [data-card]")
    expect(held).to_have_attribute("data-card", "leaves-9")
    expect(strip(his)).to_contain_text("looked at all the cards")

    press(desk, "Make a ruling")
    form = rule(desk, "Dismiss the dispute", "A sneeze is no peek.")
    expect(form).to_contain_text("He peeked.")
    form.get_by_label("Resume the game").uncheck()
    referee.inspect("ruling")
    press(form, "Rule")
    for page in hers, his:
        expect(strip(page)).to_contain_text("dismissed a dispute: A sneeze is no peek.")

    to_queue(desk)
    expect(entry_of(desk, game, "Past rulings")).to_contain_text("A sneeze is no peek.")
    referee.inspect("referee-past")
    resume = entry_of(desk, game, "Left paused").get_by_role("button", name="Resume")
    assert not resume.evaluate(SECOND_TAP_COUNTS)  # the first may have resumed the game above
    resume.click()
    expect(paused).to_be_hidden()
    expect(strip(hers)).to_contain_text("A sneeze is no peek.")
    assert not game.view()["paused"]


def test_an_amendment_reaches_an_open_replay_and_can_be_taken_back(api, visitor, operator):
    game = dealt(api, "hearts-10", "leaves-9", "acorns-7 acorns-8")
    ok(game.send(0, "resign"))
    vera = visitor(game.players[0])
    page = vera.open(f"/game/{game.id}")
    follow(page, "Watch the replay")
    page.get_by_role("slider").press("End")
    press(page, "Dispute this")
    page.get_by_label("What is wrong?").fill("My phone resigned, not I.")
    press(page, "Open the dispute")
    expect(page.get_by_role("blockquote")).to_have_text("My phone resigned, not I.")
    old, new = "Věra buys a beer for Lída", "Lída buys a beer for Věra"
    main, told = page.locator("main"), page.get_by_role("region", name="What happened")
    expect(told).to_contain_text(old)

    desk = visitor(operator).open("/")
    to_queue(desk)
    follow(entry_of(desk, game, "Waiting for a ruling"), "See it in the replay")
    expect(desk.get_by_role("region", name="What happened")).to_contain_text(old)
    press(desk, "Make a ruling")
    form = rule(desk, "Amend the places", "The barman agrees.")
    for name, place in ("Věra", "1."), ("Honza", "2."), ("Lída", "3."):
        form.get_by_label(name).select_option(place)
    press(form, "Rule")
    expect(page.get_by_role("row", name="Věra").get_by_role("cell")).to_have_text(["3", "1"])
    expect(told).to_contain_text(new)
    expect(main).not_to_contain_text(old)
    expect(page.locator(".replay-outcome p.stands")).to_have_text("Lída buys Věra a beer.")
    vera.inspect("replay-ruled")

    press(desk, "Replace the ruling")
    press(rule(desk, "Dismiss the dispute", "The barman was elsewhere."), "Rule")
    expect(page.locator(".verdict.holds")).to_have_text([re.compile("The barman was elsewhere.")])
    expect(page.get_by_text("Replaced", exact=True)).to_be_visible()
    expect(main).not_to_contain_text(new)


def test_the_result_tells_of_a_later_ruling_or_statement_beside_the_one_that_decides(
    api, visitor, operator
):
    game = dealt(api, *HANDS)
    ok(game.send(0, "resign"))
    first, second = ok(game.dispute(0)), ok(game.dispute(1))
    ok(game.rule(operator, first, "amend", "She was cut off.", places=[1, 2, 3]))
    page = seated(visitor, game, 0).page
    expect(page.get_by_role("heading", level=1)).to_have_text("You win!")
    expect(page.locator(".outcome-head")).not_to_contain_text("You resigned")
    told = strip(page).locator("p")
    amended = re.compile("amended the places: She was cut off.")
    expect(told).to_have_text([amended, re.compile("A dispute is open. Honza")])

    ok(game.rule(operator, second, "dismiss", "Nothing in it."))
    ok(game.post(f"disputes/{second['id']}/statements", 1, {"text": "Look again."}))
    expect(told).to_have_text([amended, re.compile("Nothing in it."), "Honza adds: Look again."])


def test_a_dispute_that_nobody_can_referee_waits_for_a_stranger_to_be_appointed(
    start_server, visitor
):
    _, api = start_server()  # it has no operator
    t = new_tournament(api, entrants=2, venue="online")
    t.enter(t.organiser)
    t.check_in(*t.seat())
    host = visitor(t.organiser, url=api.url)
    page = open_event(host, "Friday")
    follow(page, "Go to your table")
    press(page, "This table")
    press(page, "Dispute")
    expect(page.get_by_role("dialog", name="Ask a referee")).to_contain_text("Nobody can referee")
    page.get_by_label("What is wrong?").fill("A peek.")
    host.inspect("dispute-no-referee")
    press(page, "Open the dispute")
    expect(page.locator(".toast")).to_contain_text("in case a referee is appointed")

    page.go_back()
    open_tab(page, "More")
    press(page, "Appoint someone")
    volunteer = visitor(url=api.url)
    desk = volunteer.open(shown_link(page))
    desk.get_by_label("Your name").fill(HOSTILE)
    press(desk, "Continue")
    host.open(shown_link(desk))
    volunteer.inspect("volunteer")
    expect(page.get_by_role("heading", name=f"Appoint {HOSTILE}?")).to_be_visible()
    press(page, "Appoint")

    expect(desk.get_by_text("You are a referee here.")).to_be_visible()
    expect(desk.get_by_role("button", name="Enter", exact=True)).to_have_count(0)
    follow(desk, "Disputes")
    expect(desk.get_by_role("blockquote")).to_have_text("A peek.")
    assert ok(t.game(*t.tables()).get("role", t.organiser))["has_referee"]


def test_every_page_of_a_games_disputes_is_fetched(api, visitor):
    game = dealt(api, *HANDS, turn_seconds=None)
    path, player, long = f"/v1/games/{game.id}/disputes", game.players[0], "🃏" * 4000
    ids = [ok(api.post(path, player, {"event": 1, "reason": "Why?"}))["id"] for _ in range(2)]
    for _ in range(17):
        ok(api.post(f"{path}/{ids[0]}/statements", player, {"text": long}))
    assert ok(api.get(path, player))["next"] == ids[0]

    fetch = "game => import('/web/disputes/following.js').then(it => it.fetchDisputes(game))"
    assert [x["id"] for x in visitor(player).open("/").evaluate(fetch, game.id)] == ids

    # Erasing the texts frees the first page of the referees' queue, which other tests share.
    assert api.delete("/v1/players/me", player).is_success
    assert "🃏" not in api.get(path, game.players[1]).text
