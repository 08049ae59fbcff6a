"""At the table."""

from playwright.sync_api import expect

from tests.service.positions import QUIET_HANDS, practice
from tests.support.api import ok
from tests.web.browsing import press
from tests.web.playing import NAMES, choose, dealt, expect_on_top, game_of, look, revealed, seated

HOSTILE = '<img src=x onerror="alert(1)"><b>&amp;'


def test_three_browsers_play_a_match_with_a_challenge_and_one_reloads(api, visitor):
    first = practice("hearts-10 bells-8", "acorns-king leaves-7", "bells-9 bells-7", top="hearts-9")
    # Honza deals the second round, so its cards go to Lída, Věra and him, in that order.
    second = practice("leaves-9 bells-ober", "leaves-10 hearts-8", "bells-ace", top="leaves-king")
    decks = first["decks"] + second["decks"]
    game = dealt(api, *QUIET_HANDS, practice=first | {"decks": decks}, closing_seconds=60)
    people = [seated(visitor, game, seat) for seat in range(3)]
    vera, honza, lida = pages = [person.page for person in people]

    choose(vera, "hearts-10")
    press(vera, "Last card! and lay")
    expect(honza.get_by_role("group", name="Věra", exact=True)).to_contain_text("Last card!")
    statuses, frames = [], []
    lida.on("response", lambda response: statuses.append(response.status))
    lida.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    press(honza, "Challenge Věra")
    expect(vera.locator(".toast")).to_have_text("Honza challenges Věra. False alarm!")
    expect(honza.locator(".toast")).to_contain_text("After 2 more false alarms you cannot")
    choose(honza, "acorns-king")
    press(honza, "Lay")
    press(honza, "Cheat")
    expect_on_top(lida, "acorns-king")

    lida.reload()
    expect(lida.locator(".pile")).to_contain_text("Honza")
    expect(lida.locator(".pile .card")).to_have_count(3)
    press(lida, "Challenge Honza")
    for page in pages:
        expect(page.get_by_role("dialog")).to_contain_text("That card does not fit.")
    look(people[2], "verdict")
    for page in pages:
        press(page, "Play on")

    choose(lida, "leaves-9")
    press(lida, "Lay")
    press(lida, "Keep quiet")
    expect_on_top(lida, "leaves-9")
    press(lida, "Last card!")
    expect(vera.get_by_role("group", name="Lída", exact=True)).to_contain_text("Last card!")
    press(vera, "Draw")
    expect(honza.locator(".prompt")).to_contain_text("Your turn")
    press(honza, "Draw")
    expect(lida.locator(".prompt")).to_contain_text("Your turn")
    press(lida, "Close")
    press(honza, "Accept")
    assert 204 in statuses
    assert '"changes":' in "".join(frames)
    look(people[0], "closing")
    press(vera, "Accept")

    expect(honza.locator(".loser")).to_contain_text("Věra")
    press(honza, "Play on")
    press(honza, "This table")
    press(honza, "Resign")
    honza.get_by_role("dialog").last.get_by_role("button", name="Resign").click()
    expect(lida.get_by_role("heading", level=1)).to_have_text("You win!")
    expect(vera.locator(".debt")).to_have_text("Honza buys Lída a beer.")
    replay = vera.get_by_role("link", name="Watch the replay")
    expect(replay).to_have_attribute("href", f"#/replay/{game.id}")

    expect(vera.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
    press(vera, "Rematch")
    expect(vera.get_by_role("heading", level=1)).to_have_text("Waiting for 2 more")
    look(people[0], "rematch")
    expect(lida.get_by_text("Věra wants a rematch.")).to_be_visible()
    press(honza, "Rematch")
    expect(lida.get_by_text("Věra and Honza want a rematch.")).to_be_visible()
    look(people[2], "result")
    press(lida, "Rematch")
    expect(vera.locator(".hand button")).to_have_count(5)
    assert revealed(game_of(api, vera)) == [0, 1, 2]


def test_a_phone_shows_a_long_sentence_from_its_beginning(api, visitor):
    unters = [f"{suit}-unter" for suit in ("hearts", "leaves", "acorns", "bells")]
    game = dealt(api, " ".join([*unters, "bells-9", "bells-10"]), "acorns-8", "leaves-9")
    page = seated(visitor, game, 0).page
    last = page.locator(".log li").last
    expect(last).to_contain_text("Round 1: Lída deals.")
    expect(last).not_to_contain_text("holds")

    ok(game.send(0, "play", *unters, rank="king"))
    expect(last).to_contain_text("The demand is now")
    assert last.bounding_box()["y"] >= page.locator(".log").bounding_box()["y"] - 1


def test_a_rychlik_is_laid_in_the_order_chosen_and_in_czech(api, visitor):
    game = dealt(
        api,
        "hearts-7 leaves-unter bells-unter acorns-ace hearts-ober leaves-king fero",
        "leaves-8 bells-9 acorns-king hearts-king bells-7",
        "leaves-9 bells-10 acorns-7",
        "leaves-10",
    )
    vera = seated(visitor, game, 0, locale="cs-CZ")
    page = vera.page
    for name, count in {"Honza": "5 karet", "Lída": "3 karty", "Bohouš": "1 karta"}.items():
        expect(page.get_by_role("group", name=name).get_by_label(count)).to_be_visible()
    expect(page.get_by_role("button", name="červená sedma pasuje")).to_be_visible()
    expect(page.get_by_role("button", name="žaludové eso", exact=True)).to_be_visible()

    choose(page, "hearts-7", "bells-unter", "leaves-unter", "fero")
    look(vera, "rychlik-cs")
    press(page, "Vyložit 3")
    look(vera, "naming-rank-cs")
    press(page, "král")
    expect(page.locator(".demand")).to_have_text("Hraje se král")
    assert game.events()[-1]["cards"] == ["fero", "bells-unter", "leaves-unter"]


def test_a_lost_connection_resumes_by_itself(api, visitor):
    game = dealt(api, *QUIET_HANDS, top="hearts-ober")
    honza = seated(visitor, game, 1)
    honza.expect_failed_request("ERR_INTERNET_DISCONNECTED")
    honza.context.set_offline(True)
    expect(honza.page.get_by_text("Reconnecting…")).to_be_visible()
    ok(game.send(0, "play", "hearts-10"))
    honza.context.set_offline(False)
    expect_on_top(honza.page, "hearts-10")
    expect(honza.page.get_by_text("Reconnecting…")).to_be_hidden()
    expect(honza.page.locator(".log li", has_text="Věra lays")).to_have_count(1)


def test_a_turn_by_keyboard_is_announced_and_keeps_its_focus(api, visitor):
    game = dealt(api, "hearts-10 leaves-ober bells-7", "acorns-8 acorns-9", "leaves-9 leaves-10")
    vera = seated(visitor, game, 0)
    page = vera.page

    def type_keys(keys):
        for key in keys.split():
            page.keyboard.press(key)

    type_keys("Tab Tab Tab Tab")
    ok(game.send(1, "challenge", seat=2))
    expect(page.locator("[aria-live=polite]")).to_contain_text("Honza challenges Lída")
    expect(page.get_by_role("button", name="Challenge Lída")).to_be_focused()

    type_keys("Tab Tab ArrowRight Space Tab Tab Tab Enter")
    look(vera, "naming-suit")
    type_keys("Tab Tab Enter")
    expect(page.locator("[aria-live=polite]")).to_contain_text(
        "Věra lays the ober of leaves. The demand is now acorns."
    )
    ok(game.send(1, "draw"))
    ok(game.send(2, "draw"))
    expect(page.locator("[aria-live=polite]")).to_contain_text(
        "Your turn. Nothing fits: draw a card."
    )
    expect(page.get_by_role("button", name="Lay", exact=True)).to_be_focused()


def test_a_choice_made_before_the_table_moved_is_not_a_fault(api, visitor):
    game = dealt(api, "leaves-ober bells-7", "hearts-10 acorns-9", "leaves-9 leaves-10")
    vera = seated(visitor, game, 0)
    choose(vera.page, "leaves-ober")
    press(vera.page, "Last card! and lay")
    expect(vera.page.get_by_role("dialog")).to_be_visible()
    ok(game.send(1, "play", "hearts-10"))
    expect_on_top(vera.page, "hearts-10")
    expect(vera.page.get_by_role("dialog")).to_be_hidden()
    assert game.view()["you"]["hand"] == ["leaves-ober", "bells-7"]


def test_without_hints_nothing_is_marked_and_any_cards_can_be_laid(api, visitor):
    game = dealt(api, "hearts-10 bells-7 bells-8", "acorns-8 acorns-9", "leaves-9 leaves-10")
    page = seated(visitor, game, 0).page
    expect(page.locator(".hand .fits")).to_have_count(1)
    page.get_by_role("switch", name="Hints").uncheck()
    page.reload()
    choose(page, "bells-8", "bells-7")
    expect(page.locator(".hand .fits, .hand .misfit")).to_have_count(0)
    press(page, "Lay 2")
    expect_on_top(page, "bells-7")
    assert ok(game.send(1, "challenge", seat=0))["events"][0]["fault"] == "no_rychlik"


def test_a_spectator_follows_a_pause_a_count_and_hostile_names(api, visitor, operator):
    hands = "hearts-ober", "hearts-8 leaves-ace bells-king", "acorns-9 fero", "bells-7 leaves-ober"
    names = [HOSTILE, *NAMES[1:]]
    game = dealt(api, *hands, names=names, public=True, closing_seconds=60)
    onlooker = seated(visitor, game, None)
    page = onlooker.page
    expect(page.locator(".own")).to_be_hidden()
    ok(game.post("pause", operator))
    expect(page.locator(".prompt")).to_have_text("Paused by a referee", use_inner_text=True)
    look(onlooker, "spectating-paused")
    ok(game.post("resume", operator))
    ok(game.send(0, "play", "hearts-ober"))
    for seat in (1, 2, 3):
        ok(game.send(seat, "accept"))
    expect(page.locator(".loser .points")).to_have_text("126 points")
    expect(page.locator(".count")).to_contain_text(HOSTILE)
    look(onlooker, "count")
    expect(page.locator("img")).to_have_count(0)
