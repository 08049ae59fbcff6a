"""`fero demo`."""

import re
import socket

from tests.support.api import ok
from tests.support.scripted import scripted
from tests.support.server import fero


def test_the_demo_plays_a_tournament_and_prints_the_servers_standings(api):
    demo = fero("demo", "--url", f"{api.url}/", "--players", 6, "--format", "knockout")

    assert demo.returncode == 0, demo.stderr
    assert "3/3" in demo.stderr
    _, *rows, link = demo.stdout.splitlines()
    standings = ok(api.get(re.search(r"/v1/.*", link)[0]))["items"]
    assert [row.split()[:3] for row in rows] == [
        [str(row["rank"]), row["name"], f"{row['points']:.2f}"] for row in standings
    ]
    assert all(result["place"] for row in standings for result in row["results"])


def test_with_no_server_the_demo_says_so_in_one_line():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        demo = fero("demo", "--url", url)

    assert (demo.returncode, demo.stdout) == (1, "")
    assert demo.stderr == f"Error: No server answers at {url}. Start `fero serve`, or give --url.\n"


def test_a_server_that_is_not_fero_gets_one_line_too():
    with scripted((404, {}, "Not found")) as (url, _):
        demo = fero("demo", "--url", url)

    (line,) = demo.stderr.splitlines()
    assert (demo.returncode, "does not answer as Fero does" in line) == (1, True)
