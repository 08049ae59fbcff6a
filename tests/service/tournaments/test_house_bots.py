"""House bots as entrants, and their profiles."""

import pytest

from domain.game.house_bots import HOUSE_BOTS
from domain.instants import MINUTE
from domain.replay.verify import as_record, verify
from service.engine import clock
from service.tournaments import bot_pace
from tests.support.api import ok, refusal
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

QUICK = {"venue": "online", "mode": "strict", "rules": {"rounds": 1, "starting_cards": 3}}


def enter_bots(t, count, level="regular", **more):
    return ok(t.post("bots", {"count": count, "level": level}, **more))["items"]


def reason(response):
    return *refusal(response), response.json()["params"].get("reason")


def games_of(api, bot):
    return ok(api.get(f"/v1/players/{bot}/statistics"))["games"]


def test_they_play_whole_tournaments_by_themselves_and_two_at_once(api, database):
    cup = new_tournament(api, 1, **QUICK, format="knockout", auto_advance=True)
    arena = new_tournament(api, **QUICK, public=True, auto_advance=True)
    bots = enter_bots(cup, 4) + enter_bots(cup, 3, "beginner")
    enter_bots(arena, 3)
    ((person, player),), before = cup.players.items(), games_of(api, "house_bot_regular_1")

    arena.seat()
    mixed, alone = sorted(cup.seat(), key=lambda table: person not in table["entrants"])
    game, seat = cup.game(mixed), mixed["entrants"].index(person)
    waiting = game.view(seat)
    assert waiting["status"] == "waiting"
    assert [x["ready"] for x in waiting["seats"]] == [n != seat for n in range(4)]
    assert ok(game.post("join", seat))["status"] == "playing"
    eventually(lambda: game.send(seat, "resign").is_success or game.view(seat)["result"])
    eventually(lambda: cup.get()["status"] == arena.get()["status"] == "finished")

    rows = cup.standings()
    assert [(x["player"], x["level"]) for x in rows if x["entrant"] == person] == [
        (player.id, None)
    ]
    assert {(x["player"], x["level"]) for x in rows if x["bot"]} == {
        (x["player"], x["level"]) for x in bots
    }
    assert [x["final_place"] is not None for x in rows] == [True] * 4 + [False] * 4
    assert [len(x["results"]) for x in arena.standings()] == [2, 2, 2]
    (own,) = (x for x in rows if x["player"] == "house_bot_regular_1")
    assert games_of(api, own["player"]) == before + len(own["results"]) + 2
    query = {"player": own["player"], "tournament": arena.id}
    assert len(ok(api.request("GET", "/v1/games", params=query))["items"]) == 2
    assert cup.get("debts")["items"] == []
    for table in mixed, alone:
        record = ok(api.get(f"/v1/games/{table['game']}/record", cup.organiser))
        assert verify(as_record(record), lambda *_: True).game.result
    for table, column in ("notices", "player"), ("competition_lists", "list"):
        assert not sql(database, f"SELECT FROM {table} WHERE {column} LIKE '%house_bot%'")


def test_an_organisers_tables_of_only_bots_take_turns_and_hold_up_no_others(
    limited_cluster, limited, monkeypatch
):
    monkeypatch.setattr(bot_pace, "BETWEEN_MOVES", 60 * MINUTE)
    node, database, now = limited[0], limited_cluster[0].urls.database, clock.now()

    def hours_to_wait(organiser, tournaments):
        games = []
        for _ in range(tournaments):
            t = new_tournament(node, organiser=organiser, **QUICK)
            enter_bots(t, 4)
            games += [table["game"] for table in t.seat()]
        query = "SELECT (due - $2) / 3600000 FROM alarms WHERE stream = ANY($1) ORDER BY due"
        eventually(lambda: sql(database, query, games, now)[0][0])
        return [hours for (hours,) in sql(database, query, games, now)]

    assert hours_to_wait(node.player(), 3) in ([1, 2, 3], [1, 1, 2])  # on one node, or on both
    assert hours_to_wait(node.player(), 1) == [1]


