"""Who changed what, and when."""

from datetime import UTC, datetime, timedelta
from typing import get_args

import pytest

from domain.league import events as league_events
from domain.tournament import events as tournament_events
from infra.stores.accounts import ERASED_NAME
from service.competitions.history import queries, settings
from service.competitions.history.lines import LeftOut
from service.competitions.history.memory import tag_of
from service.leagues.schemas import NewLeague
from service.locales.catalogues import LANGUAGES
from service.tournaments.schemas import NewTournament
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

CZECH = {"accept-language": "cs"}
# Only the first release wrote these. tests/fixtures reads its histories.
FIRST_RELEASE = {"entrant_claimed", "member_claimed"}


def history(api, path, reader, limit=100, headers=None):
    """All the pages, oldest first."""
    items, query = [], {"limit": limit}
    while True:
        page = ok(api.request("GET", f"{path}/history", reader, params=query, headers=headers))
        items += page["items"]
        if not page["next"]:
            return items[::-1]
        query["after"] = page["next"]


def texts(items):
    return [item["text"] for item in items]


@pytest.fixture(scope="module")
def evening(api):
    """A tournament in which everything has happened."""
    t = new_tournament(api, table_size=3)
    ok(t.request("PATCH", "", {"name": "Cup", "rounds": 3, "rules": {"stops_stack": True}}))
    ok(t.request("PATCH", "", {"rounds": 4, "forfeit": "Kofola", "turn_seconds": 120}))
    ok(t.request("PATCH", "", {"starts_at": "2099-03-06T19:00:00+01:00", "place": "U Fera"}))
    soon = datetime.now(UTC) + timedelta(seconds=0.1)
    ok(t.request("PATCH", "", {"starts_at": soon.isoformat(), "auto_start": True}))
    eventually(lambda: t.get()["start_missed"])
    ok(t.post("invite"))
    referee = t.appoint("referee")
    ok(t.request("PUT", f"staff/{referee.id}", {"role": "organiser"}))
    jan, eva, ota, typo = ok(t.upload("Name\nJan Novak\nEva\nOta\nHonza"))["items"]
    ok(t.request("PATCH", f"entrants/{jan['id']}", {"name": "Jan Novák", "club": "Sokol"}))
    ok(t.post(f"entrants/{typo['id']}/merge", {"into": jan["id"]}))
    ok(t.request("DELETE", f"entrants/{typo['id']}/merge"))
    ok(t.set_status(typo["id"], "withdrawn"))
    ok(t.request("DELETE", f"entrants/{typo['id']}"))
    asker = api.player("Evička")
    asking = ok(t.post("entrants", {"place": eva["id"]}, by=asker))["id"]
    ok(t.request("DELETE", f"entrants/{asking}/request"))
    ok(t.request("DELETE", f"entrants/{asking}"))
    link = ok(t.post(f"entrants/{ota['id']}/claim"))["claim"]
    t.players[ota["id"]] = api.player("otík")
    ok(api.post("/v1/claims", t.players[ota["id"]], {"code": link["code"]}))
    t.seat()
    ok(t.request("DELETE", "rounds/1"))
    (table,) = t.seat()
    ok(t.post("rounds/1/swaps", {"entrants": table["entrants"][:2]}))
    path, ids = f"tables/{table['id']}", [x["id"] for x in (jan, eva, ota)]
    places = dict(zip(ids, (1, 2, 3), strict=True))
    ok(t.post(f"{path}/reports", {"places": places}, by=t.players[ota["id"]]))
    ok(t.post(f"{path}/confirmation"))
    ok(
        t.request(
            "PUT", f"{path}/result", {"places": dict(zip(ids, (3, 2, 1), strict=True))}, referee
        )
    )
    ok(t.request("DELETE", f"{path}/result"))
    ok(t.request("PUT", f"{path}/result", {"places": places}))
    penalty = ok(t.post("penalties", {"entrant": eva["id"], "points": 0.5, "reason": "Late"}))
    ok(t.request("DELETE", f"penalties/{penalty['id']}"))
    for part in "", f"entrants/{eva['id']}":
        ok(t.request("PATCH", part, {"external_id": "7"}))
    ok(t.post("finish"))
    ok(t.request("DELETE"))
    ok(t.post("reopen"))
    return t


@pytest.fixture(scope="module")
def seasons(new_club):
    """A league in which everything has happened."""
    club = new_club("abcdef", divisions=2, movers=1)
    ok(club.ask("PATCH", "", {"best_of": 5, "signup": "invited"}))
    for name in "def":
        ok(club.ask("PUT", f"members/{club[name].id}", {"division": 1}))
    club.evening("abc")
    club.evening("def")
    ok(club.ask("POST", "seasons", {}))
    ok(club.ask("POST", "seasons/1/reopen", {}))
    ok(club.ask("DELETE", f"members/{club['b'].id}"))
    member = club.member("b", former="true")
    ok(club.ask("POST", "members", {"member": member["id"]}))
    return club


