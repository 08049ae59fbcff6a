"""`fero replay` tells a record's game in the terminal."""

import re

import pytest

from domain.game.cards import DECK
from service.locales.catalogues import LANGUAGES
from tests.domain.replay.forging import RECORDS, first, record_of, stored
from tests.domain.table import Table
from tests.support.server import fero

CARDS = {card: LANGUAGES["en"].say("card-object", card=card) for card in DECK}


def seqs(result):
    assert result.exit_code == 0, result.output
    return [int(n) for n in re.findall(r"^ *(\d+)  \d\d:\d\d:\d\d\.\d{3}  \S", result.stdout, re.M)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", sorted(path.stem for path in RECORDS.iterdir()))
def test_every_event_is_told_with_its_time(run, name, language):
    record = stored(name)
    told = run("replay", record, "--language", language)
    assert seqs(told) == [event["seq"] for event in record["events"]]
    assert record["players"][first(record, "player_joined")["player"]] in told.stdout


def test_it_speaks_english_unless_asked(run):
    record = stored("practice")
    told = {code: run("replay", record, "--language", code).stdout for code in LANGUAGES}
    assert run("replay", record).stdout == told["en"] != told["cs"]


def test_the_rounds_make_up_the_game(run):
    record = stored("practice")
    rounds = [seqs(run("replay", record, "--round", number)) for number in range(3)]
    assert [seq for round_ in rounds for seq in round_] == seqs(run("replay", record))
    assert rounds[2][0] == first(record, "round_dealt", number=2)["seq"]


def test_an_event_comes_with_its_fault_and_the_hands_after_it(run):
    record = stored("practice")
    seq = first(record, "cards_played", missed_calls=[0])["seq"]
    told = run("replay", record, "--event", seq)
    assert seqs(told) == [seq]
    assert re.search(r"! .*L\d", told.stdout)
    assert all(CARDS[card] in told.stdout for card in ("hearts-10", "bells-9", "leaves-10"))


def test_a_ruling_is_told_with_the_event_that_it_is_about(run):
    record = stored("practice")
    ruling = record["rulings"][1]
    assert ruling["reason"] in run("replay", record).stdout
    assert ruling["reason"] in run("replay", record, "--event", ruling["event"]).stdout
    assert ruling["reason"] not in run("replay", record, "--event", 1).stdout


def test_a_seat_is_told_only_the_cards_that_it_could_see(run):
    table = Table.dealt(
        "hearts-10 bells-king acorns-10",
        "leaves-10",
        "bells-10",
        top="hearts-9",
        stock="acorns-king",
    )
    table.play(0, "bells-king")  # a fault, when the ten of hearts would have done
    table.draw(1)
    table.give({"type": "void"}, "referee", "judge")
    secrets = ["hearts-10", "acorns-10", "leaves-10", "acorns-king", "bells-10"]

    def told(*options):
        text = run("replay", record_of(table), *options).stdout
        return [card for card in secrets if CARDS[card] in text]

    assert told() == secrets
    assert told("--seat", 0) == ["hearts-10", "acorns-10"]
    assert told("--seat", 1) == ["leaves-10", "acorns-king"]
    assert told("--seat", 2) == told("--seat", 2, "--event", 6) == ["bells-10"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--seat=3"], "no seat 3"),
        (["--round=3"], "2 rounds"),
        (["--event=1000"], "Nothing matches"),
        (["--round=2", "--event=1"], "Nothing matches"),
    ],
)
def test_asking_for_what_the_game_lacks_gets_one_line(run, options, said):
    result = run("replay", stored("practice"), *options)
    [line] = result.output.splitlines()
    assert result.exit_code == 1
    assert said in line


def test_a_tampered_game_is_not_told(run):
    record = stored("practice")
    record["events"][6]["at"] += 1
    result = run("replay", record)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Event 7 " in result.stderr


@pytest.mark.parametrize(
    "name", ["\x1b[2J", "\x1b]0;x\x07", "a\rb\nc", "\x9b1A\x08", "\u202eabc", "\u2028", "\0", "{0}"]
)
def test_a_name_stays_text(run, name):
    record = stored("practice")
    plain = run("replay", record).stdout
    told = run("replay", record | {"players": dict.fromkeys(record["players"], name)}).stdout
    assert told.count("\n") == plain.count("\n")
    assert told.replace("\n", "").isprintable()


def test_erased_names_give_way_to_ids(run):
    record = stored("practice")
    assert record["events"][0]["creator"] in run("replay", record | {"players": {}}).stdout


def test_a_terminal_without_czech_letters_gets_escapes():
    result = fero("replay", RECORDS / "deserted.json", PYTHONIOENCODING="latin-1:strict")
    assert result.returncode == 0
    assert r"V\u011bra" in result.stdout
