"""What happens in place of lost events is news, and what the first release sent is not."""

import json
from datetime import datetime

from domain.chain import canonical, link
from domain.competition import InviteRenewed
from domain.instants import MINUTE, as_datetime
from domain.tournament.events import CHAIN_KEY
from infra.ids import derived_id
from service.engine import clock
from tests.service.webhooks.subscribing import (
    FIRST_EVENTS,
    kept,
    log,
    subscribe,
    wait_for_announcements,
)
from tests.support.api import Api, ok
from tests.support.old_jobs import add_converted_job
from tests.support.postgres import create_database, sql
from tests.support.server import Server, fero
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

LOOPBACK = {"FERO_WEBHOOK_NETWORKS": "127.0.0.1"}


def kept_by(receiver, type_):
    """The data that a receiver ends up with by the documented rules."""
    first_of_each = {r.headers["webhook-id"]: json.loads(r.body) for r in receiver.received[::-1]}
    [data] = kept(first_of_each.values(), type_).values()
    return data


def test_after_a_restore_a_receiver_keeps_the_new_seating_and_the_new_ending(
    start_server, storage, tmp_path, receiver
):
    def swap(t, seat):
        ok(t.post("rounds/1/swaps", {"entrants": [x["entrants"][seat] for x in t.tables()]}))

    server, api = start_server(**LOOPBACK)
    t, online = new_tournament(api, 6, table_size=3), new_tournament(api, 3, venue="online")
    ok(subscribe(t, receiver))
    ok(subscribe(online, receiver, events=["game.finished"]))
    t.seat()
    game = online.check_in(*online.seat())
    eventually(lambda: sql(server.urls.database, "SELECT FROM deliveries WHERE attempts <> '[]'"))
    fero("backup", tmp_path / "b", "--data", tmp_path / "data", urls=server.urls).check_returncode()
    swap(t, 0)
    swap(t, 1)
    ok(game.send(0, "resign"))
    eventually(lambda: len(receiver.received) == 4)
    server.stop()

    urls = storage._replace(database=create_database(storage.database))
    fero("restore", tmp_path / "b", "--data", tmp_path / "new", urls=urls).check_returncode()
    with Server(tmp_path / "new", urls, **LOOPBACK) as restored, Api(restored.url) as api:
        swap(t.on(api), 2)
        result = ok(game.on(api).send(1, "resign"))["view"]["result"]
        seating = [table["entrants"] for table in t.on(api).tables()]
        eventually(lambda: len(receiver.received) == 6)

    assert [x["entrants"] for x in kept_by(receiver, "round.seated")["tables"]] == seating
    assert kept_by(receiver, "game.finished")["result"] == result


def test_a_change_is_never_dated_before_one_made_on_a_node_whose_clock_is_ahead(
    node, database, receiver
):
    t, ahead = new_tournament(node, 6, table_size=3), clock.now() + MINUTE
    pair = [table["entrants"][0] for table in t.seat()]
    wait_for_announcements(database)
    query = "SELECT seq, hash FROM events WHERE stream = $1 ORDER BY seq DESC LIMIT 1"
    [(seq, hash_)], body = sql(database, query, t.id), canonical(InviteRenewed(at=ahead))
    row = t.id, seq + 1, link(CHAIN_KEY, hash_, body), body.decode()
    sql(database, "INSERT INTO events (stream, seq, hash, body) VALUES ($1, $2, $3, $4)", *row)
    ok(subscribe(t, receiver))

    ok(t.post("rounds/1/swaps", {"entrants": pair}))

    sent = json.loads(eventually(lambda: receiver.received)[0].body)
    assert datetime.fromisoformat(sent["timestamp"]) == as_datetime(ahead)


def test_what_the_first_release_delivered_is_not_sent_again(tournament, receiver, database):
    hook = ok(subscribe(tournament, receiver, events=FIRST_EVENTS))
    [table] = tournament.seat()
    game = tournament.check_in(table)
    dispute = ok(game.dispute(0))["id"]
    ok(game.send(0, "resign"))
    wait_for_announcements(database)
    eventually(lambda: [d["status"] for d in log(tournament, hook)] == ["delivered"] * 3)
    tables = [{key: table[key] for key in ("id", "game", "entrants")}]
    subjects = {
        "round.seated": json.dumps(tables, separators=(",", ":")),
        "game.finished": game.id,
        "dispute.opened": dispute,
    }
    for delivery in log(tournament, hook):
        type_ = delivery["payload"]["type"]
        old_id = derived_id("msg", f"{hook['id']} {type_} {subjects[type_]}")
        sql(database, "UPDATE deliveries SET id = $2 WHERE id = $1", delivery["id"], old_id)
        if type_ == "round.seated":
            old = delivery["payload"] | {"data": {"tournament": tournament.id, "tables": tables}}
            query = "UPDATE deliveries SET body = $2 WHERE id = $1"
            sql(database, query, old_id, json.dumps(old).encode())
    before = log(tournament, hook)

    add_converted_job(database, "announce_game", game.id)
    add_converted_job(database, "announce_round", f"{tournament.id} {table['id']}")
    wait_for_announcements(database)

    assert log(tournament, hook) == before