def test_they_share_a_walkover_when_too_few_are_left(api):
    t = new_tournament(api, 1, **QUICK)
    bots = [x["id"] for x in enter_bots(t, 2)]
    (table,) = t.seat()
    ok(t.set_status(*t.players, "withdrawn"))

    result = t.outcome(table)
    assert (result["walkover"], result["places"]) == (True, dict.fromkeys(bots, 1))


def test_a_repeat_enters_none_and_a_removed_one_comes_back_first(api):
    t = new_tournament(api, **QUICK, require_login=True)
    first = enter_bots(t, 11, "expert", key="once")
    assert enter_bots(t, 11, "expert", key="once") == first
    assert reason(t.post("bots", {"count": 2, "level": "expert"}))[1:] == (
        *("limit_reached", "house_bots"),
    )

    ok(t.request("DELETE", f"entrants/{first[3]['id']}"))
    back, last = enter_bots(t, 2, "expert")
    assert (back["id"], last["player"]) == (first[3]["id"], "house_bot_expert_12")
    assert (back["name"], back["bot"], back["claim"]) == ("Vlk", True, None)
    assert t.get("history")["items"][-2]["text"].startswith("Entered: Liška, Rys, Výr")


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({"venue": "offline"}, ("not_eligible", "bot_real_cards")),
        ({"league": True}, ("not_eligible", "bot_league")),
        ({"allow_bots": False}, ("not_eligible", "bot")),
        ({"cap": 3}, ("tournament_full", None)),
    ],
)
def test_where_they_cannot_enter(api, plan, why):
    host = api.player()
    if "league" in plan:
        plan = {"league": ok(api.post("/v1/leagues", host, {"name": "League"}))["id"]}
    t = new_tournament(api, organiser=host, **QUICK | plan)

    assert reason(t.post("bots", {"count": 4}))[1:] == why
    assert t.get()["entrants"] == 0


def test_one_never_becomes_a_person_or_gets_real_cards(api):
    t = new_tournament(api, **QUICK)
    (bot,), namesake = enter_bots(t, 1, "expert"), t.add("Liška")
    path = f"entrants/{bot['id']}"

    assert (namesake["name"], namesake["bot"]) == ("Liška (2)", False)
    for reply in (
        t.post(f"{path}/claim"),
        t.post(f"{path}/merge", {"into": namesake["id"]}),
        t.post(f"entrants/{namesake['id']}/merge", {"into": bot["id"]}),
    ):
        assert reason(reply) == (422, "not_eligible", "bot_record")
    assert reason(t.post("entrants", {"place": bot["id"]}, by=api.player()))[2] == "place_taken"
    assert ok(t.request("PATCH", path, {"name": "Baseline"}))["name"] == "Baseline"
    assert ok(api.get(f"/v1/players/{bot['player']}"))["name"] == "Liška"
    assert reason(t.request("PATCH", "", {"venue": "offline"}))[2] == "house_bots_entered"
    ok(t.request("DELETE", path))
    ok(t.request("PATCH", "", {"venue": "offline"}))


def test_each_has_a_profile_and_no_account(api, operator):
    listed = ok(api.get("/v1/house-bots"))["items"]
    assert {x["id"]: x["level"] for x in listed} == HOUSE_BOTS
    assert len({x["name"] for x in listed}) == len(listed)
    assert [ok(api.get(f"/v1/players/{x['id']}")) for x in listed[::13]] == listed[::13]
    assert ok(api.get("/v1/players/house_bot_1"))["level"] == "regular"
    assert games_of(api, "house_bot_1") == 0

    bot, t = "house_bot_expert_5", new_tournament(api)
    for reply in (
        api.game(joined=1).post("invitations", 0, {"player": bot}),
        t.request("PUT", f"staff/{bot}", {"role": "referee"}),
        api.put(f"/v1/players/{bot}/ban", operator),
        api.put(f"/v1/players/{bot}/password", operator),
    ):
        assert reason(reply) == (404, "not_found", "house_bot")
    assert not api.post("/v1/sessions", body={"login": bot, "password": "seven bells"}).is_success
