"""Time-outs (T1), restarted clocks and abandoned games."""

import pytest

from domain.game.clock import runs_out
from domain.instants import DAY, SECOND, WEEK
from tests.domain.game.positions import closing_table, empty_handed_table, quiet_table
from tests.domain.table import START, Table, refused, types


def timed_out(table):
    """The events that spectators were told are time-outs."""
    return [event["type"] for event in table.shown() if event.get("timeout")]


def test_the_clock_draws_for_a_player_even_if_a_card_fits():
    table = quiet_table()

    table.wait_for_clock()

    assert timed_out(table) == ["cards_drawn"]
    assert (len(table.hand(0)), table.round["turn"]) == (4, 1)


def test_the_clock_draws_all_that_the_sevens_demand():
    table = Table.dealt("bells-7", "leaves-9", "bells-9", top="hearts-7")

    table.wait_for_clock()

    assert (len(table.hand(0)), table.round["penalty"]) == (3, None)


def test_the_clock_stands_for_a_stopped_player():
    table = Table.dealt("bells-ace", "leaves-9", "bells-9", top="hearts-ace")

    table.wait_for_clock()

    assert timed_out(table) == ["player_stood"]
    assert (table.hand(0), table.round["turn"]) == ({"bells-ace"}, 1)


def test_the_clock_calls_for_a_deciding_player():
    table = empty_handed_table()
    table.draw(0)

    table.wait_for_clock()

    assert timed_out(table) == ["last_card_called"]
    assert table.round["turn"] == 1


def test_the_clock_draws_into_an_empty_hand_and_calls_at_once():
    table = empty_handed_table()

    table.wait_for_clock()

    assert timed_out(table) == ["cards_drawn", "last_card_called"]
    assert (table.hand(0), table.round["turn"]) == ({"acorns-king"}, 1)


def test_the_round_is_counted_when_the_closing_time_runs_out():
    table = closing_table(closing_seconds=5)
    table.now += 2 * SECOND
    table.accept(1)
    assert runs_out(table.game) == START + 5 * SECOND

    table.wait_for_clock()

    assert timed_out(table) == ["round_counted"]
    assert table.view()["last_round"]["points"] == [0, 19, 21]


@pytest.mark.parametrize(("command", "version"), [("time_out", 2), ("restart_clock", 1)])
def test_the_clock_cannot_act_early(command, version):
    table = quiet_table(turn_seconds=60, version=version)
    table.now += 60 * SECOND - 1

    with refused("wrong_phase"):
        table.give({"type": command}, "clock")


def test_a_move_restarts_the_clock_even_if_the_turn_stays():
    table = empty_handed_table(turn_seconds=60)
    table.now += 10 * SECOND

    table.draw(0)

    assert (table.round["turn"], runs_out(table.game)) == (0, START + 70 * SECOND)


def test_a_stand_restarts_the_clock_for_the_next_player():
    table = Table.dealt("hearts-9", "leaves-9", "bells-9", top="hearts-8", turn_seconds=60)
    table.now += 10 * SECOND

    table.stand(0)

    assert runs_out(table.game) == START + 70 * SECOND


def test_calls_challenges_and_draws_out_of_turn_buy_no_time():
    table = Table.dealt("hearts-9", "leaves-9", "bells-9", top="hearts-10", turn_seconds=60)
    table.now += 10 * SECOND

    table.call(0)
    table.challenge(0, 1)
    table.draw(2)

    assert runs_out(table.game) == START + 60 * SECOND


def test_a_restarted_clock_gives_a_whole_turn_and_costs_the_player_nothing():
    table = quiet_table(turn_seconds=60)
    seen = table.view(0)
    table.now += DAY

    table.give({"type": "restart_clock"}, "clock")

    assert runs_out(table.game) == START + DAY + 60 * SECOND
    assert table.view(0)["you"] == seen["you"]
    assert types(table.play(0, "hearts-9", after=seen["seq"])) == ["cards_played"]


def test_a_clock_restarted_while_closing_gives_the_closing_time():
    table = closing_table(closing_seconds=5)
    table.now += DAY

    table.give({"type": "restart_clock"}, "clock")

    assert (table.round["phase"], runs_out(table.game)) == ("closing", START + DAY + 5 * SECOND)


def test_a_node_whose_clock_is_behind_does_not_turn_time_back():
    table = quiet_table()
    table.now -= 10 * SECOND

    [drawn] = table.draw(0)

    assert drawn.at == START


def test_a_game_with_no_clock_is_abandoned_a_week_after_its_last_move():
    table = quiet_table(turn_seconds=None)
    table.now += DAY
    table.draw(0)
    table.now += DAY
    table.challenge(1, 0)
    assert table.round["deadline"] is None

    table.wait_for_clock()

    assert table.now == START + DAY + WEEK
    assert (table.view()["status"], table.view()["result"]) == ("abandoned", None)
    assert runs_out(table.game) is None
    with refused("wrong_phase"):
        table.draw(1)


def test_a_game_with_no_clock_still_has_its_closing_time():
    table = closing_table(turn_seconds=None, closing_seconds=5)

    assert runs_out(table.game) == START + 5 * SECOND


def test_a_table_that_never_fills_is_abandoned_after_a_week():
    table = Table(joined=2)

    table.wait_for_clock()

    assert (table.now, table.view()["status"]) == (START + WEEK, "abandoned")
