"""`GET /v1/records`, and the same filters on `GET /v1/games`."""

import gzip
import json
from datetime import timedelta, timezone
from itertools import product
from types import SimpleNamespace

import pytest

from domain.game.events import TYPES_WITH_PEOPLE, decode_event, people_in
from domain.instants import as_datetime
from fero_client import records
from infra.database import open_database
from infra.projections import endings
from service.replays import downloads
from tests.domain.replay.forging import RECORDS, stored
from tests.support.api import Game, ok, refusal
from tests.support.tournaments import new_tournament


def download(api, viewer=None, **query):
    reply = api.request("GET", "/v1/records", viewer, params=query)
    assert reply.status_code == 200, reply.text
    return [json.loads(line) for line in reply.content.splitlines()]


def downloaded(api, viewer=None, **query):
    return [record["game"] for record in download(api, viewer, **query)]


def listed(api, viewer=None, **query):
    games, after = [], {}
    while after.get("after", "first"):
        page = ok(api.request("GET", "/v1/games", viewer, params={"limit": 2} | query | after))
        games, after = games + page["items"], {"after": page["next"]}
    return [game["id"] for game in games]


def ended(game):
    ok(game.send(0, "resign"))
    return game


@pytest.fixture(scope="module")
def club(api, operator):
    """Games of every kind, in the order of their endings, which is not that of their creation."""
    anna, bohus, cyril, dana, host = (api.player(name) for name in "ABCDH")
    league = ok(api.post("/v1/leagues", host, {"name": "Liga", "signup": "open"}))["id"]
    for player in (anna, bohus, cyril):
        ok(api.post(f"/v1/leagues/{league}/members", player))
    three = {"players": [anna, bohus, cyril], "turn_seconds": None}
    slow = api.game(public=True, **three)
    games = {
        "public": ended(api.game(public=True, players=[anna, cyril, dana])),
        "private": ended(api.game(**three)),
        "rated": ended(api.game(league=league, **three)),
        "rated in public": ended(api.game(league=league, public=True, **three)),
    }
    ok(games["private"].rule(operator, ok(games["private"].dispute(0)), "void"))

    games["with bots"] = rematch = api.game(players=[anna], joined=1)
    ok(rematch.post("bots", 0, {"level": "beginner"}))
    ended(rematch)
    rematch = Game(api, ok(games["rated"].post("rematch", 0))["id"], [anna])
    ok(rematch.post("bots", 0))
    games["released"] = ended(rematch)

    games["deserted"] = api.game(players=[dana], joined=1)
    ok(games["deserted"].post("leave", 0))
    tournament = new_tournament(api, organiser=host, venue="online", league=league)
    for player in (anna, bohus, cyril):
        tournament.enter(player)
    games["at a tournament"] = tournament.play(tournament.seat()[0])
    games["slow"] = ended(slow)
    running = api.game(league=league, **three)
    everyone = None, anna, bohus, dana, host, operator, api.token(anna, "profile")
    return SimpleNamespace(**locals())


def ids(club, *names):
    return [club.games[name].id for name in names]


def ours(club, found):
    """Leaves out the games of other tests."""
    return [id_ for id_ in found if id_ in {club.running.id, *ids(club, *club.games)}]


def test_everyone_gets_just_the_records_that_they_could_get_one_by_one(api, club):
    counts = []
    for viewer in club.everyone:
        replies = [game.get("record", viewer) for game in (*club.games.values(), club.running)]
        singly = [reply.json() for reply in replies if reply.is_success]
        found = download(api, viewer, since=started(club))
        assert [record for record in found if ours(club, [record["game"]])] == singly
        counts.append(len(singly))
    assert counts == [3, 8, 7, 3, 4, 9, 3]


def started(club):
    return as_datetime(ok(club.slow.get("record"))["events"][0]["at"]).isoformat()


