from itertools import chain

import pytest

from domain.game.cards import DECK
from domain.replay.frames import Side, frame, steps
from tests.domain.game.random_matches import matches
from tests.domain.table import Table, as_json

NAMES = {f"p{seat}": f"p{seat}" for seat in range(5)}


def last_frame(table, player, open_cards=False):
    return as_json(frame(table.game, table.events[-1], b"", Side(player, open_cards), NAMES))


@pytest.fixture
def table():
    table = Table.dealt("hearts-9", "bells-9", "leaves-9", top="hearts-10", stock="fero bells-7")
    table.draw(0)
    return table


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_frame_is_what_that_side_saw_at_the_time(table, seat):
    seen = {"event": table.shown(seat)[-1], "view": table.view(seat), "cards": None}
    assert last_frame(table, f"p{seat}") == seen


def test_open_cards_show_every_hand_the_stock_and_what_was_drawn(table):
    opened = last_frame(table, None, open_cards=True)

    assert list(map(set, opened["cards"]["hands"])) == [table.hand(seat) for seat in range(3)]
    assert (opened["cards"]["stock"][0], opened["cards"]["pile"]) == ("bells-7", ["hearts-10"])
    assert opened["event"] == table.shown(0)[-1]


def test_there_are_no_cards_to_open_before_the_deal():
    assert last_frame(Table(joined=2), "p0", open_cards=True)["cards"] is None


def test_every_open_frame_of_any_match_accounts_for_the_whole_pack():
    for match in matches()[:10]:
        for _, event, game in steps(match.table.events):
            if cards := frame(game, event, b"", Side(None, True), NAMES).cards:
                assert sorted(chain(*cards.hands, cards.stock, cards.pile)) == sorted(DECK)


def test_a_round_runs_from_its_deal_and_the_last_one_holds_the_result():
    table = Table(seats=4)
    table.resign(0)
    table.resign(1)
    assert [number for number, _, _ in steps(table.events)] == [0] * 6 + [1, 1, 2, 2, 2]
