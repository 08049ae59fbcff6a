"""A game whose log has lost events that its players had seen."""

import pytest

from tests.domain.game.positions import quiet_table
from tests.domain.replay.forging import record_of, verified
from tests.domain.table import refused, types


def mark(table, seq, **fields):
    return types(table.give({"type": "mark_loss", "seq": seq, **fields}, "clock"))


@pytest.mark.parametrize(("lost", "marks"), [(3, 4), (0, 1), (-2, 1)])
def test_marks_pass_every_lost_number_even_if_play_has_gone_on(lost, marks):
    table = quiet_table()
    seen = table.game.seq + lost

    assert mark(table, seen) == ["history_lost"] * marks
    assert mark(table, seen) == []


def test_a_command_on_any_earlier_view_is_stale_and_play_goes_on():
    table = quiet_table()
    kept, round_ = table.game.seq, table.game.round
    mark(table, kept + 2)

    for after in range(kept, kept + 3):
        with refused("stale"):
            table.draw(0, after=after)
        with refused("stale"):
            table.challenge(1, 0, after=after)
    assert table.game.round == round_
    assert types(table.draw(0, after=kept + 3)) == ["cards_drawn"]


def test_a_game_whose_ending_was_lost_is_abandoned_and_its_record_verifies():
    table = quiet_table()
    mark(table, table.game.seq + 2)

    assert mark(table, table.game.seq - 1, ended=True) == ["history_lost", "game_abandoned"]
    assert table.game.abandoned_for == "exposed"
    assert mark(table, table.game.seq, ended=True) == []
    assert verified(record_of(table)).game == table.game
