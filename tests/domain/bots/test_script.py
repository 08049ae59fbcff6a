"""House bots take the turns that a practice game's script gives them."""

import msgspec
import pytest

from domain.bots.house import next_bot_action
from domain.game.settings import Practice
from tests.domain.bots.test_house import let_bot_act
from tests.domain.table import Table, as_json, types
from tests.support.positions import position

HANDS = "hearts-10 hearts-ace hearts-7", "hearts-king bells-unter", "bells-10 bells-9 bells-king"


def scripted(*turns, hands=HANDS, level="regular", **settings):
    """A person in seat 0 leads, on hearts-9. A turn is seat 1's in round 1, unless it says."""
    script = [{"round": 1, "seat": 1, "on": "hearts-10", **turn} for turn in turns]
    practice = position(*hands, top="hearts-9") | {"script": script}
    table = Table(practice=practice, joined=1, **settings)
    table.send(0, {"type": "add_bots", "level": level})
    return table


def test_a_bot_lays_what_it_is_told_to_and_names_what_it_is_told_to():
    table = scripted({"cards": ["bells-unter"], "rank": "7"})
    table.play(0, "hearts-10")
    (played,) = let_bot_act(table)
    assert (played.cards, played.rank) == (("bells-unter",), "7")


@pytest.mark.parametrize(("lead", "event"), [("10", "cards_drawn"), ("ace", "player_stood")])
def test_with_no_cards_it_draws_or_stands(lead, event):
    table = scripted({"on": f"hearts-{lead}"})
    table.play(0, f"hearts-{lead}")
    assert types(let_bot_act(table)) == [event]
    assert not table.game.round.faults


def test_with_no_cards_it_keeps_the_card_that_it_drew_into_an_empty_hand():
    hands = HANDS[0], "hearts-king", HANDS[2]
    rest = {"on": "hearts-king"}
    table = scripted({"cards": ["hearts-king"]}, rest, rest | {"seat": 2}, hands=hands)
    table.play(0, "hearts-10")
    let_bot_act(table)
    let_bot_act(table)
    table.draw(0)
    assert types(let_bot_act(table) + let_bot_act(table)) == ["cards_drawn", "last_card_called"]


def test_a_scripted_fault_is_left_for_a_person_to_catch():
    hands = HANDS[0], "bells-king acorns-9 acorns-10", "bells-10 bells-9"
    table = scripted({"cards": ["bells-king"]}, hands=hands)
    table.play(0, "hearts-10")
    let_bot_act(table)
    assert as_json(next_bot_action(table.game).action)["type"] == "play"
    assert table.challenge(0, 1) == "does_not_fit"


def test_a_beginner_never_forgets_its_call():
    for seed in range(20):
        table = scripted({"cards": ["hearts-king"]}, level="beginner", seed=seed)
        table.play(0, "hearts-10")
        let_bot_act(table)
        assert types(let_bot_act(table)) == ["last_card_called"]


@pytest.mark.parametrize(
    "turn",
    [
        {"round": 2},
        {"seat": 2},
        {"on": "hearts-9"},
        {"cards": ["acorns-7"]},
        {"cards": ["hearts-king", "hearts-king"]},
        {"cards": ["bells-unter"]},
        {"cards": ["bells-unter", "hearts-king"]},
    ],
)
def test_a_turn_that_does_not_apply_or_would_be_refused_is_passed_over(turn):
    table, unscripted = scripted(turn, mode="strict"), scripted(mode="strict")
    for each in (table, unscripted):
        each.play(0, "hearts-10")
    assert next_bot_action(table.game) == next_bot_action(unscripted.game)


def test_a_rematch_has_no_script():
    table = scripted({})
    table.resign(0)
    assert table.rematch().game.settings.practice == Practice()


def test_a_position_without_a_script_is_stored_as_it_always_was():
    assert msgspec.json.encode(Practice()) == b'{"dealer":null,"starting_cards":null,"decks":[]}'
