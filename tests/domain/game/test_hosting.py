"""A tournament's table: check-in, dismissal, calling off, and what it reports."""

import pytest

from domain.game.clock import runs_out
from domain.game.view import Outcome
from domain.report import Report
from tests.domain.game.hosted import CHECK_IN_ENDS, SECOND_CHECK_IN, HostedTable
from tests.domain.table import Table, refused, types


def test_a_table_starts_as_soon_as_all_have_checked_in_and_keeps_its_drawn_seats():
    table = HostedTable(came=[3, 1, 0])
    assert table.view()["status"] == "waiting"
    assert table.view()["tournament"]["check_in_until"]

    table.join(2)

    assert table.view()["status"] == "playing"
    assert table.view()["tournament"]["check_in_until"] is None
    assert table.players == ["p0", "p1", "p2", "p3"]


def test_a_reserved_seat_goes_to_no_stranger_and_no_bot():
    table = HostedTable(came=[0])
    with refused("table_full"):
        table.join(7)
    with refused("table_full"):
        table.send(0, {"type": "add_bots"})


def test_nobody_is_absent_before_the_check_in_ends():
    table = HostedTable(came=[0, 1, 2])
    table.now = CHECK_IN_ENDS - 1
    with refused("wrong_phase"):
        table.time_out()


def test_three_who_came_play_without_the_absent():
    table = HostedTable(seats=5, came=[0, 2, 4])

    assert types(table.wait_for_clock()) == ["seats_released", "cards_cut", "round_dealt"]
    assert table.players == ["p0", "p2", "p4"]
    with refused("wrong_phase"):
        table.join(1)


def test_whoever_checks_in_and_leaves_again_is_absent():
    table = HostedTable(came=[0, 1])
    table.leave(1)
    table.join(2)
    table.join(3)
    table.wait_for_clock()

    assert table.players == ["p0", "p2", "p3"]


@pytest.mark.parametrize("came", [[], [2], [1, 3]])
def test_fewer_than_three_share_first_place_without_playing(came):
    table = HostedTable(came=came)
    table.wait_for_clock()

    assert table.game.abandoned_for == "no_show"
    assert table.report() == Report({f"p{seat}": 1 for seat in came}, played=False)


def test_a_fixture_that_is_not_full_scores_nothing():
    table = HostedTable(came=[0, 1, 2], all_or_none=True)
    table.wait_for_clock()

    assert table.report() == Report({}, played=False)


def test_a_check_in_that_ended_while_the_server_was_away_opens_again():
    table = HostedTable(came=[0, 1, 2])
    table.now = CHECK_IN_ENDS + 1
    table.give({"type": "restart_clock"}, "clock")

    assert runs_out(table.game) == table.now + SECOND_CHECK_IN
    table.join(3)
    assert (table.game.status, len(table.players)) == ("playing", 4)


def test_the_others_do_not_wait_for_someone_who_is_dismissed():
    table = HostedTable(came=[0, 2, 3])
    table.dismiss(1)

    assert (table.game.status, table.players) == ("playing", ["p0", "p2", "p3"])


def test_whoever_is_dismissed_after_checking_in_has_no_share_in_a_walkover():
    table = HostedTable(seats=3, came=[0, 1])
    table.dismiss(0)
    table.join(2)

    assert table.report() == Report({"p1": 1, "p2": 1}, played=False)


def paused(**terms):
    table = HostedTable(**terms)
    table.referee("pause")
    return table


IN_PLAY = {
    "playing": HostedTable,
    "closing": lambda **terms: HostedTable(**terms).close(),
    "paused": paused,
}


@pytest.mark.parametrize("phase", ["playing", "paused"])
@pytest.mark.parametrize("seat", range(4))
def test_a_dismissal_throws_the_deal_in_and_three_play_on(phase, seat):
    table = IN_PLAY[phase]()

    assert types(table.dismiss(seat)) == ["player_left", "round_dealt"]
    assert [s.starting_cards for s in table.game.seats if not s.left] == [5, 5, 5]
    assert table.dismiss(seat) == []


@pytest.mark.parametrize("phase", ["playing", "paused"])
def test_a_dismissal_that_leaves_two_ends_the_match(phase):
    table = IN_PLAY[phase](seats=3)
    table.dismiss(0)

    assert table.report() == Report({"p0": 3, "p1": 1, "p2": 1}, True, ("p0",), rated=("p0",))


def test_a_dismissal_does_not_start_the_clocks_of_a_paused_game():
    table = paused()
    table.dismiss(0)
    assert (table.view()["paused"], table.round["deadline"]) == (True, None)

    table.referee("resume")
    assert runs_out(table.game) == table.now + 60_000


@pytest.mark.parametrize("phase", [*IN_PLAY, "waiting"])
def test_a_game_that_is_called_off_places_nobody_and_takes_no_more_orders(phase):
    table = HostedTable(came=[0]) if phase == "waiting" else IN_PLAY[phase]()
    table.call_off()

    assert table.game.abandoned_for == "called_off"
    assert table.report() == Report({}, played=False, void=True, stayed=(*table.players,))
    assert table.call_off() == table.dismiss(0) == []


@pytest.mark.parametrize("order", [{"type": "call_off"}, {"type": "dismiss", "player": "p1"}])
def test_only_its_own_tournament_gives_a_game_such_orders(order):
    for table, by, player in [
        (Table(), "tournament", None),
        (HostedTable(), "player", "p0"),
        (HostedTable(), "referee", "referee"),
    ]:
        with refused("forbidden"):
            table.give(order, by, player)


@pytest.mark.parametrize(("places", "left"), [((3, 1, 2), ("p0",)), ((1, 2, 3), ())])
def test_a_referee_excuses_a_leaver_only_by_moving_them_up(places, left):
    table = HostedTable(seats=3)
    table.resign(0)

    report = table.report(Outcome("dispute_1", "amend", places, ()))

    assert (tuple(report.places.values()), report.left) == (places, left)


def test_withdrawing_is_no_way_out_of_a_round_that_is_closing():
    table = HostedTable().close()
    with refused("wrong_phase"):
        table.dismiss(0)

    table.wait_for_clock()
    table.dismiss(0)
    assert (table.game.rounds_completed, table.game.seats[0].left) == (1, True)


def test_a_voided_game_reports_who_had_come_and_stayed():
    table = HostedTable(5, came=[1, 2, 3, 4])
    table.wait_for_clock()
    table.resign(1)
    table.referee("void")

    assert table.report().stayed == ("p2", "p3", "p4")


def test_nobody_referees_the_game_that_they_did_not_come_to():
    table = HostedTable(came=[1, 2, 3])
    table.wait_for_clock()
    with refused("own_game"):
        table.referee("void", referee="p0")
