"""Skipping the tests whose faults this machine cannot make."""

import pytest

from bench.faults.disk import can_mount
from bench.faults.wall_clock import libfaketime
from infra.embedded.os_user import is_root
from tests.support.programs import missing


def need_small_disk():
    if not is_root():
        pytest.skip("needs a tmpfs to fill: run as root")
    if not can_mount():
        missing("a tmpfs to fill", "allow root to mount one")


def need_libfaketime():
    if not libfaketime():
        missing("libfaketime", "install Debian's package of that name")
