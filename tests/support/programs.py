"""Programs that some tests need. Without one they are skipped, but in CI they fail."""

import os
import shutil

import pytest


def missing(what):
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"this needs {what}, which is not installed")


def required(program):
    return shutil.which(program) or missing(program)
