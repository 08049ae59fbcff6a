import re
from typing import get_args

import pytest

from domain.game import events as e
from domain.game.cards import DECK
from domain.game.faults import RULE_BROKEN, Fault
from domain.game.legality import Legal
from domain.game.showing import show
from domain.instants import as_datetime
from domain.replay.narrator import SPECTATOR, Narrator, sentences_for
from domain.replay.timeline import as_seen, timeline
from service.locales.catalogues import LANGUAGES
from tests.domain.game.random_matches import matches
from tests.domain.table import Table
from tests.support.languages import CZECH, ENGLISH

NAMES = {"p0": "Věra", "p1": "Karel", "p2": "Ota", "referee": "Rudolf"}


def told(table, language=ENGLISH, side=None):
    return timeline(table.events, Narrator(language, NAMES, side))


def faults(table, **how):
    return [fault for entry in told(table, **how) for fault in entry.faults]


def verdict(table):
    return next(entry.challenge for entry in reversed(told(table)) if entry.challenge)


def count(table, language=ENGLISH):
    return next(entry.count for entry in told(table, language) if entry.count)


def ordinary(top="hearts-king", first="hearts-9 bells-9 bells-10", **settings):
    others = "hearts-10 leaves-9 leaves-10", "hearts-unter acorns-10 acorns-king"
    return Table.dealt(first, *others, top=top, **settings)


def deciding():
    """Seat 0 has drawn the 8 of bells into an empty hand."""
    table = ordinary(first="hearts-9", stock="bells-7 leaves-7 bells-8")
    table.play(0, "hearts-9")
    for seat in (1, 2, 0):
        table.draw(seat)
    return table


def owing_a_call():
    table = ordinary(first="hearts-9 bells-9")
    table.play(0, "hearts-9")
    return table


def closed(*hands):
    table = Table.dealt(*hands, top="hearts-king")
    table.play(0, hands[0])
    table.accept(1)
    table.accept(2)
    return table


NINE_OR_DRAW = Legal(cards=("hearts-9",), draw=True)
FOUR_CARDS = "hearts-9 bells-9 bells-10 bells-king"
FAULTS = {
    "did_not_wait": (deciding, 1, "hearts-10", "P6", Legal()),
    "out_of_turn": (ordinary, 1, "hearts-10", "P3", Legal()),
    "drew_twice": (deciding, 0, None, "P6", Legal(call=True)),
    "no_rychlik": (ordinary, 0, "hearts-9 bells-9", "P4", NINE_OR_DRAW),
    "mixed_ranks": (
        lambda: ordinary("hearts-ober", FOUR_CARDS),
        0,
        "hearts-9 bells-10",
        "P4",
        NINE_OR_DRAW,
    ),
    "ignored_penalty": (lambda: ordinary("hearts-ace"), 0, "hearts-9", "C4", Legal(stand=True)),
    "does_not_fit": (ordinary, 0, "bells-10", "P2", NINE_OR_DRAW),
    "missed_call": (owing_a_call, 1, "hearts-10", "L2", Legal(call=True)),
}


@pytest.mark.parametrize("fault", get_args(Fault))
def test_a_fault_is_told_with_its_rule_and_what_was_legal(fault):
    position, seat, cards, rule, legal = FAULTS[fault]
    table = position()
    [move] = table.play(seat, cards) if cards else table.draw(seat)

    [note] = told(table)[-1].faults
    assert (note.fault, note.rule, note.legal) == (fault, rule, legal)
    assert note.seat == (0 if fault == "missed_call" else seat)
    assert (note.opened.seq, note.closed, note.ending) == (move.seq, None, "open")


def test_an_unpunished_fault_names_the_move_that_played_it_out():
    table = ordinary()
    table.play(0, "bells-10")
    table.now += 1047
    [move] = table.draw(1)

    [note] = faults(table)
    assert (note.ending, note.closed.seq) == ("played_out", move.seq)
    assert note.closed.at == as_datetime(table.now)
    assert note.text == (
        "Věra is at fault: a card that does not fit (P2). The demand was hearts or kings. "
        "The rules allowed Věra to lay the 9 of hearts, or to draw. "
        "The fault was open for 1.047 s, until event 7 played it out (F4)."
    )
    assert faults(table, language=CZECH)[0].text == (
        "Věra chybuje: karta, která nepasuje (P2). Hrálo se na červené nebo krále. "
        "Podle pravidel Věra smí vyložit červenou devítku, případně líznout. "
        "Na vytknutí bylo 1,047 s, pak byla chyba zahrána událostí 7 (F4)."
    )


def test_a_challenge_punishes_the_earliest_fault_and_the_rest_end_with_the_round():
    table = ordinary()
    [first] = table.draw(2)
    table.draw(2)
    table.now += 250
    table.challenge(1, against=2)

    assert [note.ending for note in faults(table)] == ["punished", "round_ended"]
    note = verdict(table)
    assert (note.upheld, note.ground, note.cites) == (True, "upheld", first.seq)
    assert "still open after 0.250 s. Ota loses a starting card" in note.text


