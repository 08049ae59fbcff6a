"""Statistics and the debts of online games follow a member through merges and releases."""

from tests.service.leagues.club import finish
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament


def games(club):
    return {x["name"]: x["games"] for x in club.items("statistics")}


def sides(debts):
    return sorted(f"{x['owed_by']['name']}>{x['owed_to']['name']}" for x in debts)


def test_a_merged_second_accounts_games_and_beer_go_to_the_member(api, new_club):
    club = new_club("abcd")
    club.match("dbc")
    club.evening("bac")
    merge = f"members/{club.member('d')['id']}/merge"

    ok(club.ask("POST", merge, {"into": club["a"].id}))

    own = ok(api.get(f"{club.path}/members/{club.member('a')['id']}/statistics"))
    assert (own["games"], own["places"][:2], own["faults_caught"]) == (2, [1, 1], 2)
    assert club.statistics("a", league=club.id)["places"] == own["places"]
    assert club.statistics("a")["games"] == 1
    whole = ok(api.get(f"{club.path}/statistics"))
    assert [whole[x] for x in ("games", "online", "players", "faults_punished")] == [2, 1, 3, 2]
    assert games(club) == {"a": 2, "b": 2, "c": 2}
    assert sides(club.items("debts")) == ["c>a", "c>b"]
    (debt,) = ok(api.get("/v1/debts", club["a"]))["items"]
    assert (debt["creditor"]["name"], debt["may_mark"]) == ("d", True)
    assert refusal(club.pay(debt, club.host)) == (403, "forbidden")
    assert ok(club.pay(debt, club["a"]))["paid"]

    ok(club.ask("DELETE", merge))
    assert games(club) == {"b": 2, "c": 2, "a": 1, "d": 1}
    assert refusal(club.pay(debt, club["a"], paid=False)) == (403, "forbidden")


def test_a_released_accounts_beer_is_the_organisers_to_settle_until_the_place_is_claimed(api, club):
    club.match("abc")
    for name, own in ("a", "Sokol"), ("c", "Orel"):
        ok(club.ask("PATCH", f"members/{club[name].id}", {"name": "Jan", "club": own}))
    member = ok(club.ask("POST", f"members/{club['a'].id}/claim", {}))

    (debt,) = club.items("debts", club.host)
    assert (sides([debt]), debt["may_mark"]) == (["Jan (Orel)>Jan (Sokol)"], True)

    jan = api.player("New phone")
    ok(api.post("/v1/claims", jan, {"code": member["claim"]["code"]}))
    assert [club.items("debts", who)[0]["may_mark"] for who in (club.host, jan)] == [False, True]
    assert ok(api.get(f"/v1/players/{jan.id}/statistics", league=club.id))["places"][0] == 1


def test_a_tournament_outside_any_league_names_its_own_entrants(api):
    t = new_tournament(api, entrants=3, venue="online", rounds=1)
    (table,) = t.seat()
    t.play(table)
    t.outcome(table)
    for entrant, club in zip(table["entrants"], ("Sokol", "Orel", "Dukla"), strict=True):
        ok(t.request("PATCH", f"entrants/{entrant}", {"name": "Jan", "club": club}))
    ok(t.post(f"entrants/{table['entrants'][0]}/claim"))

    (debt,) = [x for x in t.get("debts")["items"] if x["may_mark"]]

    assert sides([debt]) == ["Jan (Dukla)>Jan (Sokol)"]


def test_nobody_owes_themselves(api, club):
    """Two who were placed in one game cannot be merged, but this one was still going on."""
    game = club.game("abc")
    merge = f"members/{club.member('c')['id']}/merge"
    ok(club.ask("POST", merge, {"into": club["a"].id}))
    finish(game)

    assert club.items("debts") == ok(api.get("/v1/debts", club["a"]))["items"] == []
    assert ok(club.ask("GET", "export.json"))["debts"] == []

    ok(club.ask("DELETE", merge))
    assert sides(club.items("debts")) == ["c>a"]
