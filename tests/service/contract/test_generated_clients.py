"""The bots in examples/ play a match, on clients generated from the served document."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.programs import ROOT, node_tool
from tests.support.server import environment
from tests.support.waiting import PATIENCE

SCRIPTS = Path(sys.executable).parent


def run(folder, api, *command):
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment(FERO_URL=api.url, PATH=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"),
        capture_output=True,
        text=True,
        timeout=3 * PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def arguments(example, tool, api):
    """As the example itself tells its reader to run that tool."""
    text = (ROOT / "examples" / example).read_text("utf-8")
    line = re.search(rf"{tool} (.*)", text.replace("\\\n", ""))[1]
    return line.replace("http://127.0.0.1:8000", api.url).split()


def test_the_typescript_bot_has_sound_types_and_plays_a_match(fero_serve_api, tmp_path):
    api = fero_serve_api
    generate, tsc, tsx = map(node_tool, ["openapi-typescript", "tsc", "tsx"])
    (tmp_path / "examples" / "generated").mkdir(parents=True)
    for file in "package.json", "examples/generated/bot.ts":
        shutil.copy(ROOT / file, tmp_path / file)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    run(tmp_path, api, generate, *arguments("generated/bot.ts", "openapi-typescript", api))
    run(
        tmp_path,
        api,
        tsc,
        "--noEmit",
        "--strict",
        "--skipDefaultLibCheck",
        "--module",
        "nodenext",
        "examples/generated/bot.ts",
    )
    played = run(tmp_path, api, tsx, *arguments("generated/bot.ts", "tsx", api))

    assert re.search("I came in place [123]", played)


def test_the_python_bot_plays_a_match_and_its_client_lacks_no_operation(fero_serve_api, tmp_path):
    api = fero_serve_api
    shutil.copy(ROOT / "examples" / "generated" / "bot.py", tmp_path)
    tool = "openapi-python-client"

    run(
        tmp_path,
        api,
        SCRIPTS / tool,
        *arguments("generated/bot.py", tool, api),
        "--fail-on-warning",
    )
    played = run(tmp_path, api, sys.executable, "bot.py")

    assert re.search("I came in place [123]", played)
    paths = api.contract.document["paths"].values()
    generated = {module.stem for module in tmp_path.glob("fero_api/api/*/*.py")}
    assert generated >= {operation["operationId"] for path in paths for operation in path.values()}
