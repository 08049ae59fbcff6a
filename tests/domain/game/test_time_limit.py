"""T5."""

from domain.cause import Cause
from domain.game.clock import runs_out
from domain.game.commands import Draw, Resign
from domain.game.evolve import fold
from domain.game.outages import decide_after, give_back
from domain.instants import MINUTE
from tests.domain.game.hosted import OVERTIME, TIME_LIMIT, HostedTable
from tests.domain.table import refused, types


def limited(**settings):
    """With no turn clock, so that only the limit runs out."""
    return HostedTable(ends_at=TIME_LIMIT, turn_seconds=None, **settings)


def test_a_deal_that_ends_before_the_limit_is_followed_by_another():
    table = limited()
    table.now = TIME_LIMIT - 1

    assert table.finish_deal().round["number"] == 2


def test_after_the_limit_the_deal_is_the_last_and_cards_left_rank_before_points():
    for seed in range(5):
        table = limited(seed=seed).finish_deal()
        table.now = TIME_LIMIT
        game = table.finish_deal().game

        merits = [(-seat.starting_cards, seat.points) for seat in game.seats]
        assert game.result.places == tuple(sorted(merits).index(merit) + 1 for merit in merits)


def test_a_deal_that_drags_ten_minutes_more_is_counted_with_no_closer():
    table = limited()
    table.now = TIME_LIMIT + OVERTIME - 1
    with refused("wrong_phase"):
        table.time_out()

    assert types(table.wait_for_clock()) == ["round_counted", "game_finished"]
    assert table.now == TIME_LIMIT + OVERTIME
    points = table.game.last_round.points
    assert table.game.result.places[points.index(max(points))] == 4


def test_the_turn_clock_goes_on_in_overtime_but_cannot_outlast_it():
    table = HostedTable(ends_at=TIME_LIMIT, turn_seconds=33 * 60)

    assert "round_counted" not in types(table.wait_for_clock())
    assert TIME_LIMIT < table.now < runs_out(table.game) == TIME_LIMIT + OVERTIME


def test_a_deal_closed_at_the_end_of_overtime_keeps_its_time_for_challenges():
    table = limited()
    table.now = TIME_LIMIT + OVERTIME - 1
    table.close()

    assert runs_out(table.game) == table.now + 5000
    assert types(table.wait_for_clock()) == ["round_counted", "game_finished"]


def test_overtime_waits_for_a_referee_and_then_starts_afresh():
    table = limited()
    table.now = TIME_LIMIT
    table.referee("pause")
    table.now = TIME_LIMIT + 2 * OVERTIME
    with refused("wrong_phase"):
        table.time_out()

    table.referee("resume")
    assert runs_out(table.game) == table.now + OVERTIME


def test_leaving_after_the_limit_ends_the_match_with_the_leaver_last():
    table = limited()
    table.now = TIME_LIMIT
    table.resign(1)

    assert table.game.result.places == (1, 4, 1, 1)


def test_a_referees_pause_is_added_to_the_limit_even_if_it_outlasts_it():
    table = limited()
    table.now = TIME_LIMIT - MINUTE
    table.referee("pause")
    table.now = TIME_LIMIT + 4 * MINUTE
    table.dismiss(3)
    table.referee("resume")

    assert table.game.ends_at == table.now + MINUTE
    assert table.finish_deal().game.status == "playing"


def outage(minutes_before_limit, minutes):
    began = TIME_LIMIT - minutes_before_limit * MINUTE
    return began, began + minutes * MINUTE


def test_an_outage_is_added_before_the_command_that_would_have_ended_the_match():
    table = limited()
    now = TIME_LIMIT + 4 * MINUTE

    events = decide_after([outage(1, 5)], table.game, Cause(Resign(), "player", now, "p1"), now)

    assert types(events) == ["time_added", "player_left", "round_dealt"]
    assert fold(events, table.game).ends_at == now + MINUTE


def test_each_outage_is_added_once_and_only_from_the_tables_creation():
    table = limited()
    outages = [(0, table.now + MINUTE), outage(20, 2)]
    game = fold(give_back(outages, table.game, TIME_LIMIT - 15 * MINUTE), table.game)
    assert game.ends_at == TIME_LIMIT + 3 * MINUTE
    assert give_back(outages, game, TIME_LIMIT) == []

    game = fold(give_back([*outages, outage(10, 4)], game, TIME_LIMIT), game)
    assert game.ends_at == TIME_LIMIT + 7 * MINUTE


def test_an_outage_within_a_referees_pause_is_not_added_twice():
    table = limited()
    table.now = TIME_LIMIT - 10 * MINUTE
    table.referee("pause")
    table.now += 5 * MINUTE
    assert give_back([outage(9, 2)], table.game, table.now) == []

    table.referee("resume")
    assert give_back([outage(9, 2)], table.game, table.now) == []
    assert table.game.ends_at == TIME_LIMIT + 5 * MINUTE


def test_an_outage_after_the_limit_lengthens_overtime_but_brings_no_further_deal():
    table = limited()
    now = TIME_LIMIT + 21 * MINUTE
    game = fold(give_back([outage(-1, 20)], table.game, now), table.game)

    assert game.time_is_up(now)
    assert runs_out(game) == now + OVERTIME - MINUTE


def test_added_time_does_not_pass_for_an_event_that_a_player_claims_to_have_seen():
    table = limited()
    draw = Cause(Draw(after=table.game.seq + 1), "player", TIME_LIMIT, "p0")

    with refused("stale"):
        decide_after([outage(9, 2)], table.game, draw, TIME_LIMIT)
