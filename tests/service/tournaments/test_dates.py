"""When and where a tournament is, its automatic start, and a seating that is stated."""

import pytest

from tests.support.api import ok, refusal
from tests.support.dates import from_now
from tests.support.postgres import sql
from tests.support.tournaments import PLAN, new_tournament
from tests.support.waiting import eventually

ABOUT = {"place": "U Fera, Brno", "description": "Bring cards.\nAnd a coaster."}


def test_a_date_a_place_and_a_description_are_shown_changed_and_cleared(api, database):
    t = new_tournament(api, starts_at="2099-03-06T19:00:00+01:00", auto_start=True, **ABOUT)
    before = t.get()
    (listed,) = ok(api.get("/v1/tournaments", t.organiser, mine=True))["items"]

    assert before.items() >= (ABOUT | {"starts_at": "2099-03-06T18:00:00Z"}).items()
    assert (listed["starts_at"], listed["place"]) == (before["starts_at"], ABOUT["place"])
    log = str(sql(database, "SELECT body::text FROM events WHERE stream = $1", t.id))
    assert "tournament_created" in log
    assert "Brno" not in log
    assert "coaster" not in log

    move = {"place": "U Kocoura", "after": before["seq"]}
    moved = ok(t.request("PATCH", body=move))
    assert moved == before | {"place": "U Kocoura", "seq": before["seq"] + 1}
    assert ok(t.request("PATCH", body=move)) == moved
    assert refusal(t.request("PATCH", body=move | {"place": "Doma"})) == (409, "stale")

    nothing = dict.fromkeys(["starts_at", *ABOUT])
    assert ok(t.request("PATCH", body=nothing)).items() >= (nothing | {"auto_start": False}).items()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"starts_at": "2099-03-06T19:00:00"}, (400, "malformed")),
        ({"starts_at": "0027-03-06T19:00:00Z"}, (400, "malformed")),
        ({"place": "Two\nlines"}, (400, "malformed")),
        ({"description": " "}, (400, "malformed")),
        ({"auto_start": True}, (422, "bad_date")),
        ({"auto_start": True, "starts_at": "2020-03-06T19:00:00Z"}, (422, "bad_date")),
    ],
)
def test_a_bad_date_or_text_is_refused(api, given, expected):
    t = new_tournament(api)

    assert refusal(api.post("/v1/tournaments", t.organiser, PLAN | given)) == expected
    assert refusal(t.request("PATCH", body=given)) == expected
    assert t.get()["seq"] == 1


def test_with_too_few_it_goes_on_signing_up_and_then_starts_at_its_new_time(api):
    t = new_tournament(api, 2, venue="online", starts_at=from_now(days=1), auto_start=True)
    ok(t.request("PATCH", body={"starts_at": from_now(seconds=0.2)}))
    eventually(lambda: t.get()["start_missed"])
    t.enter(api.player())
    assert t.get()["status"] == "signing_up"

    assert not ok(t.request("PATCH", body={"starts_at": from_now(seconds=0.2)}))["start_missed"]
    eventually(lambda: t.get()["status"] == "running")
    (table,) = t.tables()
    eventually(lambda: api.get(f"/v1/games/{table['game']}", t.organiser).is_success)


def test_a_stated_round_is_seated_once_and_those_left_out_sit_it_out(api):
    t = new_tournament(api, 4, rounds=3)
    *three, fourth = t.players
    body, seen = {"tables": [three]}, t.get()["seq"]

    first = ok(t.post("rounds", body))
    assert [table["entrants"] for table in first["tables"]] == [three]
    assert ok(t.post("rounds", body)) == first
    other = {"tables": [[fourth, *three]]}
    assert refusal(t.post("rounds", other)) == (422, "round_unfinished")

    ok(t.result(first["tables"][0]))
    assert ok(t.post("rounds", body | {"after": seen}))["number"] == 1
    assert refusal(t.post("rounds", other | {"after": seen})) == (409, "stale")
    assert {row["entrant"]: row["results"] for row in t.standings()}[fourth] == []
    assert ok(t.post("rounds", body | {"after": t.get()["seq"]}))["number"] == 2


def test_a_bad_seating_is_refused_and_a_good_one_online_gets_its_games(api):
    t = new_tournament(api, 7, venue="online")
    a, b, c, d, e, f, gone = t.players
    ok(t.set_status(gone, "withdrawn"))

    def reason(*tables):
        return t.post("rounds", {"tables": tables}).json()["params"]["reason"]

    assert reason([a, b]) == reason([a, b, c, d, e, f]) == "size"
    assert reason([a, b, a]) == reason([a, b, c], [c, d, e]) == "twice"
    assert reason([a, b, gone]) == "out"
    assert reason([a, b, "e_unknown"]) == "entrant"
    assert refusal(t.post("rounds", {"tables": []})) == (400, "malformed")
    assert t.post("rounds", {"tables": [[a, b, c]]}, by=t.players[a]).status_code == 403
    assert t.get()["seated_rounds"] == []

    (table,) = ok(t.post("rounds", {"tables": [[c, a, b]]}))["tables"]
    t.play(table)
    assert t.outcome(table)["places"] == {c: 1, a: 1, b: 3}
