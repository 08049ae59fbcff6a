"""What the table is told of each event."""

import json
from typing import get_args

import pytest

from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.faults import Fault
from domain.game.showing import show
from domain.replay.narrator import sentences_for
from service.locales.catalogues import LANGUAGES
from tests.domain.replay.forging import RECORDS, stored
from tests.domain.replay.test_timeline import FAULTS, NAMES, closed, ordinary
from tests.support.languages import CZECH, ENGLISH

WHY = {
    "did_not_wait": (
        "Karel laid the 10 of hearts while Věra was still deciding.",
        "Karel vykládá červenou desítku, i když se Věra ještě rozhoduje.",
    ),
    "out_of_turn": (
        "Karel laid the 10 of hearts when it was Věra's turn.",
        "Karel vykládá červenou desítku, i když je na řadě Věra.",
    ),
    "drew_twice": (
        "Věra drew again, instead of laying the card or calling.",
        "Věra si líže znovu, i když má kartu buď vyložit, nebo nahlásit.",
    ),
    "no_rychlik": (
        "Věra laid the 9 of hearts and the 9 of bells at once, with too few starting cards.",
        "Věra vykládá červenou devítku a kulovou devítku najednou, i když má málo výchozích karet.",
    ),
    "mixed_ranks": (
        "Věra laid the 9 of hearts and the 10 of bells at once.",
        "Věra vykládá červenou devítku a kulovou desítku najednou.",
    ),
    "ignored_penalty": (
        "Věra laid the 9 of hearts instead of standing.",
        "Věra vykládá červenou devítku, i když má stát.",
    ),
    "does_not_fit": (
        "Věra laid the 10 of bells when the demand was hearts or kings.",
        "Věra vykládá kulovou desítku, i když se hraje na červené nebo krále.",
    ),
    "missed_call": (
        "Věra had one card, and had not called when Karel laid the 10 of hearts.",
        "Věra má jedinou kartu a mlčí, i když už Karel vykládá červenou desítku.",
    ),
}


def texts(events, language=ENGLISH, viewer=None):
    """The text of each type's last event."""
    game = fold(events)
    sentences = sentences_for(game, language, NAMES)
    shown = (show(event, b"", viewer, game) for event in events)
    return {event.__struct_config__.tag: sentences.text(event, viewer) for event in shown}


@pytest.mark.parametrize("fault", get_args(Fault))
def test_an_upheld_challenge_says_why(fault):
    position, seat, cards, *_ = FAULTS[fault]
    table = position()
    table.play(seat, cards) if cards else table.draw(seat)
    assert table.challenge(2, against=0 if fault == "missed_call" else seat) == fault

    for language, why in zip((ENGLISH, CZECH), WHY[fault], strict=True):
        assert f"). {why} " in texts(table.events, language)["challenge_made"]


def test_a_challenge_tells_the_penalty_as_it_was_at_the_first_fault():
    table = ordinary(top="hearts-7")
    table.play(0, "hearts-9")
    table.play(0, "bells-9")
    table.challenge(1, against=0)

    assert table.view()["last_round"]["evidence"] == {
        "seq": 6,
        "seat": 0,
        "cards": ["hearts-9"],
        "top": "hearts-7",
        "demand": {"suit": "hearts", "rank": "7"},
        "penalty": {"rank": "7", "cards": 2},
        "turn": 0,
    }
    assert texts(table.events)["challenge_made"] == (
        "Karel challenges Věra. Upheld: ignoring a penalty (C4). "
        "Věra laid the 9 of hearts instead of drawing 2 cards. Věra loses a starting card."
    )


def test_a_challenge_that_comes_too_late_tells_nothing_of_the_fault():
    table = ordinary()
    table.play(0, "bells-10")
    table.draw(1)
    table.challenge(2, against=0)

    assert "evidence" not in table.shown()[-1]
    assert texts(table.events)["challenge_made"] == "Ota challenges Věra. False alarm!"


def test_only_the_player_is_told_their_cards():
    table = ordinary(stock="bells-ace")
    table.wait_for_clock()
    own, others = (texts(table.events, viewer=seat) for seat in (0, None))

    assert others["cards_drawn"] == "Time ran out. Věra draws 1 card."
    assert own["cards_drawn"] == "Time ran out. Věra draws 1 card: the ace of bells."
    assert others["round_dealt"] == "Round 1: Ota deals. Turned up: king of hearts."
    assert own["round_dealt"] == (
        f"{others['round_dealt']} Věra holds the 9 of hearts, the 9 of bells and the 10 of bells."
    )


def test_a_count_gives_the_points_and_the_loss():
    told = texts(closed("bells-ober", "hearts-8 hearts-ober leaves-ace", "bells-10").events)

    assert told["cards_played"] == "Věra lays the ober of bells. That closes the round."
    assert told["round_counted"] == (
        "The hands are counted. Points: Karel 101, Ota 10. Karel loses 2 starting cards."
    )


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_type_of_event_in_the_stored_records_has_its_sentence(language, caplog):
    told = {}
    for path in RECORDS.iterdir():
        events = [decode_event(json.dumps(event)) for event in stored(path.stem)["events"]]
        told |= texts(events, language, viewer=0)

    assert set(told) == {event.__struct_config__.tag for event in get_args(Event)}
    assert all(text.endswith((".", "!")) for text in told.values())
    assert caplog.messages == []
