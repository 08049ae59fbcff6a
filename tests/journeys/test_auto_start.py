"""A tournament starts by itself, though the server that was told to is gone."""

from tests.support.api import ok
from tests.support.dates import from_now
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually


def test_an_automatic_start_survives_a_crash(start_server):
    server, api = start_server()
    t = new_tournament(api, 3)
    ok(t.request("PATCH", body={"starts_at": from_now(seconds=1), "auto_start": True}))

    server.kill()
    server.start()

    eventually(lambda: t.get()["status"] == "running")
    assert len(t.tables()) == 1
