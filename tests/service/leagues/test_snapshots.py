"""A long league opens from its snapshot, which is only a hint."""

from unittest.mock import Mock

import pytest

from domain.league import ratings
from service.leagues import snapshots
from tests.service.leagues.club import Club
from tests.support.api import ok
from tests.support.in_process import Apps
from tests.support.postgres import sql
from tests.support.server import fero
from tests.support.waiting import eventually


class LongLeague:
    """A league with a snapshot, and one more evening after it."""

    def __init__(self, apps):
        self.apps, self.database = apps, apps.urls.database
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(snapshots, "SAVE_SECONDS", 0.02)
            with apps.running() as [node]:
                self.club = club = Club(node.api, self.database)
                club.evening(["Anna Tajná", "Bára", "Cyril"])
                seq = ok(club.ask("GET"))["seq"]
                patch.setattr(snapshots, "EVENTS_BETWEEN", seq)
                eventually(lambda: sql(self.database, "SELECT FROM snapshots WHERE seq = $1", seq))
                club.evening(["Cyril", "Bára", "Anna Tajná"])
                self.replies = self.read(node.api)
        assert len(self.replies[0]["items"]) == 3

    def read(self, api):
        parts = "/ratings", "/table", "/members", ""
        return [ok(api.get(self.club.path + part)) for part in parts]

    def tables_rated_after_restart(self):
        rated, rate = [], ratings._rate
        with pytest.MonkeyPatch.context() as patch, self.apps.running() as [node]:
            patch.setattr(ratings, "_rate", lambda *given: rated.append(given) or rate(*given))
            assert self.read(node.api) == self.replies
        return len(rated)


@pytest.fixture(scope="module")
def league(storage, tmp_path_factory):
    return LongLeague(Apps(storage, tmp_path_factory.mktemp("snapshots")))


def test_only_what_came_after_the_snapshot_is_rated(league):
    assert league.tables_rated_after_restart() == 1


def test_a_snapshot_holds_no_names(league):
    stored = b"".join(row[0] for row in sql(league.database, "SELECT body FROM snapshot_parts"))
    assert league.club.id.encode() in stored
    assert not any(name.encode() in stored for name in ("Anna Tajná", "U Fera", "Host"))


def test_a_snapshot_from_other_code_is_ignored(league, monkeypatch):
    monkeypatch.setattr(snapshots, "code_version", lambda: b"another")
    assert league.tables_rated_after_restart() == 2


def test_code_that_is_installed_under_a_running_server_is_not_taken_for_its_own(
    league, monkeypatch
):
    with league.apps.running() as [node]:
        monkeypatch.setattr(snapshots, "code_version", lambda: b"newer")
        monkeypatch.setattr(ratings, "_rate", Mock(wraps=ratings._rate))
        assert league.read(node.api) == league.replies
    assert ratings._rate.call_count == 1


def test_a_snapshot_that_was_changed_is_ignored(league):
    flip = """UPDATE snapshot_parts
        SET body = set_byte(body, length(body) - 1, get_byte(body, length(body) - 1) # 1)
        WHERE number = (SELECT max(number) FROM snapshot_parts)"""
    sql(league.database, flip)
    try:
        assert league.tables_rated_after_restart() == 2
    finally:
        sql(league.database, flip)


def test_a_rebuild_drops_it_since_it_may_be_of_events_that_have_been_put_right(storage, tmp_path):
    league = LongLeague(Apps(storage, tmp_path))
    given = "--discard-evidence", "--data", tmp_path / "data"
    assert fero("rebuild", *given, FERO_DATABASE_URL=league.database).returncode == 0
    assert league.tables_rated_after_restart() == 2
