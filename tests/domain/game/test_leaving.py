"""Leaving a match that has begun (T2)."""

from domain.game.cards import DECK
from tests.domain.game.positions import closing_table, quiet_table
from tests.domain.table import Table, refused, types


def doze(table, laps):
    """Seat 0 lets the clock take its turns, while the others draw."""
    for _ in range(laps):
        table.wait_for_clock()
        for seat in range(1, len(table.game.seats)):
            table.draw(seat)


def test_the_third_time_out_in_a_row_is_leaving():
    table = quiet_table()
    doze(table, laps=2)

    events = table.wait_for_clock()

    assert types(events) == ["player_left", "game_finished"]
    assert table.shown()[-2]["timeout"]
    assert table.view()["result"]["places"][0] == 3


def test_a_turn_taken_in_person_forgives_the_time_outs():
    table = quiet_table()
    doze(table, laps=2)
    for seat in range(3):
        table.draw(seat)

    doze(table, laps=2)

    assert table.view()["status"] == "playing"


def test_a_challenge_is_no_turn_and_forgives_nothing():
    table = quiet_table()
    doze(table, laps=2)
    table.challenge(0, 1)

    assert "player_left" in types(table.wait_for_clock())


def test_the_round_is_dropped_and_the_same_dealer_deals_to_those_who_remain():
    table = quiet_table(seats=4)

    table.resign(0)

    view = table.view()
    assert view["last_round"] == {"by": "leave", "fault": None, "points": None, "lost": [0] * 4}
    assert (table.round["number"], table.round["dealer"], table.round["turn"]) == (2, 3, 1)
    assert [seat["cards"] for seat in view["seats"]] == [0, 3, 3, 3]
    assert [seat["starting_cards"] for seat in view["seats"]] == [0, 3, 3, 3]


def test_a_dealer_who_leaves_hands_the_deal_on_clockwise():
    table = quiet_table(seats=4)

    table.resign(3)

    assert table.round["dealer"] == 0


def test_fero_passes_the_hands_over_an_empty_seat():
    fero_first = DECK[::-1]
    practice = {"dealer": 3, "starting_cards": [2, 2, 2, 2], "decks": [DECK, fero_first]}
    table = Table(seats=4, practice=practice)
    table.resign(2)
    passed = table.hand(1)

    table.play(0, "fero")

    assert (table.hand(2), table.hand(3)) == (set(), passed)


def test_each_leaver_takes_the_lowest_place_that_is_free():
    table = Table(seats=5)

    for seat in (1, 4, 0):
        table.resign(seat)

    assert table.view()["result"]["places"] == [3, 5, 1, 1, 4]


def test_nobody_can_resign_to_escape_a_count():
    table = closing_table()

    with refused("wrong_phase"):
        table.resign(2)


def test_a_draw_in_person_ends_a_run_of_time_outs_even_if_the_turn_is_taken_away():
    table = Table.dealt(
        "bells-9",
        "leaves-9 leaves-10",
        "acorns-10",
        top="hearts-9",
        stock="bells-10 hearts-10 hearts-king bells-king",
    )
    table.wait_for_clock()
    table.draw(1)
    table.draw(2)
    table.wait_for_clock()
    table.play(0, "bells-9 bells-10 bells-king")
    table.draw(1)
    table.draw(2)
    table.draw(0)
    table.play(1, "leaves-9")
    table.draw(2)

    table.wait_for_clock()

    assert not table.view()["seats"][0]["left"]
