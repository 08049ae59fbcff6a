"""T4."""

import pytest

from domain.game.clock import runs_out
from domain.instants import SECOND
from domain.refusal import TooSoon
from tests.domain.game.positions import quiet_table
from tests.domain.table import START, Table, types


def held_until(instant):
    return pytest.raises(TooSoon, check=lambda held: held.until == instant)


def test_another_players_move_is_held_until_the_pause_has_passed():
    table = quiet_table(pause_seconds=2)
    table.play(0, "hearts-9")

    table.now += 2 * SECOND - 1
    with held_until(START + 2 * SECOND):
        table.play(1, "leaves-9")
    with held_until(START + 2 * SECOND):
        table.draw(1)

    table.now += 1
    assert types(table.play(1, "leaves-9")) == ["cards_played"]


def test_a_quick_opponent_cannot_take_away_the_time_to_call():
    table = Table.dealt(
        "hearts-9 hearts-king", "leaves-9", "bells-9", top="hearts-10", pause_seconds=2
    )
    table.play(0, "hearts-9")
    with held_until(START + 2 * SECOND):
        table.play(1, "leaves-9")

    table.call(0)
    table.now += 2 * SECOND
    table.play(1, "leaves-9")

    assert table.challenge(1, 0) is None


def test_a_quick_friend_cannot_bury_a_fault():
    table = quiet_table(pause_seconds=2)
    table.play(0, "hearts-9 hearts-10")
    with held_until(START + 2 * SECOND):
        table.draw(1)

    assert table.challenge(2, 0) == "no_rychlik"


def test_nobody_is_held_by_their_own_move():
    table = quiet_table(pause_seconds=2)
    table.play(0, "hearts-9")

    assert types(table.play(0, "hearts-10")) == ["cards_played"]


def test_a_draw_out_of_turn_is_not_held_but_starts_a_pause():
    table = quiet_table(pause_seconds=2)
    table.play(0, "hearts-9")
    table.now += SECOND

    table.draw(2)

    with held_until(START + 3 * SECOND):
        table.draw(1)


def test_a_stand_is_not_held_and_does_not_shorten_the_pause():
    table = Table.dealt("hearts-ace", "leaves-9", "bells-9", top="hearts-10", pause_seconds=2)
    table.play(0, "hearts-ace")

    table.stand(1)

    with held_until(START + 2 * SECOND):
        table.draw(2)


def test_a_time_out_waits_for_the_pause_too():
    table = quiet_table(turn_seconds=60, pause_seconds=2)
    table.now += 59 * SECOND

    table.draw(2)

    assert runs_out(table.game) == START + 61 * SECOND
