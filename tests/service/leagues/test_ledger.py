"""Statistics, and who owes whom."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from unittest.mock import ANY

from domain.instants import as_datetime
from infra.database import open_database
from infra.projections import results
from infra.projections.debts import stream_of
from infra.stored_streams import load_games
from infra.stores.accounts import ERASED_NAME
from service.audit import games
from service.audit.read_models import stale
from service.engine.rebuild import rebuild
from service.games.aggregate import GAMES
from tests.service.leagues.club import commit_fault, rule
from tests.support.api import ok, refusal
from tests.support.postgres import sql


def faults(statistics):
    return [statistics[f"faults_{kind}"] for kind in ("made", "punished", "caught")]


def test_statistics_count_places_in_one_league_or_everywhere_but_never_practice(club):
    club.match("abc")
    club.evening("bca")
    club.match("bac", league=None)
    club.match("abc", practice={})

    everywhere, here = club.statistics("a"), club.statistics("a", league=club.id)

    assert (everywhere["games"], everywhere["places"]) == (3, [1, 1, 1, 0, 0])
    assert (here["games"], here["places"], here["mean_points"]) == (2, [1, 0, 1, 0, 0], 0.5)


def test_those_who_share_a_place_share_its_points_in_their_statistics(club):
    club.tournament("abc").result("abc", places=[1, 1, 3])

    assert [club.statistics(name)["mean_points"] for name in "abc"] == [0.75, 0.75, 0]


def test_faults_are_counted_only_once_the_game_is_over(club):
    before = [club.statistics(name) for name in "abc"]
    game = club.game()
    commit_fault(game, 1)
    ok(game.send(0, "challenge", seat=1))
    commit_fault(game, 1)
    assert [club.statistics(name) for name in "abc"] == before

    ok(game.send(2, "resign"))
    assert [faults(club.statistics(name)) for name in "abc"] == [[0, 0, 1], [2, 1, 0], [0, 0, 0]]


def test_last_place_owes_the_winner_and_both_see_it(club):
    game = club.match("abc")

    (debt,) = club.items("debts")

    assert (club.debts(), debt["source"], debt["forfeit"]) == (["c>a"], game.id, None)
    own = [ok(club.api.get("/v1/debts", club[name]))["items"] for name in "abc"]
    assert own == [[debt | {"may_mark": True}], [], [debt]]


def test_at_a_table_of_five_the_bottom_two_treat_the_top_two(new_club):
    club = new_club("abcde")
    club.evening("abcde")

    assert club.debts() == ["d>b", "e>a"]


def test_only_the_creditor_marks_a_debt_paid_and_can_take_that_back(club):
    club.evening("abc")
    (debt,) = club.items("debts", club["a"])

    for other in (club["b"], club["c"], club.host):
        assert refusal(club.pay(debt, other)) == (403, "forbidden")
    paid = ok(club.pay(debt, club["a"]))
    marked = {"marked_by": debt["creditor"], "marked_by_name": "a", "marked_at": ANY}
    assert paid == debt | {"paid": True, **marked}
    assert ok(club.pay(debt, club["a"])) == paid
    assert (club.debts(), club.debts(paid=True)) == ([], ["c>a"])

    ok(club.pay(debt, club["a"], False))
    assert (club.debts(), club.debts(paid=True)) == (["c>a"], [])


def test_each_change_of_a_mark_is_one_event_with_who_and_when(club, other_node, database):
    club.evening("abc")
    (debt,) = club.items("debts", club["a"])
    path, creditor = f"/v1/debts/{debt['id']}/payment", club["a"]

    def tap_twice_on_each_node(paid):
        def tap(node):
            return ok(node.request("PUT", path, creditor, json={"paid": paid}))

        with ThreadPoolExecutor() as pool:
            first, *others = pool.map(tap, [club.api, other_node] * 2)
        assert others == [first] * 3
        assert club.items("debts", creditor, paid=paid) == [first]
        return first

    assert (debt["marked_by"], debt["marked_at"]) == (None, None)
    assert tap_twice_on_each_node(False) == debt
    marks = [tap_twice_on_each_node(True), tap_twice_on_each_node(False)]

    query = "SELECT body FROM events WHERE stream = $1 ORDER BY seq"
    events = [json.loads(body) for (body,) in sql(database, query, stream_of(debt["id"]))]
    assert events == [
        {"type": type_, "debt": debt["id"], "by": creditor.id, "at": ANY}
        for type_ in ("debt_paid", "payment_taken_back")
    ]
    assert [(mark["marked_by"], datetime.fromisoformat(mark["marked_at"])) for mark in marks] == [
        (debt["creditor"], as_datetime(event["at"])) for event in events
    ]


def test_an_export_holds_the_marks_that_a_player_made(club):
    club.evening("abc")
    debt = ok(club.pay(club.items("debts")[0], club["a"]))

    own, other = (ok(club.api.get("/v1/players/me/export", club[n]))["data"] for n in "ac")
    assert own["payments"] == [{"debt": debt["id"], "paid": True, "marked_at": ANY}]
    assert other["payments"] == []


def test_erasing_whoever_marked_a_debt_takes_their_name_off_the_mark(club):
    club.evening("abc")
    ok(club.pay(club.items("debts")[0], club["a"]))

    ok(club.api.delete("/v1/players/me", club["a"]))

    (debt,) = club.items("debts", paid=True)
    assert debt["marked_by"] == {"id": club["a"].id, "name": ERASED_NAME}


def test_a_game_a_tournament_and_fixtures_may_each_name_a_forfeit(club):
    club.match(forfeit="kofola")
    club.evening("abc", forfeit="utopenec")
    club.fixtures(venue="offline", forfeit="nádobí").result("abc")

    assert [debt["forfeit"] for debt in club.items("debts")] == ["nádobí", "utopenec", "kofola"]


def test_practice_and_house_bots_leave_no_debt(club):
    club.match(practice={})
    game = club.game(joined=1, pause_seconds=3)
    ok(game.post("bots", 0))
    ok(game.send(0, "resign"))

    assert club.debts() == []


def test_a_paid_debt_stays_paid_while_rulings_take_it_away_and_bring_it_back(club, operator):
    game = club.match("abc")
    (debt,) = club.items("debts")
    ok(club.pay(debt, club["a"]))

    def books():
        paid = [(each["id"], each["owed"]) for each in club.items("debts", paid=True)]
        return club.debts(), paid, club.statistics("a")["places"][:3]

    dispute = rule(game, operator, "amend", places=[3, 1, 2])
    assert books() == (["a>b"], [(debt["id"], False)], [0, 0, 1])
    (never_paid,) = club.items("debts")
    rule(game, operator, "void", dispute)
    assert books() == ([], [(debt["id"], False)], [0, 0, 0])
    assert faults(club.statistics("b")) == [0, 0, 0]
    assert refusal(club.pay(never_paid, club["b"])) == (404, "not_found")
    assert ok(club.api.get("/v1/players/me/export", club["b"]))["data"]["debts"] == []
    rule(game, operator, "dismiss", dispute)
    assert books() == ([], [(debt["id"], True)], [1, 0, 0])


def test_a_debt_that_is_no_longer_owed_does_not_open_when_its_payment_is_undone(club, operator):
    game = club.match("abc")
    debt = ok(club.pay(club.items("debts")[0], club["a"]))
    rule(game, operator, "void")

    for _ in range(2):
        ok(club.pay(debt, club["a"], False))
    assert (club.debts(), club.debts(paid=True)) == ([], [])

    ok(club.pay(debt, club["a"]))
    assert (club.debts(), club.debts(paid=True)) == ([], ["c>a"])


async def test_a_rebuild_gives_the_same_debts_and_the_audit_checks_them(club, operator, database):
    def rows():
        return sql(database, "SELECT * FROM debts WHERE source = $1 ORDER BY id", game.id)

    async def finding():
        (stored,) = await load_games(pool, [game.id])
        return games.finding(stored, [seal.public_key for seal in stored.seals.values()])

    game = club.match("abc")
    dispute = rule(game, operator, "amend", places=[3, 1, 2])
    ok(club.pay(club.items("debts")[0], club["b"]))
    rule(game, operator, "amend", dispute, places=[2, 3, 1])
    before = rows()
    assert sorted((row["owed"], row["paid"]) for row in before) == [(0, 0), (0, 1), (1, 0)]

    async with open_database(database) as pool:
        assert await finding() is None
        sql(database, "UPDATE debts SET owed = true WHERE source = $1", game.id)
        assert await finding() == stale("debts")
        await rebuild(pool, GAMES, game.id)
    assert rows() == before


def test_a_payment_stays_with_its_debtor_when_a_correction_changes_who_was_absent(new_club):
    club = new_club("abcd")
    evening = club.tournament("abcd")
    first, second, third, fourth = evening.tables()[0]["names"]
    evening.result([first, second, third])
    ok(club.pay(club.items("debts")[0], club[first]))

    evening.result([first, second, fourth])
    assert (club.debts(), club.debts(paid=True)) == ([f"{fourth}>{first}"], [f"{third}>{first}"])
    assert not club.items("debts", paid=True)[0]["owed"]

    evening.result([first, second, fourth, third])
    assert (club.debts(), club.debts(paid=True)) == ([], [f"{third}>{first}"])


def test_the_ledger_comes_in_pages_newest_first(new_club):
    club = new_club("abcde")
    club.evening("abcde")
    club.evening("abc")

    pages, after = [], {}
    for _ in range(3):
        page = ok(club.api.get(f"{club.path}/debts", limit=1, **after))
        pages, after = pages + page["items"], {"after": page["next"]}

    assert (pages, after) == (club.items("debts"), {"after": None})
    assert pages[0]["debtor"]["name"] == "c"


def test_a_crowd_of_readers_shares_the_sums_of_a_league(club, monkeypatch):
    club.match("abc")
    sums, league_totals = [], results.league_totals

    async def slow(*arguments):
        sums.append(await asyncio.sleep(0.3))
        return await league_totals(*arguments)

    monkeypatch.setattr(results, "league_totals", slow)
    with ThreadPoolExecutor(12) as readers:
        replies = [*readers.map(club.api.get, [f"/v1/leagues/{club.id}/statistics"] * 12)]

    assert [ok(reply)["games"] for reply in replies] == [1] * 12
    assert len(sums) < 6
