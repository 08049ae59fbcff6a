"""Worked cases of H1 to H6, each beside what happens without the option."""

import pytest

from tests.domain.game.positions import (
    closing_table,
    empty_handed_table,
    quiet_table,
    thin_stock_table,
)
from tests.domain.table import Table, refused, types

STACK, DRAW = {"stops_stack": True}, {"false_challenge": "draw"}
OTHERS = "leaves-9 leaves-10", "bells-9 bells-10"


def starting_cards(table):
    return [seat["starting_cards"] for seat in table.view()["seats"]]


def close(table, seat, card):
    table.play(seat, card)
    for other in table.game.remaining():
        if other != seat:
            table.accept(other)


class TestStartingCards:
    @pytest.mark.parametrize(("cards", "rychlik"), [(3, False), (4, True), (6, True)])
    def test_everyone_is_dealt_that_many(self, cards, rychlik):
        view = Table(seats=5, rules={"starting_cards": cards}).view(0)

        assert {(seat["starting_cards"], seat["cards"]) for seat in view["seats"]} == {
            (cards, cards)
        }
        assert view["you"]["rychlik"] == rychlik

    @pytest.mark.parametrize(("cards", "carried"), [(3, [3, 2, 3]), (6, [6, 5, 6])])
    def test_the_carry_counts_down_from_it(self, cards, carried):
        hands = "hearts-9 hearts-ober", "hearts-8", "bells-9"
        table = Table.dealt(*hands, top="hearts-10", rules={"starting_cards": cards})
        table.play(0, "hearts-9", call=True)
        table.draw(1)
        table.draw(2)
        close(table, 0, "hearts-ober")

        assert table.view()["result"]["next_starting_cards"] == carried
        assert starting_cards(table.rematch()) == carried


class TestRounds:
    @pytest.mark.parametrize(
        ("rounds", "status"), [(None, "playing"), (2, "playing"), (1, "finished")]
    )
    def test_that_deal_is_the_last(self, rounds, status):
        table = closing_table(rules={"rounds": rounds})
        table.wait_for_clock()

        assert table.view()["status"] == status

    def test_places_go_by_the_starting_cards_left(self):
        table = quiet_table(rules={"rounds": 1})
        table.play(0, "hearts-9")
        table.play(1, "leaves-king")
        table.challenge(2, 1)

        assert table.view()["result"]["places"] == [1, 3, 1]

    def test_a_round_that_is_thrown_in_counts(self):
        assert types(quiet_table(seats=4, rules={"rounds": 1}).resign(1))[-1] == "game_finished"


class TestEightAnswersEight:
    @staticmethod
    def stopped(**settings):
        table = Table.dealt(
            "hearts-8 hearts-9", "bells-8 bells-ace", OTHERS[0], top="hearts-10", **settings
        )
        table.play(0, "hearts-8", call=True)
        return table

    def test_the_stop_is_passed_on(self):
        table = self.stopped(rules={"eight_answers_eight": True})
        assert table.view(1)["you"]["legal"]["cards"] == ["bells-8"]
        table.play(1, "bells-8", call=True)

        assert table.challenge(2, 1) is None
        assert (table.round["turn"], table.round["penalty"]) == (2, {"rank": "8", "cards": 0})

    def test_without_it_that_is_a_fault(self):
        table = self.stopped()
        table.play(1, "bells-8", call=True)

        assert table.challenge(2, 1) == "ignored_penalty"

    def test_a_strict_table_says_that_an_eight_would_do(self):
        table = self.stopped(mode="strict", rules={"eight_answers_eight": True})

        with refused("ignored_penalty") as refusal:
            table.play(1, "bells-ace")
        assert refusal.value.params == {"reason": "eight_answers"}


