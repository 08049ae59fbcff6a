from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.domain.replay.forging import verified
from tests.service.positions import practice, types
from tests.support.api import ok, refusal
from tests.support.operators import new_operator
from tests.support.postgres import sql
from tests.support.waiting import eventually


@pytest.fixture
def finished(game):
    ok(game.send(0, "resign"))
    return game


@pytest.fixture
def dispute(finished):
    return ok(finished.dispute(0))


def disputes(game, viewer):
    return ok(game.get("disputes", viewer))["items"]


def add_statement(game, seat, dispute, text="She did not.", **more):
    return game.post(f"disputes/{dispute['id']}/statements", seat, {"text": text}, **more)


def queue(api, referee, game):
    found, page = [], {"next": ""}
    while page["next"] is not None:
        page = ok(api.get("/v1/disputes", referee, after=page["next"], limit=5))
        found += page["items"]
    return [dispute["id"] for dispute in found if dispute["game"] == game.id]


def all_that_is_sent(game, viewer):
    """The reply to every GET about games or disputes, so that a new route is covered too."""
    api, player = game.api, game.player(viewer)
    paths = [
        path.replace("{game}", game.id)
        for path, methods in api.contract.document["paths"].items()
        if "get" in methods and path.startswith(("/v1/games", "/v1/disputes"))
    ]
    with game.stream(viewer, after=0) as messages:
        sent = {f"{game.path}/stream": next(messages)}
    sent["mine"] = api.get("/v1/games", player, mine=True).content
    return sent | {path: api.get(path, player).content for path in paths if path not in sent}


def test_a_dispute_changes_nothing_that_anyone_else_is_sent(table, operator, stranger):
    game, others = table(public=True), (0, 2, stranger, None)
    ok(game.send(0, "play", "hearts-9"))
    fault = ok(game.send(1, "play", "leaves-10"))["view"]["seq"]
    before = [all_that_is_sent(game, viewer) for viewer in others]

    with game.stream(2) as messages:
        next(messages)
        dispute = ok(game.dispute(1, fault))
        ok(add_statement(game, 1, dispute))
        assert [all_that_is_sent(game, viewer) for viewer in others] == before
        ok(game.rule(operator, dispute, "dismiss"))
        assert [all_that_is_sent(game, viewer) for viewer in others] == before

        guessed = add_statement(game, 2, {"id": "dispute_none"})
        assert add_statement(game, 2, dispute).json() == guessed.json()
        ok(game.send(2, "draw", after=fault))
        assert [event["seq"] for event in next(messages)["events"]] == [fault + 1]
    assert disputes(game, 1)[0]["status"] == "ruled"


def test_the_others_can_answer_once_the_game_is_over(game, other_node):
    dispute = ok(game.dispute(0, 5, "  Řekla jsem to\r\nvčas. "))
    ok(game.send(0, "resign"))
    ok(add_statement(game.on(other_node), 1, dispute))

    [seen] = disputes(game, 2)
    assert (seen["event"], seen["status"], seen["reason"]) == (5, "open", "Řekla jsem to\nvčas.")
    [statement] = seen["statements"]
    assert (statement["player"]["name"], statement["text"]) == ("Regular 1", "She did not.")


def test_a_pause_stops_play_and_discloses_what_has_been_said(table, operator, other_node):
    game = table(turn_seconds=600)
    dispute = ok(game.dispute(0))
    paused = ok(game.on(other_node).post("pause", operator))
    assert (paused["paused"], paused["round"]["deadline"], paused["you"]) == (True, None, None)
    assert refusal(game.send(0, "draw")) == (422, "wrong_phase")
    ok(add_statement(game, 1, dispute, "During"))

    assert ok(game.post("resume", operator))["round"]["deadline"]
    ok(game.on(other_node).send(0, "draw"))
    ok(add_statement(game, 1, dispute, "After"))
    assert [statement["text"] for statement in disputes(game, 2)[0]["statements"]] == ["During"]
    assert types(game.events(2)[-3:]) == ["game_paused", "game_resumed", "cards_drawn"]


def test_house_bots_play_on_after_a_pause(table, operator, database):
    game = table(joined=1, pause_seconds=0.5, practice=practice())
    ok(game.post("bots", 0))
    ok(game.send(0, "draw"))
    paused = ok(game.post("pause", operator))
    asleep = "SELECT FROM alarms WHERE stream = $1 AND seq = $2"
    eventually(lambda: sql(database, asleep, game.id, paused["seq"]))
    assert game.view()["seq"] == paused["seq"]

    resumed = ok(game.post("resume", operator))
    assert game.events(after=resumed["seq"], wait=30)[0]["seat"] in (1, 2)


def test_disputes_are_for_players_and_referees_only(table, game, stranger, operator):
    assert refusal(game.get("disputes", stranger)) == (404, "not_found")
    assert refusal(game.dispute(stranger)) == (404, "not_found")
    public = table(public=True)
    dispute = ok(public.dispute(0))
    assert refusal(public.get("disputes", stranger)) == (403, "not_seated")
    assert refusal(public.get("disputes", None)) == (401, "unauthorized")
    assert refusal(public.dispute(operator)) == (403, "not_seated")
    assert disputes(public, operator) == [dispute]


