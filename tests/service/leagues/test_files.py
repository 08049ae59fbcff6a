"""A league's files, and the standings of clubs."""

import csv
import io

import pytest

from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament


def sheet(api, path, player=None, **query):
    reply = api.get(path, player, **query)
    assert reply.status_code == 200, reply.text
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


@pytest.fixture(scope="module")
def played(new_club):
    """Two seasons, with a merge, a game outside any tournament and a cancelled evening."""
    club = new_club("abc")
    club.evening(["a", "b", "Honza"], name="=Spring")
    ok(club.ask("POST", "seasons", {}))
    club.evening("cba", name="Autumn", place="Cellar")
    club.match("bac")
    ok(club.evening("abc", name="Mistake").ask("DELETE"))
    ok(club.ask("POST", f"members/{club.member('Honza')['id']}/merge", {"into": club["c"].id}))
    for name, own in zip("abc", ("Sokol", "SOKOL", "Orel"), strict=True):
        ok(club.ask("PATCH", f"members/{club[name].id}", {"club": own}))
    ok(club.ask("PATCH", "", {"signup": "invited"}))
    club.settle()
    return club


def test_the_spreadsheets_have_every_season_and_follow_a_merge(api, played):
    def columns(file, *names, **query):
        rows = sheet(api, f"{played.path}/{file}.csv", played["a"], **query)
        return [" ".join(row[name] for name in names) for row in rows]

    assert columns("table", "Name", "Points", "Club", season=1) == [
        *("a 1.0 Sokol", "b 0.5 SOKOL", "c 0.0 Orel")
    ]
    assert columns("table", "Name") == [*"cba"]
    assert columns("members", "Name", "Club") == ["a Sokol", "b SOKOL", "c Orel"]
    assert columns("ratings", "Name") == [row["name"] for row in played.items("ratings")]
    assert sorted(columns("results", "Season", "Tournament", "Place", "Name", "Points")) == [
        *("1 '=Spring 1 a 1.0", "1 '=Spring 2 b 0.5", "1 '=Spring 3 c 0.0"),
        *("2  1 b ", "2  2 a ", "2  3 c "),
        *("2 Autumn 1 c 1.0", "2 Autumn 2 b 0.5", "2 Autumn 3 a 0.0"),
    ]


def test_the_json_file_agrees_with_the_routes_and_holds_no_secret(api, played):
    guest = ok(played.ask("POST", "members", {"name": "Guest"}))
    ok(played.ask("DELETE", f"members/{guest['id']}"))
    reply = played.ask("GET", "export.json")
    file = ok(reply)

    def same(ours, theirs):
        return len(ours) == len(theirs) > 0 and all(
            one.items() <= (other | {"player_id": other["player"]["id"]}).items()
            for one, other in zip(ours, theirs, strict=True)
        )

    assert (file["format"], file["version"], file["name"]) == ("fero-league", 1, "U Fera")
    assert [(x["name"], x["division"], len(x["merged"])) for x in file["members"]] == [
        *(("a", 1, 0), ("b", 1, 0), ("c", 1, 1), ("Guest", None, 0))
    ]
    assert all(same(x["table"], played.items("table", season=x["number"])) for x in file["seasons"])
    players = {x["id"]: (x["player"]["id"], x["name"]) for x in played.items("members")}
    for row in *file["ratings"], *file["seasons"][0]["table"], *file["tournaments"][0]["standings"]:
        assert (row["player_id"], row["name"]) == players[row["member"]]
    for part in "table", "ratings", "statistics":
        assert {x["member"]: (x["player"]["id"], x["name"]) for x in played.items(part)} == players
    for name in "table", "ratings", "members", "results":
        row = sheet(api, f"{played.path}/{name}.csv", played.host)[0]
        assert (row["Player id"], row["Name"]) == players[row["Member id"]]
    assert same(file["ratings"], played.items("ratings"))
    assert {x["name"]: x["place"] for x in file["tournaments"]} == {
        "=Spring": None,
        "Autumn": "Cellar",
    }
    assert [(x["debtor"], x["creditor"]) for x in reversed(file["debts"])] == [
        (x["owed_by"]["id"], x["owed_to"]["id"]) for x in played.items("debts")
    ]
    for secret in ok(played.ask("GET"))["invite"], guest["claim"]["code"], "seed":
        assert secret not in reply.text


@pytest.mark.parametrize("file", ["export.json", "results.csv"])
def test_an_invited_leagues_results_are_for_its_members(api, played, file):
    for stranger in None, api.player("Stranger"):
        assert refusal(api.get(f"{played.path}/{file}", stranger)) == (403, "forbidden")


def test_a_seasons_clubs_join_spellings(played):
    def clubs(season):
        rows = played.items("clubs", season=season)
        return [(x["rank"], x["club"].title(), x["points_exact"], x["players"]) for x in rows]

    assert clubs(1) == [(1, "Sokol", "3/2", 2), (2, "Orel", "0", 1)]
    assert clubs(2) == [(1, "Orel", "1", 1), (2, "Sokol", "1/2", 2)]


def test_a_club_counts_only_its_best_three_and_level_clubs_share_a_rank(api):
    t = new_tournament(api, table_size=5, rounds=1)
    for name in "ABCDEFGHIJ":
        t.add(name)
    tables = t.seat()
    assert t.get("clubs")["items"] == []
    clubs = ["Orel", "Sokol", "Sokol", "Sokol", "Dukla"], [None, "Orel", "Sokol", "Sokol", None]
    for table, own in zip(tables, clubs, strict=True):
        ok(t.result(table))
        for entrant, club in zip(table["entrants"], own, strict=True):
            ok(t.request("PATCH", f"entrants/{entrant}", {"club": club}))

    rows = t.get("clubs")["items"]

    assert [(x["rank"], x["club"], x["points"], x["players"], len(x["scorers"])) for x in rows] == [
        *((1, "Orel", 1.75, 2, 2), (1, "Sokol", 1.75, 5, 3), (3, "Dukla", 0, 1, 1))
    ]
    who = {(x["entrant"], x["player"], x["name"]) for x in t.standings()}
    assert who == {(x["id"], x["player"], x["name"]) for x in t.get("entrants")["items"]}
    assert who > {(x["id"], x["player"], x["name"]) for row in rows for x in row["scorers"]}
    for table in tables:
        assert who > {*zip(table["entrants"], table["players"], table["names"], strict=True)}
    for file in "standings", "results", "seating":
        first = next(
            x for x in sheet(api, f"{t.path}/{file}.csv") if x["Name"] == tables[0]["names"][0]
        )
        assert [*first.items()][-4:-2] == [
            ("Club", "Orel"),
            ("Entrant id", tables[0]["entrants"][0]),
        ]
        assert first["Player id"] == tables[0]["players"][0]
