"""How rounds and matches end, and what each player is told of why."""

from playwright.sync_api import expect

from tests.service.positions import QUIET_HANDS
from tests.support.api import ok
from tests.support.positions import position
from tests.support.waiting import eventually
from tests.web.browsing import press
from tests.web.playing import dealt, in_streams, look, seated

NOTE_TITLES = """window.titles = []; new MutationObserver(() => titles.push(document.title))
    .observe(document.querySelector("title"), { childList: true })"""


def cards_in(locator):
    return [card.get_attribute("data-card") for card in locator.locator(".card").all()]


def test_a_catch_shows_the_card_and_the_demand_and_a_resigner_gets_an_ending(api, visitor):
    game = dealt(api, "bells-7 bells-8", *QUIET_HANDS, top="hearts-7", turn_seconds=None)
    vera = seated(visitor, game, 0)
    page = vera.page
    ok(game.send(0, "draw"))
    ok(game.send(1, "play", "hearts-king"))
    ok(game.send(2, "play", "leaves-9"))
    ok(game.send(0, "challenge", seat=2))

    caught = page.get_by_role("dialog", name="Caught!")
    expect(caught).to_contain_text("Demanded: hearts or king")
    assert cards_in(caught.get_by_role("figure", name="On the pile")) == ["hearts-king"]
    assert cards_in(caught.get_by_role("figure", name="Lída laid")) == ["leaves-9"]
    expect(caught.locator(".loser").get_by_label("from 3 down to 2")).to_be_visible()
    look(vera, "caught")

    page.route("**/endings/result.css", lambda route: route.abort(), times=1)
    vera.expect_failed_request("ERR_FAILED")
    ok(game.send(0, "resign"))
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    assert "Event" in vera.errors.pop()  # the stylesheet's, which must not spoil the next screen
    page.evaluate("dispatchEvent(new HashChangeEvent('hashchange'))")
    expect(page.get_by_role("heading", level=1)).to_have_text("You are out of this match")
    expect(page.get_by_text("You resigned. You finish fourth.")).to_be_visible()
    expect(page.locator(".debt")).to_have_text("You buy the winner a beer.")
    expect(page.get_by_role("button", name="Play on")).to_be_hidden()
    look(vera, "resigned")
    press(page, "Dispute")
    expect(page.get_by_role("radio", name="Věra resigns")).to_be_checked()
    press(page, "Close")
    press(page, "Keep watching")
    expect(page.locator(".pile")).to_be_visible()


def test_the_result_explains_each_place_and_sum_and_follows_a_ruling(api, visitor, operator):
    hands = "hearts-ober", "leaves-10 bells-10 bells-ace", "hearts-8"
    game = dealt(api, *hands, "acorns-10 leaves-9 leaves-king", forfeit="utopenec")
    ok(game.send(0, "play", "hearts-ober"))
    for seat in (1, 2, 3):
        ok(game.send(seat, "accept"))
    bohous = seated(visitor, game, 3)
    page = bohous.page
    headline = page.get_by_role("heading", level=1)

    expect(headline).to_have_text("You win!")
    expect(page.locator(".confetti")).to_be_attached()
    expect(page.locator(".places small")).to_have_text(
        [
            "3 starting cards at the last deal. Tie-break: 42 points in the match.",
            "3 starting cards at the last deal. Tie-break: 62 points in the match.",
            "1 starting card at the last deal.",
            "Ran out of starting cards.",
        ]
    )
    hand = page.locator(".count .sum").nth(1)
    expect(hand.locator(".term > span")).to_have_text(["10", "10", "11"])
    expect(hand).to_contain_text("= 31, \N{MULTIPLICATION SIGN} 2 = 62 points")
    expect(page.locator(".gist")).to_contain_text("the ober of hearts doubles all points")
    expect(page.locator(".debt")).to_have_text("Lída owes Bohouš: utopenec")
    expect(page.get_by_text("the seating order decides")).to_have_count(0)
    expect(page.locator(".proof")).not_to_have_attribute("data-tone", "checking")
    look(bohous, "result")

    late = []
    page.evaluate(NOTE_TITLES)
    page.route(f"**{game.path}", lambda route: late.append((route, route.fetch())), times=1)
    bohous.come_back()
    eventually(lambda: page.evaluate("true") and late)  # lets Playwright deliver
    dispute = ok(game.dispute(1))
    ok(game.rule(operator, dispute, "amend", places=[3, 1, 4, 2]))
    expect(page.locator(".dispute-bar")).to_contain_text("So I find.")
    [(route, from_before_the_ruling)] = late
    with page.expect_event("requestfinished", lambda request: request == route.request):
        route.fulfill(response=from_before_the_ruling)
    expect(headline).to_have_text("Honza wins")
    expect(page.locator(".confetti")).not_to_be_attached()
    expect(page.locator(".debt")).to_have_text("Lída owes Honza: utopenec")
    expect(page.locator(".places small").nth(1)).to_contain_text("by the referee, from place 1")
    assert page.evaluate("titles") == ["Honza wins · Fero"]  # and never the old result again
    look(bohous, "result-amended")
    page.locator("[data-key=read]").click()
    expect(page.locator(".dispute .moment")).to_have_css("text-align", "start")


def test_a_shared_win_says_why_only_one_of_the_winners_drinks(api, visitor):
    game = dealt(api, "acorns-ober", "leaves-10 leaves-9", "bells-10 bells-9", "hearts-8")
    ok(game.send(0, "play", "acorns-ober"))
    for seat in (1, 2, 3):
        ok(game.send(seat, "accept"))
    page = seated(visitor, game, 2).page

    expect(page.get_by_role("heading", level=1)).to_have_text("You share the win!")
    expect(page.locator(".debt")).to_have_text("Bohouš buys Honza a beer.")
    expect(page.get_by_text("the seating order decides who treats whom")).to_be_visible()


def test_a_rematch_says_why_someone_is_dealt_short(api, visitor):
    hands = "bells-7 hearts-ober", "bells-ace", "bells-9 bells-10"
    arranged = position(*hands, top="bells-king", stock="hearts-8 leaves-ober")
    game = dealt(api, *hands, practice=arranged)
    for seat, *command in ((0, "play", "bells-7"), (1, "draw"), (2, "play", "bells-9")):
        ok(game.send(seat, *command))
    ok(game.send(0, "play", "hearts-ober"))
    for seat in (1, 2):
        ok(game.send(seat, "accept"))
    honza = seated(visitor, game, 1)
    page = honza.page

    expect(page.locator(".gist")).to_contain_text("so 162 cost 2")
    expect(page.locator(".carry")).to_contain_text("in a rematch Honza starts with 4, not 5")
    look(honza, "result-carry")
    for seat in (0, 2):
        ok(game.post("rematch", seat))
    press(page, "Rematch")
    expect(page.locator(".match .carry")).to_contain_text("Honza starts with 4 cards, not 5")
    look(honza, "carried")


def test_a_player_is_warned_before_the_last_time_out(api, visitor):
    game = dealt(api, *QUIET_HANDS, top="hearts-ober")
    vera = visitor(game.player(0))
    in_streams(vera, '"challenges_left":', '"timeouts_left":1,"challenges_left":')

    warning = vera.open(f"/game/{game.id}").get_by_role("alert")

    expect(warning).to_contain_text("Miss one more turn and you are out of the match!")
    look(vera, "last-warning")
