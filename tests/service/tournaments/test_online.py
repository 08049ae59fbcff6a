"""Tournaments whose tables are games."""

from random import Random
from types import SimpleNamespace

import pytest

from tests.service.positions import random_play
from tests.support.api import ok, refusal
from tests.support.server import fero
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually


def online(api, entrants, **plan):
    return new_tournament(api, entrants, venue="online", **plan)


def until(t, status, rounds):
    def reached():
        details = t.get(check=False)
        return (details["status"], len(details["seated_rounds"])) == (status, rounds)

    eventually(reached)


def test_a_tournament_runs_itself_from_check_in_to_standings(api, other_node):
    t = online(api, 7, auto_advance=True, final=True, mode="strict", turn_seconds=90)
    first = t.seat()[0]
    player = t.players[first["entrants"][0]]
    view = t.game(first).view()
    assert t.get(by=player)["you"]["game"] == first["game"]
    assert (view["mode"], view["settings"]["turn_seconds"]) == ("strict", 90)
    assert (view["tournament"]["id"], view["tournament"]["table"]) == (t.id, first["id"])
    assert refusal(t.result(first)) == (422, "wrong_venue")

    for number in (1, 2, 3):
        until(t, "running", number)
        for table in t.on(other_node).tables(number):
            game = f"/v1/games/{table['game']}"  # it is created a moment after the seating
            eventually(lambda game=game: api.get(game, t.organiser).is_success)
            t.on(other_node).play(table)
    until(t, "finished", 3)

    rows = t.standings()
    assert {row["entrant"] for row in rows[:2]} == set(table["entrants"][:2])
    assert sum(row["points"] for row in rows) == pytest.approx(2 * (5 / 3 + 3 / 2))
    assert t.get(by=player)["you"]["game"] is None


def test_it_ends_by_itself_when_too_few_are_left(api):
    t = online(api, 3, auto_advance=True)
    (table,) = t.seat()
    t.check_in(table)
    entrant = table["entrants"][0]

    ok(t.set_status(entrant, "withdrawn", by=t.players[entrant]))

    until(t, "finished", 1)
    assert t.outcome(table)["left"] == [entrant]
    assert t.points(table) == ["0", "3/4", "3/4"]


@pytest.fixture(scope="module")
def lapsed(api):
    """Check-in and time limit have passed at tables of five, to which 4, 2 and 0 came."""
    t = online(api, 15, table_size=5, rounds=1, check_in_seconds=4, round_seconds=1)
    four, two, none = ok(t.post("rounds", check=False))["tables"]
    game = t.check_in(four, [1, 2, 3, 4])
    t.check_in(two, [0, 3])
    eventually(lambda: game.view(1)["status"] == "playing")
    ok(game.send(4, "resign"))
    until(t, "finished", 1)
    return SimpleNamespace(t=t, game=game, four=four, two=two, none=none)


def test_one_absentee_does_not_cost_the_others_their_game_which_the_time_limit_ends(lapsed):
    result = lapsed.t.outcome(lapsed.four)

    assert result["absent"] == lapsed.four["entrants"][:1]
    assert lapsed.t.points(lapsed.four) == ["0", "2/3", "2/3", "2/3", "0"]


def test_fewer_than_three_share_first_place_and_the_absent_score_nothing(lapsed):
    assert lapsed.t.points(lapsed.two) == ["7/8", "0", "0", "7/8", "0"]
    assert lapsed.t.points(lapsed.none) == ["0"] * 5


def test_the_staff_can_correct_a_walkover_but_not_a_game_that_was_played(lapsed):
    t = lapsed.t
    assert refusal(t.result(lapsed.four)) == (422, "wrong_venue")

    ok(t.result(lapsed.none, 1, None, None, None, None))
    assert t.points(lapsed.none) == ["1", "0", "0", "0", "0"]

    ok(t.result(lapsed.none, *[None] * 5))
    assert t.points(lapsed.none) == ["0"] * 5


def test_the_timeline_names_the_absent(lapsed):
    for table in (lapsed.four, lapsed.none):
        entries = ok(lapsed.t.game(table).get("timeline", lapsed.t.organiser))["items"]
        (released,) = [entry["text"] for entry in entries if entry["type"] == "seats_released"]
        assert f"Not coming: {table['names'][0]}" in released


def test_the_record_of_a_game_with_an_absentee_verifies(lapsed, tmp_path):
    (tmp_path / "record.json").write_bytes(lapsed.game.get("record", 1).content)

    run = fero("verify", tmp_path / "record.json")

    assert run.returncode == 0, run.stderr


def test_a_table_does_not_wait_for_someone_disqualified(api):
    t = online(api, 4)
    (table,) = t.seat()
    game = t.check_in(table, [0, 1, 2])

    ok(t.set_status(table["entrants"][3], "disqualified"))

    assert (game.view()["status"], len(game.view()["seats"])) == ("playing", 3)


def test_a_swap_gives_its_tables_new_games_until_play_has_begun(api):
    t = online(api, 6, table_size=3)
    first, second = t.seat()
    old = t.check_in(first, [0])
    swap = {"entrants": [first["entrants"][0], second["entrants"][0]]}

    swapped = ok(t.post("rounds/1/swaps", swap))["tables"]

    assert [table["entrants"][0] for table in swapped] == swap["entrants"][::-1]
    assert old.events()[-1]["reason"] == "called_off"
    assert t.check_in(swapped[0]).view()["status"] == "playing"
    assert refusal(t.post("rounds/1/swaps", swap)) == (422, "wrong_phase")
    assert refusal(t.request("DELETE", "rounds/1")) == (422, "wrong_phase")
    assert [table["result"] for table in t.tables()] == [None, None]


