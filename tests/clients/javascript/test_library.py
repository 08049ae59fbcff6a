"""The JavaScript client in Node.js. `tests/web/test_library_page.py` has it in a browser."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.api import ok
from tests.support.programs import ROOT, node, node_tool, program
from tests.support.server import environment, fero
from tests.support.waiting import PATIENCE

HERE, LIBRARY = Path(__file__).parent, ROOT / "clients/javascript"
README = (LIBRARY / "README.md").read_text("utf-8")


def run(folder, *command, **variables):
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=3 * PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def npm(folder, *arguments):
    quietly = "--offline", "--no-audit", "--no-fund", "--silent"
    return run(folder, program("npm", "install Node.js 20 or newer"), *arguments, *quietly)


def project(folder, source):
    (folder / "package.json").write_text('{"type": "module"}')
    npm(folder, "install", source)
    return folder


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A user's project, with the packed library."""
    folder = tmp_path_factory.mktemp("project")
    return project(folder, folder / npm(folder, "pack", LIBRARY).strip())


@pytest.mark.parametrize("file", sorted(file.name for file in HERE.glob("*.test.js")))
def test_the_library(api, file):
    report = run(HERE, node(), "--experimental-websocket", file, FERO_URL=api.url)

    assert re.search(r"pass [1-9]", report)


def test_the_packed_library_has_sound_types_in_a_strict_project(installed):
    shutil.copy(HERE / "typed.ts", installed)
    strictly = "--strict", "--noEmit", "--module", "nodenext", "--skipDefaultLibCheck"

    run(installed, node_tool("tsc"), *strictly, "typed.ts")


def test_the_example_bot_has_15_lines_and_plays_on_the_installed_folder(api, tmp_path):
    bot = (ROOT / "examples/bot.js").read_text("utf-8")
    (project(tmp_path, LIBRARY) / "bot.js").write_text(bot, "utf-8")

    printed = run(tmp_path, node(), "bot.js", FERO_URL=api.url)

    assert re.fullmatch("I came in place [123]\n", printed)
    assert len(bot.splitlines()) <= 15
    assert bot in README
    assert bot in (ROOT / "docs/clients.md").read_text("utf-8")


def test_the_readme_runs_and_what_it_keeps_verifies_the_record(api, installed):
    guide = README.partition("## Games")[2].partition("## Signing in")[0]
    blocks = re.findall(r"```js\n(.*?)```", guide, re.S)
    ending = "console.log(JSON.stringify([fero.token, game.id, game.evidence]));"
    (installed / "guide.js").write_text("\n".join([*blocks, ending]), "utf-8")

    printed = run(installed, node(), "--experimental-websocket", "guide.js", FERO_URL=api.url)

    token, game, evidence = json.loads(printed.splitlines()[-1])
    record = api.http.get(f"/v1/games/{game}/record", headers={"authorization": f"Bearer {token}"})
    (installed / "game.json").write_text(json.dumps(ok(record)))
    hashes = [f"--hash={kept}" for kept in evidence["hashes"]]
    verified = fero("verify", installed / "game.json", *hashes, "--secret", evidence["secret"])
    assert verified.returncode == 0, verified.stdout + verified.stderr
    assert len(hashes) >= 3
    assert "My secret is in the deal" in printed
