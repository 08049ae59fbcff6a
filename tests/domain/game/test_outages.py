"""Nobody loses time, or the chance to challenge, because the server was away."""

import pytest

from domain.cause import Cause
from domain.game.clock import runs_out
from domain.game.commands import Challenge
from domain.game.evolve import fold
from domain.game.outages import is_owed_time, moves_wait_until
from domain.game_requests import Wake, decide_request
from domain.instants import DAY, MINUTE, SECOND
from domain.replay.verify import Unsound
from infra.log.heartbeat import Outage
from tests.domain.game.hosted import (
    CHECK_IN_ENDS,
    OVERTIME,
    SECOND_CHECK_IN,
    TIME_LIMIT,
    HostedTable,
)
from tests.domain.game.positions import closing_table, quiet_table
from tests.domain.replay.forging import first, record_of, resealed, verified
from tests.domain.table import START, Table, secret, types


def outage(began, ended):
    """In seconds since the deal."""
    return Outage(START + began * SECOND, START + ended * SECOND)


def server_acts(table, *away):
    events = decide_request(table.game, Cause(Wake(), "clock", table.now), table.now, away)
    table.events += events
    table.game = fold(events, table.game)
    return types(events)


def clock_rings(table, *away):
    table.now = max(runs_out(table.game), away[-1].ended) + SECOND
    return server_acts(table, *away)


def seconds_left(table):
    return (runs_out(table.game) - table.now) / SECOND


