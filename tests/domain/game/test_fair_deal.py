"""Commit and reveal (D8)."""

import pytest

from domain.game.clock import runs_out
from domain.instants import SECOND
from tests.domain.game.hosted import HostedTable
from tests.domain.table import Table, refused, secret, types

DEALT = ["cards_cut", "round_dealt"]


def committed(*seats, joined=3, table=None):
    table = table or Table(joined=0)
    for seat in range(joined):
        table.join(seat, entropy_hash=secret(seat)[1] if seat in seats else None)
    return table


def reveal(table, seat):
    return types(table.reveal(seat, secret(seat)[0]))


def test_with_no_hash_the_deal_comes_at_once():
    assert types(committed().events)[-3:] == ["player_joined", *DEALT]


def test_the_deal_comes_with_the_last_reveal():
    table = committed(0, 2)
    assert (table.view()["status"], table.view()["reveal"]["seats"]) == ("waiting", [0, 2])

    assert reveal(table, 2) == ["entropy_revealed"]
    assert table.view()["reveal"]["seats"] == [0]
    assert reveal(table, 0) == ["entropy_revealed", *DEALT]
    assert "reveal" not in table.view()


def test_after_ten_seconds_it_goes_ahead_without_what_was_withheld():
    table, only_seat_0 = committed(0, 2), committed(0)
    reveal(table, 0)
    reveal(only_seat_0, 0)
    assert runs_out(table.game) == table.now + 10 * SECOND

    withheld, *_ = table.wait_for_clock()

    assert withheld.seats == (2,)
    assert table.game.round.hands == only_seat_0.game.round.hands
    with refused("wrong_phase"):
        reveal(table, 2)


def test_an_early_or_wrong_reveal_is_refused():
    with refused("wrong_phase"):
        reveal(committed(0, joined=2), 0)
    with refused("bad_entropy"):
        committed(0, 1).reveal(0, secret(1)[0])
    with refused("bad_entropy"):
        reveal(committed(0), 1)


def test_a_repeated_reveal_or_join_changes_nothing_even_after_the_deal():
    table = committed(0, 1)
    for seat in (0, 1):
        assert table.join(seat, entropy_hash=secret("other")[1]) == []
        reveal(table, seat)
        assert reveal(table, seat) == []


def test_no_seat_changes_hands_once_entropy_is_awaited():
    table, hosted = committed(0), committed(0, joined=4, table=HostedTable(came=[]))
    for change in (
        lambda: table.leave(2),
        lambda: table.join(3),
        lambda: table.give({"type": "dismiss", "player": "p2"}, "clock"),
        lambda: hosted.dismiss(2),
    ):
        with refused("wrong_phase"):
            change()


def test_a_hash_leaves_with_its_player():
    table = committed(1, joined=2)
    table.leave(1)
    table.join(1)

    assert types(table.join(2))[-2:] == DEALT


def test_a_tournament_table_asks_for_entropy_when_its_check_in_closes():
    table = committed(0, table=HostedTable(came=[]))

    assert types(table.wait_for_clock()) == ["seats_released", "entropy_awaited"]
    assert table.view()["tournament"]["check_in_until"] is None
    assert reveal(table, 0)[1:] == DEALT


@pytest.mark.parametrize("version", [1, 2])
def test_only_version_1_takes_open_entropy(version):
    table = Table(joined=0, version=version)
    if version == 1:
        assert table.join(0, entropy="ab")[0].entropy == "ab"
    else:
        with refused("bad_entropy"):
            table.join(0, entropy="ab")
