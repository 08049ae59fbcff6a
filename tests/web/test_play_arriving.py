"""The ways to a table."""

from datetime import datetime
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.service.leagues.club import Club, game_at
from tests.service.positions import QUIET_HANDS
from tests.support.api import Game, ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import press
from tests.web.playing import dealt, game_of, in_streams, look, revealed, seated, secrets

_TRANSFERRED = """[...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].reduce((sum, e) => sum + e.transferSize, 0)"""
_JOIN_AGAIN = "async (id) => void (await (await import('/web/core/api.js')).client().join(id))"


def test_a_name_and_a_tap_start_a_game_with_bots_in_under_200_kb(api, visitor, record_property):
    vera = visitor()
    page = vera.open("/")
    page.get_by_label("Your name").fill("Věra")
    look(vera, "home")
    press(page, "Play against bots")
    expect(page.locator(".seat .bot")).to_have_text(["bot · regular"] * 3)
    expect(page.locator(".hand button").first).to_be_visible()
    transferred = page.evaluate(_TRANSFERRED)
    record_property("first_load_bytes", transferred)
    assert 20_000 < transferred < 200_000
    game = game_of(api, page)
    assert revealed(game) == [0]
    assert game.view()["settings"]["break_seconds"] == 60
    [deal] = [event for event in game.events() if event["type"] == "round_dealt"]
    assert deal["hash"] in page.evaluate("key => localStorage[key]", f"fero.game.{game.id}")
    assert not page.evaluate("performance.getEntries().some((e) => e.name.includes('noble'))")

    press(page, "This table")
    expect(page.get_by_role("link", name="How to play")).to_be_visible()
    look(vera, "menu")


def test_a_friend_follows_the_link_and_a_bot_takes_the_last_seat(api, visitor):
    vera, honza = visitor(), visitor(locale="cs-CZ")
    honza.context.add_init_script("delete Crypto.prototype.subtle")  # as on plain http
    page = vera.open("/")
    page.get_by_label("Your name").fill("Věra")
    page.get_by_text("Table settings").click()
    page.get_by_role("combobox", name="Players").select_option("3")
    page.get_by_label("Played for").fill("a round of rum")
    page.get_by_text("House rules").click()
    page.get_by_label("Starting cards").select_option("6")
    page.get_by_label("Break to read").select_option("20")
    look(vera, "home-settings")
    press(page, "Invite friends")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.evaluate("delete Navigator.prototype.clipboard")  # as on plain http
    press(page, "Copy")
    expect(page.locator(".toast")).to_have_text("Copied.")

    honza.page.goto(page.get_by_role("textbox", name="Link").input_value())
    honza.page.get_by_label("Tvoje jméno").fill("Honza")
    expect(honza.page.locator(".house-rule")).to_have_count(2)
    look(honza, "join-cs")
    press(honza.page, "Přisednout")
    expect(page.get_by_role("heading", level=1)).to_have_text("Waiting for one more")
    expect(honza.page.locator(".house-rule")).to_have_text(["6 karet na začátku", "přestávka 20 s"])
    page.get_by_label("How well the bots play").select_option("beginner")
    look(vera, "waiting")
    press(page, "Start with bots")
    expect(honza.page.get_by_role("toolbar", name="Tvoje karty")).to_be_visible()
    expect(honza.page.locator(".seat .bot")).to_have_text("bot · nováček")
    expect(page.locator(".near .tally i")).to_have_count(6)
    assert revealed(game_of(api, page)) == [0, 1]


def test_an_invitation_arrives_at_home_and_its_table_can_be_left(api, visitor):
    game = api.game(joined=1, rules={"stops_stack": True})
    guest = api.player("Honza")
    api.game(players=[guest, api.player("Lída"), api.player("Bohouš")])
    host, honza = visitor(game.player(0)), visitor(guest)
    expect(honza.open("/").get_by_text("Lída, Bohouš")).to_be_visible()
    host.open(f"/game/{game.id}").get_by_text("Invite by login").click()
    host.page.get_by_label("Their login").fill(guest.id)
    press(host.page, "Invite")
    expect(honza.page.get_by_text("invites you to a game")).to_be_visible()
    expect(honza.page.get_by_role("link", name="stops stack")).to_be_visible()
    look(honza, "home-returning")

    press(honza.page, "Join")
    expect(host.page.locator(".chairs")).to_contain_text("Honza")
    press(honza.page, "Leave")
    expect(honza.page.get_by_role("button", name="Quick match")).to_be_visible()
    expect(host.page.locator(".chairs")).not_to_contain_text("Honza")


