"""`bench.seasons` in small: one league, through every kind of step."""

from contextlib import contextmanager

import httpx

from bench.seasons import trial
from bench.seasons.club import Club
from bench.seasons.site import Site
from domain.league.events import decode_event
from domain.league.evolve import fold
from service.leagues import snapshots
from service.leagues.ratings_cache import rated
from tests.support.commands import command, done
from tests.support.in_process import Apps
from tests.support.postgres import sql
from tests.support.server import Server


def test_a_league_keeps_to_the_model_and_an_audit_a_rebuild_and_a_new_node_agree(storage, tmp_path):
    apps = Apps(storage, tmp_path)  # an audit reads the whole database
    settings = {"FERO_DATABASE_URL": apps.urls.database, "FERO_REDIS_URL": apps.urls.redis}

    def fero(name):
        done(command(name, "--data", tmp_path, **settings))

    @contextmanager
    def fresh_node():
        with Server(tmp_path, apps.urls) as server, httpx.Client(base_url=server.url) as client:
            yield client

    with apps.running() as [node], Site([node.api.http], apps.urls.database) as site:
        taken = trial.run(club := Club(site, seed=1), steps=0, seasons=2)
        trial.check_upkeep([club], fero, fresh_node())

    assert set(taken) == {step.__name__ for step in trial.STEPS} | {trial.UNDONE}
    stored = "SELECT body::text FROM events WHERE stream LIKE 'l%' ORDER BY seq"
    check_every_snapshot([decode_event(row[0]) for row in sql(apps.urls.database, stored)])


def check_every_snapshot(events):
    """Wherever it is taken, it leads to the whole fold. `repr` shows the order of maps too."""
    whole = fold(events)
    expected = repr((whole, rated(whole, None).histories))
    for seq in range(1, len(events)):
        then = fold(events[:seq])
        ratings = rated(then, None)
        restored, histories = snapshots.decoded(snapshots.encoded(then, ratings.histories))
        now = fold(events[seq:], restored)
        assert repr((now, rated(now, ratings._replace(histories=histories)).histories)) == expected
