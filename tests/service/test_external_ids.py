"""An integrator's own ids: who sees them, finding by them, and what becomes of them."""

import pytest

from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament

CHANNEL = "discord:#čtvrtek & =1+1 "


def found(api, kind, player, external_id=CHANNEL, **query):
    reply = ok(api.get(f"/v1/{kind}", player, external_id=external_id, **query))
    return [(item["id"], item["external_id"]) for item in reply["items"]]


def entered(t, external_id, **more):
    return [
        x["id"] for x in t.get("entrants", params={"external_id": external_id}, **more)["items"]
    ]


def exported(api, player):
    return ok(api.get("/v1/players/me/export", player))["data"]["external_ids"]


def test_a_games_is_its_creators_alone_and_passes_to_the_rematch(api):
    game = api.game(public=True, external_id=CHANNEL)
    owner, other, _ = game.players
    theirs = ok(api.post("/v1/games", other, {"seats": 3, "external_id": CHANNEL}))
    ok(api.post("/v1/games", owner, {"seats": 3, "external_id": "another"}))

    assert theirs["external_id"] == game.view(0)["external_id"] == CHANNEL
    assert found(api, "games", other) == [(theirs["id"], CHANNEL)]
    for path, query in (game.path, {}), (f"{game.path}/events", {}), ("/v1/games", {}):
        assert "discord" not in api.get(path, other, **query).text + api.get(path).text
    assert ok(api.get("/v1/games", other, mine=True))["items"][1]["external_id"] is None
    assert refusal(api.get("/v1/games", external_id=CHANNEL)) == (401, "unauthorized")

    ok(game.send(2, "resign"))
    rematch = ok(game.post("rematch", 1))
    assert "external_id" not in rematch
    assert ok(game.post("rematch", 0))["external_id"] == CHANNEL
    assert found(api, "games", owner) == [(rematch["id"], CHANNEL), (game.id, CHANNEL)]
    assert found(api, "games", owner, status="finished") == [(game.id, CHANNEL)]
    first = ok(api.get("/v1/games", owner, external_id=CHANNEL, limit=1))
    assert found(api, "games", owner, after=first["next"]) == [(game.id, CHANNEL)]


def test_a_tournaments_is_for_its_staff_and_can_be_changed(api):
    t = new_tournament(api, 1, public=True, external_id=CHANNEL)
    referee, (entrant,) = t.appoint("referee"), t.players.values()
    theirs = new_tournament(api, organiser=entrant, external_id=CHANNEL)

    assert [t.get(by=x)["external_id"] for x in (referee, entrant, None)] == [CHANNEL, None, None]
    assert found(api, "tournaments", referee) == [(t.id, CHANNEL)]
    assert found(api, "tournaments", entrant) == [(theirs.id, CHANNEL)]
    assert api.get("/v1/tournaments", entrant, mine=True).text.count("discord") == 1
    assert refusal(t.request("PATCH", "", {"external_id": "x"}, by=referee)) == (403, "forbidden")

    seq = ok(t.request("PATCH", "", {"external_id": "row 7"}))["seq"]
    assert ok(t.request("PATCH", "", {"external_id": "row 7"}))["seq"] == seq
    assert found(api, "tournaments", referee) == []
    assert found(api, "tournaments", referee, "row 7") == [(t.id, "row 7")]
    assert "external id" in t.get("history")["items"][0]["text"]
    assert ok(t.request("PATCH", "", {"external_id": None}))["external_id"] is None


def test_an_entrants_is_given_by_an_organiser_and_shown_to_the_staff(api):
    t = new_tournament(api, 2)
    (own, player), _ = t.players.items()
    guest = ok(t.post("entrants", {"name": "Ota", "external_id": "ČSF-1"}))
    for method, part in ("POST", "entrants"), ("PATCH", f"entrants/{own}"):
        assert refusal(t.request(method, part, {"external_id": "x"}, by=player))[0] == 403

    with api.stream(f"{t.path}/standings/stream", t.organiser) as staffs:
        next(staffs)
        changes = {"external_id": "ČSF-2", "club": "Orel"}
        assert changes.items() <= ok(t.request("PATCH", f"entrants/{own}", changes)).items()
        next(x for x in staffs if "ČSF-2" in str(x))
        with api.stream(f"{t.path}/standings/stream", player) as others:
            assert "ČSF" not in str(next(others))

    assert (guest["external_id"], entered(t, "ČSF-1")) == ("ČSF-1", [guest["id"]])
    probe = t.request("GET", "entrants", by=player, params={"external_id": "ČSF-1"})
    assert refusal(probe) == (403, "forbidden")
    ok(t.result(t.seat()[0]))
    for part in "entrants", "standings", "standings.csv", "results.csv", "seating.csv":
        counts = [
            t.request("GET", part, by=x).text.count("ČSF") for x in (t.organiser, player, None)
        ]
        assert counts == [2, 0, 0], part


def test_a_merged_entrant_is_found_by_both_and_an_undo_gives_each_back(api):
    t = new_tournament(api)
    one, other = (
        t.add("Jan")["id"],
        ok(t.post("entrants", {"name": "Honza", "external_id": "B"}))["id"],
    )

    assert ok(t.post(f"entrants/{other}/merge", {"into": one}))["external_id"] == "B"
    assert ok(t.request("PATCH", f"entrants/{one}", {"external_id": "A"}))["external_id"] == "A"
    assert entered(t, "A") == entered(t, "B") == [one]
    ok(t.request("DELETE", f"entrants/{other}/merge"))
    assert (entered(t, "A"), entered(t, "B")) == ([one], [other])


@pytest.mark.parametrize("in_league", [False, True])
def test_an_entrants_is_their_data_and_the_others_are_their_authors(api, in_league):
    organiser, player = api.player(), api.player()
    league = ok(api.post("/v1/leagues", organiser, {"name": "L"}))["id"] if in_league else None
    t = new_tournament(api, organiser=organiser, league=league, external_id="T")
    colleague = t.appoint("organiser")
    ota, eva = (ok(t.post("entrants", {"name": x, "external_id": x})) for x in ("Ota", "Eva"))
    ok(api.post("/v1/claims", player, {"code": ota["claim"]["code"]}))

    assert exported(api, player) == [{"id": ota["id"], "external_id": "Ota"}]
    assert exported(api, organiser) == [{"id": t.id, "external_id": "T"}]
    for erased in player, organiser:
        ok(api.delete("/v1/players/me", erased))
    assert t.get(by=colleague)["external_id"] is None
    assert [entered(t, x, by=colleague) for x in ("Ota", "Eva")] == [[], [eva["id"]]]


@pytest.mark.parametrize("bad", ["", "x" * 201, "a\x00", "a\n", "\x1b[2J", 7])
def test_a_bad_one_is_refused(api, bad):
    player = api.player()
    assert refusal(api.post("/v1/games", player, {"seats": 3, "external_id": bad}))[0] == 400
    if bad not in (7, ""):  # a query's are text, and an empty one is none
        assert refusal(api.get("/v1/games", player, external_id=bad))[0] == 400