def test_the_file_verifies_with_the_hosts_key(api, club, tmp_path):
    (file := tmp_path / "all.ndjson").write_bytes(api.get("/v1/records", club.anna).content)
    keys = [key["public_key"] for key in ok(api.get("/v1/keys"))["items"]]
    verified = {r.game: records.verify(r, keys) for r in records.read(file)}
    voided = verified[club.games["private"].id]
    assert [ruling.verdict for ruling in voided.rulings] == ["void"]
    assert sorted(voided.record.players.values()) == ["A", "B", "C", "Referee"]


def test_filters_combine_and_mean_the_same_in_the_list(api, club):
    league_games = "rated", "rated in public", "released", "at a tournament"
    choices = {
        "player": (
            club.bohus.id,
            ["private", "rated", "rated in public", "at a tournament", "slow"],
        ),
        "league": (club.league, league_games),
        "tournament": (club.tournament.id, ["at a tournament"]),
    }
    for viewer in (None, club.bohus, club.host):
        visible = downloaded(api, viewer, since=started(club))
        for used in list(product((False, True), repeat=3))[1:]:
            chosen = {name: choices[name] for name, on in zip(choices, used, strict=True) if on}
            query = {name: value for name, (value, _) in chosen.items()}
            wanted = [g for g in visible if all(g in ids(club, *n) for _, n in chosen.values())]
            assert downloaded(api, viewer, **query) == wanted
            assert {*listed(api, viewer, status="finished", **query)} == {*wanted}


def test_the_list_has_unfinished_games_too_and_only_those_that_you_may_see(api, club):
    assert listed(api, club.anna, league=club.league)[0] == club.running.id
    assert listed(api, club.dana, league=club.league) == ids(club, "rated in public")
    assert listed(api, club.dana, mine=True, player=club.anna.id) == ids(club, "public")


def test_a_token_for_the_profile_lists_no_game_that_its_player_only_referees(api, club):
    table = {"tournament": club.tournament.id}
    for referee in (club.host, club.operator):
        assert listed(api, referee, **table) == ids(club, "at a tournament")
        assert listed(api, api.token(referee, "profile"), **table) == []


def test_me_and_a_house_bot_are_players(api, club):
    assert downloaded(api, club.dana, player="me") == ids(club, "public")
    assert refusal(api.request("GET", "/v1/records?player=me")) == (401, "unauthorized")
    bot = club.games["with bots"].view()["seats"][1]["player"]["id"]
    assert downloaded(api, club.anna, player=bot)[-1:] == ids(club, "with bots")


def test_abandoned_games_can_be_left_out(api, club):
    query = {"since": started(club), "status": "abandoned"}
    assert ours(club, downloaded(api, club.operator, **query)) == ids(club, "deserted")


def test_dates_go_by_the_end_of_a_game(api, club):
    mine = {"player": club.anna.id}
    ends = [as_datetime(r["events"][-1]["at"]) for r in download(api, club.anna, **mine)]
    games, prague = downloaded(api, club.anna, **mine), timezone(timedelta(hours=1))
    cases = [
        ({"since": ends[-1].isoformat()}, games[-1:]),
        (
            {"since": ends[1].astimezone(prague).isoformat(), "until": ends[3].isoformat()},
            games[1:3],
        ),
        ({"until": ends[1].astimezone(prague).isoformat().replace("+", " ")}, games[:1]),
        ({"since": str(ends[0].date()), "until": str(ends[-1].date())}, games),
        ({"until": str(ends[0].date() - timedelta(1))}, []),
        ({"since": "0001-01-01", "until": "9999-12-31"}, games),
    ]
    for dates, wanted in cases:
        assert downloaded(api, club.anna, **mine, **dates) == wanted, dates
        assert {*listed(api, club.anna, status="finished", **mine, **dates)} == {*wanted}, dates


