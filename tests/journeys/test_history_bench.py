"""`bench.history` in small. It exits if a route or command is left out, or fails."""

import asyncio

from bench.history import commands
from bench.history.filling import filled
from bench.history.sites import in_turn


def test_a_year_of_play_is_served_audited_rebuilt_and_restored(tmp_path):
    data = tmp_path / "data"

    [meter] = asyncio.run(in_turn([(data, filled(data, 250))], runs=1, upkeep=True))

    assert commands.untimed(meter, upkeep=True) == []
    assert all(readings[0].ms > 0 for readings in meter.readings.values())
    [audit] = meter.readings[commands.label("audit")]
    assert audit.buffers >= 250, "the meter counts what Postgres reads for each game"
