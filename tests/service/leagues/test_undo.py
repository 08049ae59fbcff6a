"""Whatever an organiser does to a league or its events can be taken back."""

import pytest

from tests.support.api import ok, refusal

STALE, WRONG_PHASE = (409, "stale"), (422, "wrong_phase")


@pytest.fixture
def divided(new_club):
    """Two divisions that have played, so that d would go up and c down."""
    club = new_club("abcdef", divisions=2, movers=1)
    for name in "abc":
        ok(club.ask("PUT", f"members/{club[name].id}", {"division": 1}))
    club.evenings = club.evening("abc"), club.evening("def")
    return club


def divisions(club):
    return {x["name"]: x["division"] for x in club.items("members")}


def counted(club):
    return club.table(), club.ratings(), club.debts(), club.statistics("a")["games"]


def test_a_deleted_result_counts_nowhere_and_can_be_entered_again(club):
    evening, before = club.tournament("abc"), counted(club)
    path = evening.result("abc").removeprefix(f"{evening.path}/")
    played = counted(club)

    for _ in "12":
        assert ok(evening.ask("DELETE", f"{path}/result"))["result"] is None
    assert (counted(club), evening.details()["status"]) == (before, "running")

    evening.result("abc")
    assert counted(club) == played


def test_a_cancelled_tournament_counts_nowhere_until_it_is_reopened(club):
    before, evening = counted(club), club.evening("abc")
    played = counted(club)

    assert ok(evening.ask("DELETE"))["cancelled"]
    assert counted(club) == before
    assert ok(club.api.get("/v1/tournaments", club["a"], mine=True))["items"] == []
    assert ok(club.api.get("/v1/tournaments", club.host, mine=True))["items"][0]["cancelled"]
    assert refusal(evening.ask("PATCH", body={"rounds": 2})) == WRONG_PHASE

    ok(evening.ask("POST", "reopen"))
    assert counted(club) == played


@pytest.mark.parametrize("body", [{}, {"season": 1}])
def test_a_second_tap_on_close_season_closes_nothing(divided, body):
    ok(divided.ask("POST", "seasons", body))

    assert refusal(divided.ask("POST", "seasons", body)) == STALE
    assert (ok(divided.ask("GET"))["season"], divisions(divided)["d"]) == (2, 1)


def test_reopening_a_season_takes_back_its_moves_and_what_was_set_for_the_next(divided):
    before = divided.items("table"), divisions(divided)
    ok(divided.ask("POST", "seasons"))
    ok(divided.ask("PATCH", body={"divisions": 3, "movers": 0}))
    assert divided.items("table", season=1) == before[0]
    early = divided.announce()
    assert refusal(divided.ask("POST", "seasons/1/reopen")) == WRONG_PHASE
    ok(early.ask("DELETE"))

    for _ in "12":
        assert ok(divided.ask("POST", "seasons/1/reopen"))["season"] == 1

    assert (divided.items("table"), divisions(divided)) == before
    assert refusal(early.ask("POST", "reopen")) == WRONG_PHASE


def test_nothing_takes_an_event_out_of_a_closed_season(divided):
    evening, before = divided.evenings[0], divided.table()
    ok(divided.ask("POST", "seasons"))

    assert refusal(evening.ask("PATCH", body={"rounds": 2})) == WRONG_PHASE
    assert refusal(evening.ask("DELETE")) == WRONG_PHASE
    assert (
        refusal(evening.ask("DELETE", f"tables/{evening.tables()[0]['id']}/result")) == WRONG_PHASE
    )
    assert divided.table(season=1) == before


def test_settings_change_unless_a_colleague_was_first(divided):
    seen = {"after": ok(divided.ask("GET"))["seq"]}
    changes = {"name": "U Kocoura", "best_of": 3, "public": True}

    league = ok(divided.ask("PATCH", body=changes | {"rules": {"rounds": 4}} | seen))

    assert changes.items() <= league.items()
    assert divided.announce().details()["rules"]["rounds"] == 4
    assert divided.id in [x["id"] for x in ok(divided.api.get("/v1/leagues"))["items"]]
    assert refusal(divided.ask("PATCH", body={"best_of": None} | seen)) == STALE
    assert refusal(divided.ask("PATCH", body={"divisions": 1})) == WRONG_PHASE
    assert ok(divided.ask("PATCH", body={"best_of": None}))["best_of"] is None


def test_a_renewed_invite_ends_the_old_one_on_every_node(new_club, other_node):
    club = new_club("", signup="invited")
    old, path = {"invite": club.created["invite"]}, f"{club.path}/members"
    ok(other_node.post(path, club.api.player(), old))

    new = {"invite": ok(club.ask("POST", "invite"))["invite"]}

    assert refusal(other_node.post(path, club.api.player(), old)) == (403, "forbidden")
    ok(other_node.post(path, club.api.player(), new))


def test_a_cancelled_league_leaves_its_members_lists_until_it_is_reopened(club):
    evening = club.announce()
    assert refusal(club.ask("DELETE")) == (422, "round_unfinished")
    ok(evening.ask("DELETE"))

    ok(club.ask("DELETE"))
    assert ok(club.api.get("/v1/leagues", club["a"], mine=True))["items"] == []
    assert refusal(club.post("members", club.api.player())) == WRONG_PHASE

    ok(club.ask("POST", "reopen"))
    assert len(ok(club.api.get("/v1/leagues", club["a"], mine=True))["items"]) == 1


def test_an_organiser_who_is_removed_from_a_league_loses_its_events_too(club):
    ok(club.ask("PUT", f"organisers/{club['a'].id}"))
    fixtures = club.fixtures(venue="offline")
    path = fixtures.result("bca")
    correction = {"places": dict.fromkeys(fixtures.tables()[0]["entrants"], 1)}

    ok(club.ask("DELETE", f"organisers/{club['a'].id}"))

    assert refusal(club.api.put(f"{path}/result", club["a"], correction)) == (403, "forbidden")


def test_fixtures_are_for_their_own_division_and_show_their_deadline(divided):
    fixtures = divided.fixtures(venue="offline")
    details = ok(fixtures.ask("GET"))
    entry = divided.api.post(
        f"{fixtures.path}/entrants", divided["d"], {"invite": details["invite"]}
    )

    assert refusal(entry) == (403, "forbidden")
    assert refusal(fixtures.ask("POST", "entrants", {"name": "d"})) == (422, "not_eligible")
    later = ok(fixtures.ask("PATCH", body={"window_seconds": 14 * 86_400}))
    first, moved = (x["seated_rounds"][0] for x in (details, later))
    assert first["seated_at"] < first["deadline"] < moved["deadline"]
