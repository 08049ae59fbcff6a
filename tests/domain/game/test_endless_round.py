"""T3."""

from domain.game.cards import DECK, POINTS
from tests.domain.table import Table, types


def after_699_draws():
    """Seat 0 is on turn again, and all the cards but hearts-10 are in the hands."""
    table = Table.dealt(
        "hearts-ober bells-9", "leaves-9 leaves-10", "bells-10 bells-king", top="hearts-10"
    )
    for number in range(699):
        table.draw(number % 3)
    assert table.round["number"] == 1
    return table


def test_the_700th_draw_ends_the_round_with_a_count():
    table = after_699_draws()

    _, counted, *_ = table.draw(0)

    assert sum(counted.points) == sum(POINTS[card] for card in DECK) - 10
    assert table.view()["last_round"]["by"] == "count"


def test_the_700th_play_makes_no_closer_and_doubles_nothing():
    table = after_699_draws()

    _, counted, *_ = table.play(0, "hearts-ober", suit="bells")

    assert sum(counted.points) == sum(POINTS[card] for card in DECK) - 10 - 40


def test_a_700th_play_that_closes_waits_like_any_other():
    table = after_699_draws()
    others = table.hand(0) - {"hearts-ober"}

    events = table.play(0, " ".join([*others, "hearts-ober"]))

    assert types(events) == ["cards_played"]
    assert table.round["phase"] == "closing"


def test_a_challenge_does_not_count_towards_the_700():
    table = after_699_draws()

    table.challenge(1, 2)

    assert table.round["number"] == 1
