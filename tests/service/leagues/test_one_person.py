"""One person has one record, however they come and whatever they are called."""

import pytest

from tests.service.leagues.club import finish
from tests.support.api import Player, ok, refusal
from tests.support.postgres import sql

NAMES = ["Jan Novák", "Věra Malá", "Petr Král"]
TWICE = {"Jan Novák": "2", "Věra Malá": "1", "Petr Král": "0"}


@pytest.fixture
def club(new_club):
    return new_club("")


def claim(club, name, player=None):
    return club.api.post("/v1/claims", player, {"code": club.member(name)["claim"]["code"]})


def merge(club, name, into):
    path = f"members/{club.member(name)['id']}/merge"
    return club.ask("POST", path, {"into": club.member(into)["id"]})


def everything(club):
    members = club.items("members")
    statistics = [ok(club.api.get(f"/v1/players/{x['player']['id']}/statistics")) for x in members]
    return club.items("table"), club.items("ratings"), club.debts(), statistics


def test_one_roster_in_two_evenings_before_either_is_seated_makes_each_member_once(club):
    evenings = [club.announce(), club.announce()]
    for evening in evenings:
        ok(evening.upload(NAMES))
    for evening in evenings:
        ok(evening.ask("POST", "rounds"))
        evening.result(NAMES)

    assert club.table() == TWICE
    assert [x["status"] for x in ok(club.announce().upload(NAMES, preview=True))["items"]] == [
        "known"
    ] * 3


def test_a_member_keeps_the_organisers_name_whatever_they_call_their_account(club):
    club.evening(NAMES)
    token = ok(claim(club, "Jan Novák"))["token"]
    ok(club.api.request("PATCH", "/v1/players/me", Player("", "", token), json={"name": "Honza"}))
    club.evening(NAMES)

    assert club.table() == TWICE


@pytest.mark.parametrize(
    ("first", "then"), [("Jan Novák", "Jan Novak"), ("jan novak", "Jan Novák")]
)
def test_a_name_with_and_without_accents_is_one_member_who_has_them(club, first, then):
    club.evening([first, *NAMES[1:]])
    club.tournament([then, *NAMES[1:]]).result(NAMES)

    assert club.table() == TWICE


def test_a_likely_misspelling_is_entered_only_once_the_organiser_has_said_who_it_is(club):
    club.evening(NAMES)
    evening, rows = club.announce(), ["Jan Nvoák", "Petr Krát", "Věra Malá", "Ota Nový"]

    preview = ok(evening.upload(rows, preview=True))["items"]
    assert [row["status"] for row in preview] == ["likely", "likely", "known", "new"]
    assert refusal(evening.upload(rows)) == (422, "duplicate_name")
    assert (evening.entrants(), len(club.table())) == ({}, 3)

    ok(evening.upload(rows, same=f"2:{preview[0]['candidates'][0]['id']}", new="3"))
    assert list(evening.entrants()) == ["Jan Novák", "Petr Krát", "Věra Malá", "Ota Nový"]


def test_the_same_list_again_adds_only_the_new_name(club):
    evening = club.announce()
    ok(evening.upload(NAMES))
    again = ok(evening.upload([*NAMES, "Ota Nový"]))["items"]

    assert [row["status"] for row in again] == ["entered"] * 3 + ["added"]
    assert [row["id"] for row in again] == [x["id"] for x in evening.entrants().values()]


def test_namesakes_are_told_apart_by_club_or_number_in_every_event(club):
    rows = ["Jan Novák,Sokol", "Jan Novák,Orel", "Věra Malá,Orel"]
    ok(club.ask("POST", "roster", content="\n".join(["Name,Club", *rows])))
    ok(club.ask("POST", "members", {"name": "Věra Malá", "club": "Orel", "namesake": True}))
    assert list(club.table()) == [
        "Jan Novák (Sokol)",
        "Jan Novák (Orel)",
        "Věra Malá",
        "Věra Malá (2)",
    ]

    evening = club.announce()
    assert refusal(evening.ask("POST", "entrants", {"name": "Jan Novák"})) == (
        422,
        "duplicate_name",
    )
    ok(evening.upload(rows[1:2], header="Name,Club"))
    ok(evening.ask("POST", "entrants", {"member": club.member("Věra Malá (2)")["id"]}))
    assert list(evening.entrants()) == ["Jan Novák (Orel)", "Věra Malá (2)"]
    assert len(club.table()) == 4


