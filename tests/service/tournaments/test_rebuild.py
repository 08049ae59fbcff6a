"""Everything that is shown of a tournament follows from the log."""

from infra.projections import competition_listings
from tests.support.api import ok
from tests.support.postgres import sql
from tests.support.server import fero
from tests.support.tournaments import new_tournament


def test_a_rebuild_leaves_the_same_lists_and_standings(start_server, database_url):
    server, api = start_server()
    pub = new_tournament(api, 3, public=True)
    guest, claimant, former = pub.add("Ota"), api.player(), pub.appoint("referee")
    ok(pub.result(pub.seat()[0]))
    ok(api.post("/v1/claims", claimant, {"code": guest["claim"]["code"]}))
    ok(pub.post("penalties", {"entrant": guest["id"], "points": 0.5, "reason": "Late."}))
    ok(pub.request("DELETE", f"staff/{former.id}"))

    cup = new_tournament(api, 4, pub.organiser, venue="online")
    referee, (table,) = cup.appoint("referee"), cup.seat()
    ok(cup.set_status(table["entrants"][3], "withdrawn"))
    game = cup.check_in(table, [0, 1, 2])
    ok(game.send(0, "resign"))
    ok(game.dispute(0))
    cup.outcome(table)

    def shown(api):
        people = [pub.organiser, claimant, former, referee, *cup.players.values()]
        parts = "", "entrants", "rounds/1", "standings", "penalties"
        return [
            ok(api.get("/v1/tournaments")),
            ok(api.get("/v1/disputes", referee)),
            *(
                ok(api.get(f"/v1/{x}", p, mine=True))
                for p in people
                for x in ("tournaments", "games")
            ),
            *(t.on(api).get(part) for t in (pub, cup) for part in parts),
        ]

    before = shown(api)
    sql(database_url, f"TRUNCATE {', '.join(competition_listings.TABLES)}")
    run = fero("rebuild", "--data", server.data, urls=server.urls)

    assert run.returncode == 0, run.stderr
    assert shown(start_server()[1]) == before
