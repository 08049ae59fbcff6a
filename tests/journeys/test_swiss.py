"""A small run of what `bench.swiss` does with 200 players."""

import asyncio
import signal

from bench.swiss import as_served, play_swiss, recalculated, standings_at
from tests.support.server import fero


def test_a_swiss_with_drop_outs_and_a_killed_node_ends_with_the_standings_of_a_rebuild(
    start_server,
):
    (first, _), (second, _) = start_server(), start_server()

    played = asyncio.run(play_swiss([first.url, second.url], 8, 2, first.kill, check_in_seconds=3))

    assert first.process.poll() == -signal.SIGKILL
    assert [row.status for row in played.standings].count("withdrawn") == 2
    assert as_served(played.standings) == recalculated(played)
    assert "traceback" not in second.output.lower()

    assert fero("rebuild", "--data", second.data, urls=second.urls).returncode == 0
    fresh, _ = start_server()
    assert asyncio.run(standings_at(fresh.url, played.tournament)) == played.standings
