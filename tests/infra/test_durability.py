"""What is asked of macOS, where fsync stops at the drive's cache. Its calls are stood in for."""

import errno
import fcntl
import os
import stat
import sys
from datetime import UTC, datetime

import pytest

from infra import backups
from infra.embedded.folders import sync
from infra.embedded.postgres import durability
from infra.keys.signing import Signer, secret_in, vouch_for

F_FULLFSYNC = 51


@pytest.fixture
def flushed(monkeypatch):
    """What was flushed through the cache, in order."""
    kinds = []

    def flush(descriptor, command):
        assert command == F_FULLFSYNC
        kinds.append("folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", flush)
    return kinds


def test_postgres_writes_through_the_cache_on_macos_alone():
    assert durability("darwin") == durability("linux") | {"wal_sync_method": "fsync_writethrough"}
    assert "wal_sync_method" not in durability("linux")


def test_a_key_its_list_and_a_backup_are_each_flushed_with_their_folder(flushed, tmp_path):
    secret = secret_in(tmp_path)
    vouch_for(Signer(secret), tmp_path)
    manifest = backups.Manifest(backups.FORMAT, "0001", datetime.now(UTC), secret, [])
    backups.write(tmp_path / "backup", manifest, [b"dump"])
    assert flushed == ["file", "folder"] * 3


@pytest.mark.usefixtures("flushed")
def test_a_file_system_that_cannot_gets_fsync_but_a_failure_is_raised(monkeypatch, tmp_path):
    errors, synced = [errno.EIO, errno.ENOTSUP], []

    def refuse(*_):
        raise OSError(errors.pop(), "refused")

    monkeypatch.setattr(fcntl, "fcntl", refuse)
    monkeypatch.setattr(os, "fsync", synced.append)
    sync(tmp_path)
    with pytest.raises(OSError, match="refused"):
        sync(tmp_path)
    assert len(synced) == 1
