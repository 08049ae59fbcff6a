"""Merges and claims that meet removals, other merges, closed seasons and erasure."""

import asyncio

import pytest

from service.competitions.commands import PeopleCommands
from tests.service.leagues.test_one_person import NAMES, claim, merge
from tests.support.api import Player, ok, refusal
from tests.support.postgres import sql


@pytest.fixture
def club(new_club):
    return new_club("")


def add(club, *names):
    return [ok(club.ask("POST", "members", {"name": name}))["id"] for name in names]


def test_a_merged_member_who_is_removed_and_added_again_comes_back_whole(club):
    honza, _, jan = add(club, "Honza", "Ota", "Jan")
    ok(merge(club, "Honza", "Jan"))
    ok(club.ask("DELETE", f"members/{jan}"))

    (row,) = ok(club.ask("POST", "roster", content="Name\nJan"))["items"]

    assert (row["id"], row["status"], list(club.table())) == (jan, "added", ["Jan", "Ota"])
    ok(club.ask("DELETE", f"members/{honza}/merge"))
    assert list(club.table()) == ["Honza", "Ota", "Jan"]


def test_the_link_that_a_former_member_is_listed_with_works(club):
    (jan,) = add(club, "Jan")
    ok(club.ask("DELETE", f"members/{jan}"))
    link = {"code": club.member("Jan", former=True)["claim"]["code"]}

    ok(club.api.post("/v1/claims", account := club.api.player(), link))

    assert ok(club.post("members", account))["id"] == jan


def test_two_who_were_removed_as_one_and_then_parted_come_back_as_two(club):
    evening = club.announce()
    _, jan = ok(evening.upload(["Honza", "Jan"]))["items"]
    (honza,) = ok(merge(club, "Honza", "Jan"))["merged"]
    ok(evening.ask("DELETE", f"entrants/{jan['id']}"))
    ok(club.ask("DELETE", f"members/{honza['id']}/merge"))

    ok(evening.upload(["Jan", "Honza"]))

    assert {name: x["merged"] for name, x in evening.entrants().items()} == {"Honza": [], "Jan": []}


def test_a_paid_debt_follows_someone_who_has_been_removed_from_its_evening(club):
    evening = club.evening(NAMES)
    ok(club.pay(club.items("debts")[0], club.host))
    ok(evening.ask("DELETE", f"tables/{evening.tables()[0]['id']}/result"))
    ok(evening.ask("DELETE", f"entrants/{evening.entrants()['Jan Novák']['id']}"))

    ok(claim(club, "Jan Novák", jan := club.api.player()))

    assert [x["creditor"]["id"] for x in club.items("debts", paid=True)] == [jan.id]


def test_a_removed_entrant_is_not_changed_but_their_merge_can_be_undone(club):
    evening = club.announce()
    honza, jan = (f"entrants/{x['id']}" for x in ok(evening.upload(["Honza", "Jan"]))["items"])
    ok(evening.ask("DELETE", honza))
    assert refusal(evening.ask("PATCH", honza, {"name": "Ota"})) == (404, "not_found")
    ok(merge(club, "Honza", "Jan"))

    ok(evening.ask("DELETE", f"{honza}/merge"))

    assert (list(evening.entrants()), list(club.table())) == (["Jan"], ["Honza", "Jan"])
    assert ok(evening.ask("PATCH", jan, {}))["merged"] == []


def test_a_removed_entrant_keeps_a_result_that_they_won_while_merged(club):
    evening = club.announce()
    jan, *_ = ok(evening.upload([*NAMES, "Honza"]))["items"]
    ok(evening.ask("DELETE", f"entrants/{jan['id']}"))
    (honza,) = ok(merge(club, "Honza", "Jan Novák"))["merged"]
    ok(evening.ask("POST", "rounds"))
    evening.result(NAMES)

    ok(club.ask("DELETE", f"members/{honza['id']}/merge"))

    assert club.table()["Jan Novák"] == "1"


def test_entrants_are_merged_and_parted_though_one_has_been_merged_in_the_league(club):
    evening = club.announce()
    honza, jan = ok(evening.upload(["Honza", "Jan"]))["items"]
    add(club, "Jenda")
    ok(merge(club, "Honza", "Jenda"))

    for method, body, names in [("POST", {"into": jan["id"]}, []), ("DELETE", None, ["Jenda"])]:
        for _ in "12":
            ok(evening.ask(method, f"entrants/{honza['id']}/merge", body))
            assert list(evening.entrants()) == [*names, "Jan"]
    assert [x["name"] for x in club.member("Jenda")["merged"]] == ["Honza"]


