"""`fero verify`, as someone with a file and a doubt uses it."""

import gzip
import json
import re
import sys
import tracemalloc
from contextlib import suppress

import pytest

from fero_client import record_files
from fero_client.records import Unsound
from tests.domain.replay.forged_deals import committed_table
from tests.domain.replay.forging import (
    FORGER,
    RECORDS,
    first,
    record_of,
    resealed,
    signed_ruling,
    stored,
)
from tests.domain.table import Table, secret
from tests.support.api import ok
from tests.support.server import fero

HOST = stored("practice")["seal"]["public_key"]
TEXT = json.dumps(stored("practice"), ensure_ascii=False)


def complaint(result):
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    return line


def kept(record, seq):
    return record["events"][seq - 1]["hash"]


@pytest.fixture
def committed():
    """Event 6 fixes the seats, seat 0 reveals in event 7, seat 1 in 8, and seat 2 withholds."""
    return record_of(committed_table())


def test_it_needs_no_database(tmp_path):
    nowhere = f"postgresql:///fero?host={tmp_path}"
    result = fero("verify", RECORDS / "shuffled.json", FERO_DATABASE_URL=nowhere)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith(f"Sound: game {stored('shuffled')['game']}, finished")


def test_a_record_fresh_from_a_server_agrees_with_its_key_and_a_players_hash(api, run):
    game = api.game(joined=1)
    ok(game.post("bots", 0))
    last_seen = game.events()[-1]
    ok(game.send(0, "resign"))
    [key] = ok(api.get("/v1/keys"))["items"]
    record = api.get(f"{game.path}/record", game.players[0]).content
    result = run("verify", record, "--key", key["public_key"], "--hash", last_seen["hash"])
    assert result.exit_code == 0
    assert f"Events 1 to {last_seen['seq']} " in result.stdout


@pytest.mark.parametrize("given", [(), ("--key",), ("--hash",), ("--key", "--hash")])
def test_it_says_which_proofs_it_was_not_given(run, given):
    record = stored("practice")
    values = {"--key": HOST, "--hash": kept(record, 5)}
    result = run("verify", record, *(f"{option}={values[option]}" for option in given))
    assert result.exit_code == 0
    assert {*re.findall(r"Not checked.*\((--\w+)\)", result.stdout)} == values.keys() - given


@pytest.mark.parametrize(
    ("name", "said"),
    [("practice", "practice game"), ("practice", "amended its places"), ("voided", "voided it")],
)
def test_it_says_what_sound_does_not_mean(run, name, said):
    assert said in run("verify", stored(name)).stdout


def test_it_names_the_rules(run, committed):
    assert "version 1. House rules: none." in run("verify", stored("shuffled")).stdout
    assert 'version 2. House rules: false_challenge="draw".' in run("verify", committed).stdout


def test_it_says_whose_entropy_is_in_the_deal_and_whose_was_withheld(run, committed):
    committed["players"] = {"p0": "Věra", "p2": "Jiří"}
    said = run("verify", committed).stdout
    assert re.findall("^  seat .*", said, re.M) == [
        '  seat 0  in the deal  p0  "Věra"',
        '  seat 1  in the deal  p1  ""',
        '  seat 2  withheld     p2  "Jiří"',
    ]
    [warning] = re.findall("Warning.*", said)
    assert "choice of two deals" in warning
    assert "Names are not sealed" in said


def test_a_name_cannot_pass_for_a_line_of_the_verdict(run, committed):
    lines = len(run("verify", committed).stdout.splitlines())
    committed["players"]["p2"] = '\x1b[2K\u202e\ud800"\r\n' + " " * 200 + "seat 2  in the deal"
    said = run("verify", committed).stdout.splitlines()
    assert len(said) == lines
    assert all(line.isprintable() and "seat 2  in the deal" not in line for line in said)


@pytest.mark.parametrize("entropy_hash", [None, secret(0)[1]])
def test_it_warns_when_no_entropy_is_in_the_deal_whatever_hash_was_kept(run, entropy_hash):
    table = Table(joined=2)
    table.join(2, entropy_hash=entropy_hash)
    while not table.game.over:
        table.wait_for_clock()
    record = record_of(table)
    said = run("verify", record, "--hash", kept(record, 5)).stdout
    assert "the host could have chosen the cards" in said
    assert "covers the deal" not in said


def test_open_entropy_is_no_proof(run):
    said = run("verify", stored("shuffled")).stdout
    assert re.search(r"seat \d  sent openly", said)
    assert "version 1 took entropy openly, which proves nothing" in said
    assert "the host could have chosen the cards" in said


def test_a_game_that_never_began_has_no_deal_to_warn_of(run):
    said = run("verify", stored("deserted")).stdout
    assert "No cards were dealt" in said
    assert "Warning" not in said


