"""How the table looks and sounds."""

from playwright.sync_api import expect

from domain.game.cards import DECK
from tests.support.api import ok
from tests.web.browsing import DESKTOP, PHONE, press
from tests.web.playing import choose, dealt, expect_on_top, seated

NAMES = ["Čeněk", "Ďáblice Šťastná-Nováková", "Lída", "Bohouš", "Květa"]
SCREENS = [{"width": w, "height": h} for w, h in [(320, 568), (568, 320), (667, 375)]]

# What is off the screen or under something else, of all that a turn needs.
OUT_OF_SIGHT = """[
  ...document.querySelectorAll(
    ".seat .score, .challenge, .pile, .asks p:first-child, .prompt, .hand, .actions button")
].filter((part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
    || !part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
}).map((part) => part.className)"""

# The line for a seven that is laid on a penalty of eight, as one may be after a reshuffle.
FIFTH_SEVEN = """(async () => {
  const [{ line }, { Pack }] =
    await Promise.all([import("/web/moves/line.js"), import("/web/play/pack.js")]);
  const pack = new Pack(await (await fetch("/v1/cards")).json());
  const view = { round: { turn: 0, penalty: { rank: "7", cards: 8 } } };
  const { element, describe } = line();
  describe({ view, pack, you: { seat: 0, hand: [] } }, { raised: ["bells-7"], main: {} }, {});
  return element.textContent;
})()"""

LISTEN = """window.heard = [];
navigator.vibrate = () => heard.push("buzz");
for (const [kind, name] of [[OscillatorNode, "note"], [AudioBufferSourceNode, "flick"]])
  kind.prototype.start = () => heard.push(name);
OscillatorNode.prototype.stop = () => {};
Object.defineProperty(AudioContext.prototype, "state", { value: "running" });"""


def crowded(api):
    """Five seats, of which the second holds twenty cards."""
    others = ["leaves-7 bells-king", "acorns-king bells-7", "bells-10 bells-9", "bells-8"]
    rest = [card for card in DECK if card not in " ".join([*others, "leaves-9"]).split()]
    hands = others[0], " ".join(rest[-20:]), *others[1:]
    return dealt(api, *hands, top="leaves-9", names=NAMES, public=True, turn_seconds=60)


def expect_all_in_sight(page):
    page.evaluate(
        "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
    )
    assert page.evaluate(OUT_OF_SIGHT) == [], page.viewport_size
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.viewport_size


def test_five_seats_and_twenty_cards_are_in_sight_on_any_screen(api, visitor, operator):
    game = crowded(api)
    ok(game.send(0, "play", "leaves-7", call=True))
    person = seated(visitor, game, 1, locale="cs-CZ")
    page = person.page
    expect(page.locator(".hand button")).to_have_count(20)
    expect(page.locator(".just-moved")).to_contain_text("Čeněk")
    for size in [*SCREENS, DESKTOP, PHONE]:
        page.set_viewport_size(size)
        expect_all_in_sight(page)
    person.inspect("twenty-cards")

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    ok(game.post("pause", operator))
    ok(game.post("look", operator))
    expect(page.locator(".dispute-bar")).to_be_visible()
    for size in [*SCREENS, PHONE]:
        page.set_viewport_size(size)
        expect_all_in_sight(page)

    assert len(set(page.locator(".face").evaluate_all("all => all.map((f) => f.outerHTML)"))) == 5
    page.locator(".table-menu").click()
    page.get_by_role("link", name="Domů").click()
    expect(page.get_by_role("banner")).to_be_visible()