def test_the_queue_holds_open_disputes_oldest_first(api, finished, operator):
    opened = [ok(finished.dispute(seat % 3)) for seat in range(7)]
    ids = [dispute["id"] for dispute in opened]
    assert queue(api, operator, finished) == ids
    ok(finished.rule(operator, opened.pop(2), "dismiss"))
    assert queue(api, operator, finished) == ids[:2] + ids[3:]
    assert refusal(api.get("/v1/disputes", finished.player(0))) == (403, "forbidden")


def test_a_dispute_says_how_its_game_stands_now(game, operator):
    ok(game.dispute(0))
    ok(game.post("pause", operator))
    players = [{"id": player.id, "name": player.name} for player in game.players[:3]]
    (dispute,) = disputes(game, operator)
    assert dispute["game_now"] == {"status": "playing", "paused": True, "players": players}


def test_only_a_referee_intervenes(game, stranger):
    dispute = ok(game.dispute(0))
    for player, refused in ((0, (403, "forbidden")), (stranger, (404, "not_found"))):
        assert refusal(game.rule(player, dispute, "void")) == refused
        for action in ("pause", "resume", "look"):
            assert refusal(game.post(action, player)) == refused


def test_an_operator_with_a_seat_is_an_ordinary_player(api, players, operator):
    game = api.game(players=[operator, *players], turn_seconds=None)
    dispute = ok(game.dispute(1))

    assert disputes(game, operator) == queue(api, operator, game) == []
    for action in ("pause", "resume", "look"):
        assert refusal(game.post(action, operator)) == (403, "own_game")
    for guess in (dispute, {"id": "dispute_none"}):
        assert refusal(game.rule(operator, guess, "void")) == (403, "own_game")
    assert refusal(game.get("timeline", operator)) == (422, "wrong_phase")
    ok(game.send(0, "resign"))
    assert refusal(game.rule(operator, dispute, "dismiss")) == (403, "own_game")


def test_an_operator_who_has_refereed_a_game_loses_it_with_the_office(api, database, game):
    referee = new_operator(api, database)
    ok(game.post("look", referee))
    sql(database, "UPDATE players SET operator = false WHERE id = $1", referee.id)
    assert refusal(game.get("replay", referee)) == (404, "not_found")


def test_an_amendment_stands_beside_the_original_result(finished, dispute, operator, other_node):
    before, events = finished.view(), finished.events()
    ok(finished.rule(operator, dispute, "amend", places=[1, 2, 3]))

    beers = [{"from": 2, "to": 0}]
    ruling = {"verdict": "amend", "dispute": dispute["id"], "places": [1, 2, 3], "beers": beers}
    assert finished.on(other_node).view() == before | {"ruling": ruling}
    assert finished.events() == events
    assert ok(finished.get("replay"))["view"]["ruling"] == ruling
    assert finished.view(at=6)["ruling"] is None
    listed = ok(other_node.get("/v1/games", finished.player(0), mine=True))["items"][0]
    assert (listed["result"], listed["ruling"]) == (before["result"], ruling)


def test_a_later_ruling_replaces_an_earlier_and_every_record_stays_valid(
    finished, dispute, operator
):
    records, standing = [ok(finished.get("record"))], []
    for verdict, fields in (("amend", {"places": [1, 1, 3]}), ("void", {}), ("dismiss", {})):
        ruled = ok(finished.rule(operator, dispute, verdict, f"I {verdict}.", **fields))
        records.append(ok(finished.get("record")))
        standing.append((finished.view()["ruling"] or {}).get("verdict"))

    assert standing == ["amend", "void", None]
    assert [ruling["replaced"] for ruling in ruled["rulings"]] == [True, True, False]
    assert ok(finished.get("timeline"))["rulings"] == ruled["rulings"]
    for number, record in enumerate(records):
        assert len(verified(record).rulings) == number
        assert record["rulings"] == records[-1]["rulings"][:number]
        assert (record["events"], record["seal"]) == (records[0]["events"], records[0]["seal"])


def test_voiding_a_running_game_ends_it_for_good(game, operator, other_node):
    dispute = ok(game.dispute(0))
    with game.on(other_node).stream(1) as messages:
        next(messages)
        ok(game.rule(operator, dispute, "void"))
        [last] = messages

    assert (last["events"][0]["reason"], last["view"]["ruling"]["verdict"]) == ("voided", "void")
    assert verified(ok(game.get("record"))).game.status == "abandoned"
    assert refusal(game.rule(operator, dispute, "amend", places=[1, 2, 3])) == (422, "wrong_phase")
    ok(game.rule(operator, dispute, "dismiss"))
    assert (game.view()["status"], game.view()["ruling"]) == ("abandoned", None)


