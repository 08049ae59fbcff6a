"""Every URL here is that of the test's own receiver."""

import json

from domain.chain import GENESIS, canonical, link
from domain.disputes.events import CHAIN_KEY, DisputeOpened
from domain.instants import DAY
from infra.projections.dispute_projection import stream_of
from infra.stores.webhooks import PAGE_BYTES
from service.engine import clock
from service.webhooks.deliveries import RETRY_SECONDS
from tests.service.webhooks.subscribing import (
    FIRST_EVENTS,
    as_sent,
    log,
    subscribe,
    verified,
    wait_for_announcements,
)
from tests.support.api import ok, refusal
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually


def test_each_event_is_delivered_once_signed_and_logged(tournament, receiver, database):
    hook = ok(subscribe(tournament, receiver, events=FIRST_EVENTS))
    [table] = tournament.seat()
    game = tournament.check_in(table)
    dispute = ok(game.dispute(0))
    people = [
        {"entrant": id_, "member": None, "player": x.id, "name": x.name, "external_id": None}
        for id_, x in zip(table["entrants"], game.players, strict=True)
    ]
    about = {"game": game.id, "tournament": tournament.id, "league": None, "people": people}
    about |= {"game_external_id": None, "tournament_external_id": None}
    assert verified(receiver, hook, 2)["dispute.opened"] == about | {"dispute": dispute["id"]}
    result = ok(game.send(2, "resign"))["view"]["result"]
    sent = verified(receiver, hook, 3)
    assert sent["round.seated"]["tables"] == [as_sent([table])[0] | {"people": people}]
    assert sent["game.finished"] == about | {
        "status": "finished",
        "players": [player.id for player in game.players],
        "result": result,
    }
    wait_for_announcements(database)
    eventually(lambda: [d["status"] for d in log(tournament, hook)] == ["delivered"] * 3)
    assert sorted(d["id"] for d in log(tournament, hook)) == sorted(
        received.headers["webhook-id"] for received in receiver.received
    )


def test_a_leagues_webhook_gets_its_games_and_only_the_events_asked_for(node, receiver, database):
    players = [node.player() for _ in range(3)]
    organiser = node.player()
    league = ok(node.post("/v1/leagues", organiser, {"name": "League"}))["id"]
    for player in players:
        ok(node.post(f"/v1/leagues/{league}/members", player))
    body = {"source": league, "url": receiver.url, "events": ["game.finished"]}
    hook = ok(node.post("/v1/webhooks", organiser, body))
    game = node.game(players=players, league=league)
    ok(game.dispute(0))
    ok(game.send(0, "resign"))
    assert verified(receiver, hook, 1)["game.finished"]["league"] == league
    wait_for_announcements(database)
    assert len(ok(node.get(f"/v1/webhooks/{hook['id']}/deliveries", organiser))["items"]) == 1


def test_a_seated_organiser_hears_of_a_dispute_only_after_the_game(node, receiver, database):
    tournament = new_tournament(node, 2, venue="online", turn_seconds=None)
    tournament.enter(tournament.organiser)
    hook = ok(subscribe(tournament, receiver, events=["dispute.opened"]))
    game = tournament.check_in(*tournament.seat())
    other = next(player for player in game.players if player != tournament.organiser)
    dispute = ok(game.dispute(other))
    wait_for_announcements(database)
    assert log(tournament, hook) == receiver.received == []
    ok(game.send(other, "resign"))
    assert verified(receiver, hook, 1)["dispute.opened"]["dispute"] == dispute["id"]


def test_a_seated_organiser_hears_of_a_dispute_however_long_the_game_lasts(
    node, receiver, database
):
    players = [node.player() for _ in range(3)]
    ids = tuple(player.id for player in players)
    league = ok(node.post("/v1/leagues", players[0], {"name": "League"}))["id"]
    for player in players:
        ok(node.post(f"/v1/leagues/{league}/members", player))
    wanted = {"source": league, "url": receiver.url, "events": ["dispute.opened"]}
    hook = ok(node.post("/v1/webhooks", players[0], wanted))
    sql(database, "UPDATE webhooks SET created_at = '2020-01-01' WHERE id = $1", hook["id"])
    game = node.game(players=players, league=league)
    stamp = {"seq": 1, "at": clock.now() - 8 * DAY, "game": game.id, "dispute": "old", "text": ""}
    body = canonical(DisputeOpened(**stamp, player=ids[1], event=1, game_seq=1, players=ids))
    row = stream_of(game.id), link(CHAIN_KEY, GENESIS, body), body.decode()
    sql(database, "INSERT INTO events (stream, seq, hash, body) VALUES ($1, 1, $2, $3)", *row)
    ok(game.send(1, "resign"))
    assert verified(receiver, hook, 1)["dispute.opened"]["dispute"] == "old"


def test_a_failed_delivery_is_retried_as_the_same_message(tournament, receiver, database):
    def delivered():
        sql(
            database,
            "UPDATE jobs SET due = now() WHERE payload ->> 'delivery' = $1",
            delivery["id"],
        )
        return log(tournament, hook)[0]["status"] == "delivered"

    receiver.status = 307
    hook = ok(subscribe(tournament, receiver))
    tournament.seat()
    [delivery] = eventually(lambda: [d for d in log(tournament, hook) if d["attempts"]])
    assert delivery["status"] == "pending"
    receiver.status = 200
    eventually(delivered)
    attempts = log(tournament, hook)[0]["attempts"]
    assert (attempts[0]["status"], attempts[-1]["status"]) == (307, 200)
    assert list(verified(receiver, hook, 2)) == ["round.seated"]
    assert len({(r.path, r.headers["webhook-id"], r.body) for r in receiver.received}) == 1