def test_a_guest_who_joins_by_the_invite_asks_for_her_place_and_gets_it_once_approved(club):
    club.evening(NAMES)
    vera, before = club.api.player("Vera Mala"), club.table()

    joined = ok(club.post("members", vera))
    assert (joined["asks_for"]["name"], club.table()) == ("Věra Malá", before)

    (request,) = ok(club.ask("GET"))["requests"]
    ok(
        club.ask(
            "POST", f"members/{request['member']['id']}/merge", {"into": request["place"]["id"]}
        )
    )
    assert (club.member("Věra Malá")["player"]["id"], club.table()) == (vera.id, before)
    assert ok(club.ask("GET"))["requests"] == []


@pytest.mark.parametrize(("account", "picks"), [("Věra Malá", False), ("Věrka", True)])
def test_a_guest_who_taps_enter_is_not_seated_twice_and_her_link_still_works(club, account, picks):
    evening, vera = club.announce(), club.api.player(account)
    place = ok(evening.upload(NAMES))["items"][1]

    ok(club.api.post(f"{evening.path}/entrants", vera, {"place": place["id"]} if picks else {}))
    (table,) = ok(evening.ask("POST", "rounds"))["tables"]
    assert sorted(table["names"]) == sorted(NAMES)

    ok(club.api.post("/v1/claims", vera, {"code": place["claim"]["code"]}))
    assert list(evening.entrants()) == list(club.table()) == NAMES
    assert ok(club.api.get(evening.path, vera))["you"]["table"] == table["id"]


def test_a_namesake_whose_request_is_declined_plays_as_herself(club):
    evening = club.announce()
    ok(evening.upload(NAMES))
    own = ok(club.api.post(f"{evening.path}/entrants", club.api.player("Věra Malá")))

    ok(evening.ask("DELETE", f"entrants/{own['id']}/request"))

    assert "Věra Malá (2)" in ok(evening.ask("POST", "rounds"))["tables"][0]["names"]


@pytest.mark.parametrize("by", ["name", "roster", "pick"])
def test_a_guest_who_is_removed_and_added_again_keeps_her_season(club, by):
    club.evening(NAMES)
    before, id_ = everything(club), club.member("Věra Malá")["id"]
    ok(club.ask("DELETE", f"members/{id_}"))
    assert club.member("Věra Malá", former=True)["id"] == id_

    if by == "roster":
        ok(club.announce().upload(["Věra Malá"]))
    else:
        ok(club.ask("POST", "members", {"name": "Věra Malá"} if by == "name" else {"member": id_}))

    assert everything(club) == before


def test_a_merge_moves_points_ratings_statistics_and_debts_and_its_undo_restores_them(club):
    club.evening(NAMES)
    club.evening(["Honza", *NAMES[1:]])
    before, honza = everything(club), club.member("Honza")["id"]

    merged = ok(merge(club, "Honza", "Jan Novák"))

    _, ratings, debts, statistics = everything(club)
    assert (club.table(), merged["merged"]) == (TWICE, [{"id": honza, "name": "Honza"}])
    assert [x["games"] for x in ratings] == [x["games"] for x in statistics] == [2, 2, 2]
    assert debts == ["Petr Král>Jan Novák"] * 2
    assert ok(club.announce().upload(["Honza"]))["items"][0]["name"] == "Jan Novák"

    for _ in "12":
        ok(club.ask("DELETE", f"members/{honza}/merge"))
        assert everything(club) == before


