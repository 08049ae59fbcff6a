"""Whatever is sent to a league is refused with a reason."""

import pytest

from tests.support.api import ok, refusal

FIXTURES = {"name": "Spring", "rounds": 1}


@pytest.fixture(scope="module")
def club(new_club):
    return new_club(divisions=2)


@pytest.fixture(scope="module")
def wrong_ids(club):
    """Among them, real ids of other things."""
    others = [club.game().id, club.evening("abc").details()["id"]]
    return [*others, "l_nothing", "l", "%00", "ž", "x" * 300]


@pytest.mark.parametrize(
    "fields",
    [
        {"name": " "},
        {"name": "a\0b"},
        {"name": None},
        {"divisions": 0},
        {"divisions": "2"},
        {"best_of": 0},
        {"movers": 10**30},
        {"signup": "maybe"},
        {"season": 2},
    ],
)
def test_a_malformed_charter_is_refused(club, fields):
    reply = club.api.post("/v1/leagues", club.host, {"name": "League"} | fields)

    assert refusal(reply) == (400, "malformed")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"division": 1}, (422, "too_few_entrants")),
        ({"division": 3}, (422, "no_such_division")),
        ({"rounds": 31}, (400, "malformed")),
        ({"window_seconds": 1e300}, (400, "malformed")),
        ({"forfeit": "\0"}, (400, "malformed")),
        ({"table_size": 2}, (400, "malformed")),
    ],
)
def test_impossible_fixtures_are_refused(club, fields, expected):
    assert refusal(club.post("fixtures", club.host, FIXTURES | fields)) == expected


@pytest.mark.parametrize(
    ("part", "status"),
    [
        ("table?season=2", 404),
        ("table?season=0", 400),
        ("table?after=-1", 400),
        ("ratings?limit=0", 400),
        ("members?after=x", 400),
        ("debts?after=1.%00", 400),
        ("debts?paid=perhaps", 400),
    ],
)
def test_a_bad_query_is_refused(club, part, status):
    assert refusal(club.api.request("GET", f"{club.path}/{part}"))[0] == status


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        *[("GET", f"/v1/leagues/ID{p}", None) for p in ("", "/table", "/ratings", "/debts")],
        ("POST", "/v1/leagues/ID/members", {}),
        ("POST", "/v1/leagues/ID/members", {"name": "Guest"}),
        ("POST", "/v1/leagues/ID/fixtures", FIXTURES),
        ("POST", "/v1/leagues/ID/seasons", {}),
        ("PUT", "OURS/members/ID", {"division": 1}),
        ("DELETE", "OURS/members/ID", None),
        ("PUT", "OURS/organisers/ID", {}),
        ("GET", "OURS/ratings/ID", None),
        ("GET", "/v1/players/ID/statistics", None),
        ("PUT", "/v1/debts/ID/payment", {}),
    ],
)
def test_a_wrong_id_in_a_path_is_not_found(club, wrong_ids, method, path, body):
    for id_ in wrong_ids:
        url = path.replace("ID", id_).replace("OURS", club.path)
        assert refusal(club.api.request(method, url, club.host, json=body))[0] == 404, url


def test_a_game_or_a_tournament_cannot_name_a_league_that_is_not_one(club, wrong_ids):
    for path, body in [("games", {"seats": 3}), ("tournaments", FIXTURES | {"format": "swiss"})]:
        for id_ in wrong_ids:
            reply = club.api.post(f"/v1/{path}", club.host, body | {"league": id_}, check=False)
            assert refusal(reply)[0] in (400, 404)


def test_the_last_organiser_cannot_step_down(new_club):
    club = new_club("a")
    own, other = (f"{club.path}/organisers/{player.id}" for player in (club.host, club["a"]))
    assert refusal(club.api.request("DELETE", own, club.host)) == (422, "last_organiser")

    ok(club.api.request("PUT", other, club.host, json={}))
    assert ok(club.api.request("DELETE", own, club.host))["role"] is None
