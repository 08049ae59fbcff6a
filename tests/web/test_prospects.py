"""A tournament tells each entrant how they stand."""

from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.tournaments import new_tournament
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
