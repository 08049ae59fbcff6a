"""From a command to its events, or to a refusal."""

from domain.cause import Cause
from domain.game import (
    clock,
    endings,
    entropy,
    hosting,
    losses,
    refereeing,
    refusals,
    seating,
    turns,
    waits,
)
from domain.game import commands as c
from domain.game.decision import Decision
from domain.game.events import Event
from domain.game.state import Game
from domain.refusal import Refusal


def decide(game: Game, cause: Cause[c.Command], now: int) -> list[Event]:
    """Returns a command's events. Raises `Refusal`, or `TooSoon` for a move that must wait."""
    return decided(game, cause, now).events


def decided(game: Game, cause: Cause[c.Command], now: int) -> Decision:
    """Does as `decide`, and returns the game after the events too, which saves folding them."""
    decision = Decision(game, cause, now)
    match cause.by:
        case "player":
            _player_acts(decision)
        case "clock":
            _clock_acts(decision)
        case "referee":
            refereeing.intervene(decision)
        case "tournament":
            hosting.intervene(decision)
    round_ = decision.game.round
    if round_ and round_.plays_and_draws == game.rules.longest_round and round_.closer is None:
        endings.count_round(decision)  # T3
    return decision


def _clock_acts(decision: Decision) -> None:
    match decision.cause.command:
        case c.TimeOut():
            clock.time_out(decision)
        case c.RestartClock() as command:
            clock.restart(decision, command)
        case c.AddTime(ms):
            clock.add_time(decision, ms)
        case c.MarkLoss(seq, ended):
            losses.mark(decision, seq, ended)
        case c.Dismiss(player):
            hosting.dismiss(decision, player)
        case _:
            raise Refusal("forbidden", "not_for_clock")


def _player_acts(decision: Decision) -> None:
    command, player = decision.cause.command, decision.cause.player
    if isinstance(command, c.Join) and player:
        seating.join(decision, player, command)
        return
    seat = seating.seat_taken_by(decision.game, player)
    if isinstance(command, c.Action):
        _act_at_table(decision, seat, command)
        return
    match command:
        case c.Reveal():
            entropy.reveal(decision, seat, command.entropy)
        case c.Leave():
            seating.leave(decision, seat)
        case c.AddBots():
            seating.add_bots(decision, seat, command)
        case c.Start():
            seating.start_short(decision, seat)
        case _:
            raise Refusal("forbidden", "not_for_player")


def _act_at_table(decision: Decision, seat: int, action: c.Action) -> None:
    game = decision.game
    if isinstance(action, c.Ready) and not (game.round and seat in game.round.unready):
        return
    refusals.check_playing(game)
    refusals.check_fresh(game, action)
    refusals.check_phase(game, seat, action)
    match action:
        case c.Play() | c.Draw() | c.Stand():
            _move(decision, seat, action)
            waits.wait_out_break(game, seat, decision.now)  # last: a refused move is no `ready`
        case c.Call():
            turns.call(decision, seat)
        case c.Accept():
            endings.accept(decision, seat)
        case c.Challenge():
            endings.challenge(decision, seat, action.seat)
        case c.Ready():
            waits.ready(decision, seat)
        case c.StartClock():
            clock.start(decision, seat, action.seat)
        case c.Resign():
            endings.leave_match(decision, seat)


def _move(decision: Decision, seat: int, move: c.Play | c.Draw | c.Stand) -> None:
    match move:
        case c.Play():
            waits.wait_out_pause(decision, seat)
            turns.play(decision, seat, move)
        case c.Draw():
            if seat == decision.round.turn:
                waits.wait_out_pause(decision, seat)
            turns.draw(decision, seat)
        case c.Stand():
            turns.stand(decision, seat)
