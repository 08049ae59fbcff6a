"""D1."""

from domain.game.cards import RANK, RANKS
from tests.domain.table import Table, types


def cut_of(table):
    return next(event for event in table.shown() if event["type"] == "cards_cut")


def highest(cut):
    best = max(RANKS.index(RANK[each["card"]]) for each in cut)
    return [each["seat"] for each in cut if RANK[each["card"]] == RANKS[best]]


def test_everyone_cuts_and_those_who_tie_for_highest_cut_again_until_one_deals():
    tables = [Table(seats=5, seed=seed) for seed in range(60)]
    assert any(len(cut_of(table)["cuts"]) > 1 for table in tables)

    for table in tables:
        cutting = [0, 1, 2, 3, 4]
        for cut in cut_of(table)["cuts"]:
            assert len(cutting) > 1
            assert [each["seat"] for each in cut] == cutting
            cutting = highest(cut)
        assert cutting == [table.round["dealer"]]


def test_any_card_but_fero_may_be_cut():
    first_cuts = [cut_of(Table(seats=5, seed=seed))["cuts"][0] for seed in range(60)]

    cards = {each["card"] for cut in first_cuts for each in cut}

    assert len(cards) == 32
    assert "fero" not in cards


def test_a_practice_game_that_names_its_dealer_has_no_cut():
    table = Table(practice={"dealer": 1})

    assert "cards_cut" not in types(table.events)
    assert (table.round["dealer"], table.round["turn"]) == (1, 2)
