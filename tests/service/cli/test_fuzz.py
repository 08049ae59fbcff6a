"""Whatever a file holds, the answer is plain text and never a traceback."""

import copy
import json
from contextlib import suppress
from random import Random

import pytest

from tests.domain.replay.forging import resealed, stored

TRIES = 80
NAMES = ["practice", "voided", "rematch", "deserted"]
ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 5, 2**31, -(2**63), 10**30, 0.5, float("nan"), float("inf")),
    *("", "fero", "house_bot_1", "referee", "\x1b[2J\n", "\ud800", "x" * 5000),
    *([], [[]], [0], ["fero"], {}, {"type": "add_bots"}, {"\ud800": "\ud800"}),
]


def places(value):
    """Each container within the value, once for each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if key != "decks":  # or a fifth of all changes would land in one
                yield from places(value[key])


def mutated(record, rng):
    everywhere = list(places(record))
    (container, key), (other, its_key) = rng.sample(everywhere, 2)
    if rng.random() < 0.15:
        del container[key]
    else:
        container[key] = copy.deepcopy(rng.choice([rng.choice(ODD_VALUES), other[its_key]]))
    return record


def check_answer(result):
    assert result.exit_code in (0, 1)
    assert result.output.replace("\n", "").isprintable()
    if result.exit_code:
        [line] = result.output.splitlines()
        assert len(line) < 500


@pytest.mark.parametrize("name", NAMES)
def test_a_changed_value_passes_only_outside_the_seals(run, name):
    rng, original = Random(name), stored(name)
    for _ in range(TRIES):
        record = mutated(stored(name), rng)
        result = run("verify", record)
        check_answer(result)
        if result.exit_code == 0:
            assert (record["events"], record["seal"]) == (original["events"], original["seal"])


@pytest.mark.parametrize("name", NAMES)
def test_a_changed_value_that_is_signed_again(run, name):
    rng = Random(name * 2)
    for _ in range(TRIES):
        record = mutated(stored(name), rng)
        with suppress(AttributeError, LookupError, TypeError, ValueError):  # too broken to sign
            record = resealed(record)
        check_answer(run("replay", record))


@pytest.mark.parametrize("field", ["seq", "type", "hash", "commitment", "at", "game", "creator"])
def test_odd_values_in_the_fields_that_get_quoted(run, field):
    for value in ODD_VALUES:
        record = stored("deserted")
        record["events"][0][field] = value
        check_answer(run("replay", resealed(record)))


def test_changed_bytes(run):
    rng, content = Random(0), json.dumps(stored("practice"), ensure_ascii=False).encode()
    for _ in range(TRIES):
        at = rng.randrange(len(content))
        damaged = content[:at] + rng.randbytes(rng.randrange(3)) + content[at + rng.randrange(3) :]
        check_answer(run("replay", damaged))