def test_undoing_a_merge_gives_an_entrant_the_id_that_they_had(club):
    evening = club.announce()
    ok(evening.upload(["Honza", "Jenda"]))
    jan, _ = add(club, "Jan", "Ota")
    for name in ("Jenda", "Honza"):
        ok(merge(club, name, "Jan"))
    before = evening.entrants()["Jan"]["id"]

    ok(merge(club, "Jan", "Ota"))
    ok(club.ask("DELETE", f"members/{jan}/merge"))

    assert evening.entrants()["Jan"]["id"] == before


def test_someone_who_came_by_themselves_keeps_their_name_when_their_account_moves(new_club):
    club = new_club("a")
    (jan,) = add(club, "Jan")

    (part,) = ok(merge(club, "a", "Jan"))["merged"]
    ok(club.ask("POST", f"members/{jan}/claim", {}))
    ok(club.ask("DELETE", f"members/{part['id']}/merge"))

    assert (part["name"], list(club.table())) == ("a", ["a", "Jan"])
    assert club.member("a")["player"]["name"] == "a"


def test_the_games_of_an_account_that_has_left_two_records_count_for_one(new_club):
    club = new_club("bc")
    jan, ota = add(club, "Jan", "Ota")
    claimed = ok(claim(club, "Jan"))
    club.players["a"] = Player(claimed["id"], "Jan", claimed["token"])
    club.match("abc")

    ok(merge(club, "Jan", "Ota"))
    ok(club.ask("POST", f"members/{ota}/claim", {}))
    ok(club.ask("DELETE", f"members/{jan}/merge"))

    assert sum(x["games"] for x in club.items("statistics", club.host)) == 3


def test_a_closed_season_shows_no_move_for_one_who_stayed_and_took_in_a_mover(new_club):
    club = new_club("", divisions=2)
    club.evening(NAMES)
    add(club, "Ota")
    for name in ("Petr Král", "Věra Malá"):
        ok(club.ask("PUT", f"members/{club.member(name)['id']}", {"division": 1}))
    ok(club.ask("POST", "seasons", {}))
    assert club.member("Jan Novák")["division"] == 1

    ok(merge(club, "Jan Novák", "Ota"))

    (row,) = [x for x in club.items("table", season=1) if x["name"] == "Ota"]
    assert row["next_division"] == club.member("Ota")["division"] == 2


def test_a_second_account_that_is_erased_while_merged_does_not_get_its_name_back(club, database):
    first, _ = add(club, "Zbyhněv První", "Jan")
    ok(claim(club, "Zbyhněv První", lost := club.api.player("Z")))
    ok(claim(club, "Jan", club.api.player()))
    ok(merge(club, "Zbyhněv První", "Jan"))
    ok(club.api.delete("/v1/players/me", lost))

    assert ok(club.ask("DELETE", f"members/{first}/merge"))["name"] == "Erased player"
    assert not sql(database, "SELECT FROM labels WHERE name LIKE 'Zbyhněv%'")


def test_an_erased_member_is_not_named_by_an_account_that_was_merged_into_theirs(new_club):
    club = new_club("ab")
    ok(merge(club, "a", "b"))

    ok(club.api.delete("/v1/players/me", club["b"]))

    (erased,) = club.items("members", former=True) + club.items("members")
    assert {x["name"] for x in [erased, *erased["merged"]]} == {"Erased player"}


@pytest.fixture
def claimed_meanwhile(club, other_node, monkeypatch):
    """Jan's link is used on the other node, just before an organiser's next change is decided."""

    def arrange(player):
        body, give, replies = {"code": club.member("Jan")["claim"]["code"]}, PeopleCommands.give, []

        async def claim_first(*arguments):
            monkeypatch.setattr(PeopleCommands, "give", give)
            replies.append(await asyncio.to_thread(other_node.post, "/v1/claims", player, body))
            await give(*arguments)

        monkeypatch.setattr(PeopleCommands, "give", claim_first)
        return replies

    return arrange


def test_a_guest_who_takes_a_token_as_they_are_merged_keeps_the_place(club, claimed_meanwhile):
    add(club, "Jan", "Ota")
    replies = claimed_meanwhile(None)

    merged = ok(merge(club, "Jan", "Ota"))

    assert (merged["linked"], merged["player"]["id"]) == (True, ok(replies[0])["id"])


def test_a_name_given_as_the_place_is_claimed_is_erased_with_the_account(club, claimed_meanwhile):
    (jan,) = add(club, "Jan")
    claimed_meanwhile(account := club.api.player())
    ok(club.ask("PATCH", f"members/{jan}", {"name": "Jan Novák"}))

    ok(club.api.delete("/v1/players/me", account))

    (erased,) = club.items("members", former=True) + club.items("members")
    assert erased["name"] == "Erased player"
