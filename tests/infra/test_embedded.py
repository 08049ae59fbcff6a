import os
import re
import shutil
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import redis

from infra.embedded import Urls, own_servers, programs, running_urls
from infra.embedded.locks import is_locked, wait_until
from infra.errors import SetupError
from tests.support.postgres import sql
from tests.support.processes import postgres_pid

OWNER = """
import pathlib, sys
from infra.embedded import own_servers
with own_servers(pathlib.Path(sys.argv[1]), progress=lambda line: None):
    print("ready", flush=True)
    sys.stdin.read()
"""


def servers(data, **which):
    return own_servers(data, progress=print, **which)


def ask(urls, query):
    """The first value of the answer, if it has one."""
    return next((row[0] for row in sql(urls.database, query)), None)


def sockets_of(urls):
    return Path(urls.redis.removeprefix("unix://")).parent


def refusal(data, **which):
    with pytest.raises(SetupError) as raised, servers(data, **which):
        pass
    assert "\n" not in str(raised.value)
    return str(raised.value)


@contextmanager
def other_process_on(data):
    command = [sys.executable, "-c", OWNER, data]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        yield owner


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """One cluster for most tests, as initdb is slow, at a path that a socket could not have."""
    folder = tmp_path_factory.mktemp("embedded") / ("Přebika 100% 'jistá' " * 8) / "data"
    with servers(folder) as urls:
        ask(urls, "CREATE TABLE beers (drinker text)")
    return folder


@contextmanager
def changed(file, text):
    original = file.read_text()
    file.write_text(text)
    try:
        yield
    finally:
        file.write_text(original)


def test_postgres_is_durable_and_off_the_network(data, monkeypatch):
    monkeypatch.setenv("PGPORT", "1")
    expected = {
        "fsync": "on",
        "synchronous_commit": "on",
        "server_encoding": "UTF8",
        "max_connections": "200",
        "listen_addresses": "",
    }
    with servers(data) as urls:
        assert {name: ask(urls, f"SHOW {name}") for name in expected} == expected


@pytest.mark.skipif(sys.platform != "linux", reason="systemd runs only on Linux")
def test_postgres_outlives_the_removal_of_its_shared_memory(data):
    """systemd's RemoveIPC removes a user's POSIX and System V segments when they log out."""
    with servers(data) as urls:
        ask(urls, "SELECT count(*) FROM pg_stat_all_tables")
        mapped = ask(urls, "SELECT pg_read_file('/proc/self/maps')")
        for segment in set(re.findall(r"/dev/shm/PostgreSQL\.\d+", mapped)):
            Path(segment).unlink()
        [segment] = re.findall(r"(\d+) +/SYSV", mapped)
        subprocess.run(["ipcrm", "--shmem-id", segment], check=True)

        ask(urls, "INSERT INTO beers VALUES ('Ota')")
    with servers(data) as urls:
        assert ask(urls, "SELECT count(*) FROM beers WHERE drinker = 'Ota'") == 1


def test_redis_keeps_nothing_and_is_off_the_network(data):
    with servers(data) as urls, redis.from_url(urls.redis, decode_responses=True) as client:
        settings = client.config_get("save", "appendonly", "port")
    assert settings == {"save": "", "appendonly": "no", "port": "0"}


def test_folders_are_private(data):
    with servers(data) as urls:
        for folder in (data.parent, data, sockets_of(urls)):
            assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_a_folder_that_exists_keeps_its_mode(tmp_path):
    tmp_path.chmod(0o750)
    with servers(tmp_path, postgres=False):
        assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o750


def test_leaving_stops_the_servers_and_removes_their_sockets(data):
    with servers(data) as urls:
        assert running_urls(data) == urls
    assert running_urls(data) is None
    assert not sockets_of(urls).exists()
    assert wait_until(lambda: not is_locked(data / "servers.lock"), 30)


def test_only_the_servers_asked_for_start(data, tmp_path):
    with servers(tmp_path, postgres=False) as urls:
        assert urls.database == ""
        assert sockets_of(urls).exists()
    assert not (tmp_path / "postgres").exists()
    with servers(data, redis=False) as urls:
        assert urls.redis == ""
        assert ask(urls, "SELECT 1") == 1