def test_a_repeated_request_is_heard_once(finished, operator, other_node):
    def twice(send):
        with ThreadPoolExecutor() as pool:
            first, second = map(ok, pool.map(send, (finished, finished.on(other_node))))
        assert first == second
        return first

    dispute = twice(lambda game: game.dispute(0, key="k"))
    twice(lambda game: add_statement(game, 1, dispute, key="k"))
    ruled = twice(lambda game: game.rule(operator, dispute, "void", key="k"))
    assert disputes(finished, 0) == [ruled]
    assert len(ruled["statements"]) == len(ruled["rulings"]) == 1
    assert refusal(finished.rule(operator, dispute, "dismiss", key="k")) == (422, "key_reused")


def test_a_repeated_pause_or_look_does_not_happen_again(game, operator):
    look, _ = ok(game.post("look", operator, key="k")), ok(game.post("pause", operator, key="k"))
    ok(game.post("resume", operator))
    ok(game.post("pause", operator, key="k"))
    assert ok(game.post("look", operator, key="k")) == look
    assert types(game.events(after=5)) == ["referee_looked", "game_paused", "game_resumed"]


def test_a_bad_dispute_is_refused_and_leaves_no_trace(finished):
    for event in (0, -1, "1", 1.5, None, 10**30):
        assert refusal(finished.dispute(0, event)) == (400, "malformed")
    for reason in ("", " \n", "a\0", "\x1b[2J", "\u202eabc", "a" * 4001, 5, None):
        assert refusal(finished.dispute(0, reason=reason)) == (400, "malformed")
    assert refusal(finished.dispute(0, 99)) == (422, "no_such_event")
    assert disputes(finished, 0) == []


def test_a_bad_ruling_or_statement_is_refused_and_leaves_no_trace(
    finished, dispute, table, operator
):
    assert refusal(finished.rule(operator, dispute, "uphold")) == (400, "malformed")
    assert refusal(finished.rule(operator, dispute, "void", "")) == (400, "malformed")
    for places, status in (([0, 1, 2], 400), ([1] * 6, 400), ([1, 1, 2], 422), (None, 422)):
        assert refusal(finished.rule(operator, dispute, "amend", places=places))[0] == status
    assert refusal(table().rule(operator, dispute, "void")) == (404, "not_found")
    assert refusal(add_statement(finished, 1, dispute, "\0")) == (400, "malformed")
    assert disputes(finished, 0) == [dispute]


def test_a_ruling_is_stale_once_a_colleague_has_ruled_on_any_dispute_of_the_game(
    api, database, finished, dispute, operator
):
    colleague, other = new_operator(api, database), ok(finished.dispute(1))
    ok(finished.rule(colleague, other, "void", after=0))
    before = disputes(finished, operator)

    for on, verdict, after in ((dispute, "void", 0), (other, "void", 0), (other, "dismiss", 2)):
        assert refusal(finished.rule(operator, on, verdict, after=after)) == (409, "stale")
    assert refusal(finished.rule(colleague, other, "void", "Or not.", after=0)) == (409, "stale")
    assert disputes(finished, operator) == before

    ok(finished.rule(operator, other, "dismiss", after=1))
    assert finished.view()["ruling"] is None


def test_a_repeated_ruling_is_recorded_once_and_overrules_no_later_one(finished, dispute, operator):
    def void(key=None):
        return ok(finished.rule(operator, dispute, "void", key=key, after=0))

    first = void()
    assert [void(), void("k"), void("k")] == [first] * 3

    last = ok(finished.rule(operator, dispute, "dismiss", after=1))
    assert (void(), len(last["rulings"]), finished.view()["ruling"]) == (last, 2, None)


def test_of_two_referees_who_rule_at_once_on_two_nodes_one_is_refused(
    api, other_node, database, finished, dispute, operator
):
    def rule(node, referee):
        body = {"verdict": "void", "reason": "So I find.", "after": 0}
        path = f"{finished.path}/disputes/{dispute['id']}/rulings"
        return node.post(path, referee, body).status_code

    with ThreadPoolExecutor() as pool:
        statuses = pool.map(rule, [api, other_node], [operator, new_operator(api, database)])

    assert sorted(statuses) == [201, 409]


def test_a_page_of_the_queue_ends_at_a_size_and_the_next_goes_on(
    api, finished, operator, monkeypatch
):
    ids = [ok(finished.dispute(seat, reason="x" * 4000))["id"] for seat in range(3)]
    monkeypatch.setattr("service.disputes.queries.PAGE_BYTES", 4000)

    page = ok(api.get("/v1/disputes", operator))

    assert sum(dispute["id"] in ids for dispute in page["items"]) <= 1
    assert page["next"]
    assert queue(api, operator, finished) == ids


def test_a_games_disputes_come_in_pages_that_tell_nothing_of_secret_ones(game, monkeypatch):
    monkeypatch.setattr("service.disputes.queries.PAGE_BYTES", 4000)
    ids = [ok(game.dispute(seat, reason="x" * 4000))["id"] for seat in (0, 1, 0, 1)]

    first = ok(game.get("disputes", 0))
    second = ok(game.get("disputes", 0, after=first["next"]))

    assert [[x["id"] for x in page["items"]] for page in (first, second)] == [ids[:1], ids[2:3]]
    assert (first["next"], second["next"]) == (ids[0], None)
    assert refusal(game.get("disputes", 0, after="d_none")) == (404, "not_found")
