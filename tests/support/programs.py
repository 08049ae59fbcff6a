"""Programs that some tests need, and that Python's packages do not bring."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(name, advice):
    """The test is skipped, but with CI=true it fails."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"needs {name}: {advice}")


def program(name, advice, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return found or missing(name, advice)


def node():
    return program("node", "install Node.js 20 or newer")


def node_tool(name):
    """One of package.json's."""
    node()
    return program(str(ROOT / "node_modules" / ".bin" / name), "run `npm ci`")
