import json

import pytest
from click.testing import CliRunner

from service.cli import main


@pytest.fixture
def run(tmp_path):
    """Runs a command on a record, or on a file's bytes. A traceback fails the test."""

    def run_command(command, content, *options):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        arguments = [command, str(file), *map(str, options)]
        # With `color`, as on a terminal, click leaves escape sequences in.
        return CliRunner().invoke(main, arguments, catch_exceptions=False, color=True)

    return run_command
