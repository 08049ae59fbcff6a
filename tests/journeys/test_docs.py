"""The docs are run, so that they cannot drift from the product."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.history.commands import command_names
from tests.support.programs import ROOT
from tests.support.server import environment
from tests.support.waiting import PATIENCE

PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("clients/*/README.md")),
]


def run_examples(page, api, folder, continued_in=()):
    text = "".join((ROOT / each).read_text("utf-8") for each in (page, *continued_in))
    blocks = re.findall(r"```python\n(.*?)```", text, re.S)
    program = subprocess.run(
        [sys.executable, "-S", "-c", "\n".join(blocks)],
        env=environment(FERO_URL=api.url),
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE,
    )
    assert program.returncode == 0, program.stderr
    return program.stdout


@pytest.mark.parametrize("example", ["bot.py", "bot.js"])
def test_the_client_guide_shows_the_bots_that_the_libraries_tests_run(example):
    bot = (ROOT / "examples" / example).read_text("utf-8")

    assert bot in (ROOT / "docs/clients.md").read_text("utf-8")
    assert sum(map(bool, bot.splitlines())) <= 15


def test_the_http_guide_plays_a_match_with_the_standard_library_alone(api, tmp_path):
    printed = run_examples("docs/http.md", api, tmp_path, ["docs/games.md", "docs/streams.md"])

    assert re.search(r"I came in place [123]", printed)


def test_the_feed_guide_hears_of_a_game_that_it_missed(api, tmp_path):
    run_examples("docs/feeds.md", api, tmp_path)


def test_the_display_guide_prints_what_it_shows(api, tmp_path):
    printed = run_examples("docs/display.md", api, tmp_path)

    assert f"```text\n{printed}```" in (ROOT / "docs/display.md").read_text("utf-8")


def test_the_tournament_guide_takes_an_evening_from_roster_to_standings(api, tmp_path):
    rows = re.findall(
        r"(\d) \w+ \w+ +(\d\.\d\d)", run_examples("docs/tournaments.md", api, tmp_path)
    )

    assert [int(rank) for rank, _ in rows] == list(range(1, 8))
    assert sum(float(points) for _, points in rows) == pytest.approx(3 * 3.5, abs=0.05)


def test_the_league_guide_brings_in_a_season_without_debts(api, tmp_path):
    printed = run_examples("docs/leagues.md", api, tmp_path)

    points = {"Věra": "1.50", "Petr": "1.50", "Jiří": "0.50", "Žofie": "0.00"}
    assert dict(re.findall(r"(\w+) \w+ +(\d\.\d\d)", printed)) == points
    assert printed.endswith("Debts: 0\n")


def test_a_federation_finds_its_tournament_and_its_player_by_its_own_ids(api, tmp_path):
    assert run_examples("docs/external-ids.md", api, tmp_path) == "1 Věra Šťastná CZ-1204\n"


def test_the_data_guide_downloads_verifies_and_replays(api, tmp_path, monkeypatch, capsys):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/data.md").read_text("utf-8"), re.S)
    monkeypatch.setenv("FERO_URL", api.url)
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor(1) as thread:  # it runs a loop of its own
        thread.submit(exec, example, {}).result(PATIENCE)
    printed = capsys.readouterr().out
    assert re.search(r"^0 \('\w+.*\) (Play|Draw)\(", printed, re.M)
    assert re.search(r"^\d+ \(\('\w+", printed, re.M)


def test_the_manual_lists_every_command_and_no_other():
    manual = (ROOT / "docs" / "operating.md").read_text("utf-8")
    table = manual.partition("## Commands")[2].partition("\n## ")[0]
    listed = re.findall(r"[a-z-]+", " ".join(re.findall(r"^\| (`.*?) \|", table, re.M)))

    assert set(listed) == {word for name in command_names() for word in name.split()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