def test_a_cancelled_round_calls_its_games_off_and_is_seated_anew(api):
    t = online(api, 3)
    old = t.check_in(t.seat()[0], [0, 1])

    assert ok(t.request("DELETE", "rounds/1"))["status"] == "signing_up"

    assert refusal(old.post("join", 2)) == (422, "wrong_phase")
    t.enter(api.player())
    (table,) = t.seat()
    t.play(table)
    assert (table["round"], len(t.outcome(table)["places"])) == (1, 4)


def test_a_place_claimed_during_check_in_is_a_seat_in_the_game(api):
    t, player = online(api, 2), api.player()
    guest = t.add("Ota")
    t.seat()

    ok(api.post("/v1/claims", player, {"code": guest["claim"]["code"]}))

    t.players[guest["id"]] = player
    (table,) = t.tables()
    t.play(table)
    assert guest["id"] in t.outcome(table)["places"]


def test_rulings_flow_to_the_standings_and_reseat_nothing(api):
    t = online(api, 3)
    referee, (table,) = t.appoint("referee"), t.seat()
    game = t.play(table)
    t.outcome(table)
    seated, dispute = t.seat(), ok(game.dispute(0))

    ok(game.rule(referee, dispute, "amend", places=[2, 1, 3]))
    assert t.outcome(table, revision=1)["source"] == "game"
    assert t.points(table) == ["1/2", "1", "0"]

    ok(game.rule(referee, dispute, "void"))
    assert t.outcome(table, revision=2)["void"]
    assert t.points(table) == ["0", "0", "0"]
    assert t.tables(2) == seated


def test_a_referee_has_the_disputes_of_their_own_tournament_while_on_its_staff(api):
    t, other = online(api, 3), online(api, 3)
    referee, (table,) = t.appoint("referee"), t.seat()
    game, elsewhere = t.check_in(table), other.check_in(other.seat()[0])
    dispute, foreign = ok(game.dispute(0)), ok(elsewhere.dispute(0))

    assert ok(api.get("/v1/disputes", referee))["items"] == [dispute]
    assert refusal(elsewhere.rule(referee, foreign, "void")) == (404, "not_found")
    assert ok(game.post("pause", referee))["paused"]

    ok(game.rule(referee, dispute, "void"))
    assert t.outcome(table)["void"]
    assert ok(api.get("/v1/disputes", referee))["items"] == []

    ok(t.request("DELETE", f"staff/{referee.id}"))
    assert refusal(api.get("/v1/disputes", referee)) == (403, "forbidden")
    assert refusal(game.rule(referee, dispute, "dismiss")) == (404, "not_found")


def test_an_organiser_who_plays_does_not_referee_their_own_table(api):
    t = online(api, 2)
    t.enter(t.organiser)
    game = t.check_in(t.seat()[0])
    dispute = ok(game.dispute(t.organiser))

    assert refusal(game.rule(t.organiser, dispute, "void"))[1] == "own_game"
    assert refusal(game.post("look", t.organiser))[1] == "own_game"
    assert ok(api.get("/v1/disputes", t.organiser))["items"] == []


def test_none_of_the_staff_takes_an_opponent_out_or_undoes_their_own_punishment(api):
    t = online(api, 3)
    referee = t.appoint("referee")
    own = t.enter(referee)
    (table,) = t.seat()
    game = t.check_in(table)
    opponent = next(entrant for entrant in table["entrants"] if entrant != own)
    penalty = ok(t.post("penalties", {"entrant": own, "points": 1, "reason": "Late."}))

    attempts = [t.set_status(opponent, "withdrawn", by=referee)]
    assert not any(seat["left"] for seat in game.view()["seats"])
    attempts.append(t.request("DELETE", f"penalties/{penalty['id']}", by=referee))
    ok(t.set_status(own, "disqualified"))
    attempts.append(t.set_status(own, "active", by=referee))

    assert [refusal(reply) for reply in attempts] == [(403, "own_game")] * 3


def test_someone_who_withdraws_while_a_round_is_closing_leaves_once_it_is_counted(api):
    t = online(api, 4, closing_seconds=600)
    (table,) = t.seat()
    game = t.check_in(table)
    for _, _, reply in random_play(game, Random(0), mischief=0):
        if (round_ := ok(reply)["view"]["round"])["closer"] is not None:
            break

    ok(t.set_status(table["entrants"][0], "withdrawn"))
    assert game.view()["round"]["phase"] == "closing"
    for seat in {0, 1, 2, 3} - {round_["closer"]}:
        ok(game.send(seat, "accept"))

    eventually(lambda: game.view()["seats"][0]["left"])
    assert "round_counted" in [event["type"] for event in game.events()]


def test_seating_twice_at_once_on_two_nodes_makes_one_round(api, other_node):
    t = online(api, 8)
    asked = [node.begin("POST", f"{t.path}/rounds", t.organiser, {}) for node in (api, other_node)]
    replies = [reply() for reply in asked]

    assert len(t.get()["seated_rounds"]) == 1
    for reply in replies:
        if reply.is_success:
            assert reply.json()["tables"] == t.tables()
        else:  # it was read only after the first had been answered
            assert refusal(reply) == (422, "round_unfinished")
    for player in t.players.values():
        assert len(ok(api.get("/v1/games", player, mine=True))["items"]) == 1
