"""Nobody gains a link, a place or a walkover from the ways to mend a record."""

import pytest

from tests.service.leagues.test_one_person import NAMES, merge
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament


def test_one_who_runs_only_an_evening_gets_the_links_of_their_own_guests_alone(new_club):
    club = new_club("a")
    club.evening(NAMES)
    evening = club.announce()
    ok(evening.ask("PUT", f"staff/{club['a'].id}", {"role": "organiser"}))

    def links():
        listed = ok(club.api.get(f"{evening.path}/entrants", club["a"]))["items"]
        return [bool(x["claim"]) for x in listed]

    for name in ("Jan Novák", "Ota Nový"):
        ok(club.api.post(f"{evening.path}/entrants", club["a"], {"name": name}))
    assert links() == [False, True]
    ok(merge(club, "Petr Král", "Ota Nový"))
    assert links() == [False, False]


def test_a_removed_organiser_gets_no_link_by_repeating_a_request(api):
    t = new_tournament(api)
    former = t.appoint("organiser")
    ok(t.post("entrants", {"name": "Jan"}, by=former, key="once"))
    ok(t.request("DELETE", f"staff/{former.id}"))

    assert refusal(t.post("entrants", {"name": "Jan"}, by=former, key="once")) == (403, "forbidden")


def test_asking_for_a_guests_place_saves_nobody_from_going_down(new_club):
    club = new_club("a", divisions=2)
    club.evening(NAMES)
    for name in ("a", "Věra Malá"):
        ok(club.ask("PUT", f"members/{club.member(name)['id']}", {"division": 1}))

    ok(club.post("members", club["a"], {"place": club.member("Petr Král")["id"]}))
    ok(club.ask("POST", "seasons", {}))

    assert [club.member(name)["division"] for name in ("a", "Věra Malá")] == [2, 1]


@pytest.mark.parametrize("in_league", [True, False])
def test_an_organiser_cannot_unseat_their_online_opponent(new_club, in_league):
    club = new_club("")
    league = {"league": club.id} if in_league else {}
    t = new_tournament(club.api, 2, club.host, venue="online", **league)
    opponent, _ = t.players
    t.enter(club.host)
    t.seat()
    late = t.enter(club.api.player("Late"))

    for part, body in [("claim", {}), ("merge", {"into": late})]:
        assert refusal(t.post(f"entrants/{opponent}/{part}", body))[1] == "own_game"
    ok(t.post(f"entrants/{late}/claim"))
