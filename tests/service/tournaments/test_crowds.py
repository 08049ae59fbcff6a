"""Many readers cost a tournament one reply, and no reply or message grows without a bound."""

import json
from contextlib import ExitStack

import pytest

from service.engine import long_work
from service.tournaments import feeds, queries, rankings, standings_queries
from service.tournaments.round_scheduler import RoundScheduler
from tests.support.api import ok
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

READERS = 5


@pytest.fixture
def t(api):
    t = new_tournament(api, table_size=3)
    names = "\n".join(f"Hráč {n},{'Šťastní' if n < 2 else 'Bobři'}" for n in range(12))
    ok(t.upload(f"Name,Club\n{names}".encode()))
    for table in t.seat():
        ok(t.result(table))
    return t


@pytest.fixture
def calls(monkeypatch):
    def count(module, name):
        made, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args: made.append(args) or real(*args))
        return made

    return count


def read(t, part, **query):
    return t.get(part, by=None, params=query)


@pytest.mark.parametrize("large", [False, True], ids=["on the loop", "off it"])
def test_standings_are_built_once_for_all_until_they_change(api, t, calls, monkeypatch, large):
    monkeypatch.setattr(long_work, "FEW", 0 if large else 1000)
    ranked, encoded = calls(rankings, "standings"), calls(standings_queries, "_within")
    table = t.tables()[0]

    with ExitStack() as stack:
        path = f"{t.path}/standings/stream"
        streams = [stack.enter_context(api.stream(path, api.player())) for _ in range(READERS)]
        before = [*map(next, streams), *(read(t, "standings") for _ in range(READERS))]
        ok(t.result(table, 3, 2, 1))
        after = [*map(next, streams), *(read(t, "standings") for _ in range(READERS))]

    seen = [[message["items"] for message in messages] for messages in (before, after)]
    assert seen == [[items[0]] * 2 * READERS for items in seen]
    assert seen[0] != seen[1]
    assert (len(ranked), len(encoded)) == (2, 4)


def test_a_message_of_standings_ends_early_and_says_where_to_go_on(api, t, monkeypatch):
    monkeypatch.setattr(feeds, "LARGEST_STANDINGS", 2000)
    whole, rows, after = read(t, "standings")["items"], [], "0"

    while after:
        with api.stream(f"{t.path}/standings/stream", after=after) as stream:
            message = next(stream)
        assert len(json.dumps(message["items"][:-1], separators=",:")) < 2100
        rows, after = rows + message["items"], message["next"]

    assert rows == whole
    assert len(message["items"]) < len(whole)


def test_standings_come_without_workings_or_for_a_search(t):
    whole = read(t, "standings")["items"]
    assert all(row["results"] and row["opponents"] for row in whole)

    plain = read(t, "standings", workings=False)["items"]
    found = read(t, "standings", search=" STASTNI")["items"]

    assert plain == [row | {"results": [], "opponents": []} for row in whole]
    assert found == [row for row in whole if row["club"] == "Šťastní"]
    assert len(found) == 2


def test_a_round_is_read_and_followed_by_a_few_tables(api, t):
    tables, part = t.tables(), read(t, "rounds/1", after=1, limit=2)
    with api.stream(f"{t.path}/seating/stream", after=3, limit=2) as stream:
        last = next(stream)["round"]

    assert (part["tables"], part["next"]) == (tables[1:3], "3")
    assert (last["tables"], last["next"]) == (tables[3:], None)
    assert api.get(f"{t.path}/seating/stream", limit=501).status_code == 400


def test_the_list_of_seats_changes_with_a_name_but_not_with_a_result(t):
    tables, first = t.tables(), t.request("GET", "rounds/1/seats")
    known = {"if-none-match": first.headers["etag"]}
    seats = [{"name": name, "table": x["number"]} for x in tables for name in x["names"]]
    assert ok(first)["items"] == seats

    ok(t.result(tables[0], 3, 2, 1))
    assert t.request("GET", "rounds/1/seats", headers=known).status_code == 304
    ok(t.request("PATCH", f"entrants/{tables[0]['entrants'][0]}", {"name": "Ota"}))
    assert t.get("rounds/1/seats", headers=known)["items"][0] == {"name": "Ota", "table": 1}