def test_a_watcher_has_no_seat_and_reads_the_score(api, visitor):
    game = crowded(api)
    watcher = seated(visitor, game, None)
    page = watcher.page
    expect(page.get_by_text("You are watching")).to_be_visible()
    expect(page.locator(".far .seat")).to_have_count(5)
    expect(page.locator(".near, .challenge, [data-key=stock]")).to_have_count(0)

    ok(game.send(0, "draw"))
    cenek = page.get_by_role("group", name="Čeněk")
    expect(cenek).to_contain_text("Drew 1")
    expect(cenek.get_by_label("3 cards in hand")).to_have_text("3")
    expect(cenek.get_by_label("2 starting cards")).to_have_text("Score 2")
    expect(page.get_by_role("group", name=NAMES[1]).locator(".turn-clock")).to_be_visible()

    press(page, "Score = starting cards None left, and you lose")
    rows = page.get_by_role("dialog").get_by_role("listitem")
    expect(rows.last).to_contain_text("Květa1 starting card1 card in handOne lost round from")
    dealer = NAMES[game.view(1)["round"]["dealer"]]
    expect(rows.filter(has_text="Dealt this round, and wears the “D”")).to_contain_text(dealer)
    ok(game.send(1, "draw"))
    expect(rows.first).to_contain_text("20 starting cards21 cards in hand")
    watcher.inspect("scoreboard")


def test_the_table_is_told_what_happened_without_rule_numbers(api, visitor):
    hands = "hearts-unter bells-8 bells-9", "fero acorns-8 acorns-9", "leaves-9 leaves-ober"
    game = dealt(api, *hands, rules={"false_challenge": "draw"})
    page = seated(visitor, game, 0).page
    ok(game.send(1, "challenge", seat=2))
    told = "Honza draws 1 card. That is the price of the false challenge."
    expect(page.locator(".toast")).to_contain_text(told)
    expect(page.locator(".log li").last).to_have_text(told)

    ok(game.send(0, "play", "hearts-unter", rank="king"))
    ok(game.send(1, "play", "fero"))
    expect(page.locator(".toast")).to_have_text("Fero! Everyone passes their hand on.")
    expect(page.locator(".toast")).to_be_in_viewport(ratio=1)
    ok(game.send(2, "draw"))
    expect(page.locator(".near .on-turn")).to_be_visible()
    line = page.locator(".card-line")
    expect(line).to_contain_text("A new hand! Fero, the jester")
    page.locator('[data-key="pile"]').click()
    expect(line).to_contain_text("Laid alone, he makes everyone pass their hand on.")
    choose(page, "leaves-ober")
    expect(line).to_contain_text("Not wild while an unter")
    press(page, "Draw")
    expect(line).to_contain_text("Points are bad")
    press(page, "What happened")
    expect(page.get_by_role("dialog")).to_contain_text("Honza lays Fero")
    assert "draws 8," in page.evaluate(FIFTH_SEVEN)


def test_a_turn_sounds_and_vibrates_until_that_is_switched_off(api, visitor):
    game = dealt(api, "hearts-10 bells-8 bells-9", "acorns-8 acorns-9", "leaves-9 leaves-10")
    vera = visitor(game.player(0))
    vera.context.add_init_script(LISTEN)
    page = vera.open("/lobby")
    page.get_by_role("heading", level=1).click()  # a browser is silent until the first tap
    assert page.evaluate("heard") == []
    vera.open(f"/game/{game.id}")
    expect(page.locator(".near .on-turn")).to_be_visible()
    assert set(page.evaluate("heard.splice(0)")) == {"note", "buzz"}

    def heard_until_her_turn():
        ok(game.send(1, "draw"))
        ok(game.send(2, "draw"))
        expect(page.locator(".near .on-turn")).to_be_visible()
        return set(page.evaluate("heard"))

    choose(page, "hearts-10")
    press(page, "Lay")
    expect_on_top(page, "hearts-10")
    assert page.evaluate("heard") == ["flick"]
    assert heard_until_her_turn() == {"flick", "note", "buzz"}

    press(page, "This table")
    expect(page.get_by_role("dialog")).to_contain_text("loses it. You hold 17 points.")
    page.get_by_role("switch", name="Sound and vibration").uncheck()
    page.reload()
    press(page, "Draw")
    expect(page.locator(".near")).to_contain_text("Drew 1")
    assert heard_until_her_turn() == set()
