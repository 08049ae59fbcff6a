"""Which processes a server has started, and whether they are gone."""

from contextlib import suppress
from pathlib import Path

import pytest


def family(pid):
    """The process and all its descendants."""
    parents = _parents()
    found = [pid]
    for member in found:
        found += [child for child, parent in parents.items() if parent == member]
    return set(found)


def running(pids):
    return pids & _parents().keys()


def workers(pid):
    commands = {member: Path(f"/proc/{member}/cmdline").read_bytes() for member in family(pid)}
    return {member for member, command in commands.items() if b"spawn_main" in command}


def postgres_pid(data):
    return int((data / "postgres/postmaster.pid").read_text().split()[0])


def _parents():
    if not Path("/proc/self/stat").exists():
        pytest.skip("needs /proc")
    parents = {}
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent, *_ = (path / "stat").read_text().rpartition(")")[2].split()
            if state != "Z":
                parents[int(path.name)] = int(parent)
    return parents
