"""From a command to its events, or to a refusal."""

from domain.cause import Cause
from domain.game import clock, endings, hosting, losses, refereeing, refusals, seating, turns
from domain.game import commands as c
from domain.game.decision import Decision
from domain.game.events import RULES_VERSION, Event
from domain.game.state import Game
from domain.refusal import Refusal, TooSoon

LONGEST_ROUND = 700


def decide(game: Game, cause: Cause[c.Command], now: int) -> list[Event]:
    """Returns a command's events. Raises `Refusal`, or `TooSoon` for a move in the pause (T4)."""
    if game.created.rules != RULES_VERSION:
        raise Refusal("unknown_rules", "game")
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
    if round_ and round_.plays_and_draws == LONGEST_ROUND and round_.closer is None:  # T3
        endings.count_round(decision)
    return decision.events


def _clock_acts(decision: Decision) -> None:
    match decision.cause.command:
        case c.TimeOut():
            clock.time_out(decision)
        case c.RestartClock(lost_ms):
            clock.restart(decision, lost_ms)
        case c.AddTime(ms):
            clock.add_time(decision, ms)
        case c.MarkLoss(seq, ended):
            losses.mark(decision, seq, ended)
        case _:
            raise Refusal("forbidden", "not_for_clock")


def _player_acts(decision: Decision) -> None:
    command, player = decision.cause.command, decision.cause.player
    if isinstance(command, c.Join) and player:
        seating.join(decision, player, command.entropy)
        return
    seat = seating.seat_taken_by(decision.game, player)
    if isinstance(command, c.Action):
        _act_at_table(decision, seat, command)
    elif isinstance(command, c.Leave):
        seating.leave(decision, seat)
    elif isinstance(command, c.AddBots):
        seating.add_bots(decision, seat, command.count)
    else:
        raise Refusal("forbidden", "not_for_player")


def _act_at_table(decision: Decision, seat: int, action: c.Action) -> None:
    game = decision.game
    refusals.check_playing(game)
    refusals.check_fresh(game, action)
    refusals.check_phase(game, seat, action)
    match action:
        case c.Play():
            _wait_out_pause(decision, seat)
            turns.play(decision, seat, action)
        case c.Draw():
            if seat == decision.round.turn:
                _wait_out_pause(decision, seat)
            turns.draw(decision, seat)
        case c.Stand():
            turns.stand(decision, seat)
        case c.Call():
            turns.call(decision, seat)
        case c.Accept():
            endings.accept(decision, seat)
        case c.Challenge():
            endings.challenge(decision, seat, action.seat)
        case c.Resign():
            endings.leave_match(decision, seat)


def _wait_out_pause(decision: Decision, seat: int) -> None:
    until = clock.pause_ends(decision.game, seat)
    if decision.now < until:
        raise TooSoon(until)
