"""Members with no account."""

import pytest

from tests.support.api import Player, ok, refusal
from tests.support.tournaments import new_tournament

GUESTS = ["Věra", "Pepa", "Růžena"]


def link_of(club, name):
    (member,) = [m for m in club.items("members", club.host) if m["player"]["name"] == name]
    return {"code": member["claim"]["code"]}


def test_the_same_names_week_after_week_are_the_same_members(new_club):
    club = new_club("")
    club.evening(GUESTS)
    club.tournament(["PEPA", "růžena", " Věra "]).result(["Pepa", "Věra", "Růžena"])

    assert club.points() == {"Věra": "3/2", "Pepa": "3/2", "Růžena": "0"}
    assert [row["games"] for row in club.items("ratings")] == [2, 2, 2]


def test_a_guest_is_added_once_and_only_organisers_see_their_link(club):
    first, again = (ok(club.post("members", club.host, {"name": "Věra"}, key="k")) for _ in "12")

    assert first == again
    assert refusal(club.post("members", club.host, {"name": "věra"})) == (422, "duplicate_name")
    assert [member["claim"] for member in club.items("members", club["a"])] == [None] * 4


def test_an_account_that_claims_a_guest_takes_their_points_rating_statistics_and_beer(new_club):
    club = new_club("")
    club.evening(GUESTS)
    club.evening(GUESTS)
    ok(club.pay(club.items("debts")[0], club.host))
    rating = club.ratings()["Věra"]
    club.players["v"] = club.api.player("v")

    claimed = ok(club.api.post("/v1/claims", club["v"], link_of(club, "Věra")))

    assert claimed["leagues"] == [club.id]
    assert club.points() == {"v": "2", "Pepa": "1", "Růžena": "0"}
    assert club.ratings()["v"] == rating
    assert club.statistics("v")["places"] == [2, 0, 0, 0, 0]
    assert club.debts() == club.debts(paid=True) == ["Růžena>v"]


def test_a_member_cannot_claim_a_guest_that_they_played_with(club):
    club.evening(["Věra", "Pepa", "a"])
    link = link_of(club, "Věra")

    assert refusal(club.api.post("/v1/claims", club["a"], link)) == (422, "already_entered")
    assert link_of(club, "Věra") == link


def test_the_organiser_marks_a_guests_beer_only_until_the_guest_has_a_token(new_club):
    club = new_club("")
    club.evening(GUESTS)
    (debt,) = club.items("debts")
    assert ok(club.pay(debt, club.host))["paid"]

    claimed = ok(club.api.post("/v1/claims", body=link_of(club, "Věra")))

    assert refusal(club.pay(debt, club.host, False)) == (403, "forbidden")
    assert not ok(club.pay(debt, Player(claimed["id"], "Věra", claimed["token"]), False))["paid"]


def test_a_roster_knows_a_member_by_the_name_of_the_place_that_they_claimed(club):
    account = club.api.player("Jaroslav N.")
    code = club.evening(["Jarda", "a", "b"]).roster["items"][0]["claim"]["code"]
    first, again = (ok(club.api.post("/v1/claims", account, {"code": code}, key="k")) for _ in "12")
    other = club.api.post("/v1/claims", account, {"code": "another"}, key="k")
    assert (again, len(first["tournaments"]), first["leagues"]) == (first, 1, [club.id])
    assert refusal(other) == (422, "key_reused")

    club.tournament(["Jarda", "a", "b"]).result(["Jarda", "a", "b"])

    assert club.points() == {"Jaroslav N.": "2", "a": "1", "b": "0", "c": "0"}


@pytest.mark.parametrize(
    ("terms", "name"), [({"allow_bots": False}, "Robot"), ({"require_login": True}, "a")]
)
def test_a_roster_enters_no_member_who_could_not_enter_by_themselves(club, terms, name):
    ok(club.post("members", club.api.player("Robot", bot=True)))
    ok(club.post("members", club.host, {"name": "Guest"}))
    t = new_tournament(club.api, organiser=club.host, league=club.id, **terms)

    reply = t.upload(f"Name\nGuest\nNewcomer\n{name}")

    assert refusal(reply) == (422, "not_eligible")
    assert reply.json()["detail"].startswith(f"Row 4: {name} cannot enter.")
    assert len(ok(t.upload("Name\nGuest\nNewcomer"))["items"]) == 2