def test_a_challenge_after_the_next_move_is_too_late_by_so_much():
    table = ordinary()
    [fault] = table.play(0, "bells-10")
    table.draw(1)
    table.now += 3
    table.challenge(2, against=0)

    note = verdict(table)
    assert (note.upheld, note.ground, note.cites) == (False, "too_late", fault.seq)
    assert "played out by event 7, 0.003 s earlier" in note.text


def test_a_challenge_fails_while_there_is_time_to_call():
    table = owing_a_call()
    table.challenge(1, against=0)
    assert (verdict(table).ground, verdict(table).cites) == ("time_to_call", None)


def test_a_challenge_cites_the_call_that_was_in_time():
    table = owing_a_call()
    [call] = table.call(0)
    table.play(1, "hearts-10")
    table.challenge(2, against=0)
    assert (verdict(table).ground, verdict(table).cites) == ("called_in_time", call.seq)


def test_a_fault_that_is_long_gone_does_not_hide_a_call_that_was_in_time():
    table = ordinary(first="bells-10 bells-9 bells-king")
    table.play(0, "bells-10")
    table.draw(1)
    table.draw(2)
    *_, call = table.play(0, "bells-9", call=True)
    table.challenge(1, against=0)

    note = verdict(table)
    assert (note.ground, note.cites) == ("called_in_time", call.seq)
    assert "had been played out" in note.text


def test_a_challenge_finds_no_fault_from_an_earlier_round():
    table = ordinary()
    table.play(0, "bells-10")
    table.challenge(1, against=0)
    table.challenge(1, against=0)
    assert (verdict(table).ground, verdict(table).cites) == ("no_fault", None)


def test_a_late_call_says_by_how_much_and_leaves_the_fault_open():
    table = owing_a_call()
    table.play(1, "hearts-10")
    table.now += 12
    table.call(0)

    assert told(table)[-1].text == (
        'Věra calls "last card". Too late: the time to call ended at event 7, 0.012 s earlier (L2).'
    )
    assert faults(table)[0].ending == "open"


def test_a_late_call_is_never_cited_as_one_in_time():
    table = owing_a_call()
    table.play(1, "hearts-10")
    table.call(0)
    table.draw(2)
    table.challenge(1, against=0)

    assert verdict(table).ground == "too_late"
    assert "in time" not in verdict(table).text


def test_a_count_adds_up_card_by_card():
    note = count(closed("bells-ober", "hearts-8 hearts-ober leaves-ace", "bells-10"))

    assert [hand.text for hand in note.hands] == [
        "Věra: no cards, 0",
        "Karel: 50 (8 of hearts) + 40 (ober of hearts) + 11 (ace of leaves) = 101",
        "Ota: 10 (10 of bells)",
    ]
    assert note.text == (
        "Věra closed the round, and so cannot lose (S3). "
        "Karel has the highest sum, 101, and loses 2 cards (S4)."
    )


def test_the_red_ober_doubles_every_sum_that_there_is_to_double():
    note = count(closed("hearts-ober", "bells-7 bells-king", "fero"))

    assert note.doubled
    assert [hand.text for hand in note.hands] == [
        "Věra: no cards, 0",
        "Karel: 7 (7 of bells) + 2 (king of bells) = 9, doubled to 18",
        "Ota: 0 (Fero)",
    ]
    assert "(S2)" in note.text


def test_a_tie_is_told_as_lost_by_the_hand_with_more_cards():
    note = count(closed("bells-ober", "bells-9", "bells-7 bells-king"))
    assert [hand.lost for hand in note.hands] == [0, 0, 1]
    assert "whoever holds more cards loses (S3)" in note.text


def test_a_shared_loss_under_the_red_ober_is_told_as_doubled():
    note = count(closed("hearts-ober", "bells-9", "leaves-9"))
    assert [hand.lost for hand in note.hands] == [0, 2, 2]
    assert "(S5)" in note.text
    assert "more cards" not in note.text


def test_an_endless_round_is_told_as_counted_with_no_closer():
    table = ordinary()
    while table.game.last_round is None:
        table.draw(table.game.round.turn)

    assert count(table).text.startswith("Nobody has closed the round in 700 plays and draws (T3).")
    assert "Věra finds no card left to draw (P7)." in {entry.text for entry in told(table)}


def test_czech_declines_the_cards():
    table = ordinary(first="fero leaves-unter bells-unter leaves-ace")
    table.play(0, "fero leaves-unter bells-unter", rank="7")
    assert told(table, CZECH)[-1].text == (
        "Věra vykládá Fera, zeleného spodka a kulového spodka. Mění na sedmu."
    )
    counts = [CZECH.say("card-count-object", count=n) for n in (1, 4, 5)]
    assert counts == ["1 kartu", "4 karty", "5 karet"]