def test_home_tells_of_a_game_that_ended_while_offline_and_not_of_its_start(api, visitor):
    players = [api.player() for _ in range(3)]
    ok(api.game(joined=1).post("invitations", 0, {"player": players[1].id}))
    honza = visitor(players[1])
    honza.page.clock.install()
    said = honza.open("/").locator(".unseen[aria-live]")
    expect(honza.page.get_by_role("main").get_by_role("button", name="Decline")).to_be_visible()
    honza.page.clock.fast_forward(10_000)

    honza.expect_failed_request("ERR_INTERNET_DISCONNECTED")
    honza.context.set_offline(True)
    ok(api.game(players=players).send(0, "resign"))
    honza.context.set_offline(False)

    expect(said).to_have_text("A game of yours has ended.")


def test_back_cancels_a_quick_match_and_the_next_one_starts_with_bots(api, visitor):
    player = api.player()
    vera = visitor(player)
    page = vera.open("/")
    page.get_by_text("House rules").click()
    page.get_by_label("An eight answers an eight").check()
    press(page, "Quick match")
    expect(page.locator(".terms")).to_contain_text("public")
    expect(page.locator(".house-rule")).to_have_text("eight on eight")
    [listed] = ok(api.get("/v1/games", player, mine=True))["items"]
    game = Game(api, listed["id"], [player])
    assert game.events()[-1]["entropy_hash"] in secrets(page)[0]
    look(vera, "quick-match")

    with page.expect_response("**/leave"):
        page.go_back()
    assert game.view()["status"] == "abandoned"

    page.get_by_label("How well the bots play").select_option("beginner")
    press(page, "Quick match")
    press(page, "Start now with bots")
    expect(page.locator(".seat .bot")).to_have_text(["bot · beginner"] * 3)


def test_an_invite_stops_offering_a_seat_once_the_table_is_full(api, visitor):
    game = api.game(joined=2, players=[api.player(), api.player("Robot", bot=True), api.player()])
    late = visitor()
    page = late.open(f"/join/{game.id}?invite={game.invite}")
    expect(page.locator(".chairs li").nth(1)).to_contain_text("third-party bot")
    look(late, "invited")

    ok(game.join(2))
    late.come_back()

    expect(page.get_by_role("heading", level=1)).to_have_text("This game has started without you.")
    expect(page.get_by_role("button", name="Take a seat")).to_be_hidden()
    look(late, "invited-too-late")
    page.get_by_role("link", name="Start a game of your own").click()
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()


def test_home_folds_away_quiet_games_and_older_ones_with_bots_and_gives_them_up(api, visitor):
    player = api.player()
    quiet = api.game(joined=2, players=[api.player("Honza"), player])
    older, newer = [api.game(joined=1, players=[player], turn_seconds=None) for _ in range(2)]
    for game in (older, newer):
        ok(game.post("bots", 0, {}))
    vera = visitor(player)
    in_streams(vera, f'"id":"{quiet.id}"', f'"id":"{quiet.id}","idle_since":"2026-01-01T20:00:00Z"')
    page = vera.open("/")

    page.get_by_text("2 games left unfinished").click()
    live = page.locator("section.situation").get_by_role("link")
    expect(live).to_have_attribute("href", f"#/game/{newer.id}")
    look(vera, "home-unfinished")
    press(page, "Give them all up")
    press(page, "Give up")

    expect(page.get_by_text("left unfinished")).to_be_hidden()
    assert len(quiet.view()["seats"]) == 1
    assert [game.view()["status"] for game in (older, newer)] == ["finished", "playing"]


def test_home_does_not_take_someone_who_has_played_for_a_newcomer(api, visitor):
    player = api.player()
    for _ in range(3):
        game = api.game(joined=1, players=[player])
        ok(game.post("bots", 0, {}))
        ok(game.send(0, "resign"))

    page = visitor(player).open("/")

    expect(page.get_by_role("link", name="How to play")).to_be_visible()
    expect(page.get_by_text("New to Fero?")).to_be_hidden()


def test_an_entrant_goes_from_home_to_their_table_and_checks_in(api, visitor):
    tournament = new_tournament(api, entrants=3, venue="online")
    (table,) = tournament.seat()
    entrant = visitor(tournament.game(table).player(0))
    page = entrant.open("/")
    page.get_by_role("link", name="To your table").click()
    back = page.get_by_role("link", name="To the tournament")
    expect(back).to_have_attribute("href", f"#/tournament/{tournament.id}")
    expect(page.get_by_text("is left out of this game")).to_be_visible()
    look(entrant, "check-in")
    press(page, "Check in")
    expect(page.get_by_role("heading", level=1)).to_have_text("Waiting for 2 more")
    for seat in (1, 2):
        ok(tournament.game(table).post("join", seat))
    expect(page.locator(".hand button")).to_have_count(5)
    assert revealed(tournament.game(table)) == [0]


