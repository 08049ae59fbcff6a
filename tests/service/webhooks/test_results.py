"""Results, endings, rulings and seasons reach a receiver, and so does each undoing of one."""

import json
import random
import secrets

import pytest

from tests.service.webhooks.subscribing import kept, log, subscribe, wait_for_announcements
from tests.support.api import ok
from tests.support.postgres import all_rows, sql
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

WHO = "entrant", "player", "name", "external_id"


@pytest.fixture
def sent(database):
    """All that has been queued for a webhook, oldest first, checked against the document."""

    def payloads(t, hook):
        wait_for_announcements(database)
        found = sorted((delivery["payload"] for delivery in log(t, hook)), key=lambda p: p["seq"])
        for payload in found:
            t.api.contract.check_delivery(payload)
        return found

    return payloads


def picked(rows, *keys):
    return [[row[key] for key in keys] for row in rows]


def take_a_step(t, chance):
    """Any of these may be refused, as it would be for an organiser who taps at random."""
    details = t.get()
    number = len(details["seated_rounds"])
    tables = t.tables(number) if number else []
    if waiting := [table for table in tables if not table["result"]]:
        step = chance.choice(["result"] * 6 + ["correct", "delete", "unseat", "cancel", "reopen"])
    else:
        step = chance.choice(["seat", "correct", "delete", "finish", "reopen", "penalty", "cancel"])
    if details["cancelled"] or details["ended"]:
        step = chance.choice(["reopen", "reopen", step])
    match step if tables else "seat":
        case "seat":
            t.post("rounds")
        case "result" | "correct":
            places = chance.sample([1, 2, 3], 3) if chance.random() < 0.7 else [1, None, None]
            t.result(chance.choice(waiting if step == "result" else tables), *places)
        case "delete":
            t.request("DELETE", f"tables/{chance.choice(tables)['id']}/result")
        case "unseat":
            t.request("DELETE", f"rounds/{number}")
        case "penalty":
            t.post(
                "penalties", {"entrant": chance.choice([*t.players]), "points": 1, "reason": "x"}
            )
        case "cancel":
            t.request("DELETE")
        case "finish" | "reopen":
            t.post(step)


def test_a_receiver_that_keeps_the_latest_of_each_has_what_the_api_has(node, receiver, sent):
    t, chance, seen = new_tournament(node, 6, table_size=3, rounds=1), random.Random(2), set()
    hook = ok(subscribe(t, receiver))
    for _ in range(12):
        for _ in range(3):
            take_a_step(t, chance)
        payloads, details = sent(t, hook), t.get()
        chance.shuffle(payloads)

        tables = t.tables() if details["seated_rounds"] else []
        results = {id_: data["result"] for (id_,), data in kept(payloads, "table.result").items()}
        assert {id_: result for id_, result in results.items() if result} == {
            table["id"]: table["result"] for table in tables if table["result"]
        }
        end = kept(payloads, "tournament.finished").get((t.id,))
        finished = details["status"] == "finished"
        assert bool(end and end["status"] == "finished") == finished
        if end:
            counted = t.standings() if finished and not details["cancelled"] else []
            fields = *WHO, "rank", "points"
            assert picked(end["standings"], *fields) == picked(counted, *fields)
            assert end["cancelled"] == details["cancelled"]
    for data in (p["data"] for p in payloads if p["type"] == "tournament.finished"):
        seen.add("cancelled" if data["cancelled"] else (data["status"], data["revised"]))
    assert seen >= {"cancelled", ("finished", False), ("finished", True), ("running", False)}


def test_a_cancelled_round_takes_back_its_walkovers(node, receiver, sent):
    t = new_tournament(node, 3)
    hook, [table] = ok(subscribe(t, receiver, events=["table.result"])), t.seat()
    ok(t.result(table, 1, None, None))
    ok(t.request("DELETE", "rounds/1"))

    recorded, taken_back = (payload["data"] for payload in sent(t, hook))
    assert recorded["result"]["absent"] == table["entrants"][1:]
    assert taken_back == recorded | {"result": None}


def test_a_voiding_and_its_dismissal_change_the_table_and_say_what_stands(
    tournament, receiver, sent
):
    t, referee = tournament, tournament.appoint("referee")
    hook, [table] = ok(subscribe(t, receiver, events=["game.ruled", "table.result"])), t.seat()
    game = t.play(table)
    t.outcome(table)
    first, second = ok(game.dispute(0)), ok(game.dispute(1))
    for dispute, verdict in (first, "void"), (second, "dismiss"), (first, "dismiss"):
        ok(game.rule(referee, dispute, verdict))

    payloads = sent(t, hook)
    rulings = [p["data"] for p in payloads if p["type"] == "game.ruled"]
    assert [(x["verdict"], x["ruling"] and x["ruling"]["verdict"]) for x in rulings] == [
        *(("void", "void"), ("dismiss", "void"), ("dismiss", None))
    ]
    results = [p["data"]["result"] for p in payloads if p["type"] == "table.result"]
    assert [result["void"] for result in results] == [False, True, True, False]
    assert results[-1] == t.tables()[0]["result"]


