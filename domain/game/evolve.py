"""The fold. It keeps the books and reads no rule: the events say how each thing came out."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from domain.game import events as e
from domain.game import evolve_round, evolve_seats
from domain.game.per_seat import change
from domain.game.state import Game


def evolve(game: Game | None, event: e.Event) -> Game:
    return replace(_STEPS[type(event)](game, event), seq=event.seq, at=event.at)


def fold(events: Iterable[e.Event], game: Game | None = None) -> Game:
    for event in events:
        game = evolve(game, event)
    assert game is not None, "a game has at least one event"
    return game


def _unchanged(game: Game, _: e.Event) -> Game:
    return game


def _clock_started(game: Game, event: e.ClockStarted) -> Game:
    round_ = replace(game.current_round, deadline=event.deadline)
    return replace(game, round=round_, seats=change(game.seats, event.against, on_clock=True))


def _clock_restarted(game: Game, event: e.ClockRestarted | e.GameResumed) -> Game:
    game = replace(game, clock_set_at=event.at)
    if not (isinstance(event, e.ClockRestarted) and event.extended):
        game = replace(game, idle_since=event.at, restarted_at=event.at)
    if game.round is None:
        return replace(game, deal_by=event.deadline)
    return replace(game, round=replace(game.round, deadline=event.deadline))


def _time_added(game: Game, event: e.TimeAdded) -> Game:
    return replace(game, time_added=game.time_added + event.ms, time_added_at=event.at)


def _history_lost(game: Game, event: e.HistoryLost) -> Game:
    return replace(game, lost_seq=event.seq)


def _game_paused(game: Game, event: e.GamePaused) -> Game:
    round_ = replace(game.current_round, deadline=None)
    return replace(game, paused=True, paused_at=event.at, round=round_, idle_since=event.at)


def _game_resumed(game: Game, event: e.GameResumed) -> Game:
    game = replace(_clock_restarted(game, event), time_added=game.time_added + event.time_added)
    return replace(game, paused=False, resumed_seq=event.seq, resumed_at=event.at)


def _referee_looked(game: Game, event: e.RefereeLooked) -> Game:
    return replace(game, looks=(*game.looks, event))


def _game_finished(game: Game, event: e.GameFinished) -> Game:
    out_of_time = game.time_is_up(event.at)
    return replace(_ended(game), status="finished", result=event.result, out_of_time=out_of_time)


def _game_abandoned(game: Game, event: e.GameAbandoned) -> Game:
    return replace(_ended(game), status="abandoned", abandoned_for=event.reason)


def _ended(game: Game) -> Game:
    return replace(game, over=True, round=None, paused=False, revealing=False)


_STEPS: dict[type[e.Event], Callable[[Any, Any], Game]] = {
    e.GameCreated: evolve_seats.game_created,
    e.PlayerJoined: evolve_seats.player_joined,
    e.SeatVacated: evolve_seats.seat_vacated,
    e.SeatsReleased: evolve_seats.seats_released,
    e.TableShrunk: evolve_seats.table_shrunk,
    e.EntropyAwaited: evolve_seats.entropy_awaited,
    e.EntropyRevealed: evolve_seats.entropy_revealed,
    e.EntropyWithheld: _unchanged,
    e.CardsCut: _unchanged,
    e.RoundDealt: evolve_round.round_dealt,
    e.PlayerReadied: evolve_round.player_readied,
    e.BreakEnded: evolve_round.break_ended,
    e.CardsPlayed: evolve_round.cards_played,
    e.HandsPassed: evolve_round.hands_passed,
    e.PileShuffled: evolve_round.pile_shuffled,
    e.CardsDrawn: evolve_round.cards_drawn,
    e.PlayerStood: evolve_round.turn_passed,
    e.LastCardCalled: evolve_round.last_card_called,
    e.CloseAccepted: evolve_round.close_accepted,
    e.ChallengeMade: evolve_round.challenge_made,
    e.RoundCounted: evolve_round.round_counted,
    e.PlayerLeft: evolve_round.player_left,
    e.ClockStarted: _clock_started,
    e.ClockRestarted: _clock_restarted,
    e.TimeAdded: _time_added,
    e.HistoryLost: _history_lost,
    e.GamePaused: _game_paused,
    e.GameResumed: _game_resumed,
    e.RefereeLooked: _referee_looked,
    e.GameFinished: _game_finished,
    e.GameAbandoned: _game_abandoned,
}