@pytest.mark.parametrize(
    ("seqs", "own", "said"),
    [
        ([], None, "That takes the hash of event 6"),
        ([5], None, "That takes the hash of event 6"),
        ([6], None, "hash of event 6 covers the deal.*seat 0 or 1 is yours"),
        ([7], None, "hash of event 7 covers the deal.* of seat 1 is yours"),
        ([8], None, "That takes the hash of event 6"),
        ([20, 5], None, "That takes the hash of event 6"),
        ([20, 6, 5], 0, r"hash of event 6 covers the deal.*revealed\."),
        ([7], 0, "That takes the hash of event 6"),
        ([7], 1, "hash of event 7 covers the deal"),
    ],
)
def test_only_a_hash_from_between_the_fixing_of_seats_and_your_reveal_covers_the_deal(
    run, committed, seqs, own, said
):
    options = [f"--hash={kept(committed, seq)}" for seq in seqs]
    options += [] if own is None else [f"--secret={secret(own)[0]}"]
    [line] = re.findall(".*(?:covers|chose) the deal.*", run("verify", committed, *options).stdout)
    assert re.search(said, line)


def test_that_hash_shows_up_a_host_that_learned_the_secret_and_seated_its_friend_again(
    run, committed
):
    table = Table(joined=0)
    for seat, number in enumerate([0, 1, 9]):
        table.join(seat, entropy_hash=secret(number)[1])
    for seat, number in enumerate([0, 1, 9]):
        table.reveal(seat, secret(number)[0])
    table.resign(0)
    rewritten, own = record_of(table), f"--secret={secret(0)[0]}"
    late = run("verify", rewritten, own, "--hash", first(rewritten, "round_dealt")["hash"])
    assert "Not checked: that nobody chose the deal" in late.stdout
    in_time = first(committed, "entropy_awaited")["hash"]
    assert "rewritten" in complaint(run("verify", rewritten, own, "--hash", in_time))


def test_it_warns_of_history_lost_before_the_seats_were_fixed(run):
    table = Table(joined=2)
    table.give({"type": "mark_loss", "seq": 6}, "clock")
    table.join(2, entropy_hash=secret(2)[1])
    table.reveal(2, secret(2)[0])
    table.resign(0)
    assert "Warning: history was lost" in run("verify", record_of(table)).stdout


def test_a_player_can_check_that_their_own_secret_is_in_the_deal(run, committed):
    def given(number):
        return run("verify", committed, "--secret", f" {secret(number)[0].upper()}")

    assert "Your secret is in the deal, from seat 1." in given(1).stdout
    assert "withheld" in complaint(given(2))
    assert "no seat committed to it" in complaint(given(9))


def test_a_bad_event_is_named_in_one_line(run):
    record = stored("practice")
    del record["events"][6]
    assert complaint(run("verify", record)).startswith("Error: Event 7 is missing")


def test_only_the_hosts_key_shows_up_a_game_that_someone_else_signed(run):
    forged = resealed(stored("practice"))
    assert FORGER in run("verify", forged).stdout
    assert FORGER in complaint(run("verify", forged, "--key", HOST))


def test_a_ruling_under_another_key_does_not_pass_for_the_hosts(run):
    record = stored("practice")
    record["rulings"][1] = signed_ruling(record["rulings"][1] | {"places": [1, 2, 3]})
    assert {*re.findall("[0-9a-f]{64}", run("verify", record).stdout)} == {HOST, FORGER}
    assert FORGER in complaint(run("verify", record, "--key", HOST))
    assert run("verify", record, "--key", HOST, "--key", FORGER).exit_code == 0


def test_only_a_kept_hash_shows_up_a_history_that_the_host_rewrote(run):
    true, rewritten = stored("practice"), stored("practice")
    rewritten["events"][5]["cause"]["arrived"] -= 1
    rewritten = resealed(rewritten)
    before, after = f"--hash=5:{kept(true, 5)}", f"--hash=6:{kept(true, 6)}"
    assert "Events 1 to 5 " in run("verify", rewritten, "--key", FORGER, before).stdout
    assert "Event 6 does not have" in complaint(run("verify", rewritten, after, before))
    assert "No event has" in complaint(run("verify", rewritten, "--hash", kept(true, 9)))


@pytest.mark.parametrize("seq", [0, 4, 1000])
def test_a_kept_hash_must_be_that_of_the_event_named(run, seq):
    record = stored("practice")
    result = run("verify", record, "--hash", f"{seq}:{kept(record, 5)}")
    assert f"Event {seq} does not have" in complaint(result)


def test_keys_and_hashes_may_be_pasted_untidily(run):
    record = stored("practice")
    untidy = "--key", f" {HOST.upper()}\n", "--hash", f"5={kept(record, 5).upper()} "
    assert run("verify", record, *untidy).exit_code == 0