def test_a_tournaments_history_says_what_each_thing_was_before_and_after(api, evening):
    items = history(api, evening.path, evening.organiser)

    first, second = "1st Jan Novák, 2nd Eva, 3rd Ota", "1st Ota, 2nd Eva, 3rd Jan Novák"
    expected = [
        "Renamed: “Friday” → “Cup”",
        "Settings changed. Rounds: 2 → 3; Each ace or eight stops one more player: no → yes",
        "Settings changed. Rounds: 3 → 4; Time for a turn: 1 min → 2 min; "
        "Played for: a beer → “Kofola”",
        "Staff changed. Referee: referee → organiser",
        "Entered: Jan Novák, Eva, Ota, Honza",
        "Name or club changed: Jan Novak → Jan Novák (Sokol)",
        "Merged: Honza into Jan Novák",
        "Status changed. Honza: withdrawn → removed",
        "Linked to an account. Ota: otík",
        f"Reported result confirmed. Round 1, table 1: {first}",
        f"Result changed. Round 1, table 1: {first} → {second}",
        f"Result deleted. Round 1, table 1: {second}",
        "Penalty lifted. Eva: \N{MINUS SIGN}0.5 for “Late”",
    ]
    assert [text for text in texts(items) if text in expected] == expected
    (dated,) = [x for x in items if x["text"].endswith("UTC; Place: none → “U Fera”")]
    assert dated["times"] == {"2099-03-06 18:00 UTC": "2099-03-06T18:00:00Z"}
    by = {item["text"]: item["by"]["name"] for item in items if item["by"]}
    assert [by[expected[n]] for n in (8, 9, 10)] == ["Ota", "Organiser", "Referee"]


def test_a_leagues_history_names_who_moved_from_where(api, seasons):
    said = texts(history(api, seasons.path, seasons["a"]))

    assert "Settings changed. Sign-up: open → by invitation; Results that count: all → 5" in said
    assert "Division changed. d: 2 → 1" in said
    assert "Season 1 was closed, and divisions changed. a: 2 → 1; f: 1 → 2" in said
    assert said[-2:] == ["No longer in the league: b", "Back in the league: b"]


@pytest.mark.parametrize("limit", [1, 7])
def test_pages_of_any_size_say_the_same(api, evening, seasons, limit):
    for path, reader in (evening.path, evening.organiser), (seasons.path, seasons.host):
        assert history(api, path, reader, limit) == history(api, path, reader)


def test_every_type_of_event_is_worded_in_each_language_or_left_out(api, evening, seasons):
    types = {*get_args(tournament_events.Event), *get_args(league_events.Event)}
    english, czech = (
        history(api, evening.path, evening.organiser, headers=headers)
        + history(api, seasons.path, seasons.host, headers=headers)
        for headers in (None, CZECH)
    )

    worded = {item["type"] for item in english}
    assert worded | FIRST_RELEASE == {tag_of(type_) for type_ in types - {*get_args(LeftOut)}}
    assert set(texts(english)).isdisjoint(texts(czech))


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_setting_is_worded(language):
    plan = NewTournament(name="Cup", format="swiss", rounds=1).plan(None)
    names = {*settings.flattened(plan), *settings.flattened(NewLeague("Pub").settings())}

    assert names == set(settings.SHOWN)
    assert all(language.say(f"history-setting_{name}") for name in names)


def test_a_long_roster_is_one_entry_or_a_few(api, monkeypatch):
    t = new_tournament(api)
    names = [f"{a}{b}ek Novák" for a in "BCDFGHJKLM" for b in "abcdefghijklmnoprstu"]
    ids = [x["id"] for x in ok(t.upload("\n".join(["Name", *names]), likely="new"))["items"]]

    _, entry = history(api, t.path, t.organiser, limit=1)
    assert entry["people"] == ids
    assert entry["text"] == f"Entered: {', '.join(names[:20])} and 180 more"

    monkeypatch.setattr(queries, "MOST_EVENTS", 80)
    _, *entries = history(api, t.path, t.organiser, limit=5)
    assert (len(entries), [id_ for x in entries for id_ in x["people"]]) == (3, ids)


def test_it_shows_no_secret_and_nothing_erased(api):
    t, player = new_tournament(api, signup="invited"), api.player("Zdenda")
    helper, guest = t.appoint("organiser"), t.add("Zdenek Maly")
    ok(t.request("PATCH", "", {"name": "Pohár", "forfeit": "Fernet"}, by=helper))
    ok(t.request("PATCH", f"entrants/{guest['id']}", {"name": "Zdeněk Malý", "club": "Zdice"}))
    ok(api.post("/v1/claims", player, {"code": guest["claim"]["code"]}))
    before = str(history(api, t.path, player))
    assert all(word in before for word in ("Zdenek", "Zdeněk", "Zdice", "Zdenda", "Fernet"))
    assert guest["claim"]["code"] not in before
    assert t.get()["invite"] not in before

    for leaver in player, helper:
        ok(api.delete("/v1/players/me", leaver))

    after = str(history(api, t.path, t.organiser))
    assert ERASED_NAME in after
    assert "Zd" not in after
    assert "Fernet" not in after


def test_a_leagues_tournament_points_to_the_league_for_what_it_copied(api, club):
    t = club.announce()
    jan, honza = ok(t.upload(["Jan", "Honza"]))["items"]
    ok(t.ask("POST", f"entrants/{honza['id']}/merge", {"into": jan["id"]}))

    page = ok(t.ask("GET", "history"))
    copy, original = page["items"][0], history(api, club.path, club["a"])[-1]

    assert (page["league"], copy["from_league"], copy["by"]) == (club.id, True, None)
    assert copy["text"] == original["text"] == "Merged: Honza into Jan"
    assert original["by"]["name"] == "Host"
    assert refusal(api.get(f"{t.path}/history", club["a"])) == (403, "forbidden")


def test_a_merged_member_who_is_moved_is_named_once(new_club):
    club = new_club("ab", divisions=2)
    ok(club.ask("POST", f"members/{club['b'].id}/merge", {"into": club["a"].id}))

    ok(club.ask("PUT", f"members/{club['a'].id}", {"division": 1}))

    assert texts(history(club.api, club.path, club.host))[-1].count("2 → 1") == 1
