import pytest

from tests.service.positions import practice
from tests.support.api import Api, ok
from tests.support.postgres import with_own_database
from tests.support.server import Server


@pytest.fixture(scope="session")
def players(api):
    """Five regulars, for the tests that do not look at a player's own list."""
    return [api.player(f"Regular {number}") for number in range(5)]


@pytest.fixture(scope="session")
def stranger(api):
    return api.player("Stranger")


@pytest.fixture(scope="session")
def database(cluster):
    return cluster[0].urls.database


@pytest.fixture(scope="session")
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


@pytest.fixture(scope="session")
def long_game(table):
    """Over, after more than a thousand events. Nobody did anything but draw, until one resigned."""
    game = table()
    view = game.view()
    while view["seq"] < 1010:
        draw = {"type": "draw", "after": view["seq"]}
        view = ok(game.post("commands", view["round"]["turn"], draw, check=False))["view"]
    ok(game.send(0, "resign"))
    return game


@pytest.fixture(scope="session")
def limited_cluster(storage, tmp_path_factory):
    """Two nodes with their limits on, that take loopback for a proxy and post webhooks to it."""
    urls = with_own_database(storage)
    folder = tmp_path_factory.mktemp("limited")
    policy = {
        "FERO_RATE_LIMITS": "on",
        "FERO_TRUSTED_PROXIES": "127.0.0.1",
        "FERO_WEBHOOK_NETWORKS": "127.0.0.1",
    }
    with Server(folder, urls, **policy) as first, Server(folder, urls, **policy) as second:
        yield first, second
        assert "traceback" not in (first.output + second.output).lower()


@pytest.fixture(scope="session")
def limited(limited_cluster):
    """A client for each of them."""
    with Api(limited_cluster[0].url) as first, Api(limited_cluster[1].url) as second:
        yield first, second
