"""An evening with real cards."""

from statistics import mean

import pytest

from tests.support.api import ok, refusal
from tests.support.tournaments import PLAN, new_tournament

WRONG_PHASE = 422, "wrong_phase"


@pytest.mark.parametrize("format_", ["round_robin", "swiss", "knockout"])
def test_the_fixed_routes_take_an_evening_from_sign_up_to_standings(api, format_):
    organiser = api.player()

    def send(method, path, status, **content):
        reply = api.request(method, path, organiser, **content)
        assert reply.status_code == status, reply.text
        return reply.json()

    plan = {"name": "Pub", "format": format_, "rounds": 2, "table_size": 4, "venue": "offline"}
    path = "/v1/tournaments/" + send("POST", "/v1/tournaments", 201, json=plan)["id"]
    entrants = [
        send("POST", f"{path}/entrants", 201, json={}),
        send("POST", f"{path}/entrants", 201, json={"name": "Ota"}),
        *send("POST", f"{path}/roster", 200, content="name\nAda\nBen\nCyril\nDan\nEva\n")["items"],
    ]
    for number in (1, 2):
        round_ = send("POST", f"{path}/rounds", 201, json={})
        assert round_["number"] == number
        for table in round_["tables"]:
            assert table["game"] is None
            places = {entrant: place for place, entrant in enumerate(table["entrants"], 1)}
            send("PUT", f"{path}/tables/{table['id']}/result", 200, json={"places": places})
    rows = send("GET", f"{path}/standings", 200)["items"]

    assert {r["entrant"]: r["name"] for r in rows} == {e["id"]: e["name"] for e in entrants}
    assert [row["rank"] for row in rows] == list(range(1, 8))
    assert sum(row["points"] for row in rows) == pytest.approx(5.5 if format_ == "knockout" else 7)
    assert refusal(api.post(f"{path}/rounds", organiser)) == WRONG_PHASE


def test_a_round_takes_three_entrants_and_every_result_of_the_one_before(api):
    t = new_tournament(api, 2)
    assert refusal(t.post("rounds")) == (422, "too_few_entrants")

    t.add("Ota")
    t.seat()
    assert refusal(t.post("rounds")) == refusal(t.post("finish")) == (422, "round_unfinished")


def test_a_correction_changes_the_standings_but_not_the_round_already_seated(api):
    t = new_tournament(api, 6, table_size=3, auto_advance=False)
    first, second = t.seat()
    ok(t.result(first))
    ok(t.result(second))
    seated = t.seat()

    corrected = ok(t.result(first, 3, 1, 1))["result"]

    assert (corrected["revision"], corrected["own_table"]) == (1, False)
    assert t.points(first) == ["0", "3/4", "3/4"]
    assert t.tables(2) == seated


def test_a_result_entered_or_confirmed_by_someone_who_sat_there_is_marked(api):
    t = new_tournament(api, 2)
    t.enter(t.organiser)
    (table,) = t.seat()
    ok(t.report(table, 0))

    assert ok(t.post(f"tables/{table['id']}/confirmation"))["result"]["own_table"]
    assert ok(t.result(table, 3, 2, 1))["result"]["own_table"]
    assert not ok(t.result(table, by=t.appoint("referee")))["result"]["own_table"]


def test_a_report_counts_once_the_staff_has_chosen_it(api, stranger):
    t = new_tournament(api, 4)
    (table,) = t.seat()
    at_table, second = f"tables/{table['id']}", table["entrants"][1]
    assert refusal(t.post(f"{at_table}/confirmation")) == (422, "nothing_to_confirm")
    assert refusal(t.post(f"{at_table}/reports", {"places": {}}, by=stranger))[1] == "not_seated"

    ok(t.report(table, 0))
    ok(t.report(table, 1, 2, 1, 3, None))
    assert t.points(table) == ["0"] * 4
    assert refusal(t.post(f"{at_table}/confirmation")) == (422, "reports_differ")
    assert refusal(t.post(f"{at_table}/confirmation", by=t.players[second]))[0] == 403

    result = ok(t.post(f"{at_table}/confirmation", {"entrant": second}))["result"]
    assert (result["source"], result["absent"]) == ("entrant", table["entrants"][3:])
    assert t.points(table) == ["1/2", "1", "0", "0"]
    assert refusal(t.report(table, 0)) == WRONG_PHASE