def test_what_the_staff_were_shown_is_not_shared_with_others(t):
    ok(t.request("PATCH", f"entrants/{t.standings()[0]['entrant']}", {"external_id": "A-17"}))

    for part in "standings", "entrants", "standings.csv", "results.csv":
        assert "A-17" in t.request("GET", part).text
        assert "A-17" not in t.request("GET", part, by=None).text
    assert not any(row["claim"] for row in read(t, "entrants")["items"])


def test_a_round_names_no_game_before_it_can_be_joined(api, database, monkeypatch):
    t = new_tournament(api, 3, venue="online")
    query = "SELECT FROM jobs WHERE payload::text LIKE $1"

    async def too_slow(*_):
        pass

    with monkeypatch.context() as patch:  # as if the round's job had yet to run
        patch.setattr(RoundScheduler, "until_games_open", too_slow)
        patch.setattr(RoundScheduler, "open_tables", too_slow)
        (table,) = t.seat()
        eventually(lambda: not sql(database, query, f"%{t.id}%"))
    assert t.game(table).post("join", 0, check=False).status_code == 404

    t.check_in(t.tables()[0])


def test_entrants_and_tables_are_searched_on_the_server(t):
    ok(t.request("PATCH", f"entrants/{t.tables()[2]['entrants'][0]}", {"name": "Łukasz"}))
    tables = t.tables()
    ok(t.request("DELETE", f"tables/{tables[3]['id']}/result"))

    def numbers(**query):
        return [table["number"] for table in read(t, "rounds/1", **query)["tables"]]

    assert [x["name"] for x in read(t, "entrants", search="LUKAS")["items"]] == ["Łukasz"]
    assert numbers(search="lukas") == [3]
    assert numbers(search="4") == [
        x["number"] for x in tables if x["number"] == 4 or "Hráč 4" in x["names"]
    ]
    assert numbers(unfinished=True) == [4]
    assert read(t, "rounds/1", unfinished=True, limit=1)["next"] is None


def test_the_staffs_list_is_built_once_and_shows_each_only_their_own(api, t, calls):
    ok(t.request("PATCH", f"entrants/{t.standings()[0]['entrant']}", {"external_id": "A-17"}))
    referees, built = [t.appoint("referee") for _ in range(2)], calls(queries, "_field")

    def shown(**more):
        reply = t.request("GET", "entrants", **more)
        return "A-17" in reply.text, {x["claim"] and x["claim"]["link"] for x in ok(reply)["items"]}

    assert shown() == shown()
    assert [shown(by=referee) for referee in referees] == [(True, {None})] * 2
    assert shown(by=api.player()) == shown(by=None) == (False, {None})
    assert len(built) <= 4  # the rename may be announced meanwhile
    assert all("//pub.example/" in url for url in shown(headers={"host": "pub.example"})[1])
    ok(t.request("DELETE", f"staff/{referees[0].id}"))
    assert shown(by=referees[0]) == (False, {None})


@pytest.mark.parametrize("with_account", [True, False])
def test_a_used_claim_link_leaves_the_list_at_once_on_every_node(api, other_node, t, with_account):
    code = t.on(other_node).get("entrants")["items"][0]["claim"]["code"]

    ok(api.post("/v1/claims", api.player() if with_account else None, {"code": code}))

    claimed = t.on(other_node).get("entrants")["items"][0]
    assert (claimed["claim"], claimed["linked"]) == (None, True)


def test_a_namesakes_number_goes_when_the_other_is_removed(api):
    t = new_tournament(api)
    ids = [ok(t.post("entrants", {"name": "Ota", "namesake": True}))["id"] for _ in range(2)]
    assert [x["name"] for x in read(t, "entrants")["items"]] == ["Ota", "Ota (2)"]

    ok(t.request("DELETE", f"entrants/{ids[0]}"))

    assert [x["name"] for x in read(t, "entrants")["items"]] == ["Ota"]


def test_standings_sorted_in_runs_are_in_the_same_order(t, other_node, monkeypatch):
    whole = read(t, "standings")
    monkeypatch.setattr("domain.tournament.standings._RUN", 5)

    assert read(t.on(other_node), "standings") == whole
