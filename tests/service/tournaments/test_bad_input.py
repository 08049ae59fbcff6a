"""Whatever is sent to a tournament, the answer is a 4xx problem document and nothing changes."""

import pytest

from bench.operations import OPERATIONS
from tests.support.api import ok, refusal
from tests.support.tournaments import PLAN, by_seat, new_tournament

MALFORMED = 400, "malformed"
NOT_FOUND = 404, "not_found"

ROUTES = [endpoint for endpoint in OPERATIONS if "{tournament}" in endpoint.path]


@pytest.fixture(scope="module")
def t(api):
    t = new_tournament(api, 3, cap=3)
    t.seat()
    ok(t.post("penalties", {"entrant": next(iter(t.players)), "points": 1, "reason": "Late."}))
    return t


@pytest.fixture(scope="module")
def ids(api, t):
    return {
        "tournament": t.id,
        "number": "1",
        "table": t.tables()[0]["id"],
        "entrant": next(iter(t.players)),
        "penalty": t.get("penalties")["items"][0]["id"],
        "member": t.organiser.id,
        "game": api.game(public=True).id,
        "league": ok(api.post("/v1/leagues", t.organiser, {"name": "League"}))["id"],
    }


@pytest.fixture(scope="module")
def bodies(t, ids):
    """One that would do, by the last part of the path."""
    return {
        "{member}": {"role": "organiser"},
        "merge": {"into": list(t.players)[1]},
        "status": {"status": "withdrawn"},
        "swaps": {"entrants": list(t.players)[:2]},
        "result": by_seat(t.tables()[0]),
        "reports": by_seat(t.tables()[0]),
        "penalties": {"entrant": ids["entrant"], "points": 1, "reason": "Late."},
    }


@pytest.fixture(autouse=True)
def nothing_changes(t):
    before = t.get(check=False)
    yield
    assert t.get(check=False) == before


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_an_id_of_the_wrong_kind_is_not_found(api, t, ids, bodies, route):
    body = bodies.get(route.path.rpartition("/")[2], {}) if route.body else None
    for name in route.path_ids:
        for wrong in {*ids.values(), "0", "9" * 40, "%00", "%C2%B2"} - {ids[name]}:
            path = route.path.format(**ids | {name: wrong})
            reply = api.request(route.method, path, t.organiser, json=body, check=False)
            assert refusal(reply) == NOT_FOUND, path


def test_an_id_of_the_wrong_kind_elsewhere_is_not_found(api, t, ids):
    for reply in [
        api.get(f"/v1/games/{t.id}", t.organiser),
        api.post(f"/v1/games/{t.id}/join", t.organiser),
        api.post("/v1/tournaments", t.organiser, PLAN | {"league": t.id}),
        api.post("/v1/claims", body={"code": t.get()["invite"]}),
        t.post("rounds/1/swaps", {"entrants": [ids["entrant"], ids["member"]]}),
        t.post("penalties", {"entrant": ids["member"], "points": 1, "reason": "Late."}),
    ]:
        assert refusal(reply) == NOT_FOUND, reply.url


@pytest.mark.parametrize(
    "change",
    [
        *({"name": name} for name in ("", " ", "a\0", "x" * 65)),
        *({"rounds": rounds} for rounds in (0, 31, "2", 1.5)),
        *({"cap": cap} for cap in (2, 20_001)),
        *({"table_size": size} for size in (2, 6)),
        *({"check_in_seconds": seconds} for seconds in (0, 1e30, None)),
        *({"round_seconds": seconds} for seconds in (0, 1e30)),
        {"format": "ladder"},
        {"league": "\0"},
    ],
    ids=repr,
)
def test_a_plan_beyond_its_limits(api, t, change):
    assert refusal(api.post("/v1/tournaments", t.organiser, PLAN | change)) == MALFORMED
    assert refusal(t.request("PATCH", body=change)) == MALFORMED


def test_a_field_that_holds_something_else(api, t, ids, bodies):
    oddities = "", "\0", "ě" * 9000, -1, 1e300, 10**30, 0.001, [], [None], {"\0": 1}, {"ě": 1}
    for route in ROUTES:
        body = bodies.get(route.path.rpartition("/")[2], {})
        player = t.players[ids["entrant"]] if route.path.endswith("reports") else t.organiser
        for field in getattr(route.body, "__struct_fields__", ()):
            for odd in oddities:
                if (field, odd) != ("absent", []):
                    path, sent = route.path.format(**ids), body | {field: odd}
                    reply = api.request(route.method, path, player, json=sent, key="k", check=False)
                    assert refusal(reply)[0] in (400, 404, 422), (path, sent)


@pytest.mark.parametrize("query", ["after=-1", "after=x", "limit=0", "limit=" + "9" * 30])
def test_a_page_that_cannot_be(api, t, query):
    for path in (f"{t.path}/standings", f"{t.path}/entrants", "/v1/tournaments"):
        assert refusal(api.request("GET", f"{path}?{query}")) == MALFORMED