def test_a_delivery_is_put_off_for_longer_each_time_and_then_given_up(
    tournament, receiver, database
):
    def fail_after(attempts):
        sql(
            database,
            """WITH hurried AS (UPDATE jobs SET due = now() WHERE payload ->> 'delivery' = $1)
            UPDATE deliveries SET attempts = (
                SELECT jsonb_agg(first)
                FROM (SELECT attempts -> 0 AS first, generate_series(1, $2)) AS copies
            ) WHERE id = $1""",
            *(delivery["id"], attempts),
        )

    def put_off_by(seconds):
        query = """SELECT FROM jobs WHERE payload ->> 'delivery' = $1
            AND due - now() BETWEEN make_interval(secs => $2 / 2) AND make_interval(secs => $2)"""
        return sql(database, query, delivery["id"], seconds)

    receiver.status = None
    hook = ok(subscribe(tournament, receiver))
    tournament.seat()
    [delivery] = eventually(lambda: [d for d in log(tournament, hook) if d["attempts"]])
    assert "no valid HTTP answer" in delivery["attempts"][0]["error"]
    fail_after(len(RETRY_SECONDS) - 1)
    eventually(lambda: put_off_by(RETRY_SECONDS[-1]))
    fail_after(len(RETRY_SECONDS))
    eventually(lambda: log(tournament, hook)[0]["status"] == "failed")
    eventually(
        lambda: (
            not sql(database, "SELECT FROM jobs WHERE payload ->> 'delivery' = $1", delivery["id"])
        )
    )


def test_nothing_goes_to_a_deleted_webhook_or_a_former_organiser(
    node, tournament, receiver, database
):
    former = tournament.appoint("organiser")
    hooks = [ok(subscribe(tournament, receiver, by))["id"] for by in (None, former)]
    ok(node.delete(f"/v1/webhooks/{hooks[0]}", tournament.organiser))
    ok(tournament.request("DELETE", f"staff/{former.id}"))
    tournament.seat()
    wait_for_announcements(database)
    assert sql(database, "SELECT FROM deliveries WHERE webhook = ANY($1)", hooks) == []


def test_a_swap_is_announced_with_its_new_games(node, receiver, database):
    t = new_tournament(node, 6, venue="online", table_size=3)
    hook = ok(subscribe(t, receiver))
    pair = [table["entrants"][0] for table in t.seat()]
    verified(receiver, hook, 1)

    tables = ok(t.post("rounds/1/swaps", {"entrants": pair}))["tables"]

    announced = verified(receiver, hook, 2)["round.seated"]["tables"]
    assert [table["game"] for table in announced] == [table["game"] for table in tables]


def test_a_retry_does_not_go_to_a_former_organiser(tournament, receiver, database):
    receiver.status, owner = 500, tournament.appoint("organiser")
    hook = ok(subscribe(tournament, receiver, by=owner))
    tournament.seat()
    state = "SELECT id, status FROM deliveries WHERE webhook = $1 AND attempts <> '[]'"
    [(delivery, _)] = eventually(lambda: sql(database, state, hook["id"]))
    ok(tournament.request("DELETE", f"staff/{owner.id}"))
    sent = len(receiver.received)

    def given_up():
        sql(database, "UPDATE jobs SET due = now() WHERE payload ->> 'delivery' = $1", delivery)
        return sql(database, state, hook["id"])[0]["status"] == "failed"

    eventually(given_up)
    assert len(receiver.received) <= sent + 1  # one may have been under way


def test_a_webhook_is_its_organisers_alone(node, tournament, receiver):
    referee, hook = tournament.appoint("referee"), ok(subscribe(tournament, receiver))
    assert refusal(subscribe(tournament, receiver, referee)) == (403, "forbidden")
    assert refusal(node.get(f"/v1/webhooks/{hook['id']}/deliveries", referee)) == (404, "not_found")
    assert refusal(node.delete(f"/v1/webhooks/{hook['id']}", referee)) == (404, "not_found")


def test_a_repeated_key_gives_the_same_webhook_and_never_one_that_is_not_there(
    limited, tournament, receiver
):
    hook = ok(subscribe(tournament, receiver, key="once"))
    assert ok(subscribe(tournament.on(limited[1]), receiver, key="once")) == hook
    app = limited[0].token(tournament.organiser, "organise")
    assert refusal(subscribe(tournament, receiver, app, key="once")) == (422, "key_reused")
    listed = limited[0].get("/v1/webhooks", app)
    assert [item["id"] for item in ok(listed)["items"]] == [hook["id"]]
    assert hook["secret"] not in listed.text


def test_by_default_a_server_refuses_loopback(api, receiver):
    assert refusal(subscribe(new_tournament(api), receiver)) == (422, "bad_url")


def test_a_page_of_the_log_ends_at_a_size_and_the_next_goes_on(tournament, receiver, database):
    hook = ok(subscribe(tournament, receiver))
    payload = {"type": "game.finished", "timestamp": "2026-01-01T00:00:00Z"}
    body = json.dumps(payload | {"data": {"padding": "x" * (PAGE_BYTES // 2)}}).encode()
    query = "INSERT INTO deliveries VALUES ($1, $2, $3, $4, 'delivered')"
    for n in range(5):
        sql(database, query, f"msg_{hook['id'][-8:]}{n}", hook["id"], clock.now() + n, body)

    path, pages, after = f"/v1/webhooks/{hook['id']}/deliveries", [], ""
    while after is not None:
        page = ok(tournament.api.get(path, tournament.organiser, after=after))
        pages.append([delivery["id"][-1] for delivery in page["items"]])
        after = page["next"]

    assert pages == [["4", "3"], ["2", "1"], ["0"]]
