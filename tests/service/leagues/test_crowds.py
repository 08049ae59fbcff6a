"""The cases of `bench.stalls` in small. They count work and note its thread."""

import threading

import pytest

from domain.league import members
from service.competitions import matching, rosters
from service.engine.long_work import FEW
from service.leagues import standings
from service.leagues.exports.queries import LeagueExports
from tests.support.api import ok

CROWD = 40


@pytest.fixture
def calls(monkeypatch):
    """Returns a list that gets the thread of each call of a function."""

    def watch(owner, name):
        threads, function = [], getattr(owner, name)

        def noted(*given, **named):
            threads.append(threading.current_thread().name)
            return function(*given, **named)

        monkeypatch.setattr(owner, name, noted)
        return threads

    return watch


def read_together(club, part):
    replies = [club.api.begin("GET", f"{club.path}/{part}") for _ in range(CROWD)]
    return [ok(reply()) for reply in replies]


@pytest.mark.parametrize("part", ["table", "ratings"])
def test_a_crowd_shares_a_reply_until_a_name_changes(club, calls, part):
    club.evening(["Anna", "Bára", "Cyril"])
    built = calls(standings, f"_{part}")

    assert {reply["items"][0]["name"] for reply in read_together(club, part)} == {"Anna"}
    assert len(built) <= 2  # the roster's names may be announced as changed meanwhile

    ok(club.ask("PATCH", f"members/{club.member('Anna')['id']}", {"name": "Anička"}))
    assert club.items(part)[0]["name"] == "Anička"


def test_a_crowd_shares_an_export_and_nobody_is_refused(club, calls):
    read = calls(LeagueExports, "_stored")

    assert [len(x["members"]) for x in read_together(club, "export.json")] == CROWD * [3]
    assert len(read) < CROWD / 4


def test_a_long_roster_is_matched_decided_and_answered_off_the_loop(club, calls):
    steps = (matching, "_by_name"), (matching, "_prepare"), (members, "add_by_name")
    threads = [calls(*step) for step in (*steps, (rosters, "_people_by_row"))]
    names = [f"Hráč {number}" for number in range(3 * FEW)]

    reply = ok(club.announce().upload(names))

    assert [row["name"] for row in reply["items"]] == names
    assert len({row["claim"]["code"] for row in reply["items"]}) == len(names)
    assert [{name.partition("_")[0] for name in each} for each in threads] == 4 * [{"long-work"}]


def test_a_new_follower_is_told_the_names_as_the_league_has_them_now(club):
    ok(club.ask("POST", "members", {"name": "Ota", "club": "Bobři"}))
    event = club.announce()
    ok(event.upload(["Ota"]))

    def name():
        with club.api.stream(f"{event.path}/standings/stream") as stream:
            return next(stream)["items"][0]["name"]

    assert name() == "Ota"
    ok(club.ask("POST", "members", {"name": "Ota", "club": "Vydry", "namesake": True}))
    assert name() == "Ota (Bobři)"