@pytest.mark.parametrize(
    "option", ["--key=abc", f"--key=1:{HOST}", "--hash=5:", "--hash=x", "--secret="]
)
def test_a_mistyped_key_or_hash_is_no_verdict_on_the_record(run, option):
    result = run("verify", stored("practice"), option)
    assert result.exit_code == 2
    assert "64 hex digits" in result.stderr


RESAVED = {
    "indented": json.dumps(json.loads(TEXT), indent="\t").encode(),
    "sorted": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "reversed": json.dumps(json.loads(TEXT, object_pairs_hook=lambda p: dict(p[::-1]))).encode(),
    "crlf": json.dumps(json.loads(TEXT), indent=2).replace("\n", "\r\n").encode(),
    "gzip": gzip.compress(TEXT.encode()),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "floats": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_saving_it_again_changes_nothing(run, how):
    result = run("verify", RESAVED[how])
    assert (result.exit_code, result.output) == (0, run("verify", TEXT.encode()).output)


NO_RECORDS = {
    "empty": (b"", "empty"),
    "html": (b"<html>\n<p>502</p>", "not JSON"),
    "cut off": (TEXT.encode()[:900], "cut short"),
    "twice over": (TEXT.encode() * 2, "not JSON"),
    "deep": (b"[" * 100_000, "not JSON"),
    "long number": (b"1" * 5000, "not JSON"),
    "gzip, cut off": (gzip.compress(TEXT.encode())[:900], "cut short"),
    "windows-1250": (TEXT.encode("cp1250"), "UTF-8"),
    "null": (b"null", "not a Fero record"),
    "list of records": ([stored("deserted")], "one record on each line"),
    "list": (b"[]", "not a Fero record"),
    "refusal": (b'{"status": 404, "code": "not_found", "detail": "No game."}', "said: No game."),
    "field twice": (TEXT.replace('"seq": 5', '"seq": 4, "seq": 5').encode(), "same field twice"),
    "newer": (stored("practice") | {"version": 1000}, "Upgrade"),
    "numbers as text": (json.loads(TEXT, parse_int=str), "Expected `int`, got `str`"),
    "hollow": ({"format": "fero-record", "version": 1}, "missing required field"),
    "no events": (stored("practice") | {"events": []}, "Event 1 is missing"),
}


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize("kind", NO_RECORDS)
def test_a_file_that_is_no_record_gets_one_clear_line(run, command, kind):
    content, said = NO_RECORDS[kind]
    assert said in complaint(run(command, content))


def as_events(items):
    return TEXT.replace('"events": [', f'"events": [{",".join(items)},', 1)


JUNK = {
    "lists": lambda n: as_events(["[[]]"] * n),
    "objects": lambda n: as_events(['{"a":0}'] * n),
    "texts": lambda n: as_events(['"ěě"'] * n),
    "fields": lambda n: as_events([json.dumps({f"ě{i}": f"ě{i}" for i in range(n)})]),
    "nested fields": lambda n: as_events(f'{{"{i}":{{"a{i}":[]}}}}' for i in range(n)),
    "one wide text": lambda n: as_events([f'"🍺{"x" * 50 * n}"']) + "\n",
    "an escape": lambda n: json.dumps("x" * 50 * n + "🍺") + "\n",
    "made-up hashes": lambda n: as_events(
        f'{{"hash":"{i:064x}","a":{[{}] * 30}}}' for i in range(n // 30)
    ),
}


@pytest.mark.parametrize("kind", JUNK)
def test_bulk_is_refused_unless_it_can_be_parsed_within_the_memory_limit(run, monkeypatch, kind):
    text = JUNK[kind](11_000)
    tracemalloc.start()
    with suppress(Unsound):
        record_files.parse(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    monkeypatch.setattr(record_files, "_MOST_MEMORY", peak + sys.getsizeof(text))
    assert "far more than any game does" in complaint(run("verify", text.encode()))


@pytest.mark.parametrize(("indent", "events"), [(None, 35_000), (4, 20_000)])
def test_a_game_far_longer_than_players_can_make_is_within_that_limit(indent, events):
    record = stored("shuffled") | {"players": {"p_1": "Věra"}}
    text = json.dumps(record, indent=indent, separators=(",", ":"), ensure_ascii=False)
    needed = record_files._memory_to_parse(text) * events / len(record["events"])
    assert needed < record_files._MOST_MEMORY


def test_a_file_over_the_limit_is_not_parsed(run, monkeypatch):
    monkeypatch.setattr(record_files, "LARGEST_RECORD", 2**20)
    assert "over 1 MB" in complaint(run("verify", TEXT.encode() + b" " * 2**20))


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_path_that_cannot_be_read_is_named(tmp_path, name):
    result = fero("verify", tmp_path / name)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert line.startswith(f"Error: Cannot read {tmp_path / name}: ")
