"""`after`: lag never turns an honest move into a fault."""

import pytest

from tests.domain.game.positions import closing_table, quiet_table
from tests.domain.table import Table, refused, types

MOVES = [{"type": "play", "cards": ["leaves-9"]}, {"type": "draw"}, {"type": "stand"}]
REMARKS = [{"type": "call"}, {"type": "challenge", "seat": 0}, {"type": "accept"}]


def kind(command):
    return command["type"]


@pytest.mark.parametrize("command", MOVES, ids=kind)
def test_a_play_draw_or_stand_is_stale_after_a_move(command):
    table = quiet_table()
    seen = table.game.seq
    table.play(0, "hearts-9")

    with refused("stale"):
        table.send(1, {**command, "after": seen})


def test_a_play_is_stale_after_a_change_of_turn_with_no_move():
    table = Table.dealt("hearts-9", "leaves-8", "bells-9", top="hearts-8")
    seen = table.game.seq
    table.stand(0)

    with refused("stale"):
        table.play(1, "leaves-8", after=seen)


def test_calls_challenges_and_draws_out_of_turn_make_nothing_stale():
    table = Table.dealt("hearts-9", "leaves-9", "bells-9", top="hearts-10")
    seen = table.game.seq
    table.call(1)
    table.challenge(1, 0)
    table.draw(2)

    assert types(table.play(0, "hearts-9", after=seen)) == ["cards_played"]


def test_a_call_and_a_challenge_outlast_a_move():
    table = Table.dealt("bells-king", "leaves-9", "bells-9", top="hearts-10")
    seen = table.game.seq
    table.play(0, "bells-king")

    assert types(table.call(1, after=seen)) == ["last_card_called"]
    assert table.challenge(2, 0, after=seen) == "does_not_fit"


def test_an_accept_outlasts_the_closing_move():
    table = closing_table()

    assert types(table.accept(1, after=table.game.seq - 1)) == ["close_accepted"]


@pytest.mark.parametrize("command", MOVES + REMARKS, ids=kind)
def test_everything_is_stale_after_a_deal(command):
    table = quiet_table(seats=4)
    seen = table.game.seq
    table.resign(3)

    with refused("stale"):
        table.send(1, {**command, "after": seen})


@pytest.mark.parametrize("command", MOVES + REMARKS, ids=kind)
def test_a_view_from_the_future_is_stale(command):
    table = quiet_table()

    with refused("stale"):
        table.send(1, {**command, "after": table.game.seq + 1})


def test_a_finished_game_says_so_rather_than_stale():
    table = quiet_table()
    table.resign(2)

    with refused("wrong_phase"):
        table.draw(0, after=0)
