"""Going ahead without those who have not come, or have gone (T2, T8)."""

import pytest

from domain.game.clock import runs_out
from domain.instants import MINUTE, WEEK
from tests.domain.game.hosted import HostedTable
from tests.domain.game.positions import closing_table, empty_handed_table, quiet_table
from tests.domain.table import Table, refused, types

START, BOTS = {"type": "start"}, {"type": "add_bots", "level": "expert"}


def players(table):
    return [seat.player for seat in table.game.seats]


def start_clock(table, seat, against):
    return types(table.send(seat, {"type": "start_clock", "seat": against}))


def rematch_of(seats, *asking):
    last = Table(seats)
    for seat in range(seats - 2):
        last.resign(seat)
    table = last.rematch()
    for seat in asking:
        table.join(seat)
    return table


class TestStartingShort:
    @pytest.mark.parametrize("came", [3, 4])
    def test_the_creator_starts_with_those_who_came(self, came):
        table = Table(seats=5, joined=came)
        table.send(0, START)

        view = table.view()
        assert (view["status"], view["settings"]["seats"], len(view["seats"])) == (
            "playing",
            came,
            came,
        )
        assert table.send(0, START) == []

    @pytest.mark.parametrize(
        ("table", "seat", "code"),
        [
            (Table(seats=4, joined=2), 0, "too_few_players"),
            (Table(seats=4, joined=3), 1, "not_host"),
            (Table(seats=4, joined=3, practice={"dealer": 3}), 0, "too_few_players"),
            (HostedTable(came=[0, 1, 2]), 0, "table_full"),
        ],
    )
    def test_refusals(self, table, seat, code):
        with refused(code):
            table.send(seat, START)


class TestRematch:
    def test_it_goes_ahead_without_someone(self):
        table = rematch_of(4, 1, 2, 3)
        table.send(2, START)

        assert (table.game.status, players(table)) == ("playing", ["p1", "p2", "p3"])
        with refused("table_full"):
            table.join(0)

    def test_or_with_a_bot_in_that_seat(self):
        table = rematch_of(3, 0, 2)
        with refused("too_few_players"):
            table.send(2, START)
        table.send(2, BOTS)

        assert (table.game.status, players(table)) == (
            "playing",
            ["p0", "house_bot_expert_1", "p2"],
        )

    @pytest.mark.parametrize("command", [START, BOTS])
    def test_only_those_who_have_asked_decide(self, command):
        with refused("not_host"):
            rematch_of(4, 1, 2, 3).send(0, command)

    def test_a_tournaments_seats_take_no_bots(self):
        with refused("table_full"):
            HostedTable(came=[0]).send(0, BOTS)


class TestClockForTheAbsent:
    def test_they_leave_after_three_turns_while_the_others_have_all_their_time(self):
        table = quiet_table(seats=4, turn_seconds=None)
        assert start_clock(table, 1, 0) == ["clock_started"]
        assert start_clock(table, 2, 0) == []
        assert table.view()["seats"][0]["on_clock"]

        for _ in range(2):
            assert runs_out(table.game) == table.now + MINUTE
            assert table.wait_for_clock()[0].timeout
            for seat in (1, 2, 3):
                assert runs_out(table.game) == table.now + WEEK
                table.draw(seat)

        assert types(table.wait_for_clock()) == ["player_left", "round_dealt"]
        assert table.round["deadline"] is None

    def test_a_turn_of_their_own_takes_them_off_it(self):
        table = quiet_table(turn_seconds=None)
        start_clock(table, 1, 0)
        for seat in range(3):
            table.draw(seat)

        assert table.round["deadline"] is None
        assert "on_clock" not in table.view()["seats"][0]

    def test_so_does_a_draw_that_leaves_them_deciding(self):
        table = empty_handed_table(turn_seconds=None)
        start_clock(table, 1, 0)
        table.draw(0)

        assert (table.round["deciding"], table.round["deadline"]) == (True, None)

    @pytest.mark.parametrize(
        ("settings", "seat", "against"),
        [
            ({"turn_seconds": 60}, 1, 0),
            ({"turn_seconds": None, "version": 1}, 1, 0),
            ({"turn_seconds": None}, 0, 0),
            ({"turn_seconds": None}, 1, 2),
            ({"turn_seconds": None}, 1, 7),
        ],
    )
    def test_refusals(self, settings, seat, against):
        with refused("no_clock_to_start"):
            start_clock(quiet_table(**settings), seat, against)


class TestLeaving:
    @pytest.mark.parametrize(("version", "last"), [(2, "game_finished"), (1, "round_dealt")])
    def test_when_no_person_is_left_the_game_ends(self, version, last):
        table = Table(seats=5, joined=2, version=version)
        table.send(0, BOTS)

        assert types(table.resign(0))[-1] == "round_dealt"
        assert types(table.resign(1))[-1] == last

    def test_the_server_takes_a_player_out_and_that_is_no_time_out(self):
        table, dismissal = quiet_table(seats=4), {"type": "dismiss", "player": "p1"}
        table.referee("pause")

        left, _ = table.give(dismissal, "clock")

        assert (left.seat, left.place, left.timeout) == (1, 4, False)
        assert table.give(dismissal, "clock") == []
        with refused("wrong_phase"):
            closing_table().give(dismissal, "clock")
