"""A download of records that meets a game whose stored rows are not as Fero wrote them."""

import json

import pytest

from fero_client import records
from tests.support.api import ok
from tests.support.in_process import Apps
from tests.support.postgres import tamper, unpack

REWRITE = "UPDATE events SET body = ({})::json WHERE stream = $1 AND seq = {}"


@pytest.fixture(scope="module")
def apps(storage, tmp_path_factory):
    return Apps(storage, tmp_path_factory.mktemp("damaged"), 1)


@pytest.fixture
def games(api, database):
    """Three that are over, of players who have no others."""
    players = [api.player() for _ in range(3)]
    games = [api.game(players=players, public=True) for _ in range(3)]
    for game in games:
        ok(game.send(0, "resign"))
    unpack(database, games[1].id)
    return games


def download(api, games):
    """The lines of their player's games, and whether the response was finished."""
    call = api.transport.paced(f"/v1/records?player={games[0].players[0].id}".encode(), [])
    _, *parts = call.remaining()
    finished = bool(parts) and not parts[-1]["more_body"]
    return b"".join(part["body"] for part in parts).decode().splitlines(), finished


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM events WHERE stream = $1",
        "DELETE FROM events WHERE stream = $1 AND seq = 1",
        "DELETE FROM seals WHERE stream = $1",
        REWRITE.format("'null'", 6),
        "UPDATE events SET body = NULL, packed = 'damaged' WHERE stream = $1 AND seq = 6",
    ],
)
def test_one_that_makes_no_record_is_logged_and_left_out(api, cluster, database, games, damage):
    tamper(database, damage, games[1].id)
    lines, finished = download(api, games)
    assert ([json.loads(x)["game"] for x in lines], finished) == ([games[0].id, games[2].id], True)
    assert f"The game {games[1].id} is left out" in cluster[0].output


def test_an_altered_event_is_sent_for_the_reader_to_find(api, database, games):
    altered = """replace(body::text, '"seat":0', E'"seat":\\n"none"')"""
    tamper(database, REWRITE.format(altered, 2), games[1].id)
    lines, finished = download(api, games)
    assert (len(lines), finished) == (3, True)
    with pytest.raises(records.Unsound, match="Event 2 was changed"):
        records.verify(records.parse(lines[1]), keys=None)


def test_a_newer_servers_game_is_not_left_out(api, database, games):
    """The download is cut short, and its client resumes on a node that has been upgraded."""
    newer = """body::jsonb || '{"rules": 3}'"""
    tamper(database, REWRITE.format(newer, 1), games[1].id)
    assert not download(api, games)[1]
