"""The Python client as its users get it: its wheel, its README and its generated part."""

import ast
import asyncio
import json
import re
import runpy
import subprocess
import sys
import zipfile

from tests.journeys.test_packaging import uv
from tests.support.programs import ROOT
from tests.support.server import environment
from tests.support.waiting import PATIENCE

CLIENT = ROOT / "clients" / "python"
BOT = (ROOT / "examples" / "bot.py").read_text("utf-8")
FIRST_EXAMPLE, *OTHER_EXAMPLES = re.findall(
    r"```python\n(.*?)```", (CLIENT / "README.md").read_text("utf-8"), re.S
)

MISTAKES = """
async def mistakes(fero: Client) -> None:
    game = await fero.create_game(seets=3)
    await game.send(Play(("hearts-11",)))
    async for entrant in fero.api.list_entrants("t"):
        print(entrant.nam)
"""


def test_the_generated_part_is_current():
    generator = runpy.run_path(CLIENT / "generate.py")
    modules = generator["modules"](json.loads(generator["DOCUMENT"].read_text("utf-8")))

    outdated = [
        n for n, text in modules.items() if (generator["PACKAGE"] / n).read_text("utf-8") != text
    ]
    assert not outdated, "Run `./run uv run python clients/python/generate.py`."


def test_the_readme_begins_with_the_example_bot_of_fifteen_lines():
    assert FIRST_EXAMPLE == BOT
    assert len([line for line in BOT.splitlines() if line]) <= 15


async def test_the_readmes_other_examples_run(api, tmp_path, monkeypatch, capsys):
    async def tell_user(code):
        await names["fero"].api.approve_app(user_code=code.user_code)

    names, sleep = {"tell_user": tell_user}, asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0 if seconds == 5 else seconds))
    monkeypatch.setenv("FERO_URL", api.url)
    monkeypatch.chdir(tmp_path)
    program = compile(
        "\n".join(OTHER_EXAMPLES), "README.md", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    )

    await asyncio.wait_for(eval(program, names), PATIENCE)

    printed = capsys.readouterr().out
    assert "['Alena', 'Bohouš', 'Dáša']" in printed
    assert "422 wrong_phase" in printed
    assert names["added"] >= 2


def test_the_wheel_plays_and_verifies_without_the_server_and_has_its_types(api, tmp_path):
    python, locked = tmp_path / "environment/bin/python", tmp_path / "locked.txt"
    uv("build", CLIENT, "--out-dir", tmp_path)  # by way of a source distribution
    [wheel] = tmp_path.glob("*.whl")
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", locked)
    uv("venv", "--python", sys.executable, tmp_path / "environment")
    uv("pip", "install", "--python", python, "--constraints", locked, wheel)
    verify = '\n        print("Proved for", (await game.verify()).covered_seats)\n\n\nasyncio'
    short = BOT.replace("seats=3", 'seats=3, rules={"rounds": 1}').replace("\n\n\nasyncio", verify)
    (tmp_path / "bot.py").write_text(short + MISTAKES)

    def run(*command):
        settings = environment(FERO_URL=api.url, PYTHONPATH="")
        options = {"capture_output": True, "text": True, "timeout": 3 * PATIENCE}
        done = subprocess.run(command, cwd=tmp_path, env=settings, **options)
        return done.stdout + done.stderr

    with zipfile.ZipFile(wheel) as files:
        assert {re.split("[-/]", name)[0] for name in files.namelist()} == {"fero_client"}
    assert re.fullmatch(r"I came in place [123]\nProved for \[0\]\n", run(python, "bot.py"))
    checked = run(sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "bot.py")
    errors = re.findall(r"error: .*\[(.*)\]", checked)
    assert errors == ["call-arg", "arg-type", "attr-defined"], checked
