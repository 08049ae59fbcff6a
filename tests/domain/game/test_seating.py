"""Filling a table, and sitting down again for a rematch (M3)."""

from tests.domain.table import Table, refused, types


def seated(table, field="player"):
    return [getattr(seat, field) for seat in table.game.seats]


def finished_table():
    """Seat 1, on its last starting card, has lost two: 116 points under the red ober."""
    table = Table.dealt(
        "hearts-10 hearts-ober", "hearts-8", "bells-10", top="hearts-9", stock="leaves-8 fero"
    )
    table.play(0, "hearts-10", call=True)
    table.draw(1)
    table.draw(2)
    table.play(0, "hearts-ober")
    table.wait_for_clock()
    return table


def test_seats_fill_in_order_and_the_last_player_starts_the_match():
    table = Table(joined=1)
    table.join(7)
    assert (table.view()["status"], table.round) == ("waiting", None)

    events = table.join(4)

    assert types(events) == ["player_joined", "cards_cut", "round_dealt"]
    assert seated(table) == ["p0", "p7", "p4"]
    assert [len(table.hand(seat)) for seat in range(3)] == [5, 5, 5]


def test_joining_twice_takes_one_seat():
    table = Table(joined=2)

    assert table.join(1) == []


def test_those_behind_a_player_who_leaves_move_up():
    table = Table(seats=4, joined=3)

    table.leave(1)

    assert seated(table) == ["p0", "p2"]


def test_practice_starting_cards_stay_with_the_seat():
    table = Table(joined=2, practice={"starting_cards": [1, 2, 3]})

    table.leave(0)

    assert (seated(table), seated(table, "starting_cards")) == (["p1"], [1])


def test_a_table_that_everyone_has_left_is_abandoned():
    table = Table(joined=1)
    table.send(0, {"type": "add_bots", "count": 1})

    table.leave(0)

    assert table.view()["status"] == "abandoned"
    with refused("wrong_phase"):
        table.join(1)


def test_the_seats_are_fixed_once_the_match_has_begun():
    table = Table()

    with refused("wrong_phase"):
        table.join(3)
    with refused("wrong_phase"):
        table.leave(0)


def test_someone_without_a_seat_can_only_watch():
    with refused("not_seated"):
        Table().draw(3)


def test_bots_fill_the_empty_seats():
    table = Table(seats=4, joined=2)

    table.send(0, {"type": "add_bots"})

    assert [seat["bot"] for seat in table.view()["seats"]] == [False, False, True, True]
    assert table.view()["status"] == "playing"


def test_only_the_host_adds_bots_and_no_more_than_there_is_room_for():
    table = Table(joined=2)

    with refused("not_host"):
        table.send(1, {"type": "add_bots"})
    with refused("table_full"):
        table.send(0, {"type": "add_bots", "count": 2})


def test_a_rematch_keeps_the_seats_and_the_carry_whoever_asks_first():
    table = finished_table().rematch()
    table.join(2)
    table.join(0)
    assert table.view()["status"] == "waiting"

    table.join(1)

    assert seated(table) == ["p0", "p1", "p2"]
    assert [len(table.hand(seat)) for seat in range(3)] == [5, 4, 5]


def test_a_rematch_has_no_seat_for_a_stranger():
    table = finished_table().rematch()

    with refused("table_full"):
        table.join(3)


def test_a_player_who_backs_out_of_a_rematch_keeps_the_reservation():
    table = finished_table().rematch()
    table.join(0)
    table.join(1)

    table.leave(0)

    assert seated(table) == ["p0", "p1", "p2"]
    assert seated(table, "ready") == [False, True, False]


def test_the_rematch_of_a_practice_game_is_practice_but_is_cut_and_shuffled():
    table = finished_table().rematch()

    for seat in range(3):
        table.join(seat)

    assert table.view()["practice"]
    assert "cards_cut" in types(table.events)
    assert table.game.settings.practice.decks == ()


def test_bots_are_always_ready_for_a_rematch():
    first = Table(joined=1)
    first.send(0, {"type": "add_bots"})
    first.resign(0)
    table = first.rematch()

    table.join(0)

    assert table.view()["status"] == "playing"


def test_there_is_no_rematch_before_the_end():
    with refused("wrong_phase"):
        Table().rematch()