def test_a_time_out_is_told_even_when_it_begins_with_a_shuffle():
    table = ordinary()
    table.play(0, "hearts-9")
    while table.game.round.stock:
        table.draw(table.game.round.turn)
    shuffled, _ = table.wait_for_clock()
    assert told(table)[shuffled.seq - 1].text.startswith("Time ran out.")


def test_a_seat_is_told_only_its_own_cards():
    table = ordinary(stock="bells-ace")
    table.play(0, "bells-10")
    table.draw(1)
    table.draw(2)

    story = " ".join(x.text for entry in told(table, side=2) for x in (entry, *entry.faults))
    assert "Ota holds the unter of hearts" in story
    assert not any(card in story for card in ("9 of hearts", "10 of hearts", "ace of bells"))


def test_a_referee_is_named_in_all_that_they_do():
    table = ordinary()
    for command in ("pause", "look", "resume", "void"):
        table.referee(command)
    assert [entry.text for entry in told(table)[-4:]] == [
        "The referee, Rudolf, pauses the game.",
        "The referee, Rudolf, looks at all the cards.",
        "The referee, Rudolf, resumes the game.",
        "A referee voids the game.",
    ]


def test_an_idle_game_is_told_as_abandoned_and_not_as_a_time_out():
    table = Table(joined=2)
    table.leave(1)
    table.wait_for_clock()
    assert [entry.text for entry in told(table)[-2:]] == [
        "Karel gets up.",
        "Nothing has happened for a week, and the game is abandoned.",
    ]


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_card_and_fault_has_a_name_of_its_own(language):
    faults = get_args(Fault)
    assert len({language.say("fault-name", fault=fault) for fault in faults}) == len(faults)
    for case in ("card-name", "card-object"):
        assert len({language.say(case, card=card) for card in DECK}) == len(DECK)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_timeline_of_any_match_agrees_with_its_events(language):
    grounds = set()
    for match in matches()[:30]:
        for event, entry in zip(match.table.events, told(match.table, language), strict=True):
            assert (entry.seq, entry.at) == (event.seq, as_datetime(event.at))
            assert entry.text.endswith(".")
            assert [(note.seat, note.fault) for note in entry.faults] == _faults_of(event)
            for note in entry.faults:
                _check_window(note, event, match.table.events)
            if isinstance(event, e.ChallengeMade):
                grounds.add(entry.challenge.ground)
                assert entry.challenge.upheld == bool(event.fault)
                assert event.fault_seq in (None, entry.challenge.cites)
            if isinstance(event, e.RoundCounted):
                for hand in entry.count.hands:
                    assert hand.cards == event.hands[hand.seat]
                    assert hand.lost == event.lost[hand.seat]
                    assert hand.points == event.points[hand.seat]
                    assert hand.points == sum(hand.values) * (2 if entry.count.doubled else 1)
    assert len(grounds) == 5


def test_without_hindsight_a_side_is_told_no_card_or_fault_that_it_was_not_told_in_play():
    cards = [ENGLISH.say("card-object", card=card) for card in DECK]
    for match, side in zip(matches()[:8], [0, 1, 2, SPECTATOR] * 2, strict=True):
        events, game = match.table.events, match.table.game
        seat, sentences = None if side == SPECTATOR else side, sentences_for(game, ENGLISH, NAMES)
        entries = as_seen(events, Narrator(ENGLISH, NAMES, side))
        for event, entry in zip(events, entries, strict=True):
            then = sentences.text(show(event, b"", seat, game), seat)
            assert all(card in then for card in cards if card in entry.text)
            assert "Too late" not in entry.text
            assert not entry.faults
            assert bool(entry.challenge) == ("Upheld" in then)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_timeline_can_be_told_without_numbers_or_ids(language):
    for match in matches()[:8]:
        for entry in timeline(match.table.events, Narrator(language, NAMES, numbers=False)):
            for told_ in filter(None, [entry, entry.challenge, *entry.faults]):
                assert not re.search(r"(event|událost\w*|seat) \d|[a-z]_|s-\w", told_.text)


def _faults_of(event):
    if not isinstance(event, e.CardsPlayed | e.CardsDrawn):
        return []
    own = [(event.seat, event.fault)] if event.fault else []
    return own + [(seat, "missed_call") for seat in getattr(event, "missed_calls", ())]


def _check_window(note, event, events):
    closing = events[note.closed.seq - 1]
    assert note.rule == RULE_BROKEN[note.fault]
    assert note.opened.seq == event.seq < closing.seq
    cited = isinstance(closing, e.ChallengeMade) and (closing.against, closing.fault_seq)
    assert (note.ending == "punished") == (cited == (note.seat, event.seq))
    if note.ending == "played_out":
        assert isinstance(closing, e.CardsPlayed | e.CardsDrawn)
        assert closing.seat != note.seat
    if note.fault != "missed_call" and isinstance(event, e.CardsPlayed) and len(event.cards) == 1:
        assert event.cards[0] not in note.legal.cards
