"""The guided first game."""

import json

from playwright.sync_api import expect

from tests.support.api import Game, ok
from tests.support.waiting import eventually
from tests.web.browsing import press, signed_in
from tests.web.playing import choose, game_of

CORNER = {"x": 10, "y": 20}
ARROW_IS_ON_TARGET = """() => {
  const [arrow, target] = [".pointer", "[data-pointed]"].map(
    (part) => document.querySelector(part).getBoundingClientRect());
  return arrow.y > target.y + 8 && arrow.y < target.bottom;
}"""


def newcomer(visitor, player=None, **how):
    """At Home, with bots that will not pause for the learner to follow them."""

    def hurry(route):
        table = route.request.post_data_json
        assert table["pause_seconds"] >= 2
        route.continue_(post_data=json.dumps(table | {"pause_seconds": 0}))

    person = visitor(player, reduced_motion="reduce", **how)
    person.page.route("/v1/games", hurry)
    person.open("/")
    return person


def follow(page, said, *keys):
    """Waits for the coach's words, and taps what the arrow points at, which must be those."""
    expect(page.locator(".coach")).to_contain_text(said)
    for key in keys:
        target = page.locator(f'[data-pointed][data-key="{key}"]')
        expect(target).to_be_visible()
        page.wait_for_function(ARROW_IS_ON_TARGET)  # and so not on the words beside it
        target.click(position=CORNER)


def lessons(api, player):
    games = ok(api.get("/v1/games", player, external_id="fero.lesson"))["items"]
    return [Game(api, game["id"], [player]) for game in games]


def test_a_stranger_is_led_from_home_to_a_win_and_no_wrong_tap_counts(api, visitor):
    learner = newcomer(visitor)
    page = learner.page
    page.get_by_role("link", name="Learn by playing").click()
    for fact in ("Points are bad", "Only an ober closes", "starting cards are your score"):
        expect(page.get_by_text(fact)).to_be_in_viewport()
    page.get_by_label("Your name").fill("Věra")
    page.get_by_role("button", name="Deal me in").dblclick()
    follow(page, "Starting cards are the score", "onward")
    player = signed_in(page)
    (game,) = eventually(lambda: lessons(api, player))

    def is_gently_refused(key, word):
        before = game.view()["seq"]
        page.locator(f'[data-key="{key}"]').click()
        expect(page.get_by_text(word)).to_be_visible()
        assert game.view()["seq"] == before

    is_gently_refused("draw", "No harm done")
    is_gently_refused("challenge-1", "nobody has cheated")
    learner.inspect("lesson")
    follow(page, "suit or rank", "hearts-9", "main")
    follow(page, "same rank")
    page.locator("[data-pointed]").drag_to(page.locator(".pile"))
    follow(page, "nothing fits", "draw")
    follow(page, "A seven makes you draw")
    page.reload()
    follow(page, "A seven makes you draw", "acorns-7", "main")
    follow(page, "An ace stops you", "draw")
    follow(page, "Keep the ober")
    choose(page, "leaves-8")
    is_gently_refused("main", "Not that one")
    follow(page, "Keep the ober", "leaves-9", "main")
    follow(page, "down to one card", "leaves-8")
    expect(page.locator("[data-pointed]")).to_contain_text("Last card!")
    press(page, "Lay")  # and not the call that is pointed at
    press(page, "Keep quiet")
    follow(page, "You hold one card", "call")
    follow(page, "Close the round", "main")
    expect(page.get_by_role("dialog")).to_contain_text("70")
    expect(page.get_by_role("dialog")).to_contain_text("The eight of hearts costs 50.")
    press(page, "Play on")
    follow(page, "dealt just one card", "onward")
    follow(page, "An unter (U) is wild", "bells-unter", "main")
    is_gently_refused("king", "name ten: you hold two")
    follow(page, "name ten", "main", "10")
    follow(page, "both tens", "hearts-10", "bells-10", "main")
    follow(page, "Fero himself", "fero", "main")
    follow(page, "does not fit")
    expect(page.locator(".foot .prompt")).to_be_hidden()  # it would say to lay or draw
    is_gently_refused("draw", "gets away with it")
    is_gently_refused("challenge-1", "wrong player")
    follow(page, "does not fit", "challenge-2")
    expect(page.get_by_role("heading", level=1)).to_contain_text("you win!")
    expect(page.locator('.caught [data-card="hearts-9"]')).to_be_visible()

    assert game.view()["practice"]  # and so in no rating or statistic
    assert game.view()["result"]["places"] == [1, 2, 3]
    record = ok(api.get(f"{game.path}/record", player))
    faults = [(e["seat"], e["fault"]) for e in record["events"] if e.get("fault")]
    assert faults == [(2, "does_not_fit"), (0, "does_not_fit")]  # the cheat's, and its challenge
    assert ok(api.get("/v1/debts", player))["items"] == []

    press(page, "Play against beginners")
    page.wait_for_url("**/game/*")
    view = game_of(api, page).view()
    assert not view["practice"]
    assert [seat.get("level") for seat in view["seats"]] == [None, "beginner", "beginner"]
    assert view["settings"]["break_seconds"] == 60  # time to read a first count
    expect(learner.open("/").get_by_label("How well the bots play")).to_have_value("beginner")


def test_a_lesson_is_carried_on_from_anywhere_and_can_be_ended_and_taken_again(api, visitor):
    player = api.player()
    page = newcomer(visitor, player, size={"width": 320, "height": 568}).page
    for width, height in (568, 320), (320, 568):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("link", name="Learn by playing")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Learn by playing").click()
    press(page, "Deal me in")
    page.locator('[data-key="onward"]').dblclick()
    follow(page, "suit or rank", "hearts-9", "main")
    follow(page, "same rank")
    for part in (".coach", ".actions"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    (first,) = eventually(lambda: lessons(api, player))

    press(page, "This table")
    page.get_by_role("dialog").get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Carry on learning").click()
    follow(page, "same rank")
    page.goto(f"/#/game/{first.id}")  # as a list of games would
    page.wait_for_url("**/learn")
    follow(page, "same rank")

    press(page, "End the lesson")
    page.get_by_role("dialog").get_by_role("button", name="End the lesson").click()
    page.get_by_role("link", name="Guided game").click()
    press(page, "Deal me in")
    follow(page, "Starting cards are the score")
    assert first.view()["status"] == "finished"

    (second,) = eventually(lambda: [game for game in lessons(api, player) if game.id != first.id])
    ok(second.send(0, "play", "leaves-8"))  # from another client, and off the lesson's path
    follow(page, "start again", "onward")
    expect(page.get_by_role("button", name="Deal me in")).to_be_visible()
    assert second.view()["status"] == "finished"
