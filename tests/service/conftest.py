"""The app in this process, on the real Postgres and Redis.

The apps run only during a module that asks for them. They share the clock, the metrics and the log
with the whole process, and so must not be running while another module's tests patch those.
"""

from ipaddress import ip_network

import pytest
from argon2 import PasswordHasher, profiles

from tests.service.positions import practice
from tests.support.api import Api, ok
from tests.support.in_process import Apps
from tests.support.operators import new_operator
from tests.support.server import Server


@pytest.fixture(scope="session")
def apps(storage, tmp_path_factory):
    return Apps(storage, tmp_path_factory.mktemp("apps"), 2)


@pytest.fixture(scope="module")
def cluster(apps):
    """Two nodes on one database, shared by the tests that break nothing."""
    with apps.running() as nodes:
        yield nodes


@pytest.fixture(scope="module")
def api(cluster):
    return cluster[0].api


@pytest.fixture(scope="module")
def other_node(cluster):
    return cluster[1].api


@pytest.fixture(scope="module")
def fero_serve(apps):
    """A real `fero serve` on the same database, for the tests of what goes over the wire."""
    with Server(apps.data, apps.urls) as server:
        yield server
        assert "traceback" not in server.output.lower()


@pytest.fixture(scope="module")
def fero_serve_api(fero_serve):
    with Api(fero_serve.url) as api:
        yield api


@pytest.fixture(scope="module")
def operator(api, database):
    """The referee of every game on the cluster in which they do not sit."""
    return new_operator(api, database)


@pytest.fixture(scope="module")
def players(api):
    """Five regulars, for the tests that do not look at a player's own list."""
    return [api.player(f"Regular {number}") for number in range(5)]


@pytest.fixture(scope="module")
def stranger(api):
    return api.player("Stranger")


@pytest.fixture(scope="module")
def database(cluster):
    return cluster[0].urls.database


@pytest.fixture(scope="module")
def table(api, players):
    """Opens games with no clock in which, unless told otherwise, seat 0 leads with hearts."""

    def open_game(**settings):
        return api.game(
            players=players, **{"practice": practice(), "turn_seconds": None} | settings
        )

    return open_game


@pytest.fixture
def game(table):
    return table()


@pytest.fixture(scope="module")
def long_game(table):
    """Over, after more than a thousand events. Nobody did anything but draw, until one resigned."""
    game = table()
    view = game.view()
    while view["seq"] < 1010:
        draw = {"type": "draw", "after": view["seq"]}
        view = ok(game.post("commands", view["round"]["turn"], draw, check=False))["view"]
    ok(game.send(0, "resign"))
    return game


@pytest.fixture(scope="module")
def cheap_hashes():
    """For a module that gives hundreds of passwords, and tests nothing about their hashes."""
    with pytest.MonkeyPatch.context() as patch:
        hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)
        patch.setattr("infra.stores.passwords._HASHER", hasher)
        yield


@pytest.fixture(scope="session")
def limited_apps(storage, tmp_path_factory):
    loopback = (ip_network("127.0.0.1"),)
    options = {"rate_limits": True, "trusted_proxies": loopback, "webhook_networks": loopback}
    return Apps(storage, tmp_path_factory.mktemp("limited"), 2, **options)


@pytest.fixture(scope="module")
def limited_cluster(limited_apps):
    """Two nodes with their limits on, that take loopback for a proxy and post webhooks to it."""
    with limited_apps.running() as nodes:
        yield nodes


@pytest.fixture(scope="module")
def limited(limited_cluster):
    """A client for each of them."""
    return [node.api for node in limited_cluster]
