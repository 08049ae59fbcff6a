"""The stock running out (P7), and draws that are faults (F3)."""

from tests.domain.game.positions import empty_handed_table, quiet_table, thin_stock_table
from tests.domain.table import Table, refused, types


def test_the_pile_is_not_shuffled_until_a_card_is_needed():
    table = thin_stock_table()
    table.play(0, "hearts-7")

    assert types(table.draw(1)) == ["cards_drawn"]
    assert table.round["stock"] == 0


def test_the_pile_but_its_top_card_becomes_the_new_stock():
    table = thin_stock_table()
    table.play(0, "hearts-9 leaves-9")
    table.draw(1)
    table.draw(2)

    shuffled, drawn = table.draw(0)

    assert set(shuffled.cards) == {"hearts-10", "hearts-9"}
    assert drawn.cards == shuffled.cards[:1]
    assert (table.round["top"], table.round["stock"]) == ("leaves-9", 1)


def test_sevens_take_the_old_stock_first_and_then_what_there_is():
    table = thin_stock_table()
    table.play(0, "hearts-7 leaves-7")
    table.play(1, "acorns-7")
    assert table.round["penalty"] == {"rank": "7", "cards": 6}

    _, drawn = table.draw(2)

    assert drawn.cards[:2] == ("bells-king", "bells-ace")
    assert set(drawn.cards[2:]) == {"hearts-10", "hearts-7", "leaves-7"}
    assert (table.round["turn"], table.round["penalty"]) == (0, None)


def test_a_draw_that_finds_nothing_still_ends_the_turn():
    table = thin_stock_table()
    table.draw(0)
    table.draw(1)

    [drawn] = table.draw(2)

    assert (drawn.cards, table.round["turn"]) == ((), 0)


def test_nothing_cannot_be_drawn_out_of_turn():
    table = thin_stock_table()
    table.draw(0)
    table.draw(1)

    with refused("nothing_to_draw"):
        table.draw(0)


def test_a_strict_table_names_the_fault_before_the_empty_stock():
    table = thin_stock_table(mode="strict")
    table.draw(0)
    table.draw(1)

    with refused("out_of_turn"):
        table.draw(0)


def test_drawing_when_stopped_takes_one_card_and_clears_the_stop():
    table = Table.dealt("hearts-9", "leaves-9", "bells-9", top="hearts-ace", stock="bells-7")

    table.draw(0)

    assert table.hand(0) == {"hearts-9", "bells-7"}
    assert (table.round["turn"], table.round["penalty"]) == (1, None)
    assert table.challenge(1, 0) == "ignored_penalty"


def test_drawing_out_of_turn_takes_one_card_and_leaves_the_sevens_pending():
    table = Table.dealt("hearts-9", "leaves-9", "bells-9", top="hearts-7", stock="bells-7")

    table.draw(2)

    assert table.hand(2) == {"bells-9", "bells-7"}
    assert (table.round["turn"], table.round["penalty"]) == (0, {"rank": "7", "cards": 2})
    assert table.challenge(0, 2) == "out_of_turn"


def test_drawing_again_while_deciding_ends_the_turn():
    table = empty_handed_table()
    table.draw(0)

    table.draw(0)

    assert len(table.hand(0)) == 2
    assert (table.round["turn"], table.round["deciding"]) == (1, False)
    assert table.challenge(1, 0) == "drew_twice"


def test_drawing_over_a_deciding_player_leaves_them_deciding():
    table = empty_handed_table()
    table.draw(0)

    table.draw(1)

    assert (table.round["turn"], table.round["deciding"]) == (0, True)
    assert table.challenge(0, 1) == "did_not_wait"


def test_a_faulty_draw_is_played_out_like_any_other_fault():
    table = quiet_table()
    table.draw(2)

    table.draw(0)

    assert table.challenge(1, 2) is None
