"""What viewers are told of why a round and a match ended as they did."""

import pytest

from tests.domain.game.positions import quiet_table
from tests.domain.game.test_leaving import doze
from tests.domain.table import Table


def counted(*hands, closing="bells-ober", **settings):
    """Seat 0 closes with its only card. Each seat's starting cards are as many as it holds."""
    table = Table.dealt(closing, *hands, top="hearts-9", **settings)
    table.play(0, closing)
    table.wait_for_clock()
    return table


def shown(table, type_):
    return next(event for event in table.shown() if event["type"] == type_)


def grounds(table):
    return [seat["ground"] for seat in table.view()["placing"]["seats"]]


def test_a_count_shows_its_working_and_the_scores():
    table = counted("leaves-10 bells-10 bells-ace", "hearts-8 leaves-king", closing="hearts-ober")

    event = shown(table, "round_counted")

    assert event["scores"] == {"before": [1, 3, 2], "after": [1, 3, 0]}
    assert event["working"] == {
        "cause": "closed",
        "closer": 0,
        "values": [[], [10, 10, 11], [50, 2]],
        "sums": [0, 31, 52],
        "doubled": True,
        "points": [0, 62, 104],
        "losers": [2],
        "ground": "most_points",
        "points_per_card": 100,
        "cost": 2,
        "twice": False,
        "lost": [0, 0, 2],
    }


@pytest.mark.parametrize(
    ("other", "ground", "lost"),
    [("bells-9 bells-unter", "most_cards", [0, 0, 1]), ("bells-10", "tied", [0, 2, 2])],
)
def test_a_count_says_how_a_tie_was_settled(other, ground, lost):
    working = shown(counted("leaves-10", other, closing="hearts-ober"), "round_counted")["working"]

    assert (working["ground"], working["lost"]) == (ground, lost)


def test_each_upheld_challenge_keeps_its_own_scores():
    table = quiet_table()
    table.challenge(0, 1)
    for _ in range(2):
        table.draw(2)
        table.challenge(0, 2)

    scores = [e.get("scores") for e in table.shown() if e["type"] == "challenge_made"]

    assert scores == [
        None,
        {"before": [3, 3, 3], "after": [3, 3, 2]},
        {"before": [3, 3, 2], "after": [3, 3, 1]},
    ]


@pytest.mark.parametrize(
    ("rules", "ranking", "places", "why"),
    [
        ({}, "at_deal", [2, 4, 3, 1], ["points", "out", "points", "cards"]),
        ({"rounds": 1}, "after_loss", [2, 4, 3, 1], ["points", "cards", "points", "cards"]),
    ],
)
def test_each_place_has_its_ground(rules, ranking, places, why):
    table = counted("hearts-8", "bells-9", "leaves-7 leaves-9", rules=rules)

    view = table.view()

    assert (view["placing"]["ended"], view["placing"]["ranking"]) == ("out", ranking)
    assert (view["result"]["places"], grounds(table)) == (places, why)
    assert view["placing"]["seats"][2] == {"ground": "points", "cards": 1, "points": 9}


def test_a_limit_of_rounds_ends_the_match():
    table = counted("hearts-8 bells-7", "bells-9 leaves-9", rules={"rounds": 1})

    assert table.view()["placing"]["ended"] == "rounds"


def test_leavers_know_their_place_and_their_beer_at_once():
    table = quiet_table(seats=4)

    table.resign(1)
    departure = table.view()["seats"][1]["departure"]
    table.resign(2)

    assert departure == {"reason": "resigned", "place": 4, "buys_for": 1}
    assert table.view()["seats"][2]["departure"]["buys_for"] is None
    assert table.view()["placing"]["ended"] == "too_few"
    assert grounds(table) == ["shared", "left", "left", "shared"]


def test_the_time_outs_that_are_left_are_counted_down():
    table, left = quiet_table(), []
    for _ in range(2):
        doze(table, laps=1)
        left.append(table.view(0)["you"]["timeouts_left"])

    table.wait_for_clock()

    assert left == [2, 1]
    assert "timeouts_left" not in table.view(1)["you"]
    assert table.view()["seats"][0]["departure"]["reason"] == "timeout"
