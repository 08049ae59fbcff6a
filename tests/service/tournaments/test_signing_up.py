"""Entering, claiming a place, and who may do what."""

import pytest

from tests.support.api import Player, ok, refusal
from tests.support.postgres import sql
from tests.support.tournaments import by_seat, new_tournament

FORBIDDEN = 403, "forbidden"
NOT_FOUND = 404, "not_found"


def claim(api, entrant, player=None):
    return api.post("/v1/claims", player, {"code": entrant["claim"]["code"]})


def mine(api, player):
    return [item["id"] for item in ok(api.get("/v1/tournaments", player, mine=True))["items"]]


def test_entering_twice_takes_one_place(api, stranger):
    t = new_tournament(api)

    assert t.enter(stranger) == t.enter(stranger) == t.get(by=stranger)["you"]["entrant"]
    assert t.get()["entrants"] == 1


def test_a_cap_holds_until_someone_withdraws_or_it_is_raised(api, stranger):
    t = new_tournament(api, 3, cap=3)
    entrant, player = next(iter(t.players.items()))
    assert refusal(t.post("entrants", by=stranger)) == (422, "tournament_full")
    assert t.get()["full"]

    ok(t.set_status(entrant, "withdrawn", by=player))
    assert not t.get()["full"]
    t.enter(stranger)
    assert refusal(t.set_status(entrant, "active", by=player)) == (422, "tournament_full")

    ok(t.request("PATCH", body={"cap": 4}))
    assert t.enter(player) == entrant


def test_two_who_want_the_last_place_on_two_nodes_do_not_both_get_it(api, other_node, players):
    t = new_tournament(api, 2, cap=3)
    replies = [
        node.begin("POST", f"{t.path}/entrants", player, {})
        for node, player in zip((api, other_node), players, strict=False)
    ]

    assert sorted(reply().status_code for reply in replies) == [201, 422]


def test_an_invited_tournament_takes_the_invite_that_only_organisers_see(api, stranger):
    t, other = new_tournament(api, signup="invited"), new_tournament(api, signup="invited")

    assert t.get(by=stranger)["invite"] is t.get(by=t.appoint("referee"))["invite"] is None
    for body in ({}, {"invite": other.get()["invite"]}):
        assert refusal(t.post("entrants", body, by=stranger)) == FORBIDDEN
    assert t.post("entrants", {"invite": t.get()["invite"]}, by=stranger).status_code == 201


@pytest.mark.parametrize("rule", [{"allow_bots": False}, {"require_login": True}], ids=str)
def test_an_event_can_exclude_bots_or_require_logins_also_of_claimants(api, database, rule):
    t, person = new_tournament(api, venue="online", **rule), api.player()
    bot = Player(**ok(api.post("/v1/players", body={"name": "Bot", "bot": True})))
    sql(database, "UPDATE players SET login = lower(id) WHERE id = $1", person.id)
    guest = t.add("Ota")

    assert refusal(t.post("entrants", by=bot)) == (422, "not_eligible")
    assert refusal(claim(api, guest, bot)) == (422, "not_eligible")
    assert ok(claim(api, guest, person))["id"] == person.id


def test_a_claim_without_a_token_gives_one_and_spends_the_link(api, stranger):
    t = new_tournament(api)
    guest = t.add("Žofie")
    assert t.get("entrants", by=stranger)["items"][0]["claim"] is None

    claimed = ok(claim(api, guest))

    player = Player(claimed["id"], claimed["name"], claimed["token"])
    assert (player.name, claimed["tournaments"], mine(api, player)) == ("Žofie", [t.id], [t.id])
    assert t.get(by=player)["you"]["entrant"] == guest["id"]
    assert t.get("entrants")["items"][0]["claim"] is None
    assert refusal(claim(api, guest, stranger)) == NOT_FOUND


