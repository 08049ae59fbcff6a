"""The wheel holds all that a server needs, and names every library that it imports."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.journeys.playing import play_out, quick_match
from tests.support.api import Api
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[2]


def uv(*arguments):
    program = os.environ.get("UV") or shutil.which("uv")
    assert program, "Run the tests with `./run test` or `uv run pytest`."
    done = subprocess.run([program, *arguments], cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_an_installed_wheel_serves_a_game_from_outside_the_checkout(
    storage, database_url, tmp_path
):
    environment, locked = tmp_path / "environment", tmp_path / "locked.txt"
    uv("build", "--wheel", "--out-dir", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", locked)
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--constraints", locked, wheel)

    urls, program = storage._replace(database=database_url), environment / "bin/fero"
    with (
        Server(tmp_path / "data", urls, program=program, PYTHONPATH="") as server,
        Api(server.url) as api,
    ):
        assert play_out(quick_match(api))["status"] == "finished"
        assert api.http.get("/docs").status_code == 200
        for file in "fero.js", "vendor/noble-hashes/sha2.js":
            assert api.http.get(f"/client/{file}").status_code == 200
        for language in ("en", "cs"):
            rules = api.http.get("/v1/rules", headers={"accept-language": language})
            assert rules.json()["language"] == language