def test_a_seated_organiser_hears_of_a_ruling_only_after_the_game(node, receiver, sent):
    t = new_tournament(node, 2, venue="online", turn_seconds=None)
    t.enter(t.organiser)
    hook, referee = ok(subscribe(t, receiver, events=["game.ruled"])), t.appoint("referee")
    game = t.check_in(*t.seat())
    other = next(player for player in game.players if player != t.organiser)
    dispute = ok(game.dispute(other))
    ok(game.rule(referee, dispute, "dismiss"))
    assert sent(t, hook) == []

    ok(game.rule(referee, dispute, "void"))

    assert kept(sent(t, hook), "game.ruled")[game.id,]["ruling"]["verdict"] == "void"
    assert len(sent(t, hook)) == 2


def test_a_season_is_sent_when_closed_corrected_merged_and_reopened(node, receiver, database, sent):
    def check_kept(revised):
        data = kept(sent(t, hook), "season.closed")[league, 1]
        rows = ok(node.get(f"{path}/table", season=1))["items"]
        fields = "member", "name", "division", "rank", "points", "next_division"
        assert picked(data["standings"], *fields) == picked(rows, *fields)
        assert [row["player"] for row in data["standings"]] == [x["player"]["id"] for x in rows]
        assert (data["closed"], data["revised"]) == (True, revised)
        return rows

    organiser = node.player()
    league = ok(node.post("/v1/leagues", organiser, {"name": "League"}))["id"]
    path, t = f"/v1/leagues/{league}", new_tournament(node, 0, organiser, league=league, rounds=1)
    members = {x["id"]: x["member"] for x in map(t.add, ("Eva", "Ota", "Iva"))}
    double = ok(node.post(f"{path}/members", organiser, {"name": "Evička"}))["id"]
    hook, [table] = ok(subscribe(t, receiver, source=league)), t.seat()
    ok(t.result(table, 1, 2, 3))
    ok(node.post(f"{path}/seasons", organiser))
    first = check_kept(revised=False)
    people = kept(sent(t, hook), "table.result")[table["id"],]["people"]
    assert {person["entrant"]: person["member"] for person in people} == members

    ok(t.result(table, 3, 2, 1))
    eventually(lambda: not sql(database, "SELECT FROM jobs WHERE kind = 'report_to_league'"))
    assert check_kept(revised=True)[0]["member"] == first[2]["member"]
    ok(node.post(f"{path}/members/{double}/merge", organiser, {"into": first[0]["member"]}))
    assert len(check_kept(revised=True)) == 3
    ok(node.post(f"{path}/seasons/1/reopen", organiser))
    reopened = kept(sent(t, hook), "season.closed")[league, 1]
    assert (reopened["closed"], reopened["standings"]) == (False, [])


def test_a_leagues_game_names_its_members_and_gives_its_creator_their_id(node, receiver, sent):
    t, players = new_tournament(node), [node.player("Eva"), node.player("Eva")]
    league = ok(node.post("/v1/leagues", t.organiser, {"name": "League"}))["id"]
    players.insert(0, t.organiser)
    members = [ok(node.post(f"/v1/leagues/{league}/members", x))["id"] for x in players]
    hook = ok(subscribe(t, receiver, source=league))
    for external_id, seated in ("mine", players), ("theirs", players[::-1]):
        ok(node.game(players=seated, league=league, external_id=external_id).send(0, "resign"))

    games = {p["data"]["game_external_id"]: p["data"] for p in sent(t, hook)}
    assert games.keys() == {"mine", None}
    assert picked(games["mine"]["people"], "member", "name") == [
        [*pair] for pair in zip(members, ["Organiser", "Eva", "Eva (2)"], strict=True)
    ]


def test_an_erased_name_is_in_no_stored_delivery_and_no_retry(node, receiver, database, sent):
    def retried():
        sql(database, "UPDATE jobs SET due = now() WHERE payload ->> 'delivery' = $1", id_)
        return log(t, hook)[0]["status"] == "delivered"

    receiver.status, mark = 500, secrets.token_hex(8)
    t, player = new_tournament(node, 2, external_id="cup"), node.player(f"Name {mark}")
    entrant = t.enter(player)
    ok(t.request("PATCH", f"entrants/{entrant}", {"external_id": f"Id {mark}"}))
    hook, _ = ok(subscribe(t, receiver)), t.seat()
    first = eventually(lambda: receiver.received)[0]
    id_, data = first.headers["webhook-id"], json.loads(first.body)["data"]
    assert data["tournament_external_id"] == "cup"
    own = [entrant, player.id, f"Name {mark}", f"Id {mark}"]
    assert own in picked(data["tables"][0]["people"], *WHO)

    ok(node.delete("/v1/players/me", player))
    receiver.status = 204
    eventually(retried)

    stored = all_rows(database)
    assert mark not in stored + str(sent(t, hook)) + receiver.received[-1].body.decode()
    assert mark.encode().hex() not in stored
