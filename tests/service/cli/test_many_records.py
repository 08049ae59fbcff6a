"""`fero verify` and `fero replay`, on a file from `GET /v1/records`."""

import gzip
import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.domain.replay.forging import FORGER, resealed, stored

DESERTED, VOIDED, PRACTICE = map(stored, ("deserted", "voided", "practice"))
KEYS = [f"--key={record['seal']['public_key']}" for record in (DESERTED, VOIDED, PRACTICE)]


def file(*records):
    return "".join(f"{r if isinstance(r, str) else json.dumps(r)}\n" for r in records).encode()


ALL = file(DESERTED, VOIDED, PRACTICE)


@pytest.mark.parametrize("content", [ALL, gzip.compress(ALL)], ids=["plain", "gzipped"])
def test_a_sound_file_on_standard_input(content):
    result = CliRunner().invoke(main, ["verify", "-", *KEYS], input=content)
    assert result.exit_code == 0
    assert result.stdout.startswith(f"Sound: all 3 records. The last is of game {PRACTICE['game']}")
    assert "signed with the host's key" in result.stdout


def test_without_a_key_it_says_that_anyone_could_have_signed(run):
    assert "Not checked: whose signature" in run("verify", ALL).stdout


def test_each_failure_has_a_line_and_the_rest_are_still_checked(run):
    broken = VOIDED | {"events": VOIDED["events"][:3] + VOIDED["events"][4:]}
    content = file("\x1b[2JOops", DESERTED, "", broken, resealed(PRACTICE), VOIDED)
    result = run("verify", content, *KEYS)
    first, second, third = result.stdout.splitlines()
    assert first.startswith("Line 1: This is not a Fero record")
    assert second.startswith(f"Line 4, game {VOIDED['game']}: Event 4 is missing")
    assert third.startswith(f"Line 5, game {PRACTICE['game']}: ")
    assert FORGER in third
    assert result.stderr == "Error: The file is not sound. Sound: 2. Failed: 3.\n"
    assert result.exit_code == 1


@pytest.mark.parametrize(
    "content", [ALL[:-2], ALL[:-900], gzip.compress(ALL)[:-300]], ids=["end", "middle", "gzipped"]
)
def test_a_file_that_is_cut_short_says_where_to_go_on(run, content):
    result = run("verify", content)
    assert (result.exit_code, "Sound: all" in result.output) == (1, False)
    assert result.stderr.startswith("Error: The file is cut short. Sound: 2.")
    assert result.stderr.endswith(f"after={VOIDED['game']}\n")


def test_gzip_data_that_lacks_only_its_end_does_not_pass(run):
    for content in (ALL, file(VOIDED)):
        result = run("verify", gzip.compress(content)[:-4])
        assert (result.exit_code, "cut short" in result.stderr) == (1, True)


def test_damaged_gzip_data_does_not_pass(run):
    result = run("verify", gzip.compress(ALL)[:-8] + bytes(8))
    assert (result.exit_code, "damaged" in result.output) == (1, True)


@pytest.mark.parametrize("content", [b"", b"\r\n\r\n", b"\xff\xfe", gzip.compress(b"")])
def test_an_empty_file_does_not_pass(run, content):
    result = run("verify", content)
    assert (result.exit_code, result.output) == (
        1,
        "Error: The file is empty: it holds no record.\n",
    )


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_one_game_can_be_picked(run, command):
    assert run(command, ALL, "--game", VOIDED["game"]).output == run(command, VOIDED).output
    for content in (ALL, VOIDED):
        assert run(command, content, "--game", "g_").stderr == "Error: The file has no game g_.\n"


def test_an_option_for_one_game_is_not_ignored(run):
    hash_ = VOIDED["events"][3]["hash"]
    for arguments in (("verify", ALL, "--hash", hash_), ("replay", ALL, "--round", 0)):
        result = run(*arguments)
        assert (result.exit_code, "--game" in result.stderr) == (2, True)
    assert run("verify", ALL, "--hash", hash_, "--game", VOIDED["game"]).exit_code == 0


def test_replay_lists_the_games_with_the_places_that_stand(run):
    result = run("replay", ALL)
    rows = [line.split() for line in result.stdout.splitlines()]
    assert [(row[0], row[3]) for row in rows] == [
        (DESERTED["game"], "abandoned"),
        (VOIDED["game"], "voided"),
        (PRACTICE["game"], "finished"),
    ]
    assert ["1." in row for row in rows] == [False, False, True]
    assert (result.exit_code, "--game" in result.stderr) == (0, True)
    assert run("replay", ALL + b"Oops").exit_code == 1