@pytest.mark.parametrize(
    ("away", "given"),
    [
        pytest.param(outage(10, 30), 20, id="in the middle"),
        pytest.param(outage(-100, 5), 5, id="from before the clock started"),
        pytest.param(Outage(0, START + 30 * SECOND), 30, id="since nobody knows when"),
        pytest.param(outage(50, 57), 7, id="until 3 seconds before the deadline"),
        pytest.param(outage(50, 58), 60, id="until too late to reconnect"),
        pytest.param(outage(59, 500), 60, id="over the deadline"),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_a_clock_gets_back_what_an_outage_took_and_then_fires(away, given, version):
    table = quiet_table(turn_seconds=60, version=version)

    assert clock_rings(table, away) == ["clock_restarted"]
    assert seconds_left(table) == given
    assert clock_rings(table, away) == ["cards_drawn"]


@pytest.mark.parametrize(
    ("away", "left"),
    [
        pytest.param(outage(11, 31), 49, id="what it had"),
        pytest.param(outage(50, 58), 63, id="afresh, after the time to reconnect"),
        pytest.param(outage(50, 90), 63, id="afresh, when it has run out"),
    ],
)
def test_a_clock_is_put_right_as_soon_as_the_outage_ends_and_only_once(away, left):
    table = quiet_table(turn_seconds=60, pause_seconds=1.5)
    table.play(0, "hearts-9")
    table.now = away.ended
    assert is_owed_time(table.game, [away], table.now)

    assert server_acts(table, away) == ["clock_restarted"]
    assert seconds_left(table) == left
    assert not is_owed_time(table.game, [away], table.now)
    assert moves_wait_until(table.game, away.ended) == away.ended + 3 * SECOND
    assert clock_rings(table, away) == ["cards_drawn"]


def test_the_reply_to_a_command_that_leaves_the_clock_running_has_the_true_deadline():
    table, away = quiet_table(turn_seconds=60), outage(11, 31)
    cause = Cause(Challenge(0), "player", away.ended, "p1")

    events = decide_request(table.game, cause, away.ended, [away])

    assert types(events) == ["challenge_made", "clock_restarted"]
    assert events[-1].deadline == away.ended + 49 * SECOND


def test_a_break_shorter_than_the_time_to_reconnect_is_restarted_only_once():
    table, away = quiet_table(seats=4, break_seconds=1), outage(0, 10)
    table.resign(3)
    table.now = away.ended

    assert server_acts(table, away) == ["clock_restarted"]
    assert clock_rings(table, away) == ["break_ended"]


def test_the_time_to_reveal_is_given_again_if_it_ran_out_in_an_outage():
    table = Table(joined=2)
    table.join(2, entropy_hash=secret(2)[1])

    assert clock_rings(table, outage(1, 30)) == ["clock_restarted"]
    assert seconds_left(table) == 10
    assert "round_dealt" in types(table.reveal(2, secret(2)[0]))


def test_a_long_clock_gets_back_what_each_outage_took_and_only_once():
    table = quiet_table(turn_seconds=3600)
    away = outage(-500, -400), outage(100, 2100), outage(3000, 3002)

    assert clock_rings(table, *away) == ["clock_restarted"]
    assert seconds_left(table) == 2002
    assert clock_rings(table, *away, outage(4000, 4007)) == ["clock_restarted"]
    assert seconds_left(table) == 7
    assert clock_rings(table, *away, outage(4000, 4007)) == ["cards_drawn"]


def test_an_outage_before_the_turn_buys_no_time():
    table = quiet_table(turn_seconds=60)
    table.now += 30 * SECOND
    table.draw(0)

    assert clock_rings(table, outage(10, 30)) == ["cards_drawn"]


def test_the_closing_time_is_given_back_by_its_own_length():
    table = closing_table(closing_seconds=20, turn_seconds=60)

    assert clock_rings(table, outage(-100, 8)) == ["clock_restarted"]
    assert seconds_left(table) == 8


def test_time_that_was_given_back_is_safe_from_the_next_outage_too():
    table = quiet_table(turn_seconds=60)
    clock_rings(table, outage(10, 40))

    assert clock_rings(table, outage(70, 75)) == ["clock_restarted"]
    assert seconds_left(table) == 5


def test_a_check_in_that_ended_in_an_outage_is_opened_again():
    table = HostedTable(came=[0])

    assert clock_rings(table, Outage(START, CHECK_IN_ENDS + MINUTE)) == ["clock_restarted"]
    assert runs_out(table.game) == table.now + SECOND_CHECK_IN


def test_an_outage_long_ago_prolongs_overtime_only_by_its_length_and_spares_the_turn():
    table = HostedTable(ends_at=TIME_LIMIT, turn_seconds=DAY // SECOND)
    assert runs_out(table.game) == TIME_LIMIT + OVERTIME

    assert clock_rings(table, outage(10, 12)) == ["time_added"]
    assert runs_out(table.game) == TIME_LIMIT + OVERTIME + 2 * SECOND
    assert clock_rings(table, outage(10, 12)) == ["round_counted", "game_finished"]


def test_moves_wait_three_seconds_after_an_outage_whether_or_not_a_fault_is_open():
    honest, faulty = quiet_table(pause_seconds=1.5), quiet_table(pause_seconds=1.5)
    for table in honest, faulty:
        table.now += 2 * SECOND
    honest.play(0, "hearts-9")
    faulty.play(1, "leaves-9")
    assert faulty.game.round.faults

    ended = START + 10 * SECOND
    assert {moves_wait_until(t.game, ended) for t in (honest, faulty)} == {ended + 3 * SECOND}


def test_nothing_waits_at_a_table_with_no_pause_or_in_a_round_dealt_since():
    assert not moves_wait_until(quiet_table(pause_seconds=0).game, START + SECOND)
    assert not moves_wait_until(quiet_table(pause_seconds=1.5).game, START)


def test_a_house_bot_waits_for_people_to_reconnect():
    table = Table(joined=1, pause_seconds=1.5, practice={"dealer": 0})
    table.send(0, {"type": "add_bots"})
    away = outage(1, 10)

    table.now = away.ended + 3 * SECOND - 1
    assert server_acts(table, away) == ["clock_restarted"]
    assert server_acts(table, away) == []
    table.now += 1
    assert server_acts(table, away) != []


@pytest.fixture
def record():
    """Of a game whose clock got back a part of its time, and then all of it."""
    table = quiet_table(turn_seconds=60)
    for away in outage(10, 30), outage(70, 200), outage(70, 200):
        clock_rings(table, away)
    table.resign(0)
    assert types(table.events).count("clock_restarted") == 2
    return record_of(table)


def test_a_record_with_restarted_clocks_verifies(record):
    assert verified(record).game.over


def test_a_record_whose_clock_got_more_than_it_says_was_lost_does_not(record):
    first(record, "clock_restarted")["deadline"] += 1

    with pytest.raises(Unsound, match="deadline"):
        verified(resealed(record))