def test_two_records_that_played_different_rounds_of_one_evening_give_one_result(club):
    evening = club.tournament(NAMES, rounds=2)
    evening.result(NAMES)
    ok(
        evening.ask(
            "PUT",
            f"entrants/{evening.entrants()['Jan Novák']['id']}/status",
            {"status": "withdrawn"},
        )
    )
    honza = ok(evening.ask("POST", "entrants", {"name": "Honza"}))["id"]
    ok(evening.ask("POST", "rounds"))
    evening.result(["Honza", *NAMES[1:]], 2)
    before = ok(evening.ask("GET", "standings"))

    ok(
        evening.ask(
            "POST", f"entrants/{honza}/merge", {"into": evening.entrants()["Jan Novák"]["id"]}
        )
    )

    first = ok(evening.ask("GET", "standings"))["items"][0]
    assert (first["name"], first["points"], len(first["results"])) == ("Jan Novák", 2, 2)
    assert club.table() == {"Jan Novák": "1", "Věra Malá": "1/2", "Petr Král": "0"}
    ok(evening.ask("DELETE", f"entrants/{honza}/merge"))
    assert ok(evening.ask("GET", "standings")) == before


def test_two_who_played_at_once_cannot_be_merged(new_club):
    club = new_club("abc")
    club.evening(NAMES)
    finish(club.game())
    club.settle()

    for pair in [("Jan Novák", "Petr Král"), ("a", "b"), ("a", "a")]:
        assert refusal(merge(club, *pair)) == (422, "bad_merge")


@pytest.mark.parametrize("taker", ["stranger", "member", "no account", "nobody"])
def test_a_wrong_or_lost_claim_is_released_and_the_new_link_has_the_whole_record(new_club, taker):
    club = new_club("a")
    club.evening(NAMES)
    jan, before, wrong = club.member("Jan Novák"), club.table(), None
    if taker != "nobody":
        wrong = {"stranger": club.api.player(), "member": club["a"]}.get(taker)
        token = ok(claim(club, "Jan Novák", wrong))["token"]
        wrong = wrong or Player("", "", token)

    released = ok(club.ask("POST", f"members/{jan['id']}/claim"))

    assert (released["linked"], club.table()) == (False, before)
    assert refusal(club.api.post("/v1/claims", body={"code": jan["claim"]["code"]})) == (
        404,
        "not_found",
    )
    assert ok(club.api.get(club.path, wrong))["member"] != jan["id"]
    club.players["jan"] = club.api.player("jan")
    ok(claim(club, "Jan Novák", club["jan"]))
    assert (club.statistics("jan")["games"], club.debts()) == (1, ["Petr Král>jan"])


def test_a_renamed_guest_is_renamed_everywhere_and_a_stale_form_is_refused(club):
    evening = club.evening(NAMES)
    jan = evening.entrants()["Jan Novák"]
    path, seen = f"entrants/{jan['id']}", {"after": jan["seq"]}

    for _ in "12":
        ok(evening.ask("PATCH", path, {"name": "Jan Novotný", "club": "Orel"} | seen))

    assert refusal(evening.ask("PATCH", path, {"name": "Jan Nový"} | seen)) == (409, "stale")
    assert "Jan Novotný" in evening.tables()[0]["names"]
    assert (club.member("Jan Novotný")["club"], club.debts()) == ("Orel", ["Petr Král>Jan Novotný"])
    assert ok(club.announce().upload(["Jan Novák"], preview=True))["items"][0]["status"] == "likely"


def test_erasing_an_account_erases_every_name_that_it_was_known_by(club, database):
    evening = club.evening(["Zdislav Ojedinělý", *NAMES[1:]])
    ok(club.ask("POST", "members", {"name": "Zdislav Druhý", "club": "Zdislavice"}))
    account = club.api.player("Z")
    ok(claim(club, "Zdislav Ojedinělý", account))
    ok(merge(club, "Zdislav Druhý", "Zdislav Ojedinělý"))

    ok(club.api.request("DELETE", "/v1/players/me", account))

    assert "Erased player" in evening.tables()[0]["names"]
    picked = {"member": club.member("Erased player", former=True)["id"]}
    assert refusal(club.ask("POST", "members", picked)) == (404, "not_found")
    for table in ("labels", "players"):
        assert not sql(database, f"SELECT FROM {table} t WHERE t::text LIKE '%Zdislav%'")
