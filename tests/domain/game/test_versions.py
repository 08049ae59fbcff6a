"""A rule can change, and games under the earlier rules stay as they were."""

import json

import pytest
from msgspec import ValidationError
from msgspec.structs import replace

from domain.chain import canonical
from domain.game.events import decode_event
from domain.game.rules import VERSIONS
from domain.replay.verify import Unknown, as_record
from tests.domain.game.positions import quiet_table
from tests.domain.replay.forging import RECORDS, record_of, stored, verified
from tests.domain.table import Table


@pytest.fixture
def amend(monkeypatch):
    """Adds a later version, in which three starting cards give rychlík and counts cost more."""
    later = replace(VERSIONS[2], rychlik_from=3, points_per_card=10, timeouts_to_leave=1)
    return lambda: monkeypatch.setitem(VERSIONS, 99, later)


def test_a_running_game_keeps_its_rules_and_a_new_one_takes_the_new(amend):
    running = quiet_table()
    amend()
    new = quiet_table()

    assert [table.view(0)["you"]["rychlik"] for table in (running, new)] == [False, True]
    assert [table.view()["rules_version"] for table in (running, new)] == [2, 99]
    for table in running, new:
        while not table.game.over:
            table.wait_for_clock()
        assert verified(record_of(table)).game == table.game
    assert len(new.events) < len(running.events)


def test_every_stored_record_verifies_as_it_did(amend):
    records = [stored(path.stem) for path in RECORDS.iterdir()]
    before = [verified(record).game for record in records]
    amend()

    assert [verified(record).game for record in records] == before


def test_a_rematch_takes_the_newest_version_and_keeps_the_house_rules():
    last = Table(version=1, rules={"rounds": 3})
    last.resign(0)
    view = last.rematch().view()

    assert (view["rules_version"], view["rules"]["rounds"]) == (2, 3)


@pytest.mark.parametrize(
    "change",
    [
        lambda first: first.update(rules=3),
        lambda first: first.update(format=2),
        lambda first: first["settings"].update(jokers=2),
        lambda first: first["settings"]["rules"].update(jokers=2),
    ],
)
def test_an_unknown_version_or_option_is_neither_folded_nor_judged(change):
    table = Table()
    table.resign(0)
    first, record = json.loads(canonical(table.events[0])), record_of(table)
    change(first)
    change(record["events"][0])

    with pytest.raises(ValidationError):
        decode_event(json.dumps(first))
    with pytest.raises(Unknown, match="Upgrade"):
        as_record(record)
