"""Every change of a seating is delivered, and the latest is the seating that holds."""

import random

import pytest

from tests.service.webhooks.subscribing import (
    as_sent,
    log,
    subscribe,
    verified,
    wait_for_announcements,
)
from tests.support.api import ok
from tests.support.old_jobs import add_converted_job
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament

_HOLD_BACK = """CREATE FUNCTION hold_back() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN NEW.due = 'infinity'; RETURN NEW; END $$"""


@pytest.fixture
def late_jobs(database):
    """No round is announced until the test makes its job due."""
    sql(database, _HOLD_BACK)
    sql(
        database,
        """CREATE TRIGGER hold_back BEFORE INSERT ON jobs FOR EACH ROW
        WHEN (NEW.kind = 'announce_round') EXECUTE FUNCTION hold_back()""",
    )
    yield
    sql(database, "DROP FUNCTION hold_back CASCADE")
    sql(database, "DELETE FROM jobs WHERE due = 'infinity'")


def announced(t, hook, database):
    wait_for_announcements(database)
    payloads = sorted((d["payload"] for d in log(t, hook)), key=lambda p: p["seq"])
    return [as_sent(payload["data"]["tables"]) for payload in payloads]


def swap(t, pair):
    return ok(t.post("rounds/1/swaps", {"entrants": pair}))["tables"]


def test_a_swap_and_a_swap_back_are_both_delivered(node, receiver, database):
    t = new_tournament(node, 6, table_size=3)
    hook, first = ok(subscribe(t, receiver)), t.seat()
    pair = [table["entrants"][0] for table in first]
    wait_for_announcements(database)
    swapped = swap(t, pair)
    wait_for_announcements(database)
    swap(t, pair)

    assert announced(t, hook, database) == [*map(as_sent, (first, swapped, first))]
    verified(receiver, hook, 3)


@pytest.mark.usefixtures("late_jobs")
def test_jobs_that_run_late_twice_and_in_any_order_announce_each_change_once(
    node, receiver, database
):
    t, chance = new_tournament(node, 6, table_size=3), random.Random(1)
    hook, seatings = ok(subscribe(t, receiver)), [t.seat()]
    for _ in range(12):
        if not seatings[-1]:
            seatings.append(t.seat())
        elif chance.random() < 0.3:
            ok(t.request("DELETE", "rounds/1"))
            seatings.append([])
        else:
            seatings.append(swap(t, [chance.choice(x["entrants"]) for x in seatings[-1]]))
    assert [] in seatings
    sql(
        database,
        "INSERT INTO jobs (kind, payload) SELECT kind, payload FROM jobs WHERE due = 'infinity'",
    )
    sql(database, "UPDATE jobs SET due = now() - id % 5 * interval '1 s' WHERE due = 'infinity'")

    assert announced(t, hook, database) == [*map(as_sent, seatings)]


def test_a_webhook_made_during_a_round_hears_of_a_claim_that_reseats(node, receiver, database):
    t = new_tournament(node, 2, venue="online")
    guest, before = t.add("Ota"), t.seat()
    hook = ok(subscribe(t, receiver))
    ok(node.post("/v1/claims", node.player(), {"code": guest["claim"]["code"]}))

    assert announced(t, hook, database) == [as_sent(t.tables())] != [as_sent(before)]


@pytest.mark.usefixtures("late_jobs")
@pytest.mark.parametrize("since", ["nothing", "swapped", "cancelled"])
def test_a_job_that_names_only_a_table_announces_its_round_if_that_stands(
    node, receiver, database, since
):
    t = new_tournament(node, 6, table_size=3)
    hook, tables = ok(subscribe(t, receiver)), t.seat()
    subject = f"{t.id} {tables[0]['id']}"
    if since == "swapped":
        tables = swap(t, [table["entrants"][0] for table in tables])
    if since == "cancelled":
        ok(t.request("DELETE", "rounds/1"))
    sql(database, "DELETE FROM jobs WHERE due = 'infinity'")

    add_converted_job(database, "announce_round", subject)
    sql(database, "UPDATE jobs SET due = now() WHERE due = 'infinity'")

    assert announced(t, hook, database) == ([] if since == "cancelled" else [as_sent(tables)])