def test_places_must_be_those_of_the_whole_table(api):
    t = new_tournament(api, 4)
    (table,) = t.seat()

    for places in [(1, 2, 3), (1, 1, 2, 3), (2, 3, 4, 5), (1, 2, 4, None)]:
        assert refusal(t.result(table, *places)) == (422, "bad_places"), places
    other = table | {"entrants": [*table["entrants"], t.add("Ota")["id"]]}
    assert refusal(t.result(other)) == (422, "bad_places")


def test_a_latecomer_takes_the_seat_of_one_who_withdrew_until_play_has_begun(api):
    t = new_tournament(api, 4)
    (table,) = t.seat()
    gone, late = table["entrants"][0], t.add("Ota")["id"]
    ok(t.set_status(gone, "withdrawn"))

    (swapped,) = ok(t.post("rounds/1/swaps", {"entrants": [gone, late]}))["tables"]

    assert swapped["entrants"] == [late, *table["entrants"][1:]]
    ok(t.result(swapped))
    assert refusal(t.post("rounds/1/swaps", {"entrants": swapped["entrants"][:2]})) == WRONG_PHASE
    assert refusal(t.request("DELETE", "rounds/1")) == WRONG_PHASE


def test_the_standings_show_workings_that_add_up(api):
    t = new_tournament(api, 7)
    for _ in range(2):
        for table in t.seat():
            ok(t.result(table))
    winner = t.standings()[0]["entrant"]
    penalty = ok(t.post("penalties", {"entrant": winner, "points": 2.25, "reason": "Signals."}))

    rows = t.standings()

    assert (rows[-1]["entrant"], t.get("penalties")["items"]) == (winner, [penalty])
    for row in rows:
        earned = sum(result["points"] for result in row["results"])
        opponents = mean(opponent["points"] for opponent in row["opponents"])
        assert row["points"] == pytest.approx(earned - row["penalties"])
        assert row["tie_breaks"]["opponents_mean"] == pytest.approx(opponents)
        assert row["tie_breaks"]["first_places"] == sum(r["place"] == 1 for r in row["results"])
    assert t.get("standings", params={"after": 2, "limit": 3}) == {"items": rows[2:5], "next": "5"}
    ok(t.request("DELETE", f"penalties/{penalty['id']}"))
    assert t.standings()[0]["entrant"] == winner


def test_a_final_can_be_added_when_the_rounds_are_over(api):
    t = new_tournament(api, 3, rounds=1)
    ok(t.result(t.seat()[0]))

    assert ok(t.request("PATCH", body={"final": True}))["status"] == "running"
    (final,) = t.seat()
    ok(t.result(final))

    assert [row["entrant"] for row in t.standings()] == final["entrants"]
    assert refusal(t.request("PATCH", body={"rounds": 2})) == WRONG_PHASE


def test_a_repeat_with_the_same_key_on_another_node_has_no_second_effect(api, other_node):
    t = new_tournament(api, 3)

    def twice(part, body=None, between=lambda _: None, **more):
        first = ok(t.request("POST", part, body, key="once", **more))
        between(first)
        seq = t.get()["seq"]
        assert ok(t.on(other_node).request("POST", part, body, key="once", **more)) == first
        assert t.get()["seq"] == seq
        return first

    made = [ok(x.post("/v1/tournaments", t.organiser, PLAN, key="once")) for x in (api, other_node)]
    assert made[0] == made[1]
    guest = twice("entrants", {"name": "Ota"})
    assert refusal(t.post("entrants", {"name": "Eva"}, key="once")) == (422, "key_reused")
    twice("roster", content="name\nEva\n")
    twice("penalties", {"entrant": guest["id"], "points": 0.1, "reason": "Late."})
    twice("rounds", {}, between=lambda round_: ok(t.result(round_["tables"][0])))
    twice("rounds/2/swaps", {"entrants": t.seat()[0]["entrants"][:2]})
