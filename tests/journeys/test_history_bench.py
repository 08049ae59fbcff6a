"""`bench.history` finds a command that it left out only after minutes of work. This is sooner."""

from unittest.mock import AsyncMock

from bench.history import commands
from bench.history.meter import Meter, Reading


async def test_it_runs_every_command_but_the_server_which_is_timed_as_it_starts(
    monkeypatch, tmp_path
):
    async def run(meter, command, *_):
        meter.readings[commands.label(command)].append(Reading(0, 0))

    monkeypatch.setattr(commands, "_run", run)
    meter = Meter(own_database=None)

    await commands.time_commands(meter, AsyncMock(return_value={}), tmp_path)

    assert commands.untimed(meter, upkeep=False) == ["serve"]
