"""A claim link works for one device, and moves all of a guest's places or none."""

import secrets
from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.support.accounts import me
from tests.support.api import Player, ok, refusal
from tests.support.postgres import sql
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

NOT_FOUND = 404, "not_found"


def link_to(t, name="Ota"):
    return {"code": t.add(name)["claim"]["code"]}


def holder(claimed):
    return Player(claimed["id"], claimed["name"], claimed["token"])


@pytest.mark.parametrize("first_key", [None, "the first phone's"])
@pytest.mark.parametrize("second_key", [None, "the second phone's"])
def test_a_used_link_signs_in_no_second_phone(api, other_node, first_key, second_key):
    link = link_to(new_tournament(api))
    ok(api.post("/v1/claims", body=link, key=first_key))
    assert refusal(other_node.post("/v1/claims", body=link, key=second_key)) == NOT_FOUND


def test_of_phones_that_use_a_link_at_once_only_one_gets_in(api, other_node):
    link = link_to(new_tournament(api))
    phones = [
        node.begin("POST", "/v1/claims", player, link, key=key)
        for node in (api, other_node)
        for player, key in [(None, None), (None, secrets.token_hex()), (api.player(), None)]
    ]
    assert sorted(reply().status_code for reply in phones) == [200] + [404] * 5


@pytest.mark.parametrize("until", ["a day has passed", "its token is revoked"])
def test_the_phone_that_used_a_link_can_repeat_its_request(api, other_node, database, until):
    link, key = link_to(new_tournament(api)), secrets.token_hex()
    first, again = (ok(n.post("/v1/claims", body=link, key=key)) for n in (api, other_node))
    assert replace(holder(first), token=again["token"]) == holder(again)
    assert again["tournaments"] == first["tournaments"]
    ok(me(api, holder(again)))

    if until == "a day has passed":
        query = """WITH older AS (
            UPDATE tokens SET created_at = created_at - interval '25 h' WHERE player = $1
        ) UPDATE claims SET claimed_at = claimed_at - interval '25 h' WHERE guest = $1"""
        sql(database, query, first["id"])
    else:
        ok(api.delete(f"/v1/tokens/{ok(me(api, holder(first)))['token_id']}", holder(again)))
    assert refusal(api.post("/v1/claims", body=link, key=key)) == NOT_FOUND


@contextmanager
def claims_failing(database, stream):
    sql(
        database,
        """CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN RAISE EXCEPTION USING ERRCODE = 'serialization_failure'; END $$""",
    )
    try:
        sql(
            database,
            f"""CREATE TRIGGER fail BEFORE INSERT ON events FOR EACH ROW
            WHEN (NEW.stream = '{stream}' AND NEW.body ->> 'type' = 'person_linked'
                AND NEW.body ->> 'by' IS NULL)
            EXECUTE FUNCTION fail()""",
        )
        yield
    finally:
        sql(database, "DROP FUNCTION fail CASCADE")


@contextmanager
def half_claimed(api, database):
    """A claim that has moved the guest's league place, and cannot yet move the tournament's."""
    organiser, player = api.player(), api.player()
    league = ok(api.post("/v1/leagues", organiser, {"name": "League"}))["id"]
    t = new_tournament(api, 0, organiser, league=league)
    guest = t.add("Ota")
    with claims_failing(database, t.id):
        assert api.post("/v1/claims", player, {"code": guest["claim"]["code"]}).status_code == 503
        assert [x["id"] for x in ok(api.get("/v1/leagues", player, mine=True))["items"]] == [league]
        yield t, guest, player


def test_a_claim_that_is_cut_off_between_two_places_is_finished_by_the_server(api, database):
    with half_claimed(api, database) as (t, guest, player):
        assert t.get(by=player)["you"]["entrant"] is None

    eventually(lambda: t.get(by=player)["you"]["entrant"] == guest["id"])


def test_a_claimant_who_enters_before_the_place_has_moved_is_still_one_entrant(api, database):
    with half_claimed(api, database) as (t, guest, player):
        assert ok(t.post("entrants", by=player))["id"] == guest["id"]

    eventually(lambda: [x["player"] for x in t.get("entrants")["items"]] == [player.id])


def test_a_claimant_whose_place_has_not_moved_cannot_be_merged_with_an_opponent(api, database):
    organiser = api.player()
    league = ok(api.post("/v1/leagues", organiser, {"name": "League"}))["id"]
    t = new_tournament(api, 0, organiser, league=league)
    ota, jan, _ = map(t.add, ("Ota", "Jan", "Eva"))
    ok(t.result(t.seat()[0]))

    with claims_failing(database, t.id):
        api.post("/v1/claims", api.player(), {"code": ota["claim"]["code"]})
        assert refusal(t.post(f"entrants/{ota['id']}/merge", {"into": jan["id"]}))[1] == "bad_merge"


def test_a_link_names_the_person_and_the_event_and_is_not_spent_by_that(api):
    t = new_tournament(api)
    claim = t.add("Ota")["claim"]
    link = {"code": claim["code"]}

    shown = ok(api.post("/v1/claims/preview", body=link))

    assert (shown["name"], shown["tournaments"]) == ("Ota", [{"id": t.id, "name": "Friday"}])
    assert claim["link"] == f"{api.url}/#/claim/{claim['code']}"
    ok(api.post("/v1/claims", body=link))
    assert refusal(api.post("/v1/claims/preview", body=link)) == NOT_FOUND


def test_one_player_with_two_links_at_once_takes_one_place_and_leaves_the_other_link(
    api, other_node
):
    for _ in range(5):
        t, player = new_tournament(api), api.player()
        links = link_to(t, "Ota"), link_to(t, "Pepa")
        sent = [
            node.begin("POST", "/v1/claims", player, link)
            for node, link in zip((api, other_node), links, strict=True)
        ]
        statuses = [reply().status_code for reply in sent]
        assert sorted(statuses) == [200, 422]
        assert ok(api.post("/v1/claims", body=links[statuses.index(422)]))["token"]
