"""Two games that differ only in what a viewer cannot see look the same to that viewer."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from domain.game import events as e
from domain.game.cards import DECK, as_hand
from domain.game.evolve import evolve, fold
from domain.game.faults import Evidence, Fault
from domain.game.showing import show
from domain.game.view import player_view, spectator_view
from domain.replay.narrator import sentences_for
from service.locales.catalogues import LANGUAGES
from tests.domain.game.random_matches import events, matches, outcome, steps
from tests.domain.replay.test_timeline import deciding


def test_rearranging_unseen_cards_changes_nothing_for_a_viewer():
    rng = Random(0)
    for step in steps(every=7):
        for viewer in (None, *range(len(step.game.seats))):
            twin = rearranged(step.game, seen_in(step, viewer), rng)
            assert sent(step._replace(game=twin), viewer) == sent(step, viewer)


def test_an_open_fault_shows_only_to_a_challenge_of_the_offender():
    for step in steps():
        round_, accused = step.game.round, step.command.get("seat")
        if not round_.faults:
            continue
        kept = tuple(fault for fault in round_.faults if fault.seat == accused)
        calls = tuple("owed" if call == "missed" else call for call in round_.calls)
        twin = replace(step.game, round=replace(round_, faults=kept, calls=calls))
        for viewer in {None, step.seat, round_.faults[0].seat}:
            assert sent(step._replace(game=twin), viewer) == sent(step, viewer)


def test_evidence_holds_only_what_a_spectator_saw_and_only_once_a_challenge_is_upheld():
    upheld, drew_twice = set(), deciding()
    drew_twice.draw(0)
    drew_twice.challenge(1, against=0)
    for table in [drew_twice, *(match.table for match in matches())]:
        game, seen = None, {}
        for event in table.events:
            before, game = game, evolve(game, event)
            if isinstance(event, e.CardsPlayed | e.CardsDrawn):
                seen[event.seq] = before, show(event, b"", None)
            elif isinstance(event, e.ChallengeMade):
                evidence = show(event, b"", None, table.game).evidence
                assert bool(evidence) == bool(event.fault)
                assert game.upheld == before.upheld + ((evidence,) if evidence else ())
                if evidence:
                    then, move = seen[event.fault_seq]
                    round_, laid = view(then, None).round, move.cards or ()
                    public = round_.top, round_.demand, round_.penalty, round_.turn
                    assert evidence == Evidence(move.seq, event.against, laid, *public)
                    assert evidence == view(game, None).last_round.evidence
                    upheld.add(event.fault)
    assert upheld == set(get_args(Fault))


def test_an_event_is_shown_the_same_whatever_its_secrets():
    for event in events():
        for viewer in (None, 0, 1, 2):
            assert show(other_secrets(event, viewer), b"", viewer) == show(event, b"", viewer)


def sent(step, viewer):
    """The view before a command, and then its events and the next view, or its refusal."""
    before, result = view(step.game, viewer), outcome(*step)
    if isinstance(result, Exception):
        return before, (vars(result) if viewer == step.seat else None)
    after = fold(result, step.game)
    shown = [show(event, b"", viewer, after) for event in result]
    return before, shown, texts(shown, after, viewer), view(after, viewer)


def texts(shown, game, viewer):
    tellers = [sentences_for(game, language, {}) for language in LANGUAGES.values()]
    return [teller.text(event, viewer) for teller in tellers for event in shown]


def view(game, viewer):
    public = spectator_view(game, {seat.player: seat.player for seat in game.seats})
    return public if viewer is None else player_view(public, game, viewer, plays=True)


def seen_in(step, viewer):
    """The viewer's hand, and the cards that this step would show them at a real table."""
    round_, result = step.game.round, outcome(*step)
    seen = set() if viewer is None else set(round_.hands[viewer])
    if viewer != step.seat:
        seen.update(step.command.get("cards", ()))
    for event in result if isinstance(result, list) else ():
        match event:
            case e.CardsDrawn() if event.seat == viewer:
                seen.update(event.cards)
            case e.HandsPassed() if viewer is not None:
                seen.update(event.hands[viewer])
            case e.RoundCounted():
                seen.update(*event.hands)
    return seen


def rearranged(game, seen, rng):
    round_ = game.round
    unseen = [card for card in sum(round_.hands, round_.stock) if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    hands = tuple(as_hand(swap.get(card, card) for card in hand) for hand in round_.hands)
    stock = tuple(swap.get(card, card) for card in round_.stock)
    return replace(game, round=replace(round_, hands=hands, stock=stock))


def other_secrets(event, viewer):
    def masked(cards, owner=-1):
        return cards if owner == viewer else DECK[: len(cards)]

    def masked_hands(hands):
        return hands and tuple(masked(hand, seat) for seat, hand in enumerate(hands))

    match event:
        case e.GameCreated():
            return replace(event, seed="", settings=replace(event.settings, practice=None))
        case e.RoundDealt():
            hands, passed = masked_hands(event.hands), masked_hands(event.passed_hands)
            return replace(event, hands=hands, passed_hands=passed, stock=masked(event.stock))
        case e.HandsPassed():
            return replace(event, hands=masked_hands(event.hands))
        case e.PileShuffled():
            return replace(event, cards=masked(event.cards))
        case e.CardsDrawn():
            return replace(event, cards=masked(event.cards, event.seat), fault=None)
        case e.CardsPlayed():
            return replace(event, fault=None, missed_calls=())
    return event
