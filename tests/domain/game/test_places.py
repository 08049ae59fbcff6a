"""Ties in the result (M2), and who then buys the beer (M4)."""

from tests.domain.table import Table


def result_of_closing(ober, *hands):
    table = Table.dealt(ober, *hands, top="hearts-9")
    table.play(0, ober)
    table.wait_for_clock()
    return table.view()["result"]


def test_equal_starting_cards_rank_by_fewer_points():
    result = result_of_closing("bells-ober", "leaves-king", "hearts-8", "leaves-unter")

    assert result["places"] == [1, 3, 4, 2]


def test_players_level_in_everything_share_the_better_place_and_the_lower_seat_drinks():
    result = result_of_closing("bells-ober", "hearts-8", "fero")

    assert result["places"] == [1, 3, 1]
    assert result["beers"] == [{"from": 1, "to": 0}]


def test_of_two_who_share_the_last_place_the_higher_seat_buys():
    result = result_of_closing("bells-ober", "leaves-10", "bells-10")

    assert result["places"] == [1, 2, 2]
    assert result["beers"] == [{"from": 2, "to": 0}]


def test_a_player_who_is_out_ranks_last_whatever_they_were_dealt():
    result = result_of_closing("hearts-ober", "hearts-8 leaves-10", "bells-10")

    assert result["places"] == [1, 3, 2]


def test_a_round_lost_by_a_challenge_adds_no_points():
    table = Table.dealt("bells-king", "hearts-8", "leaves-unter", top="hearts-9")
    table.play(0, "bells-king")

    table.challenge(1, 0)

    assert table.view()["result"]["places"] == [3, 1, 1]
