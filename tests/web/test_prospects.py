"""A tournament tells each entrant how they stand."""

import re

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
from tests.web.browsing import follow
from tests.web.hosting import open_event


def test_a_knockout_tells_who_waits_who_is_out_and_where_each_came(api, visitor):
    t = new_tournament(api, entrants=6, format="knockout")
    first, second = t.seat()
    winner, _, loser = (t.players[entrant] for entrant in first["entrants"])
    won, lost = (open_event(visitor(who), "Friday").get_by_role("main") for who in (winner, loser))

    ok(t.result(first))
    expect(won).to_contain_text("Who goes on is known once the others")
    ok(t.result(second))
    expect(won).to_contain_text("You go on!")
    expect(lost).to_contain_text("You are knocked out.")
    expect(lost.get_by_role("button", name="Withdraw")).to_have_count(0)

    (final,) = t.seat()
    expect(won).to_contain_text("You are at table 1")
    champion = first["entrants"][0]
    ok(t.result(final, *(1 if entrant == champion else 2 for entrant in final["entrants"])))
    expect(won).to_contain_text("you have won it!")
    rank = next(row["rank"] for row in t.standings() if row["name"] == loser.name)
    expect(lost).to_contain_text(f"You took place {rank} of 6.")


def test_a_finalist_is_called_from_the_last_games_result_to_check_in(api, visitor):
    t = new_tournament(api, entrants=6, format="knockout", venue="online", auto_advance=True)
    first, second = t.seat()
    finalist = visitor(t.play(first).player(0))
    page = open_event(finalist, "Friday")
    follow(page, "See the game")
    expect(page.get_by_role("link", name="Replay")).to_be_visible()

    beaten = visitor(t.game(second).player(2)).open("/")
    follow(beaten, "Lobby")
    expect(beaten.locator(".call-bar")).to_contain_text("Check in")

    t.play(second)
    expect(beaten.locator(".call-bar")).to_contain_text("A tournament goes on without you.")
    follow(beaten.locator(".call-bar"), "Show me")
    expect(beaten.get_by_role("main")).to_contain_text("You are knocked out.")
    expect(page.locator(".call-bar")).to_contain_text(re.compile(r"Check in .* \d+:\d\d"))
    finalist.inspect("call-to-final")
    follow(page.locator(".call-bar"), "Go there")

    expect(page).to_have_url(re.compile(t.tables(2)[0]["game"]))
