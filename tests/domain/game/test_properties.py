"""What holds in every match, however badly it is played."""

from typing import get_args

from msgspec.structs import replace

from domain.chain import canonical
from domain.game.cards import DECK, RANK
from domain.game.clock import runs_out
from domain.game.events import CardsPlayed, ChallengeMade, Event, PlayerStood, decode_event
from domain.game.evolve import evolve, fold
from domain.game.faults import Fault
from domain.game.pile import Penalty
from domain.game.rules import VERSIONS
from domain.game.state import Game
from domain.game.view import you
from domain.instants import DAY, MINUTE
from tests.domain.game.random_matches import events, matches, outcome, steps
from tests.domain.table import as_json

NOT_OF_PLAY = {
    *("SeatVacated", "SeatsReleased", "ClockRestarted", "TimeAdded", "GameAbandoned"),
    *("GamePaused", "GameResumed", "RefereeLooked", "HistoryLost"),
}


def test_the_matches_hold_every_fault_and_every_event_of_play():
    committed = {getattr(event, "fault", None) for event in events()}
    unseen = {kind.__name__ for kind in set(get_args(Event)) - set(map(type, events()))}

    assert committed == {None, *get_args(Fault)}
    assert unseen == NOT_OF_PLAY
    assert any(isinstance(event, ChallengeMade) and not event.fault for event in events())
    assert any(isinstance(event, CardsPlayed) and len(event.cards) > 2 for event in events())


def test_the_matches_hold_every_house_rule_in_action():
    penalties = [event.penalty for event in events() if isinstance(event, PlayerStood)]
    on_eights = [
        step
        for step in steps()
        if step.game.round.penalty == Penalty("8", 0)
        and any(RANK[card] == "8" for card in you(step.game, step.game.round.turn).legal.cards)
    ]
    games = [table.game for table, _ in matches()]

    assert any(penalties)
    assert on_eights
    assert any(getattr(event, "for_challenge", False) for event in events())
    assert any(game.rounds_dealt == game.rules.rounds == 4 for game in games)
    assert all(game.rounds_dealt <= (game.rules.rounds or game.rounds_dealt) for game in games)
    assert {game.created.rules for game in games} == set(VERSIONS)


def test_folding_reads_no_rule(monkeypatch):
    played = matches()
    monkeypatch.delattr(Game, "rules")

    assert all(fold(table.events) == table.game for table, _ in played)


def test_each_of_the_33_cards_is_in_one_place_after_every_event():
    game = None
    for event in events():
        game = evolve(game if event.seq > 1 else None, event)
        if round_ := game.round:
            assert sorted(sum(round_.hands, round_.stock + round_.pile)) == sorted(DECK)


def test_the_stored_events_fold_to_the_live_state():
    for table, taken in matches():
        stored = [decode_event(canonical(event)) for event in table.events]
        folded = fold(stored[:1])
        for live in [*(step.game for step in taken), table.game]:
            folded = fold(stored[folded.seq : live.seq], folded)
            assert folded == live


def test_every_match_ends_with_a_winner_and_a_beer():
    for table, _ in matches():
        view = table.view()
        assert view["status"] == "finished"
        assert view["result"]["places"][view["result"]["beers"][0]["to"]] == 1


def test_the_clock_alone_ends_a_match_from_any_position():
    for game, *_ in steps(every=100):
        game = replace(game, settings=replace(game.settings, turn_ms=MINUTE))
        game = replace(game, round=replace(game.round, deadline=game.at))
        for _ in range(100):
            if not game.over:
                game = fold(outcome(game, runs_out(game), None, {"type": "time_out"}), game)
        assert game.status == "finished"


def test_legal_is_exactly_what_a_strict_table_accepts():
    for game, now, *_ in steps(every=10):
        for seat in range(len(game.seats)):
            assert as_json(you(game, seat).legal) == accepted_if_strict(game, now + DAY, seat)


def accepted_if_strict(game, now, seat):
    """A move in the break is only held, so it is tried as it would be after the break."""
    settings, round_ = replace(game.settings, mode="strict"), replace(game.round, unready=())
    strict = replace(game, settings=settings, round=round_)

    def accepts(kind, **fields):
        return isinstance(outcome(strict, now, seat, {"type": kind, **fields}), list)

    hand = game.round.hands[seat]
    return {
        "cards": [card for card in hand if accepts("play", cards=[card], suit="bells", rank="9")],
        **{kind: accepts(kind) for kind in ("draw", "stand", "call", "accept")},
        "ready": isinstance(readied := outcome(game, now, seat, {"type": "ready"}), list)
        and readied != [],
    }
