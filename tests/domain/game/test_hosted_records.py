"""Whatever a tournament does to a game can be played again from its record, and told."""

import msgspec
import pytest

from domain.replay.narrator import Narrator
from domain.replay.timeline import timeline
from tests.domain.game.hosted import TIME_LIMIT, HostedTable
from tests.domain.replay.forging import record_of, verified
from tests.support.languages import CZECH, ENGLISH

NAMES = {"p0": "Věra", "p1": "Karel", "p2": "Ota", "p3": "Eva", "p4": "Jan", "referee": "Rudolf"}


def absentees():
    table = HostedTable(seats=5, came=[1, 2, 4])
    table.wait_for_clock()
    table.finish_deal().resign(4)
    return table


def nobody():
    table = HostedTable(came=[])
    table.wait_for_clock()
    return table


def dismissals():
    table = HostedTable(seats=5, came=[1, 2, 3, 4])
    table.dismiss(0)
    table.referee("pause")
    table.dismiss(1)
    table.dismiss(2)
    return table


def called_off():
    table = HostedTable().close()
    table.call_off()
    return table


def last_deal():
    table = HostedTable(ends_at=TIME_LIMIT)
    table.now = TIME_LIMIT
    return table.finish_deal()


def overtime():
    table = HostedTable(ends_at=TIME_LIMIT, turn_seconds=None)
    table.wait_for_clock()
    return table


STORIES = {
    absentees: ["Not coming: Věra, Eva.", "Jan resigns"],
    nobody: ["Too few players have come"],
    dismissals: ["Not coming: Věra.", "Karel is out of the tournament", "Ota is out of the"],
    called_off: ["The tournament calls this game off."],
    last_deal: ["The match is over: 1. Karel, 2. Věra, 3. Eva, 4. Ota."],
    overtime: ["The time limit is long past"],
}


def told(table, language):
    entries = timeline(table.events, Narrator(language, NAMES, None))
    return msgspec.json.encode(entries).decode()


@pytest.mark.parametrize("story", STORIES)
def test_the_record_plays_again_to_the_same_end(story):
    table = story()

    assert table.game.over
    assert verified(record_of(table)).game == table.game


@pytest.mark.parametrize("story", STORIES)
def test_the_timeline_says_what_happened(story):
    table = story()
    english, czech = told(table, ENGLISH), told(table, CZECH)

    for words in STORIES[story]:
        assert words in english
        assert words not in czech