def test_a_claim_with_a_token_moves_the_place_and_its_points_to_that_account(api):
    t, player = new_tournament(api, 2), api.player("Žofie Černá")
    guest = t.add("Žofka")
    (table,) = t.seat()
    ok(t.result(table))
    points = t.points(table)

    assert ok(claim(api, guest, player))["token"] is None

    assert (t.get(by=player)["you"]["entrant"], mine(api, player)) == (guest["id"], [t.id])
    assert t.points(table) == points
    assert "Žofka" in t.tables()[0]["names"]
    assert refusal(claim(api, guest)) == NOT_FOUND


def test_an_account_cannot_claim_a_second_place_and_the_link_survives(api):
    t, player = new_tournament(api), api.player()
    ok(claim(api, t.add("Pepa"), player))
    guest = t.add("Ota")

    assert refusal(claim(api, guest, player)) == (422, "already_entered")
    assert ok(claim(api, guest))["token"]


def test_a_name_is_added_once(api):
    t = new_tournament(api)
    t.add("Věra Šťastná")

    assert refusal(t.post("entrants", {"name": "věra šťastná"})) == (422, "duplicate_name")


def test_only_public_tournaments_are_listed_but_anyone_with_the_id_can_follow(api):
    public, private = new_tournament(api, public=True), new_tournament(api, 1)
    ok(public.request("PATCH", body={"name": "Jarní pohár"}))

    listed = {item["id"]: item["name"] for item in ok(api.get("/v1/tournaments"))["items"]}

    assert listed[public.id] == "Jarní pohár"
    assert private.id not in listed
    assert len(private.get("standings", by=None)["items"]) == 1


def test_referees_judge_and_organisers_organise(api, stranger):
    t = new_tournament(api, 4)
    referee, colleague = t.appoint("referee"), t.appoint("organiser")
    (table,) = t.seat()
    entrant, other, *_ = table["entrants"]
    organising = [
        ("PATCH", "", {"rounds": 3}),
        ("PUT", f"staff/{api.player().id}", {"role": "referee"}),
        ("POST", "entrants", {"name": "Ota"}),
        ("POST", "rounds/1/swaps", {"entrants": [entrant, other]}),
        ("DELETE", "rounds/1", None),
        ("POST", "rounds", {}),
        ("DELETE", "rounds/1", None),
        ("DELETE", f"staff/{t.organiser.id}", None),
        ("POST", "finish", {}),
    ]
    judging = [
        ("PUT", f"tables/{table['id']}/result", by_seat(table, None, None, None, None)),
        ("POST", "penalties", {"entrant": entrant, "points": 0.5, "reason": "Late."}),
        ("PUT", f"entrants/{other}/status", {"status": "withdrawn"}),
        ("PUT", f"entrants/{other}/status", {"status": "active"}),
    ]

    for request in organising + judging:
        assert refusal(t.request(*request, by=None))[0] == 401, request
        for player in (stranger, t.players[entrant]):
            assert refusal(t.request(*request, by=player)) == FORBIDDEN, request
    for request in organising:
        assert refusal(t.request(*request, by=referee)) == FORBIDDEN, request
    assert refusal(t.request("POST", "roster", content=b"Ota", by=referee)) == FORBIDDEN

    for request in organising[:4]:
        ok(t.request(*request, by=colleague))
    for request in judging:
        ok(t.request(*request, by=referee))
    for request in organising[4:]:
        ok(t.request(*request, by=colleague))
    assert mine(api, t.organiser) == []


def test_the_last_organiser_cannot_go(api):
    t = new_tournament(api)
    own = f"staff/{t.organiser.id}"

    assert refusal(t.request("DELETE", own)) == (422, "last_organiser")
    assert refusal(t.request("PUT", own, {"role": "referee"})) == (422, "last_organiser")


def test_the_disqualified_cannot_let_themselves_back_in(api, stranger):
    t = new_tournament(api)
    entrant = t.enter(stranger)
    ok(t.set_status(entrant, "disqualified"))

    assert refusal(t.post("entrants", by=stranger)) == FORBIDDEN
    assert refusal(t.set_status(entrant, "withdrawn", by=stranger)) == FORBIDDEN
