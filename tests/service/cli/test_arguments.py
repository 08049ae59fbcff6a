"""Arguments that only the operating system or a library would find fault with."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from infra.errors import SetupError
from service.cli import main
from service.server.serve import _bound
from tests.support.postgres import sql, with_tables


def complaint(*arguments, **settings):
    with ThreadPoolExecutor() as thread:  # a command makes an event loop of its own
        run = thread.submit(
            CliRunner().invoke, main, arguments, env=settings, catch_exceptions=False
        ).result()
    assert run.exit_code == 1
    [line] = run.output.splitlines()
    return line


def test_the_document_takes_the_place_of_nothing_but_a_file(tmp_path):
    (tmp_path / "folder").mkdir()
    assert "Is a directory" in complaint("openapi", str(tmp_path / "folder"))
    assert list(tmp_path.iterdir()) == [tmp_path / "folder"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gets_one_line(monkeypatch):
    def say(*_):
        Path("/dev/full").write_text("An operator")

    monkeypatch.setattr("service.cli.operators.with_database", lambda *_: {"p_1": "Věra"})
    monkeypatch.setattr("service.cli.operators.say", say)
    assert "No space left" in complaint("operator", "list")


@pytest.mark.parametrize("command", ["ban", "reset-password"])
def test_a_login_in_another_charset_is_nobodys(database_url, command):
    url, login = with_tables(database_url), os.fsdecode("růža".encode("cp1250"))
    assert "no such player" in complaint("player", command, login, FERO_DATABASE_URL=url)


@pytest.mark.parametrize(
    "command", ["audit", "rebuild", "operator list", "operator create Věra", "player ban vera"]
)
def test_a_command_leaves_a_database_that_is_not_feros_alone(database_url, command):
    assert "none of Fero's tables" in complaint(*command.split(), FERO_DATABASE_URL=database_url)
    assert not sql(database_url, "SELECT FROM pg_tables WHERE schemaname = 'public'")


def test_a_host_that_cannot_be_a_name_is_refused():
    with pytest.raises(SetupError, match="--host"), _bound("hospoda..č", 0):
        pass
