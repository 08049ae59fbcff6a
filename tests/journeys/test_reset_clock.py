"""`fero reset-clock`, after the server has run with its time three days ahead."""

from datetime import UTC, datetime

from domain.instants import DAY
from tests.journeys.playing import move
from tests.support.api import Api, ok
from tests.support.commands import command, complaint, done
from tests.support.postgres import sql


def days_ahead(api):
    now = datetime.fromisoformat(ok(api.get("/v1/time"))["now"])
    return round((now - datetime.now(UTC)).total_seconds() / 86_400)


def test_the_time_is_set_back_and_the_games_that_moved_meanwhile_are_named(start_server):
    server, api = start_server()
    url, settled = server.urls.database, api.game(turn_seconds=None)

    def reset():
        return command("reset-clock", "--data", server.data, FERO_DATABASE_URL=url)

    server.stop()
    assert "Nothing was changed" in done(reset()).stdout
    sql(url, "UPDATE heartbeat SET last_beat = last_beat + $1", 3 * DAY)
    server.start()
    with Api(server.url) as api:
        ahead = api.game()
        assert days_ahead(api) == 3
    assert "stop every node" in complaint(reset())
    server.stop()

    said = done(reset()).stdout

    assert (ahead.id in said, settled.id in said) == (True, False)
    server.start()
    with Api(server.url) as api:
        assert days_ahead(api) == 0
        assert move(settled.on(api))["events"]
