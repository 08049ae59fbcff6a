"""Taking back and correcting what was done in a tournament."""

from tests.support.api import ok, refusal
from tests.support.tournaments import by_seat, new_tournament

STALE, WRONG_PHASE = (409, "stale"), (422, "wrong_phase")


def names(t):
    return [entrant["name"] for entrant in t.get("entrants")["items"]]


def test_someone_who_has_not_played_is_removed_from_their_table_and_can_be_added_again(api):
    t = new_tournament(api, 3)
    ota = t.add("Ota")
    t.seat()

    assert ok(t.request("DELETE", f"entrants/{ota['id']}"))["entrants"] == 3

    (table,) = t.tables()
    assert "Ota" not in [*table["names"], *names(t), *(row["name"] for row in t.standings())]
    assert t.add("Ota")["id"] == ota["id"]
    ok(t.result(table))
    assert refusal(t.request("DELETE", f"entrants/{table['entrants'][0]}")) == WRONG_PHASE


def test_a_tournament_finished_too_soon_is_reopened_and_plays_on(api):
    t = new_tournament(api, 3)
    ok(t.result(*t.seat()))
    ok(t.post("finish"))

    assert ok(t.post("reopen"))["status"] == "running"

    ok(t.result(*t.seat()))
    assert refusal(t.post("reopen")) == WRONG_PHASE


def test_a_result_of_an_earlier_round_is_deleted_and_holds_up_the_finish(api):
    t = new_tournament(api, 3)
    ok(t.result(first := t.seat()[0]))
    (second,) = t.seat()

    ok(t.request("DELETE", f"tables/{first['id']}/result"))
    ok(t.result(second))
    assert t.get()["status"] == "running"

    ok(t.result(first))
    assert t.get()["status"] == "finished"


def test_a_change_to_a_table_that_has_moved_since_it_was_seen_is_refused(api):
    t = new_tournament(api, 3)
    (table,) = t.seat()
    path = f"tables/{table['id']}"
    seen = {"after": ok(t.report(table, 0, 1, 2, 3))["seq"]}
    ok(t.report(table, 0, 3, 2, 1))

    assert refusal(t.post(f"{path}/confirmation", seen)) == STALE
    assert refusal(t.request("PUT", f"{path}/result", by_seat(table) | seen)) == STALE
    assert refusal(t.request("DELETE", f"{path}/result", params=seen)) == STALE

    now = by_seat(table) | {"after": t.tables()[0]["seq"]}
    assert ok(t.request("PUT", f"{path}/result", now)) == ok(
        t.request("PUT", f"{path}/result", now)
    )


def test_a_stale_screen_neither_seats_nor_cancels_a_round(api):
    t = new_tournament(api, 3)
    seen = {"after": t.get()["seq"]}
    (table,) = t.seat()

    assert refusal(t.request("DELETE", "rounds/1", params=seen)) == STALE
    ok(t.result(table))
    assert refusal(t.post("rounds", seen)) == STALE


def test_someone_withdrawn_after_the_seating_is_excused_and_the_table_scores_as_three(api):
    t = new_tournament(api, 4)
    (table,) = t.seat()
    *present, gone = table["entrants"]
    ok(t.set_status(gone, "withdrawn"))
    assert t.tables()[0]["excused"] == [gone]

    places = {entrant: place for place, entrant in enumerate(present, 1)}
    ok(t.request("PUT", f"tables/{table['id']}/result", {"places": places}))

    assert t.points(table) == ["1", "1/2", "0", "0"]


def test_a_corrected_knockout_result_says_whom_to_reseat_until_that_is_done(api):
    t = new_tournament(api, 8, format="knockout")
    first, second = t.seat()
    for table in (first, second):
        ok(t.result(table))
    t.seat()
    assert t.get()["reseat"] is None

    ok(t.result(first, 1, 3, 2, 4))

    hint = t.get()["reseat"]
    pair = [hint[side][0]["id"] for side in ("go_out", "come_in")]
    assert pair == first["entrants"][1:3]
    ok(t.post("rounds/2/swaps", {"entrants": pair}))
    assert t.get()["reseat"] is None


def test_a_plan_made_by_mistake_is_changed_until_a_round_is_seated(api):
    t = new_tournament(api, 3, venue="online")
    changes = {"venue": "offline", "format": "round_robin", "table_size": 3, "forfeit": "Kofola"}

    assert changes.items() <= ok(t.request("PATCH", body=changes)).items()

    assert t.seat()[0]["game"] is None
    assert refusal(t.request("PATCH", body={"venue": "online"})) == WRONG_PHASE


def test_cancelling_calls_off_the_games_and_reopening_gives_new_ones(api):
    t = new_tournament(api, 3, venue="online")
    game = t.check_in(*t.seat())

    ok(t.request("DELETE"))
    assert game.view()["status"] == "abandoned"

    ok(t.post("reopen"))
    t.play(table := t.tables()[0])
    assert t.outcome(table)["source"] == "game"


def test_someone_seated_twice_is_merged_and_placed_once(api):
    t, vera = new_tournament(api, 4, table_size=3), api.player("Věrka")
    guest, own = t.add("Věra")["id"], t.enter(vera)
    tables = t.seat()
    if any({guest, own} <= set(table["entrants"]) for table in tables):
        (other,) = [table for table in tables if own not in table["entrants"]]
        tables = ok(t.post("rounds/1/swaps", {"entrants": [own, other["entrants"][0]]}))["tables"]

    merged = ok(t.post(f"entrants/{own}/merge", {"into": guest}))

    assert (merged["name"], merged["player"], len(t.standings())) == ("Věra", vera.id, 5)
    ok(t.result(tables[0]))
    assert refusal(t.result(tables[1])) == (422, "bad_places")
    ok(t.result(tables[1], *[None if x in (guest, own) else 1 for x in tables[1]["entrants"]]))
    (row,) = [row for row in t.standings() if row["name"] == "Věra"]
    assert [result["table"] for result in row["results"]] == [tables[0]["id"]]


def test_an_approved_request_gives_the_waiting_online_table_a_game_for_that_account(api):
    t, vera = new_tournament(api, 2, venue="online"), api.player("Věra")
    guest, own = t.add("Věra")["id"], t.enter(vera)
    t.seat()

    ok(t.post(f"entrants/{own}/merge", {"into": guest}))

    t.players[guest] = vera
    t.play(table := t.tables()[0])
    assert guest in t.outcome(table)["places"]


def test_an_organiser_cannot_cancel_their_way_out_of_their_own_game(api):
    t = new_tournament(api, 2, venue="online")
    t.enter(t.organiser)
    t.check_in(*t.seat())

    assert refusal(t.request("DELETE")) == (403, "own_game")
