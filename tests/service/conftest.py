import pytest

from tests.service.positions import practice
from tests.support.api import ok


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
        reply = game.post("commands", view["round"]["turn"], {"type": "draw"}, check=False)
        view = ok(reply)["view"]
    ok(game.send(0, "resign"))
    return game