def test_a_member_looks_in_at_a_fixture_checks_in_and_out_and_comes_back(api, cluster, visitor):
    club = Club(api, cluster[0].urls.database)
    fixtures = club.fixtures()
    club.settle()
    game = game_at(club, *fixtures.tables())
    member = visitor(game.player(0))
    page = member.open(fixtures.path.replace("/v1/tournaments", "/tournament"))
    check_in = page.get_by_role("button", name="Check in")
    until = datetime.fromisoformat(game.view()["tournament"]["check_in_until"]).astimezone()

    page.get_by_role("link", name="Go to your table").click()
    expect(page.get_by_text(f"A check-in lasts until {until:%b} {until.day},")).to_be_visible()
    member.open("/")
    member.open(f"/join/{game.id}")
    expect(check_in).to_be_visible()
    assert game.view()["seq"] == 1
    look(member, "fixture")

    check_in.click()
    expect(page.get_by_text("You are checked in")).to_be_visible()
    look(member, "fixture-checked-in")
    press(page, "Check out")
    expect(check_in).to_be_visible()
    for seat in (1, 2):
        ok(game.join(seat))
    expect(page.get_by_role("heading", level=1)).to_have_text("Waiting for one more")

    check_in.click()
    expect(page.locator(".hand button")).to_have_count(5)
    assert revealed(game) == [0]


def test_the_secret_that_counts_outlasts_a_second_join_and_is_revealed_from_home(api, visitor):
    game = api.game(4, joined=1, public=True, rules={"rounds": 5})
    honza = visitor(game.player(1))
    page = honza.open("/lobby")
    page.evaluate("localStorage['fero.entropy.old'] = JSON.stringify({entropy: 'ab', madeAt: 1})")
    listed = page.locator(".listed-game", has=page.locator(f'[data-key="{game.id}"]'))
    expect(listed.get_by_role("link", name="5 deals at most")).to_be_visible()
    look(honza, "lobby-house-rules")
    listed.get_by_role("link", name="Join").click()
    expect(page.get_by_role("heading", name="House rules")).to_be_visible()
    look(honza, "join-house-rules")
    press(page, "Take a seat")
    expect(page.locator(".chairs")).to_contain_text("you")
    honza.open(f"/join/{game.id}")
    page.wait_for_url(f"**/game/{game.id}")
    page.evaluate(_JOIN_AGAIN, game.id)
    kept = secrets(page)
    assert len(kept) == 2
    honza.open("/")
    page.reload()

    secret = bytes(32)
    ok(game.post("join", 2, {"entropy_hash": sha256(secret).hexdigest()}))
    host = visitor(game.player(0))
    with page.expect_response("**/reveal"):
        press(host.open(f"/game/{game.id}"), "Start with 3")
    expect(host.page.get_by_role("heading", level=1)).to_have_text("Shuffling the cards…")
    ok(game.post("reveal", 2, {"entropy": secret.hex()}))
    expect(host.page.get_by_text("Round 1 of 5")).to_be_visible()
    assert revealed(game) == [1, 2]
    assert len(secrets(page)) == 1


@pytest.mark.parametrize(
    ("way", "seats"), [("Start with 3", 3), ("Start with bots in their seats", 5)]
)
def test_a_rematch_goes_ahead_and_tells_those_left_out(api, visitor, way, seats):
    game = dealt(api, *QUIET_HANDS, "acorns-9", "acorns-10", top="hearts-ober", public=True)
    for seat in (0, 1, 2):
        ok(game.send(seat, "resign"))
    vera, bohous = seated(visitor, game, 0), seated(visitor, game, 3)
    press(vera.page, "Rematch")
    expect(vera.page.get_by_role("heading", level=1)).to_have_text("Waiting for 4 more")
    rematch = game_of(api, vera.page)
    kveta = visitor(game.player(4)).open(f"/game/{rematch.id}")
    expect(kveta.get_by_role("button", name="Count me in")).to_be_visible()
    for seat in (1, 2):
        ok(game.post("rematch", seat))
    expect(bohous.page.get_by_text("want a rematch")).to_be_visible()
    expect(vera.page.get_by_role("heading", level=1)).to_have_text("Waiting for 2 more")
    look(vera, "rematch-short")
    press(vera.page, way)
    expect(vera.page.locator(".seat")).to_have_count(seats)
    for page in (bohous.page, kveta):
        expect(page.get_by_text("The rematch has gone ahead without you")).to_be_visible()
    expect(bohous.page.get_by_role("button", name="Rematch")).to_be_hidden()
