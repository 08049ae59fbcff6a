"""The break (T6), and the wait for the call of a card that one was handed (T7)."""

import pytest

from domain.game.clock import runs_out
from domain.game.commands import Ready
from domain.instants import SECOND
from domain.refusal import TooSoon
from tests.domain.game.positions import empty_handed_table, quiet_table
from tests.domain.table import Table, refused, types


def in_break(seats=3, **settings):
    """Seat 2 was caught and deals again, so seat 0 leads."""
    table = quiet_table(seats, break_seconds=10, **settings)
    table.draw(seats - 1)
    table.challenge(0, seats - 1)
    return table


def held(move):
    with pytest.raises(TooSoon) as too_soon:
        move()
    return too_soon.value


class TestBreak:
    def test_the_first_round_has_none(self):
        assert "break" not in quiet_table(break_seconds=10).round

    def test_the_next_round_is_dealt_but_its_clock_waits(self):
        table = in_break()

        assert (table.round["number"], table.round["deadline"]) == (2, None)
        assert table.round["break"]["seats"] == [0, 1, 2]
        assert runs_out(table.game) == table.now + 10 * SECOND

    def test_it_ends_when_all_are_ready_and_the_turn_then_has_its_whole_time(self):
        table = in_break()
        table.now += 3 * SECOND

        assert [types(table.ready(seat)) for seat in (1, 1, 0, 2, 2)] == [
            ["player_readied"],
            [],
            ["player_readied"],
            ["player_readied", "break_ended"],
            [],
        ]
        assert runs_out(table.game) == table.now + 60 * SECOND

    @pytest.mark.parametrize("turn_seconds", [60, None])
    def test_it_ends_by_itself_and_costs_nobody_a_turn(self, turn_seconds):
        table = in_break(turn_seconds=turn_seconds)

        assert types(table.wait_for_clock()) == ["break_ended"]
        assert table.round["turn"] == 0
        assert (table.round["deadline"] is None) == (turn_seconds is None)

    def test_a_move_is_held_and_says_that_its_player_is_ready(self):
        table = in_break()
        assert held(lambda: table.draw(0)).first == held(lambda: table.draw(1)).first == Ready()
        table.ready(0)
        assert held(lambda: table.draw(0)).first is None

    def test_a_move_that_is_refused_does_not(self):
        table = in_break()
        with refused("not_in_hand"):
            table.play(0, min(table.hand(1)))

    def test_readiness_makes_no_move_stale_and_is_not_carried_into_a_later_break(self):
        table = in_break(seats=4)
        seen = table.game.seq
        for seat in range(4):
            table.ready(seat)
        table.draw(0, after=seen)
        table.resign(3)

        assert table.round["break"]["seats"] == [0, 1, 2]
        with refused("stale"):
            table.send(0, {"type": "ready", "after": seen})

    def test_ready_after_the_last_count_does_nothing(self):
        table = in_break()
        table.resign(2)

        assert table.ready(0) == []

    def test_a_referees_pause_stops_it_and_starts_it_afresh(self):
        table = in_break()
        table.referee("pause")
        assert table.round["break"]["until"] is None
        table.now += 100 * SECOND
        table.referee("resume")

        assert runs_out(table.game) == table.now + 10 * SECOND


class TestHandedCard:
    @staticmethod
    def after_fero(**settings):
        """Seat 0 has been passed a single card, and seat 1 is on turn."""
        hands = "fero hearts-10 hearts-king", "leaves-9 leaves-10", "bells-king"
        table = Table.dealt(*hands, top="hearts-9", **settings)
        table.play(0, "fero")
        return table

    @pytest.mark.parametrize(("pause", "wait"), [(0, 250), (0.1, 250), (1.5, 3000), (3, 6000)])
    def test_the_next_play_waits_twice_the_pause_or_a_quarter_of_a_second(self, pause, wait):
        table = self.after_fero(pause_seconds=pause, turn_seconds=5)
        assert held(lambda: table.play(1, "hearts-10")).until == table.now + wait
        assert runs_out(table.game) >= table.now + wait

        table.now += wait
        assert table.play(1, "hearts-10")[0].missed_calls == (0,)

    def test_the_call_ends_the_wait(self):
        table = self.after_fero()
        table.call(0)

        assert table.play(1, "hearts-10")[0].missed_calls == ()

    def test_nobody_waits_for_their_own_call(self):
        table = Table.dealt(
            "fero hearts-10", "leaves-9 leaves-10", "bells-9 bells-10", top="hearts-9"
        )
        table.play(0, "fero")

        assert types(table.play(1, "hearts-10")) == ["cards_played"]

    def test_nor_for_that_of_someone_who_laid_down_to_one_card(self):
        table = self.after_fero()
        table.call(0)
        table.play(1, "hearts-10")

        assert table.play(2, "leaves-10")[0].missed_calls == (1,)

    def test_a_card_drawn_for_a_false_challenge_is_waited_for_too(self):
        table = empty_handed_table(rules={"false_challenge": "draw"})
        table.draw(0)
        table.play(0, "acorns-king")
        table.challenge(0, 2)

        assert held(lambda: table.play(1, "leaves-king")).until == table.now + 250

    def test_version_1_does_not_wait(self):
        assert self.after_fero(version=1).play(1, "hearts-10")[0].missed_calls == (0,)