@pytest.mark.parametrize("path", ["/v1/records", "/v1/games"])
def test_a_filter_that_means_nothing_is_an_error(api, club, path):
    for name, wrong in [
        ("player", "p_nobody"),
        ("player", club.league),
        ("league", "l_none"),
        ("league", club.tournament.id),
        ("tournament", club.league),
    ]:
        assert api.request("GET", path, params={name: wrong}).json()["params"]["reason"] == name
    for dates in ("since=1.3.2027", "until=2027-02-30", "since=1800000000000", "since=2027-03"):
        assert refusal(api.request("GET", f"{path}?{dates}")) == (400, "malformed")
    assert "before" in api.get(path, since="2027-03-02", until="2027-03-01").json()["detail"]


def test_it_resumes_after_any_game_however_the_work_is_cut_up(api, other_node, club, monkeypatch):
    games = downloaded(api, club.bohus, player="me")
    everything = downloaded(api, club.bohus, after=games[0])
    monkeypatch.setattr(endings, "MOST_EXAMINED", 3)
    monkeypatch.setattr(endings, "MOST_FOUND", 2)
    monkeypatch.setattr(downloads, "EVENTS_AT_ONCE", 1)
    for done, game in enumerate(games, 1):
        assert downloaded(other_node, club.bohus, player="me", after=game) == games[done:]
    assert downloaded(api, club.bohus, after=games[0]) == everything


def test_after_tells_nothing_of_a_game_that_you_may_not_see(api, club):
    for game in (club.games["private"].id, club.running.id, "g_unknown"):
        reply = api.get("/v1/records", club.dana, after=game)
        assert (reply.status_code, reply.json()["params"]) == (404, {"reason": "after_game"})


def test_coming_back_gives_a_game_that_began_earlier_and_has_ended_since(api):
    players = [api.player() for _ in range(3)]
    slow, quick = api.game(players=players), ended(api.game(players=players))
    assert downloaded(api, players[0], player="me") == [quick.id]
    ended(slow)
    assert downloaded(api, players[0], player="me", after=quick.id) == [slow.id]


async def test_no_download_passes_an_ending_that_has_yet_to_commit(api, database, players):
    earlier = ended(api.game(players=players))
    late = SimpleNamespace(id="g_late", at=2, created=SimpleNamespace(at=1))
    async with open_database(database) as pool:
        async with pool.transaction() as connection:
            position = await endings.save(late, connection)
            later = ended(api.game(players=players))
            assert await endings.last_settled(pool) is None
            reply = api.begin("GET", f"/v1/records?player=me&after={earlier.id}", players[0])
            await connection.execute("DELETE FROM endings WHERE game = 'g_late'")
        assert json.loads(reply().content)["game"] == later.id
        assert await endings.last_settled(pool) == position + 1


@pytest.mark.parametrize(
    ("accepted", "gzipped"),
    [("gzip", True), ("br, GZIP;q=0.5", True), ("*", True), ("gzip;q=0.0", False), ("br", False)],
)
def test_it_is_gzipped_for_whoever_accepts_that(api, club, accepted, gzipped):
    query, headers = {"league": club.league}, {"accept-encoding": accepted}
    with api.http.stream("GET", "/v1/records", params=query, headers=headers) as reply:
        raw = b"".join(reply.iter_raw())
    assert reply.headers.get("content-encoding") == ("gzip" if gzipped else None)
    plain = gzip.decompress(raw) if gzipped else raw
    assert plain == club.games["rated in public"].get("record").content + b"\n"


def test_a_generated_client_may_ask_for_plain_bytes(api, club):
    kind = {"accept": "application/octet-stream"}
    reply = api.request("GET", f"/v1/records?league={club.league}", headers=kind)
    assert reply.headers["content-type"] == kind["accept"]
    assert reply.content == api.get("/v1/records", league=club.league).content != b""


@pytest.mark.parametrize("name", [path.stem for path in RECORDS.iterdir()])
def test_the_events_that_name_people_are_listed(name):
    events = stored(name)["events"]
    listed = [event for event in events if event["type"] in TYPES_WITH_PEOPLE]
    people = [people_in(decode_event(json.dumps(e)) for e in some) for some in (events, listed)]
    assert people[0] == people[1]
