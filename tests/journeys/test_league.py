"""A league's figures are those of its log."""

from tests.service.leagues.club import Club, rule
from tests.support.api import ok
from tests.support.operators import new_operator
from tests.support.postgres import sql
from tests.support.server import fero


def figures(club):
    histories = [f"ratings/{player.id}" for player in club.players.values()]
    return (
        [club.items(part) for part in ("members", "table", "ratings", "debts", *histories)],
        club.items("table", season=1),
        club.items("debts", paid=True),
        [club.statistics(name) for name in club.players],
        ok(club.api.get("/v1/leagues", club["v"], mine=True)),
    )


def test_a_fresh_node_after_a_rebuild_gives_exactly_the_live_figures(start_server, database_url):
    server, api = start_server()
    club, referee = Club(api, database_url), new_operator(api, database_url)
    amended, voided = club.match("abc", forfeit="kofola"), club.match("bca")
    evening = club.evening(["a", "Věra", "b", "Pepa", "c"])
    assert club.ratings()  # from here on, the live node has ratings to keep up to date
    ok(club.post("seasons", club.host))
    rule(amended, referee, "amend", places=[2, 3, 1])
    rule(voided, referee, "void")
    evening.result(["Věra", "a", "b", "c", "Pepa"])
    ok(club.pay(next(d for d in club.items("debts") if d["forfeit"]), club["c"]))
    club.players["v"] = api.player("v")
    ok(api.post("/v1/claims", club["v"], {"code": evening.roster["items"][1]["claim"]["code"]}))
    assert "v" in club.ratings()
    club.match("vca")
    club.evening(["c", "Věra", "b"])
    live = figures(club)

    server.stop()
    for table in ("results", "debts", "outcomes", "competitions", "competition_lists"):
        sql(database_url, f"DELETE FROM {table}")
    assert fero("rebuild", "--data", server.data, urls=server.urls).returncode == 0
    _, club.api = start_server()

    assert figures(club) == live
