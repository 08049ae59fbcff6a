"""Running `fero` in the test's own process, which saves the second that it takes to start."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from click.testing import CliRunner

from service.cli import main


def command(*arguments, **settings):
    """It gets a thread of its own, and so takes neither the test run's loop nor its signals."""
    with patch("service.cli.backups._clean_up_when_terminated"), ThreadPoolExecutor(1) as thread:
        words = list(map(str, arguments))
        run = thread.submit(CliRunner().invoke, main, words, env=settings, catch_exceptions=False)
        return run.result()


def done(result):
    assert result.exit_code == 0, result.output
    return result


def complaint(result):
    assert result.exit_code == 1, result.output
    [line] = result.output.splitlines()
    return line


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