def test_nodes_on_outside_servers_share_a_folder(tmp_path):
    shared = tmp_path / "new"
    neither = {"postgres": False, "redis": False}
    with servers(shared, **neither) as first, servers(shared, **neither) as second:
        assert first == second == Urls("", "")
        assert shared.is_dir()


def test_a_copy_of_a_running_folder_has_servers_of_its_own(tmp_path):
    with servers(tmp_path / "original", postgres=False) as original:
        copy = shutil.copytree(tmp_path / "original", tmp_path / "copy")
        assert running_urls(copy) is None
        with servers(copy, postgres=False) as urls:
            assert urls != original
        with redis.from_url(original.redis) as client:
            assert client.ping()


def test_the_servers_stop_when_their_owner_is_killed(data):
    with other_process_on(data) as owner:
        assert owner.stdout.readline() == b"ready\n"
        before = running_urls(data)
        ask(before, "INSERT INTO beers VALUES ('Fero')")
        owner.kill()
        owner.wait()
        assert running_urls(data) is None
        with servers(data) as urls:
            assert urls == before
            assert ask(urls, "SELECT count(*) FROM beers WHERE drinker = 'Fero'") == 1
    assert not sockets_of(before).exists()


def test_a_killed_postgres_recovers_though_its_pid_is_still_taken(data):
    with other_process_on(data) as owner:
        assert owner.stdout.readline() == b"ready\n"
        ask(running_urls(data), "INSERT INTO beers VALUES ('Jana')")
        os.kill(postgres_pid(data), signal.SIGKILL)
    pid_file = data / "postgres/postmaster.pid"
    with servers(data.with_name("bystander"), postgres=False) as bystander:
        with redis.from_url(bystander.redis) as client:
            taken = client.info()["process_id"]
        pid_file.write_text(pid_file.read_text().replace(str(postgres_pid(data)), str(taken), 1))
        with servers(data) as urls:
            assert ask(urls, "SELECT count(*) FROM beers WHERE drinker = 'Jana'") == 1


def test_a_postgres_that_will_not_stop_is_killed_and_loses_nothing(data):
    with servers(data) as urls:
        ask(urls, "INSERT INTO beers VALUES ('Míša')")
        os.kill(postgres_pid(data), signal.SIGSTOP)
    with servers(data) as urls:
        assert ask(urls, "SELECT count(*) FROM beers WHERE drinker = 'Míša'") == 1


def test_an_interrupted_initdb_leaves_no_cluster(tmp_path):
    with other_process_on(tmp_path) as owner:
        assert wait_until((tmp_path / "postgres.draft/PG_VERSION").exists, 60)
        owner.kill()
    assert not (tmp_path / "postgres").exists()
    with servers(tmp_path) as urls:
        assert ask(urls, "SELECT 1") == 1


def test_a_folder_in_use_is_refused_and_its_servers_go_on(data):
    with servers(data) as urls:
        assert "is in use" in refusal(data)
        assert ask(urls, "SELECT 1") == 1


def test_a_file_is_not_a_data_folder(tmp_path):
    file = tmp_path / "file"
    file.touch()
    assert "is not a folder" in refusal(file)
    assert "Not a directory" in refusal(file / "data")
    assert running_urls(file) is None


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_an_unwritable_folder_is_refused(tmp_path):
    tmp_path.chmod(0o500)
    assert "Permission denied" in refusal(tmp_path)


def test_a_cluster_of_another_major_version_is_refused(data):
    with changed(data / "postgres/PG_VERSION", "15\n"):
        assert "made by Postgres 15" in refusal(data)


def test_a_server_that_does_not_start_says_why(data):
    with changed(data / "postgres/postgresql.auto.conf", "shared_buffers = plenty\n"):
        assert "contains errors" in refusal(data)


def test_a_failed_install_says_why_and_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr("infra.embedded.folders._home", lambda: tmp_path)
    monkeypatch.setattr(programs, "REDIS_VERSION", "not a version")
    for _ in range(2):
        assert "Cannot install Postgres and Redis" in refusal(tmp_path / "data")


def test_windows_is_pointed_to_docker_compose(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "Docker Compose" in refusal(tmp_path)


def test_an_error_of_the_caller_passes_through_unchanged(tmp_path):
    with pytest.raises(ConnectionError), servers(tmp_path, postgres=False):
        raise ConnectionError
