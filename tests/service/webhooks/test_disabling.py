"""A webhook stops when its receiver answers 410, or when the token that made it ends."""

from dataclasses import replace

import pytest

from infra.stores.tokens import MOST_PER_PLAYER
from tests.service.webhooks.subscribing import log, subscribe, verified, wait_for_announcements
from tests.support.accounts import PASSWORD, me, new_login, set_login, sign_in
from tests.support.api import ok
from tests.support.postgres import sql
from tests.support.waiting import eventually


def disabled(t):
    return [hook["disabled"] for hook in ok(t.api.get("/v1/webhooks", t.organiser))["items"]]


def revoke(t, holder):
    return ok(t.api.delete(f"/v1/tokens/{ok(me(t.api, holder))['token_id']}", t.organiser))


def change_password(t):
    ok(set_login(t.api, t.organiser, login := new_login()))
    ok(set_login(t.api, t.organiser, login, "another horse", current_password=PASSWORD))


def test_a_receiver_that_answers_410_is_sent_nothing_more(tournament, receiver, database):
    receiver.status, hook = 410, ok(subscribe(tournament, receiver))
    [table] = tournament.seat()
    [delivery] = eventually(lambda: [d for d in log(tournament, hook) if d["attempts"]])
    assert (delivery["status"], disabled(tournament)) == ("failed", ["gone"])

    ok(tournament.check_in(table).send(0, "resign"))
    wait_for_announcements(database)
    assert len(log(tournament, hook)) == len(receiver.received) == 1


@pytest.mark.parametrize("end", ["revoked", "parent revoked", "expired", "password changed"])
def test_a_webhook_ends_with_its_token_and_no_other_does(node, tournament, receiver, database, end):
    parent = node.token(tournament.organiser, "organise")
    app = node.token(parent, "organise")
    ended, kept = (ok(subscribe(tournament, receiver, by)) for by in (app, None))
    if end == "expired":
        query = "UPDATE tokens SET expires_at = steady_now() - interval '1 s' WHERE id = $1"
        sql(database, query, ok(me(node, app))["token_id"])
    elif end == "password changed":
        change_password(tournament)
    else:
        reply = revoke(tournament, app if end == "revoked" else parent)
        assert reply["webhooks"] == [ended["id"]]

    tournament.seat()

    wait_for_announcements(database)
    assert log(tournament, ended) == []
    assert disabled(tournament) == ["token_ended", None]
    verified(receiver, kept, 1)


def test_a_retry_is_not_sent_once_the_token_is_revoked(node, tournament, receiver, database):
    def given_up():
        sql(
            database,
            "UPDATE jobs SET due = now() WHERE payload ->> 'delivery' = $1",
            delivery["id"],
        )
        return [d for d in log(tournament, hook) if d["status"] != "pending"]

    receiver.status, app = 500, node.token(tournament.organiser, "organise")
    hook = ok(subscribe(tournament, receiver, app))
    tournament.seat()
    [delivery] = eventually(lambda: [d for d in log(tournament, hook) if d["attempts"]])
    revoke(tournament, app)
    receiver.status = 204

    [delivery] = eventually(given_up)
    assert delivery["status"] == "failed"
    assert "token" in delivery["attempts"][-1]["error"]


def test_a_webhook_that_names_no_token_lasts_until_the_password_changes(
    node, tournament, receiver, database
):
    app = node.token(tournament.organiser, "organise")
    hook = ok(subscribe(tournament, receiver, app))
    sql(database, "UPDATE webhooks SET token = NULL WHERE id = $1", hook["id"])
    revoke(tournament, app)
    tournament.seat()
    verified(receiver, hook, 1)

    change_password(tournament)
    assert disabled(tournament) == ["token_ended"]


def test_signing_in_often_does_not_push_out_a_token_that_has_a_webhook(
    node, tournament, receiver, database
):
    ok(subscribe(tournament, receiver))
    ok(set_login(node, tournament.organiser, login := new_login()))
    query = "INSERT INTO tokens SELECT uuid_send(gen_random_uuid()), $1 FROM generate_series(1, $2)"
    sql(database, query, tournament.organiser.id, MOST_PER_PLAYER // 2 + 1)

    newest = replace(tournament.organiser, token=ok(sign_in(node, login))["token"])

    assert ok(node.get("/v1/webhooks", newest))["items"][0]["disabled"] is None