class TestStopsStack:
    @staticmethod
    def with_aces(rules=STACK):
        return Table.dealt(
            "hearts-ace bells-ace acorns-ace hearts-9 hearts-king",
            "leaves-ace leaves-9 leaves-10",
            "leaves-king bells-9 bells-10",
            "acorns-7 acorns-10 acorns-king",
            top="hearts-10",
            rules=rules,
        )

    @staticmethod
    def stands(table):
        """Everyone who is stopped stands. Returns their seats."""
        stood = []
        while table.round["penalty"]:
            stood.append(table.round["turn"])
            table.stand(stood[-1])
        return stood

    @pytest.mark.parametrize(("rules", "stopped"), [(STACK, [1, 2]), ({}, [1])])
    def test_a_rychlik_stops_a_player_for_each_card(self, rules, stopped):
        table = self.with_aces(rules)
        table.play(0, "hearts-ace bells-ace")

        assert self.stands(table) == stopped

    @pytest.mark.parametrize(("rules", "stopped"), [(STACK, [2, 3]), ({}, [2])])
    def test_an_answer_adds_to_the_stops(self, rules, stopped):
        table = self.with_aces(rules)
        table.play(0, "hearts-ace")
        table.play(1, "leaves-ace")

        assert self.stands(table) == stopped

    def test_they_can_come_round_to_whoever_laid_them(self):
        table = self.with_aces()
        table.play(0, "hearts-ace bells-ace acorns-ace")
        table.play(1, "leaves-ace")

        assert table.round["penalty"] == {"rank": "ace", "cards": 0, "more_stops": 3}
        assert self.stands(table) == [2, 3, 0, 1]

    def test_the_green_king_clears_all_that_are_left(self):
        table = self.with_aces()
        table.play(0, "hearts-ace bells-ace acorns-ace")
        table.stand(1)
        table.play(2, "leaves-king")

        assert (table.round["turn"], table.round["penalty"]) == (3, None)

    def test_a_wrong_draw_or_a_time_out_uses_up_one_and_a_draw_out_of_turn_none(self):
        table = self.with_aces()
        table.play(0, "hearts-ace bells-ace acorns-ace")
        table.draw(3)
        table.draw(1)
        table.wait_for_clock()

        assert self.stands(table) == [3]


class TestFalseChallenge:
    @pytest.mark.parametrize(("rules", "held"), [(DRAW, 4), ({}, 3)])
    def test_the_challenger_draws_a_card(self, rules, held):
        table = quiet_table(rules=rules)
        before = table.round

        assert table.challenge(0, 1) is None
        assert len(table.hand(0)) == held
        assert table.round == before | {"stock": before["stock"] + 3 - held}

    def test_only_the_challenger_sees_the_card(self):
        table = quiet_table(rules=DRAW, stock="acorns-7")
        table.challenge(1, 0)

        assert [table.shown(seat)[-1].get("cards") for seat in (1, 0, None)] == [
            ["acorns-7"],
            None,
            None,
        ]
        assert table.shown()[-1]["for_challenge"]

    def test_the_draw_plays_no_fault_out_and_makes_no_move_stale(self):
        table = quiet_table(rules=DRAW)
        table.play(2, "bells-king")
        seen = table.game.seq
        table.challenge(0, 1)

        assert table.game.round.changed_seq == seen
        with refused("already_challenged"):
            table.challenge(0, 1)
        assert table.challenge(0, 2) == "out_of_turn"

    def test_it_is_no_shelter_from_sevens(self):
        table = Table.dealt("hearts-7 hearts-9 hearts-king", *OTHERS, top="hearts-10", rules=DRAW)
        table.play(0, "hearts-7")
        table.challenge(1, 0)
        table.draw(1)

        assert len(table.hand(1)) == 2 + 1 + 2

    def test_while_the_round_closes_the_card_is_counted(self):
        table = closing_table(rules=DRAW, stock="hearts-8")
        table.challenge(1, 0)
        table.wait_for_clock()

        assert table.view()["last_round"]["points"] == [0, 19 + 50, 21]

    def test_someone_who_was_deciding_has_an_ordinary_turn(self):
        table = empty_handed_table(rules=DRAW)
        table.draw(0)
        table.challenge(0, 1)

        assert (table.round["turn"], table.round["deciding"]) == (0, False)
        assert table.view(0)["you"]["legal"]["draw"]

    def test_the_pile_is_shuffled_for_it_and_with_no_card_left_it_is_free(self):
        table = thin_stock_table(rules=DRAW)
        table.challenge(1, 0)
        table.challenge(2, 0)
        assert types(table.send(0, {"type": "challenge", "seat": 1})) == ["challenge_made"]

        table.play(0, "hearts-9")
        assert types(table.send(1, {"type": "challenge", "seat": 2})) == [
            "challenge_made",
            "pile_shuffled",
            "cards_drawn",
        ]


@pytest.mark.parametrize(
    ("ranking", "places"), [("at_deal", [3, 1, 4, 2]), ("after_loss", [2, 3, 4, 1])]
)
def test_ranking_goes_by_the_cards_at_the_deal_or_after_the_loss(ranking, places):
    """Seats 1 and 2 tie on 52, doubled, and lose four each: 5 becomes 1, and 4 becomes 0."""
    table = Table.dealt(
        "hearts-9 hearts-ober",
        "leaves-ober leaves-ace leaves-10 acorns-10 leaves-9",
        "bells-ober bells-ace bells-10 hearts-10",
        "acorns-unter acorns-king hearts-king",
        top="bells-9",
        stock="bells-unter leaves-unter hearts-unter",
        rules={"ranking": ranking},
    )
    table.play(0, "hearts-9", call=True)
    table.play(1, "leaves-9")
    table.draw(2)
    table.draw(3)
    table.draw(1)
    close(table, 0, "hearts-ober")

    assert starting_cards(table) == [2, 1, 0, 3]
    assert table.view()["result"]["places"] == places
